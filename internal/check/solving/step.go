package solving

import "slices"

// maxLookBack is how many lines before a line it may follow from.
const maxLookBack = 8

// A step is how a line stands to those before it.
type step struct {
	outcome
	from          *line // the line that it was compared with, or nil
	before, after cases // the forms of the two that the outcome is about
	rejoins       bool  // it does not follow from the line before, but from an earlier one
	values        *line // the value that was put in, if one was
	blamed        bool  // a finding stands at it
}

func (s *step) holds() bool { return s.relation >= followsIfRounded }

// compare tests the i-th line against the one before and, if it does not follow from that, against earlier ones.
func (w *working) compare(i int) {
	l, before, budget := w.lines[i], w.at(i-1), testBudget
	if before == nil || l.join == apart && before.first().passage != l.first().passage {
		return
	}
	if l.join == attested {
		l.step = stepBetween(l, before, point{}, &budget)
		return
	}
	if l.step = stepBetween(before, l, point{}, &budget); l.step.from == nil && l.join >= hinted && i > 1 {
		l.step = substitution(w.lines[i-2], before, l, &budget)
	}
	if l.step.holds() || !l.step.isBroken() && l.join < hinted {
		return
	}
	reach := maxLookBack
	if l.join < hinted { // no finding can stand here, but it may show that the line before is out of step
		reach = 2
	}
	for _, earlier := range slices.Backward(w.lines[max(0, i-reach) : i-1]) {
		if !l.step.isBroken() && earlier.first().passage != l.first().passage {
			break
		}
		if s := stepBetween(earlier, l, point{}, &budget); s.holds() {
			s.rejoins = l.step.from != nil
			l.step = s
			return
		}
	}
}

// substitution returns the step to a line from the two before it, if they are an equation and a value to put in it, in one sentence.
func substitution(posed, value, to *line, budget *int) step {
	if value.startsSentence || to.startsSentence {
		return step{}
	}
	if posed.cases().areValues() {
		posed, value = value, posed
	}
	if len(value.statements) > 1 || !value.cases().areValues() || posed.cases().areValues() {
		return step{}
	}
	given, ok := (&trial{budget: budget}).pointOf(value.cases(), posed.cases())
	if !ok || slices.Contains(to.unknowns(), given.names[0]) {
		return step{}
	}
	s := stepBetween(posed, to, given, budget)
	s.values = value
	return s
}

// stepBetween returns the best step from a form of one line, with some values put in, to a form of another in the same unknowns.
func stepBetween(from, to *line, given point, budget *int) (best step) {
	for _, after := range to.forms() {
		for _, before := range from.forms() {
			if given.names != nil {
				before = before.at(given)
			} else if to.join >= stacked && len(before) == 1 {
				before = cases{withoutCommonFactors(before[0], after.unknowns(), budget)}
			}
			if !slices.Equal(before.unknowns(), after.unknowns()) || before.areValues() && after.areValues() {
				continue
			}
			if len(before) == 1 && len(after) == 1 && before[0].repeats(after[0], 0) {
				return step{}
			}
			if o := relate(before, after, budget); best.from == nil || o.relation > best.relation {
				if best = (step{outcome: o, from: from, before: before, after: after}); o.relation == follows {
					return best
				}
			}
		}
	}
	return best
}

// withoutCommonFactors returns an equation in just some of its unknowns, if the others cancel, as m does from mv² = 2mgh.
func withoutCommonFactors(e *equation, kept []string, budget *int) *equation {
	if len(kept) >= len(e.unknowns) || !isSubset(kept, e.unknowns) {
		return e
	}
	others := without(e.unknowns, kept)
	if slices.ContainsFunc(others, func(name string) bool { return e.count(name) < 2 }) {
		return e
	}
	t, fixed := &trial{budget: budget}, e.at(seeded(others, 0))
	solutions, _ := t.solve(fixed, seeded(kept, 0))
	if len(solutions) == 0 || slices.ContainsFunc(solutions, func(s solution) bool {
		return s.x == 0 && len(solutions) == 1 || !t.accepts(e.at(seeded(others, 2)), s)
	}) {
		return e
	}
	return fixed
}
