package verify_test

import (
	"errors"
	"fmt"
	"math"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/plot"

	"github.com/reckon/reckon/verify"
)

// check judges a text, and prints each number's status and each finding.
func check(text string, example func(s *verify.Section)) {
	verdict := verify.Judge(text, example)
	for _, n := range verdict.Texts[0].Numbers[1:] {
		fmt.Println(n.Text, n.Status)
	}
	for _, c := range verdict.Checks {
		fmt.Println(c.Name, c.Verdict)
	}
	for _, f := range verdict.Findings {
		fmt.Println(f.Message)
	}
}

func sigmoid(t float64) float64 { return 1 / (1 + math.Exp(-t)) }

func ExampleMain() {
	logistic := func(c *verify.Chapter) {
		t := 2.0
		c.Section("11.4.1").Says(`\sigma({})\approx{}`, verify.Given(t), verify.Rounded(sigmoid(t)))
	}
	verify.Main(logistic)
}

func ExampleSection_Says() {
	check(`The row $(3,4)$ has length $\sqrt{9+16}=5$, with zero error.`, func(s *verify.Section) {
		row := []float64{3, 4}
		s.Says(`row {} has length {}`, verify.Given(row), math.Hypot(row[0], row[1]))
		s.Says(`with {} error`, math.Hypot(row[0], row[1])-math.Hypot(row[1], row[0]))
	})
	// Output:
	// 3 input
	// 4 input
	// 9 verified
	// 16 verified
	// 5 verified
	// zero verified
}

func ExampleRounded() {
	check(`So $\sigma(2)\approx0.880798$.`, func(s *verify.Section) {
		t := 2.0
		s.Says(`\sigma({})\approx{}`, verify.Given(t), verify.Rounded(sigmoid(t)))
	})
	// Output:
	// 2 input
	// 0.880798 wrong
	// printed 0.880798, should be 0.880797
}

func ExampleWithin() {
	check(`The simulation gives 3.1 or so.`, func(s *verify.Section) {
		s.Says(`gives {}`, verify.Within(math.Pi, 0.05, "the book used another seed"))
	})
	// Output: 3.1 verified
}

func ExampleUpToSign() {
	check(`An eigenvector is $(0.707,-0.707)$.`, func(s *verify.Section) {
		s.Says(`eigenvector is {}`, verify.UpToSign(verify.Rounded([]float64{-1 / math.Sqrt2, 1 / math.Sqrt2})))
	})
	// Output:
	// 0.707 verified
	// 0.707 verified
}

func ExampleSection_Table() {
	check(`
| shape | sides | kind |
|---|---|---|
| square | 4 | even |
| triangle | 3 | odd |`, func(s *verify.Section) {
		shapes := []string{"triangle", "square"}
		s.Table(shapes, []string{"sides"}, []int{3, 4})
		s.Table(shapes, []string{"kind"}, []string{"odd", "odd"})
	})
	// Output:
	// 4 verified
	// 3 verified
	// printed "even", should be "odd"
}

func ExampleSection_Cites() {
	check(`It has 157 concepts; take a score of 2.`, func(s *verify.Section) {
		s.Cites(`{} concepts`, "a count of the published ontology")
		s.Ignores(`score of {}`, "any number would do")
	})
	// Output:
	// 157 cited
	// 2 ignored
	// the chapter claims nothing
}

func ExampleFormula() {
	check(`Here $J(a)=(a-1)^2=a^2-3a+1$.`, func(s *verify.Section) {
		J := func(a float64) float64 { return (a - 1) * (a - 1) }
		s.Says(`J(a)={}`, verify.Formula(J, verify.Over(`a`, -2, 2)))
	})
	// Output:
	// 1 verified
	// 2 verified
	// 2 wrong
	// 3 wrong
	// 1 wrong
	// the formula a^2-3a+1 is wrong
}

func ExampleSlopeOf() {
	check(`Hence $\sigma'(t)=p(1-p)$.`, func(s *verify.Section) {
		s.Says(`\sigma'(t)={}`, verify.SlopeOf(sigmoid, verify.Over(`t`, -4, 4), verify.Let(`p`, sigmoid)))
	})
	// Output: 1 verified
}

func ExampleEquation() {
	check(`Solving $10a-4=0$ is easy.`, func(s *verify.Section) {
		s.Says(`solving {}`, verify.Equation(verify.Let(`a`, 4.0/10)))
	})
	// Output:
	// 10 verified
	// 4 verified
	// 0 verified
}

func ExampleSection_Holds() {
	check(`It stays below one.`, func(s *verify.Section) {
		s.Holds("the bound", sigmoid(30) < 1)
		s.Equal("the symmetry", sigmoid(-2), 1-sigmoid(2))
	})
	// Output:
	// the bound holds
	// the symmetry holds
}

func ExampleSection_Slope() {
	check(`The slope is known.`, func(s *verify.Section) {
		s.Slope("sine", math.Sin, math.Cos, 0, 1, 2)
		s.Slope("abs", math.Abs, func(float64) float64 { return 0 }, 0)
	})
	// Output:
	// sine holds
	// abs inconclusive
	// the check is inconclusive: abs
}

func ExampleSection_Gradient() {
	check(`The gradient is known.`, func(s *verify.Section) {
		area := func(x []float64) float64 { return x[0] * x[1] }
		s.Gradient("area", area, func(x []float64) []float64 { return []float64{x[1], x[0]} }, []float64{2, 0})
		// This one is right at the given point, but not nearby.
		s.Gradient("slip", area, func(x []float64) []float64 { return []float64{0, x[0]} }, []float64{2, 0})
	})
	// Output:
	// area holds
	// slip fails
	// the check fails: slip
}

func ExampleSection_MatrixGradient() {
	check(`The gradient of the trace is the identity.`, func(s *verify.Section) {
		identity := func(mat.Matrix) *mat.Dense { return mat.NewDense(2, 2, []float64{1, 0, 0, 1}) }
		s.MatrixGradient("trace", mat.Trace, identity, mat.NewDense(2, 2, []float64{1, 2, 3, 4}))
	})
	// Output: trace holds
}

func ExampleSection_Jacobian() {
	check(`Swapping is linear.`, func(s *verify.Section) {
		swap := func(x []float64) []float64 { return []float64{x[1], x[0]} }
		s.Jacobian("swap", swap, func([]float64) *mat.Dense { return mat.NewDense(2, 2, []float64{0, 1, 1, 0}) }, []float64{1, 2})
	})
	// Output: swap holds
}

func ExampleSection_Figure() {
	check(`It rises.`, func(s *verify.Section) {
		s.Holds("rising", sigmoid(1) > sigmoid(0))
		s.Figure("curve", "", plot.New)
	})
	// Output:
	// rising holds
	// the figure "curve" has no caption
}

func ExampleMust() {
	scale := func(sigma float64) (float64, error) { return 0, errors.New("the scale is zero") }
	check(`It becomes 2.`, func(s *verify.Section) {
		s.Says(`becomes {}`, verify.Must(scale(0)))
	})
	// Output:
	// 2 unchecked
	// the scale is zero
}
