package eval

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

func evaluate(env Env, source string) (Result, *number.Error) {
	env.Tokens = tex.LexMath(nil, source, 0)
	side := tex.Side{To: len(env.Tokens)}
	side.Parse(env.Tokens)
	return env.Evaluate(side.Root)
}

// expression returns random arithmetic with no more brackets than precedence needs, and its value.
func expression(random *rand.Rand, depth int) (text string, value *big.Rat, isSum bool) {
	if depth == 0 {
		n := random.Int64N(int64(1) << (1 + random.IntN(40)))
		if random.IntN(2) == 0 {
			return fmt.Sprintf("%d.%02d", n/100, n%100), big.NewRat(n, 100), false
		}
		return fmt.Sprint(n), big.NewRat(n, 1), false
	}
	a, x, aSum := expression(random, random.IntN(depth))
	b, y, bSum := expression(random, depth-1)
	factor := func(text string, isSum bool) string {
		if isSum {
			return `\left(` + text + `\right)`
		}
		return text
	}
	switch choice := random.IntN(6); {
	case choice == 0:
		return a + "+" + b, x.Add(x, y), true
	case choice == 1:
		return a + " - " + factor(b, bSum), x.Sub(x, y), true
	case choice == 2 && y.Sign() != 0:
		return `1\cdot\frac{` + a + "}{" + b + "}", x.Quo(x, y), false
	case choice == 3:
		return "-(" + a + ")^{2}", x.Neg(x.Mul(x, x)), true
	}
	return factor(a, aSum) + `\times ` + factor(b, bSum), x.Mul(x, y), false
}

func TestRationalArithmeticIsExact(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		text, want, _ := expression(random, 5)
		r, err := evaluate(Env{}, text)
		if err != nil || !r.At(0).IsExact() || r.At(0).Rat().Cmp(want) != 0 {
			t.Fatalf("%s: got %v (%v), want %v", text, r.Text(10), err, want)
		}
	}
}

func TestMatricesAgreeWithGonum(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	matrix := func(n int) (string, *mat.Dense) {
		m, text := mat.NewDense(n, n, nil), `\begin{pmatrix}`
		for i := range n * n {
			m.Set(i/n, i%n, float64(random.IntN(9)-4))
			text += fmt.Sprint(m.At(i/n, i%n)) + map[bool]string{false: "&", true: `\\`}[i%n == n-1]
		}
		return text + `\end{pmatrix}`, m
	}
	for range 200 {
		n := 2 + random.IntN(4)
		aText, a := matrix(n)
		bText, b := matrix(n)
		det, err := evaluate(Env{}, `\det`+aText)
		if err != nil || !det.At(0).IsInteger() || math.Abs(det.At(0).Float()-mat.Det(a)) > 1e-6 {
			t.Fatalf("det %s: got %v (%v), want %v", aText, det.Text(10), err, mat.Det(a))
		}
		got, err := evaluate(Env{}, aText+"^{-1}"+bText+`^\top`)
		if singular := det.At(0).IsZero(); singular != (err != nil) {
			t.Fatalf("%s: singular is %v, but the error is %v", aText, singular, err)
		} else if singular {
			continue
		}
		var want mat.Dense
		if err := want.Solve(a, b.T()); err != nil {
			t.Fatal(err)
		}
		for i := range got.Len() {
			s := got.At(i)
			if math.Abs(s.Float()-want.At(i/n, i%n)) > 1e-8 {
				t.Fatalf("%s, %s: entry %d is %v, want %v", aText, bText, i, s.Float(), want.At(i/n, i%n))
			}
		}
	}
}

func TestRangeCoversEveryUnrounding(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	const formula = `\sqrt{%[1]s\cdot %[2]s}/%[3]s+\exp(-%[1]s)-%[2]s^3`
	tokens := tex.LexMath(nil, fmt.Sprintf(formula, "1.0", "1.0", "1.0"), 0)
	decimals := Env{Tokens: tokens}.WithDecimalsRounded().Rounded
	for range 500 {
		var rounded, exact []any
		for range 3 {
			x := 0.1 + 3*random.Float64()
			rounded, exact = append(rounded, fmt.Sprintf("%.2f", x)), append(exact, fmt.Sprintf("%.12f", x))
		}
		rough, _ := evaluate(Env{Rounded: decimals}, fmt.Sprintf(formula, rounded...))
		fine, _ := evaluate(Env{}, fmt.Sprintf(formula, exact...))
		if lo, hi := rough.At(0).Bounds(); fine.At(0).Float() < lo || fine.At(0).Float() > hi || hi-lo > 4 {
			t.Fatalf("%v: %v to %v does not fit %v", rounded, lo, hi, fine.At(0).Float())
		}
	}
}

func TestRefusals(t *testing.T) {
	for source, reason := range map[string]string{
		`1/(2-2)`: "divides by zero", `\sqrt{-1}`: "undefined", `\ln 0`: "undefined", `\tan(\pi/2)`: "undefined",
		`0^0`: "zero to the power zero", `9^{9^{9}}`: "bits", `2^{10^{20}}`: "too large", `1000000!`: "factorial above",
		`\binom{1000000}{500000}`: "binomial", `0.5!`: "not whole", `e^{-9999}`: "too small", `(1,2)+1`: "cannot add",
		`\begin{pmatrix}1&1\\1&1\end{pmatrix}^{99999}`: "bits", strings.Repeat("7", 20000): "digits", `2x`: "x is not declared",
	} {
		if _, err := evaluate(Env{}, source); err == nil || !strings.Contains(err.Reason, reason) {
			t.Errorf("%.40s: got %v, want %q", source, err, reason)
		}
	}
}

func FuzzEvaluate(f *testing.F) {
	for _, seed := range []string{
		`\frac1{\sqrt2}\begin{pmatrix}1&-1\\1&1\end{pmatrix}^{-1}(1,2)`, `5!/2!3!+{8\choose5}-2\frac12`, `\log_2 8\sin^2 30^\circ`,
		`\|(3,4)\|_F\cdot|-1|\%`, `0.1\overline{6}+1e-3\lfloor 2.5\rfloor`, `\operatorname{diag}(4,1)^T\sum_i\gcd(4,200)`,
	} {
		f.Add(seed, uint32(0))
	}
	f.Fuzz(func(t *testing.T, source string, reading uint32) {
		r, err := evaluate(Env{Reading: Reading(reading), Rounded: func(int) bool { return reading&1 == 1 }}, source)
		if err == nil && (r.Len() == 0 || r.Shape().Len() != r.Len() || r.Text(number.Digits) == "") {
			t.Errorf("%q has shape %v and %d entries", source, r.Shape(), r.Len())
		}
	})
}
