package judge_test

import (
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/result"
)

func TestOnlyNonQuantitiesAreIgnoredByRule(t *testing.T) {
	unclaimed := func(text string) string { return statuses(judged(t, text)) }
	for _, text := range []string{
		`Check 3. See Figure 2.1, section 11.3.1, equation (4), §5 and chapters 3, 9 and 11.`,
		`On 4 September 2026, May 4, 2026 or 2026-09-04; in 1983, the 1990s, Bryan (2006, p. 45), Q3 2024.`,
		`Axis N24, UTF-8, the 2nd, 3D, m$^2$, $w_1$, $1\times K$, a $2\times2$ matrix, from 1 to $K$, $\mathbf1$.`,
		"`x = 2`, [page 3](a.md), <https://example.org/4>, $\\rho\\ge0$, $x^2+3x=0$\n\n```\n5\n```",
	} {
		if got := unclaimed(text); strings.Trim(got, ".") != "" {
			t.Errorf("%s: statuses %q", text, got)
		}
	}
	for _, text := range []string{
		`$d=384$, $p<0.05$, $\sigma(2)$, $f(x)=0$, $\bar x-\mu=3.2$, $\text{mean } 3.2$, $5\text{ kg}$`,
		`We check 45 articles, in 2000 steps, with step 2, a table 3 feet wide, and 1999 of them may 4 times.`,
		`It results in 2048. In March 31 people gave each chapter 25 pages.`,
		`$g=9.1\,\mathrm{N/m}$, $R=47\,\Omega$, $T=20^\circ\mathrm{C}$, $10\,\mu\text{F}$, $2.5\,kg$, $3\ \mathrm{N\cdot m}$`,
		`Recent-36-month, 320×240, **0.5**, *12*, (7), $4 and $\mathbf{0.5}$`,
	} {
		if got := unclaimed(text); strings.Trim(got, "u") != "" {
			t.Errorf("%s: statuses %q", text, got)
		}
	}
}

// Citing every suggested locator must account for every number.
func TestSuggestedLocatorsWork(t *testing.T) {
	const text = `The rate is 0.5, and later the rate is 0.7. We get $\sigma(2)\approx0.88$ and $T=2\pi\sqrt{L/g}\approx3.17$.
So ${}^tA=6$ and $y_{}=8$.
45 rows give $(1,2)$, $\operatorname{Cov}(z)=\begin{pmatrix}1&0\\0&1\end{pmatrix}$, $x=3\pm1.5$ and $f(\frac12,\sqrt{3})$, or 90:10.

7

| day | sun | rain |
|---|---|---|
| 1 | 0.9 | 0.1 |
| 2 | 0.8 | 0.2 |
`
	drafted := judged(t, text)
	for i, n := range drafted.Texts[0].Numbers {
		if n.Status != result.Unchecked {
			continue
		}
		outcome := judged(t, text, cites(n.Locator))
		for j, m := range outcome.Texts[0].Numbers {
			if same := drafted.Texts[0].Numbers[j].Locator == n.Locator; (m.Status == result.Cited) != same && n.Text != "7" || i == j && m.Status != result.Cited {
				t.Errorf("`%s`, suggested for %s, leaves %s %s", n.Locator, n.Text, m.Text, m.Status)
			}
		}
	}
}
