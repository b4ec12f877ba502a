package eval

import (
	"math"

	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/numeric"
	"github.com/reckon/reckon/internal/math/tex"
)

// real returns a number that must be real.
func (e *evaluator) real(v number.Value) float64 {
	if !v.IsReal() {
		number.Refuse("a complex number stands where a real one belongs")
	}
	return v.Float()
}

// infinity returns the sign of n if it is ∞ or -∞, and else 0.
func infinity(n *tex.Node) int {
	switch n = n.Bare(); n.Op {
	case tex.Infinity:
		return 1
	case tex.Negative:
		return -infinity(n.Args[0])
	}
	return 0
}

// extended evaluates a bound, which may be infinite.
func (e *evaluator) extended(n *tex.Node) float64 {
	if sign := infinity(n); sign != 0 {
		return math.Inf(sign)
	}
	return e.real(e.scalar(n))
}

// estimate applies a numerical method to each entry of f, which evaluates body. The probe is a point that shows its shape.
func (e *evaluator) estimate(body *tex.Node, f func(number.Value) number.Array, probe number.Value, method func(numeric.Function) number.Value) number.Array {
	defer func(quick bool) { e.Meter.Quick = quick }(e.Meter.Quick)
	e.Meter.Quick = true
	if !body.Has(tex.List) && !body.Has(tex.Matrix) {
		return number.Single(method(func(x number.Value) number.Value { return f(x).Scalar() }))
	}
	return number.Filled(f(probe).Shape(), func(i int) number.Value {
		return method(func(x number.Value) number.Value { return f(x).At(i) })
	})
}

// over is estimate for the body of an operator, as a function of its variable.
func (e *evaluator) over(variable string, body *tex.Node, probe float64, method func(numeric.Function) number.Value) number.Array {
	f := func(x number.Value) number.Array { return e.with(variable, x, body) }
	return e.estimate(body, f, number.Float(min(max(probe, -100), 100)), method)
}

func (e *evaluator) derivative(n *tex.Node) number.Array {
	order, body := 1, n.Args[0]
	for inner := body.Bare(); inner.Op == tex.Derivative && inner.Name == n.Name; inner = body.Bare() {
		order, body = order+1, inner.Args[0]
	}
	x := e.real(e.named(n.Name).Scalar())
	return e.over(n.Name, body, x, func(f numeric.Function) number.Value { return numeric.Derivative(f, x, order) })
}

func (e *evaluator) integral(n *tex.Node) number.Array {
	if !n.Binds() {
		return e.antiderivative(n)
	}
	return e.integralBetween(n, e.extended(n.Bounds[0]), e.extended(n.Bounds[1]))
}

func (e *evaluator) integralBetween(n *tex.Node, a, b float64) number.Array {
	probe := 0.6*max(a, -100) + 0.4*min(b, 100)
	return e.over(n.Name, n.Args[0], probe, func(f numeric.Function) number.Value { return numeric.Integral(f, a, b) })
}

// antiderivative returns the tangent of an antiderivative at the point where no variable is bound.
// That has the right derivative there, which is all that an indefinite integral settles.
func (e *evaluator) antiderivative(n *tex.Node) number.Array {
	if len(e.bound) == 0 {
		number.Refuse("an indefinite integral has no one value")
	}
	now, bound := e.named(n.Name).Scalar(), e.bound
	defer func() { e.bound = bound }()
	e.bound = nil
	return e.times(e.value(n.Args[0]), tex.Beside, number.Single(e.Sub(now, e.named(n.Name).Scalar())))
}

func (e *evaluator) limit(n *tex.Node) number.Array {
	a, body := e.extended(n.Bounds[0]), n.Args[0].Bare()
	if body.Op == tex.Integral && body.Binds() && !body.Args[0].Mentions(n.Name) { // an improper integral
		for i, bound := range body.Bounds {
			if bound = bound.Bare(); bound.Op == tex.Symbol && bound.Name == n.Name && !body.Bounds[1-i].Mentions(n.Name) {
				var ends [2]float64
				ends[i], ends[1-i] = a, e.extended(body.Bounds[1-i])
				return e.integralBetween(body, ends[0], ends[1])
			}
		}
	}
	return e.limitAt(n.Name, body, a, int(n.Approach))
}

func (e *evaluator) limitAt(variable string, body *tex.Node, a float64, approach int) number.Array {
	return e.over(variable, body, a+0.1, func(f numeric.Function) number.Value { return numeric.Limit(f, a, approach) })
}

// evaluated returns F(b) - F(a) for F(x)|_a^b.
func (e *evaluator) evaluated(n *tex.Node) number.Array {
	at := func(bound *tex.Node) number.Array {
		if sign := infinity(bound); sign != 0 {
			return e.limitAt(n.Name, n.Args[0], math.Inf(sign), 0)
		}
		return e.with(n.Name, e.scalar(bound), n.Args[0])
	}
	if len(n.Bounds) == 1 {
		return at(n.Bounds[0])
	}
	return at(n.Bounds[1]).Zip(at(n.Bounds[0]), "subtract", e.Sub)
}
