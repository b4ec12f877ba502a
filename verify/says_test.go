package verify_test

import (
	"encoding/json"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/internal/judge/judgetest"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/verify"
)

type row = []float64

var statuses, messages = judgetest.Statuses, judgetest.Messages

func TestClaims(t *testing.T) {
	var (
		x        = verify.Over(`x`, 0.5, 2)
		square   = func(x float64) float64 { return x * x }
		decaying = func(x float64) float64 { return x*x + math.Exp(-x) }
		mixed    = func(x float64) float64 { return 4*x*x + 6*x }
		turn     = mat.NewDense(2, 2, []float64{1 / math.Sqrt2, -1 / math.Sqrt2, 1 / math.Sqrt2, 1 / math.Sqrt2})
	)
	for _, c := range []struct {
		text, locator string
		values        []any
		want          string // statuses
		finding       string // empty if it must pass
	}{
		// Each form of Go value. What the judge makes of a value is tested in its own package.
		{`is 3`, `is {}`, []any{uint8(3)}, "v", ""},
		{`is 3`, `is {}`, []any{float32(3.5)}, "w", "should be 3.5"},
		{`is 3`, `is {}`, []any{verify.Given(3)}, "i", ""},
		{`is 0.50`, `is {}`, []any{verify.Rounded(0.508)}, "w", "should be 0.51"},
		{`is 3.14`, `is {}`, []any{verify.Within(3.1, 0.1, "why")}, "c", ""},
		{`is 3.3`, `is {}`, []any{verify.Within(3.1, 0.1, "why")}, "w", "why"},
		{`is (1, 2)`, `is {}`, []any{verify.UpToSign(row{-1, -2})}, "vv", ""},
		{`is (1, 2)`, `is {}`, []any{mat.NewVecDense(2, row{1, 3})}, "vw", "should be 3"},
		{`is $\begin{pmatrix}1&2\\3&4\end{pmatrix}$`, `is {}`, []any{[][]int{{1, 2}, {3, 5}}}, "vvvw", "row 2, column 2"},
		{`is $\begin{pmatrix}1&2\\3&4\end{pmatrix}$`, `is {}`, []any{mat.NewDense(2, 2, row{1, 3, 2, 4}).T()}, "vvvv", ""},
		{`is 2,432,902,008,176,640,100`, `is {}`, []any{int64(2432902008176640000)}, "w", "should be 2,432,902,008,176,640,000"},
		{`is $2^{70}+1$`, `is {}`, []any{new(big.Int).Lsh(big.NewInt(1), 70)}, "www", "should be"},
		{`is a vowel.`, `is a {}`, []any{"consonant"}, "", `should be "consonant"`},
		{`is (1, 2.5)`, `is {}`, []any{[]any{1.0, json.Number("2.5")}}, "vv", ""},
		{`is [[1,2],[3,4]]`, `is {}`, []any{[]any{[]any{1.0, 2.0}, []any{3.0, 5.0}}}, "vvvw", "row 2, column 2"},
		{`is 9007199254740992`, `is {}`, []any{json.Number("9007199254740993")}, "w", "should be 9007199254740993"},
		{`is a vowel.`, `is a {}`, []any{[]any{"vowel"}}, "", ""},
		{`is (1, 2)`, `is {}`, []any{[]any{1.0, nil}}, "uu", "nil"},

		// Formulas.
		{`$g(x)=\frac{d}{dx}(x^3)+\int_0^x 2t\,dt+\sum_{k=1}^{3}kx$`, `g(x)={}`, []any{verify.Formula(mixed, x)}, "vvv.v", ""},
		{`$g(x)=\frac{d}{dx}(x^4)+\int_0^x 2t\,dt+\sum_{k=1}^{3}kx$`, `g(x)={}`, []any{verify.Formula(mixed, x)}, "w.w.w", "is wrong"},
		{`$g(x)=\frac{d}{dx}(x^3)+\int_0^x 3t\,dt+\sum_{k=1}^{3}kx$`, `g(x)={}`, []any{verify.Formula(mixed, x)}, "w.w.w", "is wrong"},
		{`$g(x)=\frac{d}{dx}(x^3)+\int_0^x 2t\,dt+\sum_{k=1}^{4}kx$`, `g(x)={}`, []any{verify.Formula(mixed, x)}, "w.w.w", "is wrong"},
		{`$f(x)=x^2=x\cdot x$`, `f(x)={}`, []any{verify.Formula(square, x)}, "v", ""},
		{`$f(x)=x^2+10^{-7}$`, `f(x)={}`, []any{verify.Formula(square, x)}, "www", "is wrong"},
		{`$f(x)=y^2$`, `f(x)={}`, []any{verify.Formula(square, x)}, "w", "y is not declared"},
		{`$y=f(x)=\frac{dF}{dx}=x^2$`, `y={}`, []any{verify.Formula(square, x)}, "v", ""},
		{`$y=f(x)$`, `y={}`, []any{verify.Formula(square, x)}, "", "f(x) is not declared"},
		{`$f'(x)=2x$`, `f'(x)={}`, []any{verify.SlopeOf(square, x)}, "v", ""},
		{`$f'(x)=2.00002x$`, `f'(x)={}`, []any{verify.SlopeOf(square, x)}, "w", "is wrong"},
		{`$n'(x)=1$`, `n'(x)={}`, []any{verify.SlopeOf(func(x float64) float64 { return max(x, 0) }, verify.Over(`x`, -0.5, 10))}, "w", "is wrong"},
		{`$n(x)=x$`, `n(x)={}`, []any{verify.Formula(func(x float64) float64 { return min(x, 9.9) }, verify.Over(`x`, -0.5, 10))}, "", "is wrong"},
		{`$f'(x)=2x-e^{-x}$`, `f'(x)={}`, []any{verify.SlopeOf(decaying, verify.Over(`x`, 0, 1000))}, "v", ""},
		{`$f'(x)=2x+e^{-x}$`, `f'(x)={}`, []any{verify.SlopeOf(decaying, verify.Over(`x`, 0, 1000))}, "w", "is wrong"},
		{`$f(x)=x^2+e^{-x}$`, `f(x)={}`, []any{verify.Formula(decaying, verify.Over(`x`, 0, 1e6))}, "v", ""},
		{`$F(x)=\int_0^x 2t\,dt$`, `F(x)={}`, []any{verify.Formula(square, x)}, "vv", ""},
		{`$F(x)=\int_0^x 3t\,dt$`, `F(x)={}`, []any{verify.Formula(square, x)}, ".w", "is wrong"},
		{`$f(x)=x^2$`, `f(x)={}`, []any{verify.Formula(decaying, verify.Over(`x`, 0, 1e6))}, "w", "is wrong"},
		{`$f(x)=x^2$`, `f(x)={}`, []any{verify.Formula(func(x float64) float64 { return x*x + math.Exp(-x*x) }, verify.Over(`x`, -900, 1000))}, "w", "is wrong"},
		{`$f'(x)=1/x$`, `f'(x)={}`, []any{verify.SlopeOf(math.Log, verify.Over(`x`, 0, 1))}, "v", ""},
		{`$f'(x)=-x/\sqrt{1-x^2}$`, `f'(x)={}`, []any{verify.SlopeOf(func(x float64) float64 { return math.Sqrt(1 - x*x) }, verify.Over(`x`, -1, 1))}, "vv", ""},
		{`$f(x)=(1-\cos x)/x^2$`, `f(x)={}`, []any{verify.Formula(func(x float64) float64 { return 2 * square(math.Sin(x/2)/x) }, verify.Over(`x`, 0, 1))}, "vv", ""},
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
		{`is (2, 3)`, `is {}`, []any{[]int64{2, 1<<60 + 1}}, "uu", "too large to stay exact"},
		{`is 2`, `is {}`, []any{true}, "u", "bool"},
	} {
		outcome := verify.Judge(c.text, func(s *verify.Section) { s.Says(c.locator, c.values...) })
		got, said := statuses(outcome), messages(outcome)
		if got != c.want || outcome.Passed() != (c.finding == "") || !strings.Contains(said, c.finding) {
			t.Errorf("%q with `%s`: statuses %q, want %q; want the finding %q in:\n%s", c.text, c.locator, got, c.want, c.finding, said)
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
		"at a point near 0": func(s *verify.Section) {
			s.Slope("a", func(x float64) float64 { return x * x }, func(x float64) float64 { return 2 * x * x }, 0, 1)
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
		if outcome := verify.Judge("Text.", example); outcome.Passed() || !strings.Contains(messages(outcome), finding) {
			t.Errorf("want the finding %q, got:\n%s", finding, messages(outcome))
		}
	}
}

func TestMisuseStandsAtTheChaptersLine(t *testing.T) {
	outcome := verify.Judge("Text.", func(*verify.Section) { verify.Formula(nil) })
	if f := outcome.Findings[0]; !strings.HasSuffix(f.File, "says_test.go") {
		t.Errorf("%s stands in %s", f.Message, f.File)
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
			outcome := verify.Judge(text, func(s *verify.Section) {
				s.Says(locator, slices.Repeat([]any{value}, strings.Count(locator, "{}"))...)
				s.Cites(locator, "why")
				if x > 1 {
					s.Table([]string{"x", "y"}, []string{"b"}, row{x, 1})
				}
			})
			if count := outcome.Count(); outcome.Passed() && count[result.Wrong]+count[result.Unchecked] > 0 {
				t.Errorf("%q passes with %v", text, count)
			}
		}
	})
}
