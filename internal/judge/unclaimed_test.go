package judge_test

import (
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/result"
)

func TestWhatIsNoQuantityIsIgnoredByRule(t *testing.T) {
	for _, text := range []string{
		`Check 3. See Figure 2.1, Figure 2b, section 11.3.1, equation (4), §5, pp. 3-15 and chapters 3, 9 and 11.`,
		`On 4 September 2026, May 4, 2026, the 21st of May or 2026-09-04; in 1983, the 1960s and 1970s, the mid-1990s, Q3 2024.`,
		`Bryan (2006, p. 45), Gauss (1809) showed, see Kim (2001), Li et al. (1899), Ng and Wu (2010), (Roy, 1999; Ito 2004), Day's (1988).`,
		`Axis N24, UTF-8, the 2nd, the 19th century, 3D, m$^2$, $w_1$, $1\times K$, a $2\times2$ matrix, from 1 to $K$, $\mathbf1$.`,
		`$\rho\ge0$, $x^2+3x=0$, $\frac12 m v^2$, $\max(x,0)+y$, $2n+1$, $\sum_{i=1}^n 2s_i$`,
		"`x = 2`, [page 3](a.md), [14](#ref), [[27]](refs.md), <https://example.org/4>\n\n```\n5\n```",
		"## 1.1 Model 2 of 2024\n\n## Chapter 45",
		`The S&P 500, the FTSE 100 and the Nasdaq-100 lie in $\R^2$, $\R^{3}$, $\mathbb{R}^2$ or ℝ², by $T:\R^2\to\R^3$.`,
		`Two cases, one of which has three parts, last twelve months.`,
		`This one adds a non-zero term to one of the two sums. See Chapter Thirteen, on the twenty-first day.`,
	} {
		if got := statuses(judged(t, text)); strings.Trim(got, ".") != "" {
			t.Errorf("%s: statuses %q", text, got)
		}
	}
}

// Each text's numbers are all unchecked, and the locators suggested for them take them.
func TestWhatMayBeAResultIsNotIgnored(t *testing.T) {
	for text, want := range map[string]string{
		`$d=384$, $p<0.05$, $\sigma(2)$, $f(x)=0$, $\bar x-\mu=3.2$, $\text{mean } 3.2$, $5\text{ kg}$`:                       "384 0.05 2 0 3.2 3.2 5",
		`We check 45 articles, in 2000 steps, with step 2, a table 3 feet wide, and 1999 of them may 4 times.`:                "45 2000 2 3 1999 4",
		`It results in 2048. In March 31 people gave each chapter 25 pages.`:                                                  "2048 31 25",
		`$g=9.1\,\mathrm{N/m}$, $R=47\,\Omega$, $T=20^\circ\mathrm{C}$, $10\,\mu\text{F}$, $2.5\,kg$, $3\ \mathrm{N\cdot m}$`: "9.1 47 20 10 2.5 3",
		`Recent-36-month, 320×240, **0.5**, *12*, (7), $4 and $\mathbf{0.5}$`:                                                 "36 320 240 0.5 12 7 4 0.5",

		// Beside variables.
		`$F = 19.6 N$, $G = 5 N$, $d=3m$, $m=2kg$, $T = 7^\circ C$, $R = 4\,\text{k}\Omega$, $v=8 m/s$`:   "19.6 5 3 2 7 4 8",
		`$\hat y = 2.31 + 0.47x$, $C=250+12n$, $X \sim N(\mu = 4, \sigma = 200)$, $(1+r)^{30}$, $5\%\,P$`: "2.31 0.47 250 12 4 200 30 5",
		`$(4,9)T^{\mathsf T}$, $A\begin{pmatrix}1\\-2\end{pmatrix}$, $(0,1)+v$, $(x,3)$`:                  "4 9 1 2 0 1 3",

		`$I=\int_0^{2.5} 3.5x\,dx$, $S=\sum_{k=1}^{40} a_k$, $F(x)\big|_0^{12}$`: "2.5 3.5 40 12",

		`$0.81 \pm 0.031$, $x=7\pm2$`: "0.81 0.031 7 2",

		// Like labels and dates.
		`It makes the algorithm 35 times faster, and gives the problem 12 unknowns. Cut sections 12.5 cm long. Volume 27.5 litres.`: "35 12 12.5 27.5",
		`In Chapters 3 and 4, 12 cases. Table 2 - 45 patients.`:                                                                     "12 45",
		`It takes 1800s. Control (1520), Treated (1984). A chance of 1 in 2000. Control, 1999; it ends in 2030 ms.`:                 "1800 1520 1984 1 2000 1999 2030",
		`At the 97th percentile, or the 5th and 10th percentiles, she ranks 37th in a $45\times384$ matrix.`:                        "97 5 10 37 45 384",
		"The [mean over 300 runs](results.html) is [42.7](results.html).":                                                           "300 42.7",
		"![The mean is 42.7](a.png) and the score is `0.93`.":                                                                       "42.7 0.93",
		"## 1.1 Accuracy reaches 93%\n\nSo.":                                                                                        "93",

		// Words.
		`Among forty-two others, a hundred rows and twenty percent of two groups.`:    "forty-two hundred twenty",
		`Six and four sum to eleven. Ten minus four is five. Half of eight is three.`: "Six four eleven Ten four five eight three",
		`Three groups of 4 make eleven, in all.`:                                      "Three 4 eleven",
	} {
		var got []string
		var claims []claim.Claim
		for _, n := range judged(t, text).Texts[0].Numbers {
			if n.Status == result.Unchecked {
				c := cites(n.Locator)
				c.Section = n.Section.Number
				got, claims = append(got, n.Text), append(claims, c)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: unchecked are %q, want %q", text, got, want)
		}
		if outcome := judged(t, text, claims...); len(outcome.Findings) != 1 { // that the chapter claims nothing
			t.Errorf("%s: with the suggested locators:\n%s", text, messages(outcome))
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
	for _, n := range drafted.Texts[0].Numbers {
		if n.Status != result.Unchecked || n.Text == "7" && n.Locator == "" { // nothing names the 7
			continue
		}
		outcome := judged(t, text, cites(n.Locator))
		for j, m := range outcome.Texts[0].Numbers {
			if same := drafted.Texts[0].Numbers[j].Locator == n.Locator; (m.Status == result.Cited) != same {
				t.Errorf("`%s`, suggested for %s, leaves %s %s", n.Locator, n.Text, m.Text, m.Status)
			}
		}
	}
}

func TestASuggestedTableHoldsCellsToBothLabels(t *testing.T) {
	const text = "\n| | 2023 | $\\mu$ | note |\n|-|-|-|-|\n| tea | 1.5 | 2.5 | dear |\n| Model 2 | 3.5 | 4.5 | |\n| milk | 5.5 | | |\n"
	var claims []claim.Claim
	for _, n := range judged(t, text).Texts[0].Numbers[1:] {
		if n.Table == nil {
			t.Fatalf("no table is suggested for %s", n.Text)
		}
		if n.Text == "1.5" {
			claims = append(claims, table(n.Table.Rows, n.Table.Columns, []row{{1.5, 2.5}, {3.5, 4.5}}))
		} else if n.Text == "5.5" {
			claims = append(claims, table(n.Table.Rows, n.Table.Columns, 5.5))
		}
	}
	expect(t, text, "ivvivvv", "", claims...)
	for _, swap := range []*strings.Replacer{strings.NewReplacer("2023", `$\mu$`, `$\mu$`, "2023"), strings.NewReplacer("tea", "Model 2", "Model 2", "tea")} {
		if swapped := swap.Replace(text); judged(t, swapped, claims...).Passed() {
			t.Errorf("it passes with its labels swapped:%s", swapped)
		}
	}
}

func TestNoTableIsSuggestedWhereLabelsRepeat(t *testing.T) {
	for _, n := range judged(t, "\n| | a |\n|-|-|\n| tea | 1.5 |\n| tea | 3.5 |\n").Texts[0].Numbers {
		if n.Table != nil {
			t.Errorf("%v is suggested for %s", n.Table, n.Text)
		}
	}
}
