package eval

import (
	"math"
	"math/cmplx"
	"strings"

	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

func reciprocalOf(f number.Function) number.Function {
	return number.Function{
		Real:    func(x float64) float64 { return 1 / f.Real(x) },
		Complex: func(z complex128) complex128 { return 1 / f.Complex(z) },
	}
}

var (
	sin = number.Function{Real: math.Sin, Complex: cmplx.Sin}
	cos = number.Function{Real: math.Cos, Complex: cmplx.Cos}
	tan = number.Function{Real: math.Tan, Complex: cmplx.Tan}

	ofAngle = map[string]number.Function{
		"sin": sin, "cos": cos, "tan": tan, "csc": reciprocalOf(sin), "sec": reciprocalOf(cos), "cot": reciprocalOf(tan),
	}
	ofNumber = map[string]number.Function{
		"exp": number.Exp, "ln": number.Log,
		"sinh": {Real: math.Sinh, Complex: cmplx.Sinh}, "cosh": {Real: math.Cosh, Complex: cmplx.Cosh}, "tanh": {Real: math.Tanh, Complex: cmplx.Tanh},
		"arcsin": {Real: math.Asin}, "arccos": {Real: math.Acos}, "arctan": {Real: math.Atan},
		"arcsec":  {Real: func(x float64) float64 { return math.Acos(1 / x) }},
		"arccsc":  {Real: func(x float64) float64 { return math.Asin(1 / x) }},
		"arccot":  {Real: func(x float64) float64 { return math.Pi/2 - math.Atan(x) }},
		"coth":    {Real: func(x float64) float64 { return 1 / math.Tanh(x) }},
		"sech":    {Real: func(x float64) float64 { return 1 / math.Cosh(x) }},
		"csch":    {Real: func(x float64) float64 { return 1 / math.Sinh(x) }},
		"erf":     {Real: math.Erf},
		"arcsinh": {Real: math.Asinh}, "arccosh": {Real: math.Acosh}, "arctanh": {Real: math.Atanh},
	}
)

func (e *evaluator) call(n *tex.Node) number.Array {
	if len(n.Args) > 1 && n.Name != "log" {
		number.Refuse("%s has a subscript", n.Name)
	}
	v := e.value(n.Args[0])
	if n.Name == "diag" {
		return v.Diagonal()
	}
	return number.Single(e.ofArray(n, v))
}

func (e *evaluator) ofArray(n *tex.Node, v number.Array) number.Value {
	switch n.Name {
	case "det":
		return e.Determinant(v)
	case "tr":
		v.Order()
		return v.Diagonal().Fold(e.Add)
	case "max":
		return v.Fold(number.Larger)
	case "min":
		return v.Map(number.Value.Neg).Fold(number.Larger).Neg()
	case "gcd":
		return v.Fold(e.GCD)
	case "lcm":
		return v.Fold(func(a, b number.Value) number.Value { return e.Div(e.Mul(a, b).Abs(), e.GCD(a, b)) })
	}
	return e.function(n, v.Scalar())
}

func (e *evaluator) function(n *tex.Node, x number.Value) number.Value {
	switch n.Name {
	case "abs":
		return x.Abs()
	case "sgn":
		return e.Div(x, x.Abs())
	case "Re":
		return number.Computed(x.Float()).Widened(x.Noise())
	case "Im":
		return number.Computed(imag(x.Complex())).Widened(x.Noise())
	case "arg":
		return number.Computed(cmplx.Phase(x.Complex())).Widened(x.Noise() / x.Size())
	case "√":
		return e.Sqrt(x)
	case "log", "lg":
		return e.logarithm(n, x)
	}
	if f, known := ofAngle[n.Name]; known {
		marked := len(e.bound) == 0 && n.Has(tex.Degrees)
		if marked && e.reads(DegreeAsMark) || !marked && x.IsExact() && len(e.bound) == 0 && e.reads(InDegrees) {
			x = e.Mul(x, number.Computed(math.Pi/180))
		}
		y := e.Apply(f, x)
		if y.Noise() > 1e6 {
			number.Refuse("its value is undefined or too large")
		}
		return y
	}
	f, known := ofNumber[n.Name]
	if !known {
		number.Refuse("the function %s is not known", n.Name)
	}
	y := e.Apply(f, x)
	if n.Name == "exp" && y.IsZero() && !e.Meter.Quick {
		number.Refuse("its value is too small")
	}
	if strings.HasPrefix(n.Name, "arc") && e.reads(InDegrees) {
		y = e.Mul(y, number.Computed(180/math.Pi))
	}
	return y
}

func (e *evaluator) logarithm(n *tex.Node, x number.Value) number.Value {
	natural := e.Apply(number.Log, x)
	switch {
	case len(n.Args) > 1:
		return e.Div(natural, e.Apply(number.Log, e.scalar(n.Args[1])))
	case e.reads(BinaryLog):
		return e.Div(natural, number.Computed(math.Ln2))
	case n.Name == "lg" || e.reads(CommonLog):
		return e.Div(natural, number.Computed(math.Ln10))
	}
	return natural
}
