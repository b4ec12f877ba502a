package algebra

import (
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
)

// support is what a chain says for one of its steps.
type support struct {
	neighbour bool // the step before or after it holds
	bridged   bool // the sides before and after one of its own agree with each other
	named     bool // the chain starts from a name, and so works something out
}

func (c support) any() bool { return c.neighbour || c.bridged || c.named }

// weigh decides whether a step that differs was meant to hold, since an = may as well define
// something or pose an equation. It returns what doubt is left, and an edit that mends the step if there is one.
func (s *step) weigh(chain support, sides []int) (check.Doubt, *mend) {
	t, same := &s.trial, s.hasSameUnknowns()
	if t.IsGeneric() { // the text may know more of the function than we do
		return s.weighInside(sides)
	}
	// What letters stand for may be unusual here, so it takes both an edit and the chain.
	uncertain := t.HasMatrices() || t.HasImplicitFunctions() || s.substituted || t.terms != [2]int{} && !s.listsTerms()
	carriedOut := s.carriesOut()
	if !uncertain && same && (carriedOut || chain.neighbour || chain.bridged || s.listsTerms()) {
		return check.Meant, s.mend(t, sides, true)
	}
	strays := strays(t.Space)
	if len(strays) > 1 || len(strays) == 1 && !chain.bridged && !chain.neighbour && !s.hasIdleDifferential() || uncertain && !chain.any() && !carriedOut && t.terms == [2]int{} {
		return check.Unsupported, nil
	}
	m := s.mend(t, sides, !same && !t.HasMatrices() && (chain.bridged || chain.neighbour || carriedOut))
	switch {
	case m == nil && same && chain.named && !uncertain:
		return check.OnlyNamed, nil
	case m == nil && s.isConstantAgainstNumber(chain):
		return check.Meant, nil
	case m == nil, m.isTrivial(s.forms[1-m.side]) && !chain.bridged, m.sort == ofFunction, t.HasMatrices() && s.hasDeterminant():
		return check.Unsupported, nil
	case m.sort == ofLetter && !s.mendsStrayLetter(m):
		return check.Unsupported, nil
	case carriedOut || chain.any():
		return check.Meant, m
	}
	return check.OnlyAnEdit, m
}

// weighInside is weigh for a step that holds or cannot be decided, though what stands under its operators differs.
func (s *step) weighInside(sides []int) (check.Doubt, *mend) {
	t := s.inner
	if t == nil || t.HasMatrices() || !slices.Equal(slices.Compact(t.Unknowns(0)), slices.Compact(t.Unknowns(1))) {
		return check.Unsupported, nil
	}
	m := s.mend(t, sides, false)
	if m == nil || m.isTrivial(s.forms[1-m.side]) || s.holds() && m.sort == ofFactor {
		return check.Unsupported, nil
	}
	s.trial = *t
	return check.Meant, m
}

// mend looks for an edit under the like operators, where that is quicker and tells more, and then in the whole step.
func (s *step) mend(t *trial, sides []int, letters bool) *mend {
	budget := editBudget
	if s.inner != nil && t != s.inner && !s.substituted {
		if m := findMend(s.inner, sides, letters, &budget); m != nil {
			return m
		}
	}
	return findMend(t, sides, letters, &budget)
}

// carriesOut reports whether one side is an operation, and the other its result or a step towards it.
func (s *step) carriesOut() bool {
	left, right := s.forms[0].operation(), s.forms[1].operation()
	if left == nil && right == nil {
		return false
	}
	// Two operations in an unknown may be an equation for it, unless they are antiderivatives.
	return left == nil || right == nil || s.upToConstant || len(s.unknowns(0))+len(s.unknowns(1)) == 0
}

// listsTerms reports whether one side writes out the first terms of a power series, and the other is its sum.
func (s *step) listsTerms() bool { return s.trial.taylor }

// hasIdleDifferential recognises ∫ f(u) dx, where x occurs nowhere else.
func (s *step) hasIdleDifferential() bool {
	idle := func(n *tex.Node) bool {
		return isIndefinite(n) && !n.Args[0].Mentions(n.Name) && len(variablesOf(n.Args[0])) > 0
	}
	return s.forms[0].Root.Any(idle) || s.forms[1].Root.Any(idle)
}

// mendsStrayLetter reports whether an edit of a letter takes away one that has no business in the step.
func (s *step) mendsStrayLetter(m *mend) bool {
	letter := m.form.tokens()[m.from].Key
	isLetter := func(t tex.Token) bool { return t.Key == letter }
	return !slices.ContainsFunc(m.edited.tokens(), isLetter) && !slices.ContainsFunc(s.forms[1-m.side].tokens(), isLetter)
}

// isConstantAgainstNumber recognises λ/λ = 4/9 = 0.44, whose variables cancel and leave another number.
func (s *step) isConstantAgainstNumber(chain support) bool {
	t := &s.trial
	if !chain.neighbour || len(s.unknowns(1)) > 0 || t.Witness == nil || t.HasFunctions() || s.forms[0].operation() != nil {
		return false
	}
	for draw := range 3 {
		r, err := t.Evaluate(t.Env(0, t.Point(sample.Draws-1-draw)), t.Sides[0].Root)
		if err != nil || sample.Judge(r.Array, t.Values[0]) != sample.Agree {
			return false
		}
	}
	return true
}

func (s *step) hasDeterminant() bool {
	is := func(n *tex.Node) bool { return n.Op == tex.Call || n.Op == tex.Bars }
	return s.forms[0].Root.Any(is) || s.forms[1].Root.Any(is)
}
