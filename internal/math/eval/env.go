package eval

import (
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// Env is the setting in which a side is evaluated. Its zero value, with Tokens
// set, takes every numeral at face value and all notation in its usual meaning.
type Env struct {
	Tokens  []tex.Token
	Reading Reading

	// A name is looked up in these three in turn, by its tex.Spelling. Each may be nil.
	Symbols  map[string]number.Array
	Defined  func(name string) *Definition
	Unknowns Unknowns

	// Imaginary is the letter for the imaginary unit, if there is one.
	Imaginary string
	// Terms, unless 0, cuts every infinite series short: after so many terms that
	// are not zero, or, for a sum that ends in dots, as AllWritten or AllButLast says.
	// AllWritten also leaves out the terms that dots stand for in the middle of a sum.
	Terms int
	// Quick lets what is too small for a float be 0, and a long fraction a float. Unknowns imply it.
	Quick bool
	// Budget bounds the work, if it is not to be number.MaxWork.
	Budget int

	// Rounded, if set, tells which numerals stand for a range of values.
	Rounded func(token int) bool
	// Misprint moves the last digit of the numeral at token Misprinted by so many units.
	Misprint, Misprinted int
}

// The values of Env.Terms that are no count.
const (
	AllWritten = -1
	AllButLast = -2
)

// A Definition is what a text has given a name to: a number, a matrix, or an expression in other names.
//
// A function such as f is defined under its name without primes, and has Params. A sequence such as
// a_n is defined under "a_", and its one parameter is the index. One value of a function may be
// defined under its whole spelling, such as "f(2)".
type Definition struct {
	Tokens []tex.Token
	Body   *tex.Node // if nil, it stands for Value
	Params []string
	Value  number.Array
}

// Unknowns stands in for the names that nothing defines.
type Unknowns interface {
	// Variable returns the value of a symbol.
	Variable(name string) number.Array
	// IsFunction tells f(x+1) from x(x+1).
	IsFunction(stem string) bool
	// Argument returns the variable that a bare name is a function of, as y is of x beside dy/dx, or "".
	Argument(stem string) string
	// Function returns the value at x of a function's derivative of some order, or of order 0.
	Function(m *number.Meter, stem string, order int, x number.Array) number.Array
}

// WithDecimalsRounded returns env with every numeral that is not a whole number taken as rounded.
func (env Env) WithDecimalsRounded() Env {
	tokens := env.Tokens
	env.Rounded = func(token int) bool { return !tokens[token].IsInteger() }
	return env
}
