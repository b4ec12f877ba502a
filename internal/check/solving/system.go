package solving

import (
	"fmt"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/excuse"
	"github.com/reckon/reckon/internal/check/mend"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/result"
)

// A system is equations that stand together, and the values that the text has since found for their unknowns.
type system struct {
	equations []*line
	unknowns  []string
	values    []*line // one for each of some unknowns
	since     int     // lines since the last equation
	direct    bool    // the text goes straight from the equations to their solution
}

// Bounds on the equations of a system, and on the lines and passages between it and its solution.
const maxEquations, maxLinesToSolve, maxPassagesToSolve = 8, 24, 8

// follow takes in the next line. If that completes a solution of the system, it returns the link that tests it.
func (s *system) follow(pass *check.Pass, l, before *line) *check.Link {
	isValue := l.cases().areValues()
	switch s.since++; {
	case s.equations != nil && (s.since > maxLinesToSolve || l.step.blamed || !s.reaches(l)):
		*s = system{}
	case len(l.statements) > 1:
		*s = system{} // it is not plain which value goes with which
	case l.sharesUnknowns && !l.step.holds() && !l.step.blamed && s.since == 1 && len(s.equations) < maxEquations && s.equations != nil && !isValue:
		s.equations, s.unknowns, s.since = append(s.equations, l), union(s.unknowns, l.unknowns()), 0
	case !isValue && l.sharesUnknowns && !l.step.holds() && !before.cases().areValues() && !before.step.holds() && len(before.statements) == 1:
		if unknowns := union(before.unknowns(), l.unknowns()); len(unknowns) > 1 && (s.equations == nil || before.join < hinted || !isSubset(unknowns, s.unknowns)) {
			*s = system{equations: []*line{before, l}, unknowns: unknowns}
		}
	case isValue && slices.Contains(s.unknowns, l.unknowns()[0]):
		return s.assign(pass, l, before)
	}
	return nil
}

// reaches reports whether a line may still be about the system.
func (s *system) reaches(l *line) bool {
	start, p := s.equations[0].first().source, l.first().source
	for range maxPassagesToSolve {
		if p == start || p == nil {
			break
		}
		p = p.Prev
	}
	here := l.first().source
	return p == start && (start.Item == 0 || start.Item == here.Item) && (len(start.Within) == 0 || len(here.Within) > 0 && here.Within[0] == start.Within[0])
}

func (s *system) assign(pass *check.Pass, l, before *line) *check.Link {
	continues := len(s.values) > 0 && s.values[len(s.values)-1] == before && (l.join == listed || l.first().from == before.first().from)
	if !continues && l.join < hinted && !l.step.holds() || len(l.first().forms[0].signs) > 1 {
		s.values = nil // a value that is tried or supposed
		return nil
	}
	if s.since == 1 {
		s.direct = l.join == concluded
	} else if !continues {
		s.direct = false
	}
	if slices.ContainsFunc(s.values, func(v *line) bool { return v.unknowns()[0] == l.unknowns()[0] }) {
		s.values = nil
	}
	if s.values = append(s.values, l); len(s.values) < len(s.unknowns) {
		return nil
	}
	link := s.test(pass, l)
	if s.values = nil; link != nil && link.Verdict == result.Fails {
		*s = system{}
	}
	return link
}

// pointOf returns the point that some equations such as x = 1 give, with the ranges of their rounded decimals.
func (t *trial) pointOf(values []*equation, posed cases) (p point, ok bool) {
	for _, e := range values {
		solutions, _ := t.solve(e, point{})
		if len(solutions) != 1 {
			return p, false
		}
		s, v := solutions[0], solutions[0].values[0]
		if slack := max(s.slack, t.coarseSlack(s, posed)); slack > 0 {
			v = number.Float(s.x).Between(s.x-slack, s.x+slack)
		}
		p = p.with(s.pivot, v)
	}
	return p, true
}

// unsatisfied returns the indices of the equations that some values fail, or false if that cannot be told.
func (t *trial) unsatisfied(equations, values []*equation) (failed []int, ok bool) {
	p, ok := t.pointOf(values, equations)
	for i := 0; ok && i < len(equations); i++ {
		if _, ok = t.values(equations[i], p, false); ok && !t.accepts(equations[i], solution{point: p}) {
			failed = append(failed, i)
		}
	}
	return failed, ok && *t.budget > 0
}

func equationsOf(lines []*line) (all []*equation) {
	for _, l := range lines {
		all = append(all, l.first().forms[0])
	}
	return all
}

func (s *system) test(pass *check.Pass, l *line) *check.Link {
	equations, values, budget := equationsOf(s.equations), equationsOf(s.values), testBudget
	var failed []int
	found := eval.Kindest(func(reading eval.Reading) (relation, eval.Reading) {
		t := &trial{budget: &budget, reading: reading}
		for _, r := range [...]relation{follows, followsIfRounded} {
			wrong, ok := t.unsatisfied(equations, values)
			if !ok {
				return undecided, t.ambiguous
			} else if wrong == nil {
				return r, t.ambiguous
			}
			if t.rounded = true; reading == 0 {
				failed = wrong
			}
		}
		return differs, t.ambiguous
	}, func(other, best relation) bool { return other > max(best, differs) }, func(r relation) bool { return r == follows })
	if found == undecided {
		return nil
	}
	link, solved := newLink(pass, l, 1), *s
	if found != differs {
		accept(link, found, func() result.Finding { return solved.finding(l, failed, nil) })
		return link
	}
	r := s.findRepair(failed)
	if link.Verdict = result.Fails; r == nil && (!s.direct || len(equations) < len(values)) {
		link.Doubt = check.Unsupported
	}
	if excuse.Apply(link); link.Verdict == result.Fails {
		explain(link, func() result.Finding { return solved.finding(l, failed, r) })
	}
	return link
}

// findRepair looks for an edit of one value, or of the one equation that fails, under which the values solve the system.
func (s *system) findRepair(failed []int) *repair {
	budget := editBudget
	t, lines := &trial{budget: &budget}, slices.Concat(s.values, s.equations)
	if len(s.equations) < len(s.values) {
		return nil
	}
	for sort := mend.OfDigit; sort <= mend.OfFactor; sort++ {
		for i, l := range lines {
			all := equationsOf(lines)
			if i >= len(s.values) && (sort > mend.OfSign || !slices.Equal(failed, []int{i - len(s.values)})) {
				continue
			}
			for r := range repairs(l.first(), all[i], all[len(s.values)], sort, &budget) {
				all[i] = r.edited
				if wrong, ok := t.unsatisfied(all[len(s.values):], all[:len(s.values)]); ok && wrong == nil {
					return &r
				}
			}
		}
	}
	return nil
}

func (s *system) finding(l *line, failed []int, r *repair) result.Finding {
	var values []string
	for _, value := range s.values {
		values = append(values, value.valueText())
	}
	t, broken := &trial{budget: new(testBudget)}, s.equations[failed[0]]
	p, _ := t.pointOf(equationsOf(s.values), nil)
	headline := fmt.Sprintf("%s does not satisfy the system: %s", strings.Join(values, ", "), t.mismatch(broken.first().forms[0], p))
	return findingAt(l, r, headline, "equation: "+broken.text())
}
