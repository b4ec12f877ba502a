package solving

import (
	"math"
	"slices"

	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
)

// The budgets of one link, in operations: for testing it, and for finding an edit that mends it.
const (
	testBudget = 150_000
	editBudget = 150_000
)

// A trial evaluates equations in one reading of their notation, within a budget.
type trial struct {
	budget    *int
	reading   eval.Reading
	ambiguous eval.Reading // the readings that could change what it has found
	rounded   bool         // the longer decimals may have been rounded
}

// A point gives values to unknowns. It is an eval.Unknowns.
type point struct {
	names  []string
	values []number.Value
	sign   int64 // of ±
}

// with returns a copy of the point in which a name has a value.
func (p point) with(name string, v number.Value) point {
	if i := slices.Index(p.names, name); i >= 0 {
		p.values = slices.Clone(p.values)
		p.values[i] = v
		return p
	}
	p.names, p.values = append(slices.Clip(p.names), name), append(slices.Clip(p.values), v)
	return p
}

func (p *point) Variable(name string) number.Array {
	if name == tex.EitherSign {
		return number.Single(number.Int(p.sign))
	}
	i := slices.Index(p.names, name)
	if i < 0 {
		number.Refuse("%s has no value", name)
	}
	return number.Single(p.values[i])
}

func (*point) IsFunction(string) bool { return false }
func (*point) Argument(string) string { return "" }
func (*point) Function(*number.Meter, string, int, number.Array) number.Array {
	panic("a member has no function left")
}

// seeded returns the point of a draw, at which every unknown is positive.
func seeded(names []string, draw int) point {
	p := point{names: names, values: make([]number.Value, len(names)), sign: 1}
	for i, name := range names {
		size := [...]float64{1, 0.3, 3, 1}[draw%4]
		p.values[i] = number.Float(size * (0.8 + 2*sample.Fraction(name, draw)))
	}
	return p
}

const fairReadings = eval.LeftToRight | eval.MixedAsTimes | eval.InDegrees | eval.CommonLog | eval.BinaryLog |
	eval.PercentAsMark | eval.DegreeAsMark | eval.Scientific | eval.SchoolPi

// values evaluates both members. If ranged, the numerals that may be rounded stand for their ranges.
func (t *trial) values(e *equation, at point, ranged bool) (values [2]number.Value, ok bool) {
	for i, name := range e.given.names {
		at = at.with(name, e.given.values[i])
	}
	for i, m := range e.members {
		if *t.budget <= 0 {
			return values, false
		}
		env := eval.Env{Tokens: m.tokens, Reading: t.reading, Unknowns: &at, Budget: *t.budget}
		if ranged {
			env.Rounded = func(token int) bool { return mayBeRounded(&m.tokens[token]) }
		}
		r, err := env.Evaluate(m.root)
		*t.budget -= r.Work + 10
		if t.ambiguous |= r.Ambiguous & fairReadings; err != nil || r.Len() != 1 {
			return values, false
		}
		values[i] = r.At(0)
	}
	return values, true
}

// residual returns the left member less the right, or NaN.
func (t *trial) residual(e *equation, at point) float64 {
	values, ok := t.values(e, at, false)
	if !ok {
		return math.NaN()
	}
	return values[0].Float() - values[1].Float()
}

func (t *trial) judge(e *equation, at point, ranged bool) sample.Agreement {
	values, ok := t.values(e, at, ranged)
	if !ok {
		return sample.Undecided
	}
	return sample.Judge(number.Single(values[0]), number.Single(values[1]))
}

// isIdentity reports whether an equation holds wherever it has a value, so that there is nothing to solve.
func (t *trial) isIdentity(e *equation) bool {
	for draw := range 3 {
		if agreement := t.judge(e, seeded(e.unknowns, draw+8), false); agreement != sample.Undecided {
			return agreement == sample.Agree
		}
	}
	return false
}

// A solution is a point that satisfies an equation, found by solving for one unknown.
type solution struct {
	point
	of    *equation
	pivot string
	x     float64 // the value of the pivot
	slack float64 // how far rounding may have moved it
}

// satisfies tests a solution of one equation in another, under either sign of its ±.
func (t *trial) satisfies(e *equation, s solution) sample.Agreement {
	best := sample.Undecided
	for _, s.sign = range e.signs {
		if best = max(best, t.judge(e, s.point, t.rounded)); best == sample.Agree {
			break
		}
		if s.slack > 0 {
			below, above := s.with(s.pivot, number.Float(s.x-s.slack)), s.with(s.pivot, number.Float(s.x+s.slack))
			a, b, middle := t.residual(e, below), t.residual(e, above), t.residual(e, s.point)
			if a*b <= 0 || a*middle <= 0 || t.rounded && max(t.judge(e, below, true), t.judge(e, above, true)) == sample.Agree {
				return sample.Agree
			}
		}
	}
	return best
}

// precision is the relative error that a root is taken to have, and is then shown to have.
const precision = 1e-11

// solve returns solutions of an equation that differ from a point in one unknown. Complete says that there are no others.
func (t *trial) solve(e *equation, from point) (all []solution, complete bool) {
	return t.solveFor(e, from, e.unknowns)
}

// solveFor is solve with a choice of unknowns.
func (t *trial) solveFor(e *equation, from point, among []string) (all []solution, complete bool) {
	pivot, degree := e.pivot(among)
	complete = degree <= 2
	for _, from.sign = range e.signs {
		at := from.with(pivot, number.Value{})
		unknown := &at.values[slices.Index(at.names, pivot)]
		f := func(x float64) float64 {
			*unknown = number.Float(x)
			return t.residual(e, at)
		}
		found, ok := roots(f, degree)
		complete = complete && ok
		for _, x := range found {
			s := solution{point: from.with(pivot, pivotValue(x)), of: e, pivot: pivot, x: x}
			if t.judge(e, s.point, false) != sample.Agree {
				complete = false
				continue
			}
			s.slack = t.slack(s, f)
			all = append(all, s)
		}
	}
	return all, complete
}

func (t *trial) accepts(e *equation, s solution) bool { return t.satisfies(e, s) == sample.Agree }

// scaled returns the solution with its pivot in another unit.
func (s solution) scaled(factor float64) solution {
	s.x, s.slack = s.x*factor, s.slack*factor
	s.point = s.with(s.pivot, pivotValue(s.x))
	return s
}

func pivotValue(x float64) number.Value {
	if x == math.Trunc(x) && math.Abs(x) < 1e4 { // as a factorial needs
		return number.Int(int64(x))
	}
	return number.Float(x).Widened(precision * math.Abs(x))
}
