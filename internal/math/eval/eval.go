// Package eval gives a parsed side its value.
package eval

import (
	"math"

	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// A Result is a value and what its evaluation met on the way.
type Result struct {
	number.Array
	Ambiguous Reading // the readings that could change it
	Work      int
}

// Evaluate returns the value of n.
func (env Env) Evaluate(n *tex.Node) (r Result, err *number.Error) {
	e := evaluator{Env: env}
	e.Meter = number.Meter{Budget: env.Budget, Quick: env.Quick || env.Unknowns != nil, Complex: env.Imaginary != ""}
	err = number.Try(func() { r.Array = e.value(n) })
	r.Ambiguous, r.Work = e.ambiguous, e.Work
	return r, err
}

type evaluator struct {
	Env
	number.Meter
	ambiguous  Reading
	bound      []binding // innermost last
	expansions int       // definitions that are being evaluated
}

// reads reports whether the given reading is in force, and notes that it matters.
func (e *evaluator) reads(r Reading) bool {
	e.ambiguous |= r
	return e.Reading&r != 0
}

func (e *evaluator) scalar(n *tex.Node) number.Value { return e.value(n).Scalar() }

func (e *evaluator) value(n *tex.Node) number.Array {
	e.Charge(1)
	switch n.Op {
	case tex.Symbol:
		return e.symbol(n)
	case tex.Literal:
		return number.Single(e.literal(n.From))
	case tex.Apply:
		return e.suffixed(n, func(v number.Array) number.Array { return v })
	case tex.Call:
		return e.call(n)
	case tex.Sum:
		return e.sum(n)
	case tex.Product:
		return e.product(n)
	case tex.Negative:
		return e.value(n.Args[0]).Map(number.Value.Neg)
	case tex.Fraction:
		return e.times(e.value(n.Args[0]), tex.Slash, e.value(n.Args[1]))
	case tex.Power, tex.Transpose:
		return e.raised(n)
	case tex.Binomial:
		if e.reads(BinomAsColumn) {
			return e.table(n.Args, number.Shape{Rows: 2, Cols: 1})
		}
		return number.Single(e.Binomial(e.scalar(n.Args[0]), e.scalar(n.Args[1])))
	case tex.Group, tex.Measure:
		return e.value(n.Args[0])
	case tex.List:
		return e.list(n)
	case tex.Matrix:
		return e.matrix(n)
	case tex.Factorial:
		return e.suffixed(n.Args[0], func(v number.Array) number.Array { return number.Single(e.Factorial(v.Scalar())) })
	case tex.Conjugate:
		if e.Imaginary == "" {
			number.Refuse("its bar may be a mean")
		}
		return e.value(n.Args[0]).Map(number.Value.Conjugate)
	case tex.Series, tex.Products:
		return e.indexed(n)
	case tex.Derivative:
		return e.derivative(n)
	case tex.Integral:
		return e.integral(n)
	case tex.Limit:
		return e.limit(n)
	case tex.Evaluated:
		return e.evaluated(n)
	case tex.Infinity:
		number.Refuse("it computes with infinity")
	case tex.Dots:
		number.Refuse(noPattern)
	case tex.Opaque:
		number.Refuse("it cannot be read")
	}
	return number.Single(e.number(n))
}

// number evaluates the nodes whose value is always one number.
func (e *evaluator) number(n *tex.Node) number.Value {
	switch n.Op {
	case tex.Root:
		if len(n.Args) == 1 {
			return e.Sqrt(e.scalar(n.Args[0]))
		}
		return e.Pow(e.scalar(n.Args[0]), e.Div(number.Int(1), e.scalar(n.Args[1])))
	case tex.Mixed:
		if e.reads(MixedAsTimes) {
			return e.Mul(e.scalar(n.Args[0]), e.scalar(n.Args[1]))
		}
		return e.Add(e.scalar(n.Args[0]), e.scalar(n.Args[1]))
	case tex.Repeating:
		return e.repeating(n)
	case tex.Unending:
		// The digits may be cut short or rounded.
		return e.scalar(n.Args[0]).Widened(e.unit(n.From).Float())
	case tex.Percent, tex.Scaled, tex.Degrees:
		return e.Mul(e.scalar(n.Args[0]), e.markScale(n))
	case tex.Bars:
		v := e.value(n.Args[0])
		if v.IsVector() {
			return e.norm(v, "")
		}
		return e.Determinant(v)
	case tex.Norm:
		return e.norm(e.value(n.Args[0]), n.Name)
	case tex.Floor:
		return e.scalar(n.Args[0]).Floor()
	case tex.Ceiling:
		return e.scalar(n.Args[0]).Neg().Floor().Neg()
	}
	return number.Int(1) // a differential
}

// markScale is what a percent sign, a degree sign or a word such as "million" multiplies by.
func (e *evaluator) markScale(n *tex.Node) number.Value {
	switch op := n.Op; {
	case op == tex.Scaled:
		return e.PowerOfTen(tex.Scale(&e.Tokens[n.To-1]))
	case op == tex.Percent && !e.reads(PercentAsMark):
		return number.Ratio(1, 100)
	case op == tex.Degrees && !e.reads(DegreeAsMark):
		return number.Computed(math.Pi / 180)
	}
	return number.Int(1)
}

func (e *evaluator) raised(n *tex.Node) number.Array {
	return e.suffixed(n.Args[0], func(base number.Array) number.Array {
		if n.Op == tex.Transpose {
			return base.Transposed()
		}
		exponent := e.scalar(n.Args[1])
		if base.Len() == 1 {
			return number.Single(e.Pow(base.Scalar(), exponent))
		}
		power, den, _ := exponent.Small()
		if den != 1 {
			number.Refuse("a matrix is raised to a power that is not a small whole number")
		}
		return e.MatrixPow(base, power)
	})
}

// product works from left to right, except that the divisor after a slash takes
// in juxtaposed factors, as in 5!/2!3!, and the one after ÷ takes in slashes too.
func (e *evaluator) product(n *tex.Node) number.Array {
	total, _ := e.factors(n, 0, tex.Plus)
	return total
}

// factors multiplies the arguments from the i-th on that bind more tightly than the operator before them.
func (e *evaluator) factors(n *tex.Node, i int, after tex.Join) (total number.Array, last int) {
	total = e.value(n.Args[i])
	for i < len(n.Joins) {
		join := n.Joins[i]
		switch {
		case after == tex.Plus, after == tex.Divided && join == tex.Slash:
		case after != tex.Beside && join == tex.Beside && (after < tex.Slash || !e.reads(LeftToRight)):
		case after >= tex.Slash && join < tex.Slash && n.Args[i].Op == tex.Literal && e.exponentOfTen(n.Args[i+1]) != nil && e.reads(Scientific):
		default:
			return total, i
		}
		var operand number.Array
		operand, i = e.factors(n, i+1, join)
		total = e.times(total, join, operand)
	}
	return total, i
}
