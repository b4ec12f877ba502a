// Package eval gives a parsed side its value: exactly for integers and
// fractions, and with a bound on the float noise for everything else.
package eval

import (
	"fmt"
	"maps"
	"math"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/math/tex"
)

// The limits of one evaluation.
const (
	maxBits = 1 << 15    // of a numerator or denominator: nearly 10,000 digits
	maxWork = 20_000_000 // additions and multiplications of small numbers
)

// A Value is a scalar, list or matrix, stored row by row.
type Value struct {
	claim.Shape
	Entries []Scalar
}

func single(s Scalar) Value { return Value{claim.Shape{Rows: 1, Cols: 1}, []Scalar{s}} }

// FromArray returns computed numbers as a Value.
func FromArray(a claim.Array) Value {
	v := Value{a.Shape, make([]Scalar, len(a.Data))}
	for i, x := range a.Data {
		v.Entries[i] = Real(x)
	}
	return v
}

// Env is the setting in which a side is evaluated. Its zero value, with Tokens
// set, takes every numeral at face value and all notation in its usual meaning.
type Env struct {
	Tokens  []tex.Token
	Symbols map[string]Value // by tex.Spelling
	Reading Reading

	// Rounded takes each decimal to be rounded, and adds the effect to the radius.
	Rounded bool
	// Misprint moves the last digit of the numeral at token Misprinted by so many units.
	Misprint, Misprinted int
}

// A Result is a Value and what its evaluation met on the way.
type Result struct {
	Value
	Ambiguous Reading // the readings that could change it
	Work      int
}

// An Error says why a side has no value.
type Error struct {
	Reason     string
	Undeclared string // the symbol that is to blame, if one is
}

func (e *Error) Error() string { return e.Reason }

// refuse abandons the evaluation.
func refuse(format string, args ...any) { panic(&Error{Reason: fmt.Sprintf(format, args...)}) }

// Evaluate returns the value of n.
func (env Env) Evaluate(n *tex.Node) (r Result, err *Error) {
	e := evaluator{Env: env}
	defer func() {
		if cause := recover(); cause != nil {
			refusal, ok := cause.(*Error)
			if !ok {
				panic(cause)
			}
			err = refusal
		}
		r.Ambiguous, r.Work = e.ambiguous, e.work
	}()
	r.Value = e.value(n)
	return r, nil
}

type evaluator struct {
	Env
	meter
	ambiguous Reading
}

// reads reports whether the given reading is in force, and notes that it matters.
func (e *evaluator) reads(r Reading) bool {
	e.ambiguous |= r
	return e.Reading&r != 0
}

func (e *evaluator) scalar(n *tex.Node) Scalar {
	if n.Op == tex.Literal {
		return e.literal(n.From)
	}
	return e.value(n).scalar()
}

func (v Value) scalar() Scalar {
	if v.Len() != 1 {
		refuse("%s stands where one number belongs", v.Shape)
	}
	return v.Entries[0]
}

func (e *evaluator) value(n *tex.Node) Value {
	e.charge(1)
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
		return e.value(n.Args[0]).each(Scalar.Neg)
	case tex.Fraction:
		return e.times(e.value(n.Args[0]), tex.Slash, e.value(n.Args[1]))
	case tex.Power, tex.Transpose:
		return e.raised(n)
	case tex.Binomial:
		if e.reads(BinomAsColumn) {
			return e.table(n.Args, 1)
		}
		return single(e.binomial(e.scalar(n.Args[0]), e.scalar(n.Args[1])))
	case tex.Group, tex.Measure:
		return e.value(n.Args[0])
	case tex.List:
		return e.list(n)
	case tex.Matrix:
		return e.matrix(n)
	case tex.Opaque:
		refuse("it cannot be read")
	}
	return single(e.number(n))
}

// number evaluates the nodes whose value is always one number.
func (e *evaluator) number(n *tex.Node) Scalar {
	switch n.Op {
	case tex.Series:
		return e.series(n.Args[0])
	case tex.Root:
		degree := whole(2)
		if len(n.Args) > 1 {
			degree = e.scalar(n.Args[1])
		}
		return e.power(e.scalar(n.Args[0]), e.div(whole(1), degree))
	case tex.Factorial:
		return e.factorial(e.scalar(n.Args[0]))
	case tex.Mixed:
		if e.reads(MixedAsTimes) {
			return e.mul(e.scalar(n.Args[0]), e.scalar(n.Args[1]))
		}
		return e.add(e.scalar(n.Args[0]), e.scalar(n.Args[1]))
	case tex.Repeating:
		return e.repeating(n)
	case tex.Unending:
		// The digits may be cut short or rounded.
		return e.scalar(n.Args[0]).widened(e.unit(n.From).Float)
	case tex.Percent, tex.Scaled, tex.Degrees:
		return e.mul(e.scalar(n.Args[0]), e.markScale(n))
	case tex.Bars:
		v := e.value(n.Args[0])
		if v.isVector() {
			return e.norm(v, "")
		}
		return e.determinant(v)
	case tex.Norm:
		return e.norm(e.value(n.Args[0]), n.Name)
	case tex.Floor:
		return floor(e.scalar(n.Args[0]))
	case tex.Ceiling:
		return floor(e.scalar(n.Args[0]).Neg()).Neg()
	}
	return e.literal(n.From)
}

// markScale is what a percent sign, a degree sign or a word such as "million" multiplies by.
func (e *evaluator) markScale(n *tex.Node) Scalar {
	switch op := n.Op; {
	case op == tex.Scaled:
		return e.powerOfTen(tex.Scale(&e.Tokens[n.To-1]))
	case op == tex.Percent && !e.reads(PercentAsMark):
		return ratio(1, 100)
	case op == tex.Degrees && !e.reads(DegreeAsMark):
		return computed(math.Pi / 180)
	}
	return whole(1)
}

func (e *evaluator) symbol(name string) Value {
	if v, declared := e.Symbols[name]; declared {
		return v
	}
	switch name {
	case "e":
		return single(computed(math.E))
	case "π":
		if e.reads(SchoolPi) {
			return single(ratio(314, 100))
		}
		return single(computed(math.Pi))
	}
	panic(&Error{Reason: name + " is not declared", Undeclared: name})
}

// factorOf returns the p of p(1-p), where that is no declared function value.
func (e *evaluator) factorOf(apply *tex.Node) Value {
	head := apply.Args[0]
	if _, declared := e.Symbols[head.Name]; !declared && !head.IsConstant() {
		return e.symbol(apply.Name)
	}
	return e.value(head)
}

func (e *evaluator) raised(n *tex.Node) Value {
	raise := func(base Value) Value {
		if n.Op == tex.Transpose {
			return base.transposed()
		}
		exponent := e.scalar(n.Args[1])
		if base.Len() == 1 {
			return single(e.power(base.scalar(), exponent))
		}
		return e.matrixPower(base, exponent)
	}
	base := n.Args[0]
	if _, declared := e.Symbols[base.Name]; base.Op == tex.Apply && !declared { // p(1-p)^2
		return e.times(e.factorOf(base), tex.Beside, raise(e.value(base.Args[1])))
	}
	return raise(e.value(base))
}

func (e *evaluator) sum(n *tex.Node) Value {
	total := e.value(n.Args[0])
	for i, join := range n.Joins {
		op := e.add
		if join == tex.Minus {
			op = e.sub
		}
		total = total.zip(e.value(n.Args[i+1]), "add", op)
	}
	return total
}

// series sums a term over the entries of the declared lists in it.
func (e *evaluator) series(term *tex.Node) Scalar {
	outer, length := e.Symbols, 0
	lists := map[string]Value{}
	term.Any(func(n *tex.Node) bool {
		if v := outer[n.Name]; v.List {
			if length > 0 && v.Len() != length {
				refuse("the lists in its sum differ in length")
			}
			lists[n.Name], length = v, v.Len()
		}
		return false
	})
	if length == 0 {
		refuse("its sum runs over no declared list")
	}
	e.Symbols = maps.Clone(outer)
	total := whole(0)
	for i := range length {
		for name, list := range lists {
			e.Symbols[name] = single(list.Entries[i])
		}
		total = e.add(total, e.scalar(term))
	}
	e.Symbols = outer
	return total
}

// product works from left to right, except that the divisor after a slash takes
// in juxtaposed factors, as in 5!/2!3!, and the one after ÷ takes in slashes too.
func (e *evaluator) product(n *tex.Node) Value {
	var run func(i int, after tex.Join) (Value, int)
	run = func(i int, after tex.Join) (Value, int) {
		total := e.value(n.Args[i])
		for i < len(n.Joins) {
			join := n.Joins[i]
			switch {
			case after == tex.Plus, after == tex.Divided && join == tex.Slash:
			case after != tex.Beside && join == tex.Beside && (after < tex.Slash || !e.reads(LeftToRight)):
			case after >= tex.Slash && join < tex.Slash && n.Args[i].Op == tex.Literal && e.exponentOfTen(n.Args[i+1]) != nil && e.reads(Scientific):
			default:
				return total, i
			}
			var operand Value
			operand, i = run(i+1, join)
			total = e.times(total, join, operand)
		}
		return total, i
	}
	total, _ := run(0, tex.Plus)
	return total
}
