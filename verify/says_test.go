package verify_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/verify"
)

// statuses gives the first letter of each number's status; cited is q and ignored is a dot.
func statuses(verdict *result.Outcome) string {
	var b strings.Builder
	for _, n := range verdict.Texts[0].Numbers[1:] {
		b.WriteString(strings.NewReplacer("cited", "q", "ignored", ".").Replace(string(n.Status))[:1])
	}
	return b.String()
}

func messages(verdict *result.Outcome) string {
	var lines []string
	for _, f := range verdict.Findings {
		lines = append(append(lines, f.Message), f.Details...)
	}
	return strings.Join(lines, "\n")
}

type row = []float64

func TestClaims(t *testing.T) {
	var (
		given, rounded = verify.Given, verify.Rounded
		x              = verify.Over(`x`, 0.5, 2)
		square         = func(x float64) float64 { return x * x }
		turn           = mat.NewDense(2, 2, []float64{1 / math.Sqrt2, -1 / math.Sqrt2, 1 / math.Sqrt2, 1 / math.Sqrt2})
		table          = "\n| k | low | high |\n|---|---|---|\n| first | 1 | 2 |\n| second | 3 | 4 |\n"
	)
	for _, c := range []struct {
		text, locator string
		values        []any
		want          string // statuses
		finding       string // empty if it must pass
	}{
		// Exact and rounded.
		{`is 3`, `is {}`, []any{3.2}, "w", "should be 3.2"},
		{`is 4.01`, `is {}`, []any{4.009999999999891}, "v", ""},
		{`is 0.333`, `is {}`, []any{1.0 / 3}, "w", "claim it with Rounded"},
		{`is 1234567890123`, `is {}`, []any{1234567890124}, "w", "should be 1234567890124"},
		{`is 0`, `is {}`, []any{math.Copysign(0, -1)}, "v", ""},
		{`is 0`, `is {}`, []any{3e-16}, "v", ""},
		{`is 0`, `is {}`, []any{1e-9}, "w", "printed 0"},
		{`is $(2\times10^{-20},0)$`, `is {}`, []any{row{2e-20, 1e-20}}, "vvvw", "printed 0"},
		{`is 1e-20`, `is {}`, []any{2e-20}, "w", "should be 2e-20"},
		{`is 0.50`, `is {}`, []any{rounded(0.508)}, "w", "should be 0.51"},
		{`is 2,000`, `is {}`, []any{rounded(2013)}, "w", "should be 2,013"},
		{`is 0.12`, `is {}`, []any{rounded(0.125)}, "v", ""},
		{`is 0.13`, `is {}`, []any{rounded(0.125)}, "v", ""},
		{`is 0.13`, `is {}`, []any{rounded(0.1249999)}, "w", "should be 0.12"},
		{`is -0.00`, `is {}`, []any{rounded(0.001)}, "v", ""},
		{`is 130%`, `is {}`, []any{1.3}, "v", ""},
		{`is 130%`, `is {}`, []any{130}, "w", "should be 13000%"},
		{`is 130%`, `is {}`, []any{7.0 / 6}, "w", "should be 116.6666667%"},
		{`is $8.87\times10^{-5}$`, `is {}`, []any{rounded(8.871e-5)}, "vvv", ""},
		{`is 1`, `is {}`, []any{math.NaN()}, "w", "NaN"},
		{`is 1`, `is {}`, []any{verify.Within(math.Inf(1), 1e300, "why")}, "w", "Inf"},
		{`is 3.14`, `is {}`, []any{verify.Within(3.1, 0.1, "why")}, "c", ""},
		{`is 3.3`, `is {}`, []any{verify.Within(3.1, 0.1, "why")}, "w", "why"},

		{`is 2,432,902,008,176,640,000`, `is {}`, []any{int64(2432902008176640000)}, "v", ""},
		{`is 2,432,902,008,176,640,100`, `is {}`, []any{int64(2432902008176640000)}, "w", "should be 2,432,902,008,176,640,000"},
		{`is $2^{70}+1$`, `is {}`, []any{new(big.Int).Lsh(big.NewInt(1), 70)}, "www", "should be"},

		// Words and units that are part of a quantity.
		{`is $1.2 million`, `is {}`, []any{rounded(1234567)}, "v", ""},
		{`is 5 million`, `is {}`, []any{5}, "w", "should be 0.000005 million"},
		{`is 5 million`, `is {} million`, []any{5}, "v", ""},
		{`is 5 percent, or 50‰, of 5k`, `is {}, or {}, of {}`, []any{0.05, 0.05, 5000}, "vvv", ""},
		{`is minus 5, − 5 or −US$5`, `is {}, {} or {}`, []any{-5, -5, -5}, "vvv", ""},
		{`falls to minus 5`, `falls ... {}`, []any{5}, "w", "printed minus 5, should be 5"},
		{`is two thirds`, `is {}`, []any{2}, "", "finds nothing"},
		{`a non-zero error`, `{} error`, []any{0}, "", "finds nothing"},
		{`$v=10/2=7\,\mathrm{m/s}$`, `v={}`, []any{5}, "vvw", "should be 5"},
		{`$g=9.8\,m/s^2$`, `g={}`, []any{9.8}, "v.", ""},

		// Shapes and signs.
		{`is $(1,2)$`, `is {}`, []any{row{1, 2, 3}}, "ww", "should be a list of 3"},
		{`is $\begin{pmatrix}1\\2\end{pmatrix}$`, `is {}`, []any{row{1, 2}}, "vv", ""},
		{`is $\begin{pmatrix}1\\2\end{pmatrix}$`, `is {}`, []any{[]row{{1, 2}}}, "ww", "should be a 1 by 2 matrix"},
		{`is $(1,1)$`, `is {}`, []any{1}, "ww", "should be one number"},
		{`is $(20,150)$`, `is {}`, []any{row{20, 150}}, "vv", ""},
		{`is $(20,150)$`, `is {}`, []any{20150}, "vv", ""},
		{`is (1, -2)`, `is {}`, []any{row{-1, 2}}, "ww", "should be -1"},
		{`is (1, 2)`, `is {}`, []any{verify.UpToSign(row{-1, 2})}, "wv", "should be -1"},
		{`is $\begin{pmatrix}1&2\\3&4\end{pmatrix}$`, `is {}`, []any{verify.UpToSign([]row{{1, -2}, {3, -4}})}, "vvvv", ""},
		{`$R=\frac1{\sqrt2}\begin{pmatrix}1&-1\\1&1\end{pmatrix}$`, `R={}`, []any{given(turn)}, "iiiiii", ""},
		{`$R=\frac1{\sqrt2}\begin{pmatrix}1&-1\\1&2\end{pmatrix}$`, `R={}`, []any{given(turn)}, "wwiiiw", "row 2, column 2"},
		{`is $(12,4)/31\approx(0.387,0.129)$`, `is {}`, []any{rounded(row{12. / 31, 4. / 31})}, "vvvvv", ""},

		// Chains and operands.
		{`is $2/(4+1)=0.4$`, `is {}`, []any{0.4}, "vvvv", ""},
		{`is $2/(4+2)=0.4$`, `is {}`, []any{0.4}, "wwwv", "comes to 0.3333333333"},
		{`is $7\cdot0+1=1$`, `is {}`, []any{1}, "cvvv", ""},
		{`is $2(0.4)+0.6\approx1.3$`, `is {}`, []any{rounded(1.29)}, "wwwv", "comes to 1.4"},
		{`$(0.5+0.880797)/2\approx0.690399$`, `({}+{})/{}\approx{}`, []any{0.5, rounded(sigmoid(2)), given(2), rounded((0.5 + sigmoid(2)) / 2)}, "vviv", ""},
		{`is $2+3=6$`, `{_}={}`, []any{6}, "wwv", "5 against 6"},
		{`$f(a)=1+1=2$`, `{_}={}`, []any{3}, "www", "comes to 2"},
		{`is $\sqrt27$`, `is {}`, []any{math.Sqrt(27)}, "ww", "side by side"},
		{`is $1/0$`, `is {}`, []any{1}, "ww", "divides by zero"},
		{`$x=0.28+0.27=0.56$ is 1`, `is {}`, []any{1}, "uuuv", "only if its inputs were rounded"},
		{`$x=2+2=4$ is 1`, `is {}`, []any{1}, "vvvv", ""},

		// Locators.
		{"The **step**\nsize $ 0.2$ gives new slopes $\\theta=(0.1,0)$", `step size {} ... new slopes ... {}`, []any{given(0.2), row{0.1, 0}}, "ivv", ""},
		{`slopes 7 are 1`, `slopes ... are {}`, []any{1}, "uu", "finds nothing"},
		{"slopes\n\nare 1", `slopes ... {}`, []any{1}, "u", "finds nothing"},
		{"It is\n\n$$3$$", `is {}`, []any{3}, "v", ""},
		{`$1-p=0.3$`, `p={}`, []any{0.3}, ".u", "nearest text"},
		{`$P=0.3$`, `p={}`, []any{0.3}, "u", "finds nothing"},
		{`$x=2a$`, `x={}`, []any{2}, ".", "which is not one number"},
		{`$x=-2$`, `x ... {}`, []any{2}, "w", "printed -2"},
		{`x is -$2$`, `x ... {}`, []any{2}, "w", "printed -2"},
		{`is $25$%`, `is {}`, []any{0.25}, "v", ""},
		{`So 1-p=0.3`, `p={}`, []any{0.3}, "uu", "finds nothing"},
		{`$x\not=5$`, `x ... {}`, []any{5}, "u", "finds nothing"},
		{`$w=\sqrt{k/m}\approx21.91$`, `w={}`, []any{rounded(21.909)}, "v", ""},
		{table, `high {}`, []any{2}, "uuuu", "must be a list"},
		{`this 2`, `is {}`, []any{2}, "u", "finds nothing"},
		{`is 2, and is 3`, `is {}`, []any{2}, "vw", "matches 2 places"},
		{"x\n\n## 1.1 Below\n\nis 2", `is {}`, []any{2}, ".u", `matches in section "1.1"`},
		{`is 2`, `is {} {}`, []any{2}, "u", "has 2 holes but is given 1 value"},
		{`is 2`, `is 2`, nil, "u", "has no hole"},
		{`is 2 of 3`, `is 2 of {}`, []any{3}, "uv", "2 is unchecked"},
		{`a 45-article set, 90:10`, `{}-article ... {}:{}`, []any{45, 90, 10}, "vvv", ""},
		{`from 3-5`, `{}-{}`, []any{3, 5}, "vv", ""},
		{`At minus two, fifty-nine rows`, `at {}, {} rows`, []any{-2, 59}, "vv", ""},
		{`fifty-nine rows`, `{} rows`, []any{9}, "w", "should be nine"},
		{`two hundred and six rows`, `{} rows`, []any{206}, "v", ""},
		{`rows of one sort number 3`, `rows ... {}`, []any{3}, "v", ""},
		{`is a Vowel.`, `is a {}`, []any{"vowel"}, "", ""},
		{`is a vowel.`, `is a {}`, []any{"consonant"}, "", `should be "consonant"`},
		{table, `second {}`, []any{row{3, 5}}, "uuvw", "should be 5"},
		{table, `high {}`, []any{row{2, 4}}, "uvuv", "is unchecked"},
		{table, `high {}`, []any{row{2, 4, 6}}, "uwuw", "printed a list of 2"},

		// Formulas.
		{`$f(x)=x^2=x\cdot x$`, `f(x)={}`, []any{verify.Formula(square, x)}, "v", ""},
		{`$f(x)=x^2+10^{-7}$`, `f(x)={}`, []any{verify.Formula(square, x)}, "www", "is wrong"},
		{`$f(x)=y^2$`, `f(x)={}`, []any{verify.Formula(square, x)}, "w", "y is not declared"},
		{`$y=f(x)=\frac{dF}{dx}=x^2$`, `y={}`, []any{verify.Formula(square, x)}, "v", ""},
		{`$y=f(x)$`, `y={}`, []any{verify.Formula(square, x)}, "", "f(x) is not declared"},
		{`$f'(x)=2x$`, `f'(x)={}`, []any{verify.SlopeOf(square, x)}, "v", ""},
		{`$f'(x)=2.00002x$`, `f'(x)={}`, []any{verify.SlopeOf(square, x)}, "w", "is wrong"},
		{`slope is 0`, `slope is {}`, []any{verify.SlopeOf(math.Abs, verify.Over(`x`, 0, 0))}, "u", "inconclusive"},
		{`$g=x(1-x)^2$`, `g={}`, []any{verify.Formula(func(x float64) float64 { return x * square(1-x) }, x)}, "vv", ""},
		{`$g=q(x)^2$`, `g={}`, []any{verify.Formula(square, x, verify.Let(`q(x)`, math.Abs))}, "v", ""},
		{`$g=2R^\top R$`, `g={}`, []any{verify.Formula([]row{{2, 0}, {0, 2}}, verify.Let(`R`, turn))}, "v", ""},
		{`$g=\sum_i w_i^2$`, `g={}`, []any{verify.Formula(25, verify.Let(`w_i`, row{3, 4}))}, "v", ""},
		{`So $10a-5=0$`, `so {}`, []any{verify.Equation(verify.Let(`a`, 0.4))}, "www", "the equation 10a-5=0 does not hold"},
		{`So $10a-4$`, `so {}`, []any{verify.Equation(verify.Let(`a`, 0.4))}, "..", "at least two sides"},

		// Misuse.
		{`is 2`, `is {}`, []any{nil}, "u", "nil"},
		{`is 2`, `is {}`, []any{row{}}, "u", "empty"},
		{`is 2`, `is {}`, []any{[]row{{1}, {1, 2}}}, "u", "one length"},
		{`is a vowel`, `is a {}`, []any{""}, "", "empty"},
		{`is a vowel`, `is a {}`, []any{[]string{}}, "", "empty"},
		{`is 2`, `is {}`, []any{true}, "u", "bool"},
	} {
		verdict := verify.Judge(c.text, func(s *verify.Section) { s.Says(c.locator, c.values...) })
		got, said := statuses(verdict), messages(verdict)
		if got != c.want || verdict.Passed() != (c.finding == "") || !strings.Contains(said, c.finding) {
			t.Errorf("%q with `%s`: statuses %q, want %q; want the finding %q in:\n%s", c.text, c.locator, got, c.want, c.finding, said)
		}
	}
}

func TestOnlyNonQuantitiesAreIgnoredByRule(t *testing.T) {
	judge := func(text string) string { return statuses(verify.Judge(text, func(*verify.Section) {})) }
	for _, text := range []string{
		`Check 3. See Figure 2.1, section 11.3.1, equation (4), §5 and chapters 3, 9 and 11.`,
		`On 4 September 2026, May 4, 2026 or 2026-09-04; in 1983, the 1990s, Bryan (2006, p. 45), Q3 2024.`,
		`Axis N24, UTF-8, the 2nd, 3D, m$^2$, $w_1$, $1\times K$, a $2\times2$ matrix, from 1 to $K$, $\mathbf1$.`,
		"`x = 2`, [page 3](a.md), <https://example.org/4>, $\\rho\\ge0$, $x^2+3x=0$\n\n```\n5\n```",
	} {
		if got := judge(text); strings.Trim(got, ".") != "" {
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
		if got := judge(text); strings.Trim(got, "u") != "" {
			t.Errorf("%s: statuses %q", text, got)
		}
	}
}

func TestTableLabels(t *testing.T) {
	const head = "\n| step | u | v |\n|---|---|---|\n"
	for text, want := range map[string][2]string{
		"| 5 | 3 | 4 |\n| 0 | 1 | 2 |": {"ivvivv", ""},
		"| 0 | 1 | 2 |\n| 5 | 4 | 4 |": {"ivviwv", "5, u: computed 3"},
		"| 0 | 1 | 2 |\n| 6 | 3 | 4 |": {"ivvwvv", `printed "6", should be "5"`},
		"| | 1 | 2 |\n| 5 | 3 | 4 |":   {"vvivv", `printed "", should be "0"`},
		"| 0 | 1 | 2 |":                {"ivv", `no row "5"`},
		"| 0 | 1 | |\n| 5 | 3 | 4 |":   {"ivivv", "the cell for 0, v does not hold one number"},
	} {
		verdict := verify.Judge(head+text, func(s *verify.Section) {
			s.Table([]string{"0", "5"}, []string{"u", "v"}, []row{{1, 2}, {3, 4}})
		})
		if got, said := statuses(verdict), messages(verdict); got != want[0] || verdict.Passed() != (want[1] == "") || !strings.Contains(said, want[1]) {
			t.Errorf("%q: statuses %q, want %q in:\n%s", text, got, want, said)
		}
	}
}

func TestPlantedFaultsFailEachKindOfCheck(t *testing.T) {
	sum := func(x []float64) []float64 { return []float64{x[0] + x[1]} }
	for finding, example := range map[string]func(*verify.Section){
		"the check fails":  func(s *verify.Section) { s.Holds("a", false) },
		"entry 2: got 2,":  func(s *verify.Section) { s.Equal("a", row{1, 2}, row{1, 2.000000001}) },
		"got 1e-20":        func(s *verify.Section) { s.Equal("a", 1e-20, 2e-20) },
		"got NaN":          func(s *verify.Section) { s.Equal("a", math.NaN(), math.NaN()) },
		"want a list of 3": func(s *verify.Section) { s.Equal("a", row{1, 2}, row{1, 2, 3}) },
		"got 1.2":          func(s *verify.Section) { s.Equal("a", 1.2, verify.Within(1, 0.1, "why")) },
		"the code gives 1.": func(s *verify.Section) {
			s.Slope("a", math.Sin, func(x float64) float64 { return 1.00001 * math.Cos(x) }, 0)
		},
		"the code gives 2": func(s *verify.Section) {
			s.Jacobian("a", sum, func([]float64) *mat.Dense { return mat.NewDense(1, 2, row{1, 2}) }, row{1, 1})
		},
		"it must be 1 by 2": func(s *verify.Section) {
			s.Jacobian("a", sum, func([]float64) *mat.Dense { return mat.NewDense(2, 1, row{1, 1}) }, row{1, 1})
		},
		"the code gives 0": func(s *verify.Section) {
			s.MatrixGradient("a", mat.Sum, func(mat.Matrix) *mat.Dense { return mat.NewDense(2, 2, nil) }, mat.NewDense(2, 2, nil))
		},
		"needs a reason": func(s *verify.Section) { s.Cites(`{}`, " ") },
		"panic: ":        func(*verify.Section) { panic("lost") },
		"claims nothing": func(*verify.Section) {},
	} {
		if verdict := verify.Judge("Text.", example); verdict.Passed() || !strings.Contains(messages(verdict), finding) {
			t.Errorf("want the finding %q, got:\n%s", finding, messages(verdict))
		}
	}
}

func TestMisuseStandsAtTheChaptersLine(t *testing.T) {
	verdict := verify.Judge("Text.", func(*verify.Section) { verify.Formula(nil) })
	if f := verdict.Findings[0]; !strings.HasSuffix(f.File, "says_test.go") {
		t.Errorf("%s stands in %s", f.Message, f.File)
	}
}

// Formatting by strconv is the oracle: it passes, and its neighbours do not.
func TestRoundingAgreesWithStrconv(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 11))
	for range 500 {
		x, decimals := random.NormFloat64()*math.Pow10(random.IntN(8)-3), random.IntN(8)
		right := strconv.FormatFloat(x, 'f', decimals, 64)
		value, _ := strconv.ParseFloat(right, 64)
		for delta := -1.0; delta <= 1; delta++ {
			printed := strconv.FormatFloat(value+delta*math.Pow10(-decimals), 'f', decimals, 64)
			verdict := verify.Judge("is "+printed, func(s *verify.Section) { s.Says(`is {}`, verify.Rounded(x)) })
			if verdict.Passed() != (delta == 0) || delta != 0 && value != 0 && !strings.Contains(messages(verdict), "should be "+right+"\n") {
				t.Fatalf("%v printed as %s: %s", x, printed, messages(verdict))
			}
		}
	}
}

func TestFixesKeepTheForm(t *testing.T) {
	rounded := verify.Rounded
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
		verdict := verify.Judge("is "+c.text, func(s *verify.Section) { s.Says(`is {}`, c.value) })
		got, f := "", verdict.Findings[0]
		if f.Fix != nil {
			fixed := verify.Must(verdict.Texts[0].Rewrite([]manuscript.Edit{*f.Fix}))
			_, got, _ = strings.Cut(string(fixed), "is ")
		}
		if got != c.want || (f.Fix == nil) == (f.Unfixed == "") {
			t.Errorf("%s: fixed to %q (left because %q), want %q", c.text, got, f.Unfixed, c.want)
		}
	}
}

func TestClaimsThatDisagreeFixNothing(t *testing.T) {
	for _, values := range [][2]float64{{1, 2}, {2, 1}, {2, 3}} {
		verdict := verify.Judge("is 1", func(s *verify.Section) {
			s.Says(`is {}`, values[0])
			s.Says(`is {}`, values[1])
		})
		if f := verdict.Findings[0]; f.Fix != nil || !strings.Contains(f.Unfixed, "disagree") || statuses(verdict) != "w" {
			t.Errorf("%v: %+v", values, f)
		}
	}
}

func TestClaimsThatAgreeGiveOneFinding(t *testing.T) {
	for _, text := range []string{"is 1", "is $1/2$"} {
		verdict := verify.Judge(text, func(s *verify.Section) {
			s.Says(`is {}`, 2)
			s.Says(`is {}`, 2)
		})
		if len(verdict.Findings) != 1 {
			t.Errorf("%s: %s", text, messages(verdict))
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
	drafted := verify.Judge(text, func(*verify.Section) {})
	for i, n := range drafted.Texts[0].Numbers {
		if n.Status != result.Unchecked {
			continue
		}
		verdict := verify.Judge(text, func(s *verify.Section) { s.Cites(n.Locator, "why") })
		for j, m := range verdict.Texts[0].Numbers {
			if same := drafted.Texts[0].Numbers[j].Locator == n.Locator; (m.Status == result.Cited) != same && n.Text != "7" || i == j && m.Status != result.Cited {
				t.Errorf("`%s`, suggested for %s, leaves %s %s", n.Locator, n.Text, m.Text, m.Status)
			}
		}
	}
}

func BenchmarkJudge(b *testing.B) {
	name := func(i int) string { return strings.Map(func(r rune) rune { return r - '0' + 'a' }, strconv.Itoa(i)) }
	for _, n := range []int{500, 5000} {
		var text strings.Builder
		for i := range n {
			fmt.Fprintf(&text, "The root for case %s is %.4f, as expected.\n", name(i), math.Sqrt(float64(i)))
		}
		b.Run(fmt.Sprint("claims=", n), func(b *testing.B) {
			for b.Loop() {
				verify.Judge(text.String(), func(s *verify.Section) {
					for i := range n {
						s.Says(`case `+name(i)+` is {}`, verify.Rounded(math.Sqrt(float64(i))))
					}
				})
			}
		})
		b.Run(fmt.Sprint("unchecked=", n), func(b *testing.B) {
			for b.Loop() {
				verify.Judge(text.String(), func(*verify.Section) {})
			}
		})
	}
	for _, n := range []int{63, 200} {
		text := `$$A=\frac12\begin{pmatrix}` + strings.Repeat(strings.Repeat(`0.25&`, n-1)+`0.25\\`, n) + `\end{pmatrix}$$`
		a := mat.NewDense(n, n, nil)
		a.Apply(func(int, int, float64) float64 { return 0.125 }, a)
		b.Run(fmt.Sprint("matrix=", n), func(b *testing.B) {
			for b.Loop() {
				verify.Judge(text, func(s *verify.Section) { s.Says(`A={}`, a) })
			}
		})
	}
}

// Whatever the text and the locator, the judge must account for the text without a crash.
func FuzzSays(f *testing.F) {
	f.Add(`So $\sigma(2)\approx0.88$ and $(1,2)=\frac12(2,4)$, or minus two.`, `\sigma({})\approx{} ... {_}`, 0.88)
	f.Add("\n| a | b |\n|---|---|\n| x | 1 |\n| y | 2e3 |", `b {}`, 2.0)
	f.Add(`$f(x)=2x^2=-\sqrt2\%$ is 1,000 or 3.2×10⁻⁴`, `f(x)={} is {}`, -1.0)
	f.Fuzz(func(t *testing.T, text, locator string, x float64) {
		if _, err := read.Bytes("text.md", []byte("# 1 Title\n"+text)); err != nil {
			return
		}
		for _, value := range []any{x, verify.Rounded(row{x, 1}), verify.Equation(verify.Let("x", x)), verify.Formula(x, verify.Over("x", 0, 1)), "x"} {
			verdict := verify.Judge(text, func(s *verify.Section) {
				s.Says(locator, slices.Repeat([]any{value}, strings.Count(locator, "{}"))...)
				s.Cites(locator, "why")
				if x > 1 {
					s.Table([]string{"x", "y"}, []string{"b"}, row{x, 1})
				}
			})
			if count := verdict.Count(); verdict.Passed() && count[result.Wrong]+count[result.Unchecked] > 0 {
				t.Errorf("%q passes with %v", text, count)
			}
		}
	})
}
