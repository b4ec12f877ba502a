package algebra

import (
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/eval"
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
	trial  trial   // that decides it
	inner  []trial // of what stands under their like operators, if that differs
	budget int

	upToConstant bool
	substituted  bool
	narrowed     bool // to the domain that the text states
}

func (s *step) holds() bool { return s != nil && s.trial.Agreement >= sample.Partly }

func (s *step) differs() bool { return s != nil && s.trial.Agreement == sample.Differ }

// test compares two forms by every method that suits them. Integrated is the variable of the chain's last indefinite integral, if any.
func test(pass *check.Pass, forms [2]*form, integrated string, base method) *step {
	s := &step{forms: forms, budget: testBudget}
	var rule trial
	inside := base
	inside.inside = true
	if likeOperator(forms) != nil {
		if s.trial = inside.try(forms, &s.budget); s.holds() {
			return s
		} else if s.differs() {
			s.inner = append(s.inner, s.trial)
		}
		if hopital(forms[0].Root) != nil && s.differs() {
			inside.hopital = true
			if s.trial = inside.try(forms, &s.budget); s.differs() {
				s.inner = append(s.inner, s.trial)
			} else if s.holds() { // whether the rule applies is for the limits themselves to show
				s.inner, rule = nil, s.trial
			}
		}
	}
	indefinite := isAntiderivative(forms[0].Root) || isAntiderivative(forms[1].Root)
	s.upToConstant = indefinite || (integrated != "" || forms[0].endsInConstant()) && forms[1].endsInConstant()
	if indefinite && (!isLinearInIntegrals(forms[0].Root) || !isLinearInIntegrals(forms[1].Root)) {
		s.trial = trial{forms: forms}
		s.trial.Reason = "its constant of integration does more than add"
		return s
	}
	if s.trial = s.tryAll(base, integrated); s.trial.Agreement == sample.Undecided && rule.Agreement == sample.Agree {
		s.trial = rule
	}
	if s.holds() || !s.upToConstant && integrated == "" || s.trial.Space == nil || base.defined != nil {
		return s
	}
	if left, right := s.unknowns(0), s.unknowns(1); !slices.Equal(left, right) || len(left) > 1 {
		s.trySubstitutions(pass, slices.Concat(left, right), integrated)
	}
	return s
}

var parities = scope.PhrasesOf(`even, odd, parity, multiple of, divisible, mod, modulo, if, when, case, cases`)

// narrow tests a step that holds only in places again, where its sentence says that the variables lie.
func (s *step) narrow(pass *check.Pass, integrated string) {
	if s.trial.Agreement != sample.Partly || s.substituted {
		return
	}
	if s.trial.Counts {
		if !s.trial.IsPiecewise() && !s.link.Scope.Words(scope.Exercise).Mention(parities) {
			s.trial.Agreement = sample.Differ
		}
		return
	}
	domain := pass.Names.Domain(pass.Chain)
	isFree := func(name string) bool { _, bounded := domain[name]; return !bounded }
	if slices.ContainsFunc(slices.Concat(s.unknowns(0), s.unknowns(1)), isFree) {
		return
	}
	if again := test(pass, s.forms, integrated, method{domain: domain}); again.trial.Agreement == sample.Agree || again.differs() {
		s.trial, s.narrowed = again.trial, true
	}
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
	indefinite := isAntiderivative(s.forms[0].Root) || isAntiderivative(s.forms[1].Root)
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
	} else if s.forms[0].Root.Has(tex.Dots) && s.forms[1].Root.Has(tex.Dots) { // a_1 + ... + a_n, term by term
		m.terms = [2]int{eval.AllWritten, eval.AllWritten}
		methods = append(methods, m)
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
	if i := slices.IndexFunc(free, func(name string) bool { return !sample.IsArbitrary(name) }); i >= 0 {
		return free[i]
	}
	return ""
}

// unknowns lists what a side depends on, each once, leaving out a constant of integration.
func (s *step) unknowns(side int) []string {
	names := slices.Compact(s.trial.Unknowns(side))
	if s.upToConstant {
		names = slices.DeleteFunc(names, sample.IsArbitrary)
	}
	return names
}

func (s *step) hasSameUnknowns() bool {
	return s.trial.Space != nil && slices.Equal(s.unknowns(0), s.unknowns(1))
}
