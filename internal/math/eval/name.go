package eval

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/numeric"
	"github.com/reckon/reckon/internal/math/tex"
)

// A binding gives a value to the variable of an operator, or to a parameter.
type binding struct {
	name  string
	value number.Array
}

// with evaluates n with one more variable bound.
func (e *evaluator) with(name string, value number.Value, n *tex.Node) number.Array {
	depth := len(e.bound)
	defer func() { e.bound = e.bound[:depth] }()
	e.bound = append(e.bound, binding{name, number.Single(value)})
	return e.value(n)
}

// given returns the value of a name that is bound or declared.
func (e *evaluator) given(name string) (number.Array, bool) {
	for i := len(e.bound) - 1; i >= 0; i-- {
		if e.bound[i].name == name {
			return e.bound[i].value, true
		}
	}
	if e.Symbols == nil {
		return number.Array{}, false
	}
	v, declared := e.Symbols[name]
	return v, declared
}

func (e *evaluator) definition(name string) *Definition {
	if e.Defined == nil {
		return nil
	}
	return e.Defined(name)
}

// varies reports whether n depends on a bound variable, so that its spelling does not settle its value.
func (e *evaluator) varies(n *tex.Node) bool {
	return slices.ContainsFunc(e.bound, func(b binding) bool { return n.Mentions(b.name) })
}

func (e *evaluator) symbol(n *tex.Node) number.Array {
	if v, ok := e.given(n.Name); ok {
		return v
	}
	if n.Index != nil && n.Primes == 0 {
		return e.entry(n)
	}
	if n.Primes > 0 && e.definition(n.Name) == nil {
		if d := e.definition(n.Stem); d != nil {
			return e.derivativeOf(d, n.Primes)
		}
		if e.Unknowns != nil && e.Unknowns.Argument(n.Stem) != "" {
			return e.Unknowns.Function(&e.Meter, n.Stem, n.Primes, e.named(e.Unknowns.Argument(n.Stem)))
		}
	}
	return e.named(n.Name)
}

// entry returns the value of a symbol with an index, such as a_{n+1}.
func (e *evaluator) entry(n *tex.Node) number.Array {
	varies := e.varies(n.Index)
	if d := e.definition(n.Name); d != nil && !varies {
		return e.expand(d, nil)
	}
	sequence := n.Name[:strings.LastIndex(n.Name, "_")+1]
	if d := e.definition(sequence); d != nil {
		return e.expand(d, []number.Array{e.value(n.Index)})
	}
	if varies || e.Unknowns != nil && n.Index.HasVariable() {
		if index, den, _ := e.scalar(n.Index).Small(); den == 1 {
			return e.named(sequence + strconv.FormatInt(index, 10))
		}
		if varies {
			number.Refuse("an index is not a whole number")
		}
	}
	return e.named(n.Name)
}

func (e *evaluator) named(name string) number.Array {
	if v, ok := e.given(name); ok {
		return v
	}
	if d := e.definition(name); d != nil {
		return e.expand(d, nil)
	}
	switch name {
	case "e":
		return number.Single(number.Computed(math.E))
	case "π":
		if e.reads(SchoolPi) {
			return number.Single(number.Ratio(314, 100))
		}
		return number.Single(number.Computed(math.Pi))
	case e.Imaginary:
		return number.Single(number.Complex(1i))
	}
	if plain, barred := strings.CutPrefix(name, `\bar`); barred && e.Imaginary != "" {
		return e.named(plain).Map(number.Value.Conjugate)
	}
	if e.Unknowns == nil {
		panic(&number.Error{Reason: name + " is not declared", Undeclared: name})
	}
	if argument := e.Unknowns.Argument(name); argument != "" {
		return e.Unknowns.Function(&e.Meter, name, 0, e.named(argument))
	}
	return e.Unknowns.Variable(name)
}

// maxExpansions bounds how deep one definition may lean on another.
const maxExpansions = 40

// expand evaluates a definition. Parameters without an argument keep the meaning that their names have here.
func (e *evaluator) expand(d *Definition, arguments []number.Array) number.Array {
	if d.Body == nil {
		return d.Value
	}
	if arguments != nil && len(arguments) != len(d.Params) {
		number.Refuse("a function is given the wrong number of arguments")
	}
	if e.expansions >= maxExpansions {
		number.Refuse("a definition leans on itself")
	}
	tokens, rounded, misprint, depth := e.Tokens, e.Rounded, e.Misprint, len(e.bound)
	defer func() {
		e.Tokens, e.Rounded, e.Misprint, e.bound, e.expansions = tokens, rounded, misprint, e.bound[:depth], e.expansions-1
	}()
	e.Tokens, e.Rounded, e.Misprint, e.expansions = d.Tokens, nil, 0, e.expansions+1
	for i, argument := range arguments {
		e.bound = append(e.bound, binding{d.Params[i], argument})
	}
	return e.value(d.Body)
}

// derivativeOf returns the y' of y = x², whose variable goes without saying.
func (e *evaluator) derivativeOf(d *Definition, order int) number.Array {
	variables := slices.Clone(d.Params)
	if d.Body != nil && d.Params == nil {
		d.Body.Free(func(n *tex.Node) { variables = append(variables, n.Name) })
		slices.Sort(variables)
	}
	if variables = slices.Compact(variables); len(variables) != 1 {
		number.Refuse("it is unclear which variable a prime is about")
	}
	return e.derivativeAt(&Definition{Tokens: d.Tokens, Body: d.Body, Params: variables}, order, e.named(variables[0]))
}

func (e *evaluator) derivativeAt(d *Definition, order int, x number.Array) number.Array {
	at := e.real(x.Scalar())
	return e.estimate(d.Body, func(x number.Value) number.Array { return e.expand(d, []number.Array{number.Single(x)}) },
		number.Float(at), func(f numeric.Function) number.Value { return numeric.Derivative(f, at, order) })
}

// applied returns the value of a function at its argument, unless n is a product such as p(1-p).
func (e *evaluator) applied(n *tex.Node) (v number.Array, isFunction bool) {
	head, argument := n.Args[0], n.Args[1]
	if v, declared := e.Symbols[n.Name]; declared {
		return v, true
	}
	if d := e.definition(n.Name); d != nil && !e.varies(argument) {
		return e.expand(d, nil), true
	}
	if _, ok := e.given(head.Name); ok || head.IsConstant() || head.Name == e.Imaginary {
		return v, false
	}
	if d := e.definition(head.Name); d != nil && d.Params != nil {
		return e.expand(d, e.arguments(argument, len(d.Params))), true
	}
	switch d := e.definition(head.Stem); {
	case d != nil && d.Params != nil:
		return e.derivativeAt(d, head.Primes, e.value(argument)), true
	case d != nil:
		return v, false
	case e.Unknowns == nil:
		panic(&number.Error{Reason: n.Name + " is not declared", Undeclared: n.Name})
	case argument.Op == tex.Opaque:
		return e.Unknowns.Variable(n.Name), true
	case e.Unknowns.IsFunction(head.Stem):
		return e.Unknowns.Function(&e.Meter, head.Stem, head.Primes, e.value(argument)), true
	}
	return v, false
}

// arguments evaluates a bracket for a function of so many parameters, which may come as one vector.
func (e *evaluator) arguments(bracket *tex.Node, count int) []number.Array {
	if count == 1 {
		return []number.Array{e.value(bracket)}
	}
	var all []number.Array
	if list := bracket.Bare(); list.Op == tex.List {
		for _, item := range list.Args {
			all = append(all, e.value(item))
		}
		return all
	}
	v := e.value(bracket)
	for i := range v.Len() {
		all = append(all, number.Single(v.At(i)))
	}
	return all
}

// suffixed applies a power or a factorial to n or, in a product such as p(1-p)², to its bracket alone.
func (e *evaluator) suffixed(n *tex.Node, suffix func(number.Array) number.Array) number.Array {
	if n.Op != tex.Apply {
		return suffix(e.value(n))
	}
	if v, isFunction := e.applied(n); isFunction {
		return suffix(v)
	}
	return e.times(e.symbol(n.Args[0]), tex.Beside, suffix(e.value(n.Args[1])))
}
