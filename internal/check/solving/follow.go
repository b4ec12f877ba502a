package solving

import (
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
)

// A relation is how the solutions of a line stand to those of an earlier one, from the worst to the best.
type relation uint8

const (
	undecided relation = iota
	differs
	overlaps // each has a solution that the other lacks, beside one that they share
	followsIfRounded
	follows // the solutions of one are among those of the other
)

func (r relation) isBroken() bool { return r == differs || r == overlaps }

// An outcome is a relation and, if it is broken, solutions that show it.
type outcome struct {
	relation
	reading     eval.Reading
	lost, added *solution // of the earlier line alone, and of the later alone
}

// cases are equations in the same unknowns, of which a solution satisfies at least one.
type cases []*equation

func (c cases) unknowns() []string { return c[0].unknowns }

func (c cases) at(given point) (fixed cases) {
	for _, e := range c {
		fixed = append(fixed, e.at(given))
	}
	return fixed
}

func (c cases) areValues() bool {
	return !slices.ContainsFunc(c, func(e *equation) bool { return !e.isValue() })
}

func (c cases) any(test func(*tex.Node) bool) bool {
	return slices.ContainsFunc(c, func(e *equation) bool { return e.any(test) })
}

func (c cases) calls(function string) bool {
	return c.any(func(n *tex.Node) bool { return n.Op == tex.Call && n.Name == function })
}

func (c cases) arePolynomial() bool {
	return !slices.ContainsFunc(c, func(e *equation) bool { return e.degree(e.unknowns...) == noPolynomial })
}

// relate compares two lines in the same unknowns, in the kindest reading of their notation.
func relate(before, after cases, budget *int) outcome {
	return eval.Kindest(func(reading eval.Reading) (outcome, eval.Reading) {
		t := &trial{budget: budget, reading: reading}
		o := t.relate(before, after)
		if o.isBroken() && (hasDecimals(before) || hasDecimals(after) || after.areValues()) {
			if t.rounded = true; t.relate(before, after).relation == follows {
				o.relation = followsIfRounded
			}
		}
		if o.reading = reading; *budget <= 0 && o.isBroken() {
			o.relation = undecided
		}
		return o, t.ambiguous
	}, func(other, best outcome) bool {
		return other.relation > max(best.relation, overlaps) || *budget <= 0 && best.isBroken()
	}, func(o outcome) bool { return o.relation == follows })
}

// A tally is how the solutions of one line fare in another.
type tally struct {
	found, kept, failed int
	witness             *solution // the first that fails
	complete            bool      // every solution was tried
}

// carry solves one line from a point, and tests its solutions in another.
func (t *trial) carry(from, to cases, start point) tally {
	sum := tally{complete: true}
	for _, e := range from {
		solutions, complete := t.solve(e, start)
		sum.complete = sum.complete && complete
		for _, s := range solutions {
			if s.x == 0 && len(e.unknowns) > 1 {
				continue // xy = 2x shares it with xy = 3x
			}
			s.slack = max(s.slack, t.coarseSlack(s, to))
			sum.found++
			best := sample.Undecided
			for _, other := range to {
				best = max(best, t.satisfies(other, s))
			}
			switch {
			case best == sample.Agree:
				sum.kept++
			case best == sample.Differ, e.isValue() && len(solutions) == 1 && len(from) == 1 && t.hasOtherSolution(to, s):
				if sum.failed++; sum.witness == nil {
					sum.witness = &s
				}
			}
		}
	}
	return sum
}

// hasOtherSolution reports whether a line that has no value at a stated solution has a solution that is far from it.
func (t *trial) hasOtherSolution(c cases, s solution) bool {
	if _, defined := t.values(c[0], s.point, false); defined || len(c) > 1 {
		return false
	}
	others, _ := t.solve(c[0], s.point)
	return len(others) > 0 && !slices.ContainsFunc(others, func(o solution) bool { return math.Abs(o.x-s.x) <= s.slack+1e-6 })
}

func (t *trial) relate(before, after cases) outcome {
	if len(after.unknowns()) > 1 {
		return t.relateSurfaces(before, after)
	}
	back := t.carry(after, before, point{})
	if back.kept > 0 && back.failed == 0 {
		return outcome{relation: follows}
	}
	forth := t.carry(before, after, point{})
	o := outcome{lost: forth.witness, added: back.witness}
	// Squaring and clearing a denominator add solutions. Nothing adds one between a polynomial and its stated roots.
	mayAdd := !after.areValues() || before.areValues() || !before.arePolynomial() || len(after) > 1
	switch shared := back.kept+forth.kept > 0; {
	case forth.kept > 0 && forth.failed == 0 && (mayAdd || back.failed == 0):
		o.relation = follows
	case shared && before.any(isPeriodic) && after.any(func(n *tex.Node) bool { return isPeriodic(n) && !before.calls(n.Name) }): // sin x = 3/5, so cos x = 4/5
		o.relation = follows
	case shared:
		o.relation = overlaps
	case back.failed > 0 && (forth.failed > 0 || after.areValues()), forth.failed > 0 && back.complete:
		o.relation = differs
	}
	return o
}

func isPeriodic(n *tex.Node) bool {
	return n.Op == tex.Call && slices.Contains([]string{"sin", "cos", "tan", "cot", "sec", "csc"}, n.Name)
}

// draws is how many seeded points may be tried for lines in several unknowns.
const draws = 4

// relateSurfaces compares lines in several unknowns. If they share a solution that was found from a seeded point,
// they share a whole branch, which is all that taking a root or dividing leaves.
func (t *trial) relateSurfaces(before, after cases) (o outcome) {
	found, kept, failed, needed := 0, 0, 0, 1
	if t.rounded { // ranges may meet by chance
		needed = 3
	}
	for draw := range draws {
		start := seeded(after.unknowns(), draw)
		back := t.carry(after, before, start)
		if kept += min(back.kept, 1); kept >= needed {
			return outcome{relation: follows}
		}
		forth := t.carry(before, after, start)
		if kept += min(forth.kept, 1); kept >= needed {
			return outcome{relation: follows}
		}
		found += forth.found
		if failed += min(back.failed, 1) + min(forth.failed, 1); o.lost == nil && o.added == nil {
			o.lost, o.added = forth.witness, back.witness
		}
	}
	if failed >= 3 && found > 0 { // x² + y² = 0 has no branch to compare
		o.relation = differs
	}
	return o
}

// renamesConstant reports whether two lines are one family of curves, with its constant changed: y/3 = x + C and y = 3x + C.
// Beside a B, a C is a coefficient.
func renamesConstant(before, after *equation, budget *int) bool {
	i := slices.IndexFunc(after.unknowns, sample.IsArbitrary)
	if i < 0 || slices.Contains(after.unknowns, "B") || !slices.ContainsFunc(after.unknowns, func(name string) bool { return strings.Contains("xyt", name) }) {
		return false
	}
	t, constant := &trial{budget: budget}, after.unknowns[i]
	var found [][]solution
	for draw := 0; draw < 4*draws && len(found) < 2; draw++ {
		start := seeded(after.unknowns, draw).with(constant, number.Float(0.7))
		solutions, _ := t.solveFor(before, start, slices.DeleteFunc(slices.Clone(before.unknowns), sample.IsArbitrary))
		if len(solutions) == 0 {
			continue
		}
		if renamed, _ := t.solveFor(after, solutions[0].point, []string{constant}); len(renamed) > 0 {
			found = append(found, renamed)
		}
	}
	return len(found) < 2 || slices.ContainsFunc(found[0], func(a solution) bool {
		return slices.ContainsFunc(found[1], func(b solution) bool { return math.Abs(a.x-b.x) <= 1e-7*math.Abs(a.x) })
	})
}
