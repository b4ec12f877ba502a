package judge_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge"
	"github.com/reckon/reckon/internal/result"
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
		{`0.3`, rounded(-0.01), ``},
		{`79.47`, rounded(0.002), ``},
		{`79.47`, 0, ``},
		{`forty`, 0, ``},
		{`1`, 0, `0`},
		{`3`, rounded(2.6), `2.6`},
		{`0`, rounded(0.4), `0.4`},
		{`7`, rounded(5.2), `5`},
		{`three`, rounded(2.6), ``},
		{`(250)`, -260, `(260)`},
		{`(250)`, 250, ``},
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

func TestNothingIsFixedWhileTheCodeOrTheLocatorsAreInDoubt(t *testing.T) {
	const text = "Tea costs 4.5, milk costs 3.2, and the bill is 1."
	tea, milk, bill := says(`tea costs {}`, 4.5), says(`milk costs {}`, 3.2), says(`bill is {}`, 7.7)
	elsewhere := says(`lost {}`, 1)
	elsewhere.Section = "1.1"
	for reason, set := range map[string]claim.Set{
		"":                                  {Claims: []claim.Claim{tea, milk, bill, elsewhere}},
		"one of its checks fails":           {Claims: []claim.Claim{bill}, Checks: []claim.Check{{Place: section, Kind: claim.Property}}},
		"does not run":                      {Claims: []claim.Claim{bill}, Faults: []claim.Fault{{Source: line}}},
		"is lost":                           {Claims: []claim.Claim{bill, says(`sugar costs {}`, 2)}},
		"at main.go:1 is lost":              {Claims: []claim.Claim{bill, table([]string{"a"}, []string{"b"}, 1)}},
		"the 4.5 on line 2 is the value of": {Claims: []claim.Claim{bill, says(`costs {}, milk costs {}`, 3.2, rounded(4.51))}},
		"the 3.2 on line 2 is the value of": {Claims: []claim.Claim{says(`tea costs {}`, 4.6), says(`milk costs {}`, 9.9), says(`bill is {}`, 3.2)}},
	} {
		outcome := judge.Claims(judge.Input{Manuscript: textOf(t, "text.md", heading+text+"\n\n## 1.1 Below"), Claims: &set})
		at := slices.IndexFunc(outcome.Findings, func(f result.Finding) bool { return f.Cause == result.WrongNumber })
		if f := outcome.Findings[at]; (fixed(t, outcome) == text+"\n\n## 1.1 Below") != (reason != "") || !strings.Contains(f.Unfixed, reason) {
			t.Errorf("want it left because %q; got %q and %q", reason, f.Unfixed, fixed(t, outcome))
		}
	}
}

func TestTheRowsOfAReorderedColumnAreNotOverwritten(t *testing.T) {
	const text = "\n| item | price |\n|---|---|\n| milk | 3 |\n| tea | 4 |\n"
	if outcome := judged(t, text, says(`price {}`, row{4, 3})); outcome.Passed() || fixed(t, outcome) != text {
		t.Errorf("fixed to %q", fixed(t, outcome))
	}
}
