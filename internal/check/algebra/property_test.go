package algebra_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/check/checktest"
	"github.com/reckon/reckon/internal/result"
)

// A function is a random expression in x with its derivative, which the rules of calculus give.
type function struct{ value, slope string }

func randomFunction(random *rand.Rand, depth int) function {
	k := 2 + random.IntN(5)
	if depth == 0 {
		return []function{
			{fmt.Sprintf("x^%d", k), fmt.Sprintf("%dx^{%d}", k, k-1)},
			{fmt.Sprintf("(%dx+1)", k), fmt.Sprint(k)},
			{`\arctan x`, `\frac{1}{1+x^2}`},
		}[random.IntN(3)]
	}
	f, g := randomFunction(random, depth-1), randomFunction(random, 0)
	rule := []function{
		{`(F + G)`, `(f + g)`},
		{`(F)(G)`, `((f)(G) + (F)(g))`},
		{`\frac{F}{3+(G)^2}`, `\frac{(f)(3+(G)^2) - 2(F)(G)(g)}{(3+(G)^2)^2}`},
		{`\sin(G)\cdot(F)`, `(\cos(G)\cdot(g)(F) + \sin(G)\cdot(f))`},
		{`\ln(1+(F)^2)`, `\frac{2(F)(f)}{1+(F)^2}`},
		{`\sqrt{4+(F)^2}`, `\frac{(F)(f)}{\sqrt{4+(F)^2}}`},
	}[random.IntN(6)]
	fill := strings.NewReplacer(`\frac`, `\frac`, "F", f.value, "f", f.slope, "G", g.value, "g", g.slope)
	return function{fill.Replace(rule.value), fill.Replace(rule.slope)}
}

// verdicts reports whether some link of a text holds, and how many findings it has.
func verdicts(t *testing.T, text string) (holds bool, findings int) {
	links, found := checktest.Check(t, "$"+text+"$", false)
	for _, l := range links {
		holds = holds || l.Verdict == result.Holds
	}
	return holds, len(found)
}

func TestRandomCalculusHoldsUnlessMisprinted(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	held, caught, total := 0, 0, 0
	for range 100 {
		f := randomFunction(random, 1+random.IntN(2))
		for _, step := range []string{
			`\frac{d}{dx}\left[` + f.value + `\right] = ⟦¦2\cdot⟧` + f.slope,
			`\int ` + f.slope + `\,dx = ` + f.value + `⟦¦ + x⟧ + C`,
			`\int_0^1 ` + f.slope + `\,dx = \left[` + f.value + `⟦¦ - x⟧\right]_0^1`,
		} {
			holds, alarms := verdicts(t, checktest.Plant(step, false))
			if alarms > 0 {
				t.Errorf("a true step fails: %s", step)
			}
			passes, findings := verdicts(t, checktest.Plant(step, true))
			if passes {
				t.Errorf("a misprint holds: %s", step)
			}
			if total++; holds {
				held++
			}
			caught += findings
		}
	}
	// A method may decline a wild function, but not many.
	if held < total*97/100 || caught < total*97/100 {
		t.Errorf("of %d steps, %d hold and %d misprints are found", total, held, caught)
	}
}

func polynomial(coefficients []int) string {
	var terms []string
	for power, c := range coefficients {
		if c != 0 {
			terms = append(terms, fmt.Sprintf("%+dx^{%d}", c, power))
		}
	}
	return strings.TrimPrefix(strings.ReplaceAll(strings.Join(terms, ""), "x^{0}", ""), "+")
}

func TestRandomExpansionsHoldUnlessMisprinted(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	factor := func() []int {
		coefficients := make([]int, 2+random.IntN(3))
		for i := range coefficients {
			coefficients[i] = (1 + random.IntN(9)) * (1 - 2*random.IntN(2))
		}
		return coefficients
	}
	for range 300 {
		a, b := factor(), factor()
		product := make([]int, len(a)+len(b)-1)
		for i := range len(a) * len(b) {
			product[i/len(b)+i%len(b)] += a[i/len(b)] * b[i%len(b)]
		}
		step := "(" + polynomial(a) + ")(" + polynomial(b) + ") = "
		if holds, alarms := verdicts(t, step+polynomial(product)); !holds || alarms > 0 {
			t.Errorf("a true step does not hold: %s", step+polynomial(product))
		}
		at := random.IntN(len(product))
		if product[at] == 0 {
			continue
		}
		product[at] = -product[at]
		if _, findings := verdicts(t, step+polynomial(product)); findings != 1 {
			t.Errorf("a misprint has %d findings: %s", findings, step+polynomial(product))
		}
	}
}
