package algebra

import (
	"math/big"
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/numeric"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
)

// isExplained reports whether a step that differs does hold under something that
// the text assumes: the values that it has named, a relation that it states, a modulus, or another constant of integration.
func (s *step) isExplained(pass *check.Pass) bool {
	if t := s.trial; t.Witness == nil || t.inside || len(s.unknowns(0)) == 0 {
		return false
	}
	s.trial.Budget = new(testBudget)
	return s.holdsWithNames(pass) || s.renamesConstant() || s.holdsModulo(s.link.Scope.Moduli()) || s.holdsOnSomeRelation(pass)
}

// holdsWithNames covers a value that is put in for some of the places where a name stands.
func (s *step) holdsWithNames(pass *check.Pass) bool {
	m, used := s.trial.method, false
	if m.defined != nil || m.variable != "" {
		return false
	}
	m.known, m.defined = nil, func(name string) *eval.Definition {
		d := pass.Names.Lookup(name)
		if d == nil || !pass.Names.IsFirm(d) || d.IsNumber() && d.Value.At(0).IsZero() {
			return nil
		}
		used = true
		return &d.Definition
	}
	sample.NamesIn(s.forms[0].Expr, m.defined)
	if !used {
		return false
	}
	t := m.once(s.forms, s.trial.Reading, s.trial.Budget)
	if t.Agreement != sample.Agree {
		return false
	}
	values, ok := t.ValuesAt(t.Point(0))
	return ok && !isNothing(values)
}

// isNothing reports whether both values are 0, as those of many a misprint are at a root.
func isNothing(values [2]number.Array) bool {
	return values[0].At(0).MayBeZero() && values[1].At(0).MayBeZero()
}

// renamesConstant covers e^{kt+C} = Ce^{kt}: one other value of C on the right makes the sides agree everywhere.
func (s *step) renamesConstant() bool {
	t := s.trial
	i := slices.IndexFunc(s.unknowns(1), func(name string) bool { return name[0] == 'C' && sample.IsArbitrary(name) })
	if i < 0 || len(s.unknowns(1)) == 1 {
		return false
	}
	constant := s.unknowns(1)[i]
	value := func(side, draw int, c number.Value) number.Value {
		at := t.Point(draw)
		at.Set(constant, number.Single(c))
		r, err := t.Evaluate(t.Env(side, at), t.Sides[side].Root)
		if err != nil {
			panic(err)
		}
		return r.Scalar()
	}
	old, holds := number.Ratio(3, 7), false
	_ = number.Try(func() { // a side has no value
		renamed, found := numeric.Root(func(c number.Value) number.Value { return new(number.Meter).Sub(value(0, 0, old), value(1, 0, c)) }, 1)
		agrees := func(draw int) bool {
			return sample.Judge(number.Single(value(0, draw, old)), number.Single(value(1, draw, renamed))) == sample.Agree
		}
		holds = found && agrees(1) && agrees(2)
	})
	return holds
}

// holdsModulo covers (x+1)² = x² + 1 over the integers modulo 2.
func (s *step) holdsModulo(moduli []int64) bool {
	t := &s.trial
	return slices.ContainsFunc(moduli, func(modulus int64) bool {
		for draw := range 8 {
			at := t.Point(draw)
			for _, name := range slices.Concat(s.unknowns(0), s.unknowns(1)) {
				at.Set(name, number.Single(number.Int(1+int64(6*sample.Fraction(name, draw)))))
			}
			values, ok := t.ValuesAt(at)
			if !ok || values[0].Len() != values[1].Len() {
				return false
			}
			for i := range values[0].Len() {
				if gap := number.Distance(values[0].At(i), values[1].At(i)); !gap.IsInteger() || new(big.Int).Mod(gap.Rat().Num(), big.NewInt(modulus)).Sign() != 0 {
					return false
				}
			}
		}
		return true
	})
}

// How many passages before a step may state a relation, and how many of their equations are tried.
const relationsBefore, maxRelations = 6, 8

// holdsOnSomeRelation covers (1+α)² = 3 + 2α, where α² = 2.
func (s *step) holdsOnSomeRelation(pass *check.Pass) bool {
	unknowns, tried := slices.Concat(s.unknowns(0), s.unknowns(1)), 0
	for _, e := range equationsNear(pass, relationsBefore) {
		variables := slices.Concat(variablesOf(e.sides[0].Root), variablesOf(e.sides[1].Root))
		if e.passage == pass.Passage && e.start == s.link.Chain[0].From || s.repeats(e) || len(variables) == 1 && e.sides[0].name() != nil || len(variables) == 0 || slices.ContainsFunc(variables, func(v string) bool { return !slices.Contains(unknowns, v) }) {
			continue
		}
		if tried++; tried > maxRelations {
			break
		}
		if s.holdsOn(e, variables[0]) {
			return true
		}
	}
	return false
}

// repeats reports whether an equation has a side of the step, as the same misprint does in an answer and its solution.
func (s *step) repeats(e equation) bool {
	isSame := func(a, b *form) bool { return a.name() == nil && tex.Spelling(a.tokens()) == tex.Spelling(b.tokens()) }
	return isSame(e.sides[1], s.forms[1]) || isSame(e.sides[1], s.forms[0])
}

// Far enough out, rounding makes any two like polynomials agree.
const maxRoot = 1e3

// holdsOn reports whether the step holds at each point that is found to satisfy an equation, and one is.
func (s *step) holdsOn(e equation, variable string) (holds bool) {
	t := s.trial
	t.Budget = new(testBudget / 10)
	relation := sample.Pair{Sides: [2]sample.Expr{e.sides[0].Expr, e.sides[1].Expr}, Budget: t.Budget}
	for draw, near := range [...]float64{0.7, -3.3, 6.1, 1.9, -0.4} {
		point := func(x number.Value) *sample.Point {
			at := t.Point(draw % 2)
			at.Set(variable, number.Single(x))
			return at
		}
		var root number.Value
		found := false
		_ = number.Try(func() { // no root is found
			root, found = numeric.Root(func(x number.Value) number.Value {
				values, ok := relation.ValuesAt(point(x))
				if !ok {
					number.Refuse("it has no value")
				}
				return new(number.Meter).Sub(values[0].Scalar(), values[1].Scalar())
			}, near)
		})
		if !found || root.MayBeZero() || root.Size() > maxRoot {
			continue
		}
		values, ok := t.ValuesAt(point(root))
		if agreement := sample.Judge(values[0], values[1]); ok && agreement == sample.Differ {
			return false
		} else if ok && agreement == sample.Agree && !isNothing(values) {
			holds = true
		}
	}
	return holds
}
