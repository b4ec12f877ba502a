// Package eval gives a parsed side its value.
package eval

import (
	"maps"
	"math"

	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// Env is the setting in which a side is evaluated. Its zero value, with Tokens
// set, takes every numeral at face value and all notation in its usual meaning.
type Env struct {
	Tokens  []tex.Token
	Symbols map[string]number.Array // by tex.Spelling
	Reading Reading

	// Rounded, if set, tells which numerals stand for a range of values.
	Rounded func(token int) bool
	// Misprint moves the last digit of the numeral at token Misprinted by so many units.
	Misprint, Misprinted int
}

// WithDecimalsRounded returns env with every numeral that is not a whole number taken as rounded.
func (env Env) WithDecimalsRounded() Env {
	tokens := env.Tokens
	env.Rounded = func(token int) bool { return !tokens[token].IsInteger() }
	return env
}

// A Result is a value and what its evaluation met on the way.
type Result struct {
	number.Array
	Ambiguous Reading // the readings that could change it
	Work      int
}

// Evaluate returns the value of n.
func (env Env) Evaluate(n *tex.Node) (r Result, err *number.Error) {
	e := evaluator{Env: env}
	err = number.Try(func() { r.Array = e.value(n) })
	r.Ambiguous, r.Work = e.ambiguous, e.Work
	return r, err
}

type evaluator struct {
	Env
	number.Meter
	ambiguous Reading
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
		return e.symbol(n.Name)
	case tex.Apply:
		if v, declared := e.Symbols[n.Name]; declared {
			return v
		}
		return e.times(e.factorOf(n), tex.Beside, e.value(n.Args[1]))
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
	case tex.Opaque:
		number.Refuse("it cannot be read")
	}
	return number.Single(e.number(n))
}

// number evaluates the nodes whose value is always one number.
func (e *evaluator) number(n *tex.Node) number.Value {
	switch n.Op {
	case tex.Series:
		return e.series(n.Args[0])
	case tex.Root:
		if len(n.Args) == 1 {
			return e.Sqrt(e.scalar(n.Args[0]))
		}
		return e.Pow(e.scalar(n.Args[0]), e.Div(number.Int(1), e.scalar(n.Args[1])))
	case tex.Factorial:
		return e.Factorial(e.scalar(n.Args[0]))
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
	return e.literal(n.From)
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

func (e *evaluator) symbol(name string) number.Array {
	if v, declared := e.Symbols[name]; declared {
		return v
	}
	switch name {
	case "e":
		return number.Single(number.Computed(math.E))
	case "π":
		if e.reads(SchoolPi) {
			return number.Single(number.Ratio(314, 100))
		}
		return number.Single(number.Computed(math.Pi))
	}
	panic(&number.Error{Reason: name + " is not declared", Undeclared: name})
}

// factorOf returns the p of p(1-p), where that is no declared function value.
func (e *evaluator) factorOf(apply *tex.Node) number.Array {
	head := apply.Args[0]
	if _, declared := e.Symbols[head.Name]; !declared && !head.IsConstant() {
		return e.symbol(apply.Name)
	}
	return e.value(head)
}

func (e *evaluator) raised(n *tex.Node) number.Array {
	raise := func(base number.Array) number.Array {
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
	}
	base := n.Args[0]
	if _, declared := e.Symbols[base.Name]; base.Op == tex.Apply && !declared { // p(1-p)^2
		return e.times(e.factorOf(base), tex.Beside, raise(e.value(base.Args[1])))
	}
	return raise(e.value(base))
}

func (e *evaluator) sum(n *tex.Node) number.Array {
	total := e.value(n.Args[0])
	for i, join := range n.Joins {
		op := e.Add
		if join == tex.Minus {
			op = e.Sub
		}
		total = total.Zip(e.value(n.Args[i+1]), "add", op)
	}
	return total
}

// series sums a term over the entries of the declared lists in it.
func (e *evaluator) series(term *tex.Node) number.Value {
	outer, length := e.Symbols, 0
	lists := map[string]number.Array{}
	term.Any(func(n *tex.Node) bool {
		if v := outer[n.Name]; v.Shape().List {
			if length > 0 && v.Len() != length {
				number.Refuse("the lists in its sum differ in length")
			}
			lists[n.Name], length = v, v.Len()
		}
		return false
	})
	if length == 0 {
		number.Refuse("its sum runs over no declared list")
	}
	e.Symbols = maps.Clone(outer)
	total := number.Int(0)
	for i := range length {
		for name, list := range lists {
			e.Symbols[name] = number.Single(list.At(i))
		}
		total = e.Add(total, e.scalar(term))
	}
	e.Symbols = outer
	return total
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
