package solving_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/check/checktest"
	"github.com/reckon/reckon/internal/result"
)

// A row is a line of a working, whose numbers can be misprinted.
type row struct {
	format  string
	numbers []int
}

func (r row) String() string {
	args := make([]any, len(r.numbers))
	for i, n := range r.numbers {
		args[i] = n
	}
	return fmt.Sprintf(r.format, args...)
}

func newRow(format string, numbers ...int) row { return row{format, numbers} }

// workings make true ones from four different numbers, each 2 or more.
var workings = []func(a, b, c, x int) []row{
	func(a, b, c, x int) []row {
		k := a + c
		d := k*(x+b) - c*x
		return []row{newRow("%d(x+%d)=%dx+%d", k, b, c, d), newRow("%dx+%d=%dx+%d", k, k*b, c, d), newRow("%dx=%d", a, a*x), newRow("x=%d", x)}
	},
	func(a, b, _, _ int) []row {
		return []row{newRow("x^2%+dx=%d", b-a, a*b), newRow("x^2%+dx-%d=0", b-a, a*b), newRow("(x-%d)(x+%d)=0", a, b), newRow(`x=%d \text{ or } x=-%d`, a, b)}
	},
	func(a, b, c, x int) []row {
		return []row{newRow(`%d\sqrt{x+%d}=%d`, a, b, a*(c+x)), newRow(`\sqrt{x+%d}=%d`, b, c+x), newRow("x+%d=%d", b, (c+x)*(c+x)), newRow("x=%d", (c+x)*(c+x)-b)}
	},
	func(a, b, c, _ int) []row {
		return []row{newRow("%de^{%dt}=%d", a, b, a*c), newRow("e^{%dt}=%d", b, c), newRow(`%dt=\ln %d`, b, c), newRow(`t=\frac{\ln %d}{%d}`, c, b)}
	},
	func(a, b, c, _ int) []row {
		return []row{newRow(`y=\frac{%dx+%d}{x-%d}`, a, b, c), newRow("xy-%dy=%dx+%d", c, a, b), newRow("x(y-%d)=%dy+%d", a, c, b), newRow(`x=\frac{%dy+%d}{y-%d}`, c, b, a)}
	},
}

var layouts = []func(rows []string) string{
	func(rows []string) string {
		return `$$\begin{gathered}` + strings.Join(rows, `\\`) + `\end{gathered}$$`
	},
	func(rows []string) string { return "$" + strings.Join(rows, ` \implies `) + "$" },
	func(rows []string) string { return "We have $" + strings.Join(rows, "$, so $") + "$." },
}

func TestTrueWorkingsHoldAndMisprintedOnesFailOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 600 {
		n := random.Perm(8)
		rows := workings[random.IntN(len(workings))](n[0]+2, n[1]+2, n[2]+2, n[3]+2)
		layout := layouts[random.IntN(len(layouts))]
		text := func() string {
			var lines []string
			for _, r := range rows {
				lines = append(lines, r.String())
			}
			return layout(lines)
		}
		links, findings := checktest.Check(t, text(), true)
		holding := 0
		for _, l := range links {
			if l.Verdict == result.Holds && (l.Kind == result.SolutionLink || l.Kind == result.NamedLink) { // the y of a first line may be a definition
				holding++
			}
		}
		if holding != len(rows)-1 || len(findings) > 0 {
			t.Errorf("%s: %d steps hold, with %d findings", text(), holding, len(findings))
		}

		wrong := rows[1+random.IntN(len(rows)-1)]
		wrong.numbers[random.IntN(len(wrong.numbers))]++
		_, findings = checktest.Check(t, text(), false)
		start := strings.LastIndex(text(), wrong.String()) + 1
		if len(findings) != 1 || findings[0].Column < start || findings[0].Column >= start+len(wrong.String()) {
			t.Errorf("%s: the misprint in %s gets %d findings", text(), wrong, len(findings))
		}
	}
}
