package algebra

import (
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
)

// The budgets of one link, in operations: for testing it, and for finding an edit that mends it.
const (
	testBudget = 400_000
	editBudget = 300_000
)

// A step is two forms that the text equates, and what testing them has shown.
type step struct {
	link   *check.Link
	forms  [2]*form
	trial  trial  // that decides it
	inner  *trial // of what stands under their like operators, if that differs
	budget int

	upToConstant bool
	substituted  bool
}

func (s *step) holds() bool { return s != nil && s.trial.Agreement >= sample.Partly }

func (s *step) differs() bool { return s != nil && s.trial.Agreement == sample.Differ }

// test compares two forms by every method that suits them. Integrated is the variable of the chain's last indefinite integral, if any.
func test(pass *check.Pass, forms [2]*form, integrated string) *step {
	s := &step{forms: forms, budget: testBudget}
	if likeOperator(forms) != nil {
		if s.trial = (method{inside: true}).try(forms, &s.budget); s.holds() {
			return s
		} else if s.differs() {
			s.inner = new(s.trial)
		}
	}
	indefinite := forms[0].Root.Any(isIndefinite) || forms[1].Root.Any(isIndefinite)
	s.upToConstant = indefinite || (integrated != "" || forms[0].endsInConstant()) && forms[1].endsInConstant()
	if indefinite && (!isLinearInIntegrals(forms[0].Root) || !isLinearInIntegrals(forms[1].Root)) {
		s.trial = trial{forms: forms}
		s.trial.Reason = "its constant of integration does more than add"
		return s
	}
	if s.trial = s.tryAll(method{}, integrated); s.holds() || !s.upToConstant && integrated == "" || s.trial.Space == nil {
		return s
	}
	if left, right := s.unknowns(0), s.unknowns(1); !slices.Equal(left, right) || len(left) > 1 {
		s.trySubstitutions(pass, slices.Concat(left, right), integrated)
	}
	return s
}

// maxSubstitutions is how many of the substitutions near a step are tried.
const maxSubstitutions = 4

func (s *step) trySubstitutions(pass *check.Pass, variables []string, integrated string) {
	found := substitutions(pass, variables)
	for _, sub := range found[:min(len(found), maxSubstitutions)] {
		t := s.tryAll(method{defined: sub.defined}, integrated)
		if t.Agreement >= sample.Partly || t.Agreement == sample.Differ && !s.substituted && !s.hasSameUnknowns() {
			if s.trial, s.substituted = t, true; s.holds() {
				return
			}
		}
	}
}

// tryAll tries a method and its variants for dots and constants, and returns the first trial that holds, or else the most telling.
func (s *step) tryAll(m method, integrated string) trial {
	indefinite := s.forms[0].Root.Any(isIndefinite) || s.forms[1].Root.Any(isIndefinite)
	methods := []method{m}
	if s.upToConstant {
		if m.variable = s.variable(m, integrated); indefinite {
			methods = nil
		}
		if m.variable != "" || indefinite {
			methods = append(methods, m)
		}
	}
	if s.forms[0].Root.Any(isUnending) || s.forms[1].Root.Any(isUnending) {
		methods = unendingMethods(s.forms, methods[len(methods)-1])
	}
	var best trial
	for i, m := range methods {
		t := m.try(s.forms, &s.budget)
		if t.Agreement >= sample.Partly {
			return t
		}
		if i == 0 || t.Agreement == sample.Differ && (!best.differs() || m.taylor || m.variable != best.variable) {
			best = t
		}
	}
	return best
}

func (t *trial) differs() bool { return t.Agreement == sample.Differ }

// variable returns the one by which antiderivatives are compared: that of an integral, or what is substituted for it.
func (s *step) variable(m method, integrated string) string {
	free := slices.Concat(sample.NamesIn(s.forms[0].Expr, m.defined).Variables, sample.NamesIn(s.forms[1].Expr, m.defined).Variables)
	var candidates []string
	for _, f := range s.forms {
		f.Root.Any(func(n *tex.Node) bool {
			if isIndefinite(n) {
				candidates = append(candidates, n.Name)
			}
			return false
		})
	}
	for _, name := range append(candidates, integrated, "x", "t", "θ", "u", "y", "z") {
		if slices.Contains(free, name) {
			return name
		}
	}
	if i := slices.IndexFunc(free, func(name string) bool { return !isArbitrary(name) }); i >= 0 {
		return free[i]
	}
	return ""
}

// unknowns lists what a side depends on, each once, leaving out a constant of integration.
func (s *step) unknowns(side int) []string {
	names := slices.Compact(s.trial.Unknowns(side))
	if s.upToConstant {
		names = slices.DeleteFunc(names, isArbitrary)
	}
	return names
}

func (s *step) hasSameUnknowns() bool {
	return s.trial.Space != nil && slices.Equal(s.unknowns(0), s.unknowns(1))
}

// mayBeMeant reports whether sides with these unknowns could be equal at every point:
// what only one side has must occur there more than once, in order to cancel.
func mayBeMeant(space *sample.Space) bool { return len(strays(space)) == 0 }

// strays returns the unknowns that occur just once in the two sides together, a constant of integration apart.
func strays(space *sample.Space) (names []string) {
	all := slices.Concat(space.Unknowns(0), space.Unknowns(1))
	slices.Sort(all)
	for i, name := range all {
		if (i == 0 || all[i-1] != name) && (i+1 == len(all) || all[i+1] != name) && !isArbitrary(name) {
			names = append(names, name)
		}
	}
	return names
}
