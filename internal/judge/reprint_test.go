package judge_test

import (
	"math"
	"strings"
	"testing"
)

func TestFixesKeepTheForm(t *testing.T) {
	for _, c := range []struct {
		text  string
		value any
		want  string // empty if it must be left
	}{
		{`0.10`, rounded(0.2004), `0.20`},
		{`.25`, rounded(0.756), `.76`},
		{`$-0.5$`, rounded(0.74), `$0.7$`},
		{`$(1, 0.5)$`, rounded(row{1, -0.74}), `$(1, -0.7)$`},
		{`0.3`, rounded(-0.01), `0.0`},
		{`$1{,}200$`, 1234567, `$1{,}234{,}567$`},
		{`$0{,}25$`, 0.5, `$0{,}50$`},
		{`$12.5\%$`, rounded(0.3333), `$33.3\%$`},
		{`$3.2\times10^{-4}$`, rounded(4.56e-4), `$4.6\times10^{-4}$`},
		{`$8.87\times 10^{-4}$`, rounded(8.871e-5), `$8.87\times 10^{-5}$`},
		{`$1.5\cdot10^9$`, 2.5e10, `$2.5\cdot10^{10}$`},
		{`$\sqrt2$`, 1.0 / 3, ``},
		{`8.87e-5`, rounded(1.234e-4), `1.23e-4`},
		{`0.4`, 0.375, `0.375`},
		{`Sixty`, 59, `Fifty-nine`},
		{`0.4`, 1.0 / 3, ``},
		{`1.2 million`, rounded(1534567), `1.5 million`},
		{`minus 5`, -7, `minus 7`},
		{`2–5%`, 0.02, ``},
		{`3.2 km`, rounded(3210), ``},
		{`1 234 567`, 1234567, ``},
		{`1,200`, rounded(1234), ``},
		{`two`, 2.5, ``},
		{`$1/2$`, 0.25, ``},
		{`1`, math.NaN(), ``},
	} {
		outcome := judged(t, "is "+c.text, says(`is {}`, c.value))
		got, f := "", outcome.Findings[0]
		if f.Fix != nil {
			got = strings.TrimPrefix(fixed(t, outcome), "is ")
		}
		if got != c.want || (f.Fix == nil) == (f.Unfixed == "") {
			t.Errorf("%s: fixed to %q (left because %q), want %q", c.text, got, f.Unfixed, c.want)
		}
	}
}

func TestClaimsThatDisagreeFixNothing(t *testing.T) {
	for _, values := range [][2]float64{{1, 2}, {2, 1}, {2, 3}} {
		outcome := judged(t, "is 1", says(`is {}`, values[0]), says(`is {}`, values[1]))
		if f := outcome.Findings[0]; f.Fix != nil || !strings.Contains(f.Unfixed, "disagree") || statuses(outcome) != "w" {
			t.Errorf("%v: %+v", values, f)
		}
	}
}
