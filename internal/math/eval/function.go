package eval

import (
	"math"
	"math/big"
	"strings"

	"github.com/reckon/reckon/internal/math/tex"
)

func reciprocalOf(f func(float64) float64) func(float64) float64 {
	return func(x float64) float64 { return 1 / f(x) }
}

var (
	ofAngle = map[string]func(float64) float64{
		"sin": math.Sin, "cos": math.Cos, "tan": math.Tan,
		"csc": reciprocalOf(math.Sin), "sec": reciprocalOf(math.Cos), "cot": reciprocalOf(math.Tan),
	}
	ofNumber = map[string]func(float64) float64{
		"exp": math.Exp, "ln": math.Log, "sinh": math.Sinh, "cosh": math.Cosh, "tanh": math.Tanh,
		"arcsin": math.Asin, "arccos": math.Acos, "arctan": math.Atan,
		"arcsinh": math.Asinh, "arccosh": math.Acosh, "arctanh": math.Atanh,
	}
)

func (e *evaluator) call(n *tex.Node) Value {
	if len(n.Args) > 1 && n.Name != "log" {
		refuse("%s has a subscript", n.Name)
	}
	v := e.value(n.Args[0])
	switch n.Name {
	case "diag":
		return diagonal(v)
	case "det":
		return single(e.determinant(v))
	case "tr":
		return single(fold(diagonal(v.square()).Entries, e.add))
	case "max":
		return single(fold(v.Entries, larger))
	case "min":
		return single(fold(v.each(Scalar.Neg).Entries, larger).Neg())
	case "gcd":
		return single(fold(v.Entries, e.gcd))
	case "lcm":
		return single(fold(v.Entries, func(a, b Scalar) Scalar { return e.div(e.mul(a, b).abs(), e.gcd(a, b)) }))
	}
	return single(e.function(n, v.scalar()))
}

func (e *evaluator) function(n *tex.Node, x Scalar) Scalar {
	switch name := n.Name; {
	case name == "abs":
		return x.abs()
	case name == "√":
		return e.power(x, ratio(1, 2))
	case name == "log" || name == "lg":
		return e.logarithm(n, x)
	case ofAngle[name] != nil:
		marked := n.Any(func(n *tex.Node) bool { return n.Op == tex.Degrees })
		if marked && e.reads(DegreeAsMark) || !marked && x.Exact() && e.reads(InDegrees) {
			x = e.mul(x, computed(math.Pi/180))
		}
		y := apply(ofAngle[name], x)
		if y.Radius > 1e6 {
			refuse("its value is undefined or too large")
		}
		return y
	case ofNumber[name] != nil:
		y := apply(ofNumber[name], x)
		if name == "exp" && y.Float == 0 {
			refuse("its value is too small")
		}
		if strings.HasPrefix(name, "arc") && e.reads(InDegrees) {
			y = e.mul(y, computed(180/math.Pi))
		}
		return y
	}
	refuse("the function %s is not known", n.Name)
	return x
}

func (e *evaluator) logarithm(n *tex.Node, x Scalar) Scalar {
	natural := apply(math.Log, x)
	switch {
	case len(n.Args) > 1:
		return e.div(natural, apply(math.Log, e.scalar(n.Args[1])))
	case e.reads(BinaryLog):
		return e.div(natural, computed(math.Ln2))
	case n.Name == "lg" || e.reads(CommonLog):
		return e.div(natural, computed(math.Ln10))
	}
	return natural
}

func fold(entries []Scalar, op func(a, b Scalar) Scalar) Scalar {
	total := entries[0]
	for _, s := range entries[1:] {
		total = op(total, s)
	}
	return total
}

func larger(a, b Scalar) Scalar {
	radius := max(a.Radius, b.Radius)
	if b.Exceeds(a) {
		a = b
	}
	a.Radius = radius
	return a
}

func (m *meter) gcd(a, b Scalar) Scalar {
	if !a.IsInteger() || !b.IsInteger() {
		refuse("a common divisor needs whole numbers")
	}
	return m.exactly(func(z, x, y *big.Rat) *big.Rat { return z.SetInt(new(big.Int).GCD(nil, nil, x.Num(), y.Num())) }, a, b)
}

func floor(s Scalar) Scalar {
	r := s.Rat()
	below := rational(new(big.Rat).SetInt(new(big.Int).Div(r.Num(), r.Denom())))
	if math.Floor(s.Float-s.Radius) != math.Floor(s.Float+s.Radius) {
		below.Radius = math.Ceil(s.Radius)
	}
	return below
}

func (m *meter) power(base, exponent Scalar) Scalar {
	f := func(x float64) float64 { return math.Pow(x, exponent.Float) }
	var y Scalar
	switch {
	case exponent.den == 1 && (base.Exact() || exponent.num == 2):
		y = m.integerPower(base, exponent.num)
	case exponent.big != nil && exponent.big.IsInt():
		refuse("an exponent is too large")
	case base.negative() && exponent.den > 1 && exponent.den%2 == 1: // an odd root
		if y = m.power(base.Neg(), exponent); exponent.num%2 != 0 {
			y = y.Neg()
		}
		return y
	case exponent.num == 1 && exponent.den == 2:
		y = squareRoot(base)
	default:
		if y = apply(f, base); y.Float == 0 && !base.IsZero() {
			refuse("its value is too small")
		}
	}
	if !exponent.IsInteger() || exponent.Radius > 0 {
		y.Radius += reach(func(p float64) float64 { return math.Pow(base.Float, p) }, exponent.Float, exponent.Radius+epsilon*math.Abs(exponent.Float))
	}
	return y
}

func (m *meter) integerPower(base Scalar, n int64) Scalar {
	if n < 0 {
		return m.div(whole(1), m.integerPower(base, -n))
	}
	if n == 0 && base.IsZero() {
		refuse("it raises zero to the power zero")
	}
	y := whole(1)
	for ; n > 0; n >>= 1 {
		if n&1 == 1 {
			y = m.mul(y, base)
		}
		if n > 1 {
			base = m.mul(base, base)
		}
	}
	return y
}

func squareRoot(x Scalar) Scalar {
	y := apply(math.Sqrt, x)
	if x.den != 0 {
		if top, bottom := int64(math.Sqrt(float64(x.num))), int64(math.Sqrt(float64(x.den))); top*top == x.num && bottom*bottom == x.den {
			return ratio(top, bottom).widened(reach(math.Sqrt, x.Float, x.Radius))
		}
	}
	return y
}

// maxFactorial is the largest n whose factorial fits maxBits, in round figures.
const maxFactorial = 3000

func count(s Scalar) int64 {
	if !s.IsInteger() || s.negative() {
		refuse("it counts with a number that is negative or not whole")
	}
	if s.den != 1 {
		refuse("it counts with a number that is too large")
	}
	return s.num
}

func (m *meter) factorial(s Scalar) Scalar {
	n := count(s)
	if n > maxFactorial {
		refuse("it has a factorial above %d!", maxFactorial)
	}
	m.charge(int(10 * n))
	return rational(new(big.Rat).SetInt(new(big.Int).MulRange(1, n)))
}

func (m *meter) binomial(top, bottom Scalar) Scalar {
	n, k := count(top), count(bottom)
	steps := max(min(k, n-k), 0)
	if steps > maxFactorial {
		refuse("it has a binomial coefficient of more than %d factors", maxFactorial)
	}
	m.charge(int(100 * steps))
	return rational(new(big.Rat).SetInt(new(big.Int).Binomial(n, k)))
}
