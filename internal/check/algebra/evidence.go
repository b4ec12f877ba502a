package algebra

import (
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/mend"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
)

// support is what a chain says for one of its steps.
type support struct {
	neighbour bool // the step before or after it holds
	bridged   bool // the sides before and after one of its own agree with each other
	long      bool // it has another link, which may be the equation that it poses
	named     bool // the chain starts from a name, and so works something out
}

func (c support) any() bool { return c.neighbour || c.bridged || c.named }

// weigh decides whether a step that differs was meant to hold, since an = may as well define
// something or pose an equation. It returns what doubt is left, and an edit that mends the step if there is one.
func (s *step) weigh(chain support, sides []int) (check.Doubt, *repair) {
	t, same := &s.trial, s.hasSameUnknowns()
	if s.narrowed { // it is an identity, but for other values
		return check.Meant, s.mend(sides, mend.KeepsLetters)
	}
	if s.hasPhrase() || slices.Contains(s.unknowns(0), "∇") || slices.Contains(s.unknowns(0), "∂") {
		return check.Unsupported, nil
	}
	if t.IsGeneric() { // the text may know more of the function than we do
		return s.weighInside(sides)
	}
	// What letters or dots stand for may be unusual here, so it takes an edit as well.
	uncertain := t.HasMatrices() || t.DifferentiatesFunctions() || s.substituted || s.hasDots() && !s.listsTerms()
	carriedOut := s.carriesOut()
	if same && !uncertain && (chain.neighbour || chain.bridged || carriedOut || s.listsTerms()) {
		m := s.mend(sides, mend.Any)
		if m != nil && m.Sort == mend.OfExponent && m.isTrivial(s.forms[1-m.side]) && !chain.bridged && !carriedOut {
			return check.Unsupported, nil // r⁵ = r, where r⁴ = 1
		}
		switch {
		case chain.bridged || s.upToConstant || len(s.unknowns(0)) == 0 || s.listsTerms() || chain.long && m != nil && !m.isTrivial(s.forms[1-m.side]) || chain.neighbour && (m != nil || carriedOut && s.link.Index > 1):
			return check.Meant, m
		case s.link.Index == 1 && !carriedOut:
			return check.Unsupported, nil // an equation, one side of which is then simplified
		}
		return check.Slight, m // ∫ from 0 to a of x dx = a may be an equation for a
	}
	sorts := s.telling(chain, same)
	if sorts == 0 || uncertain && !chain.any() && !carriedOut && !s.hasDots() && !t.HasMatrices() {
		return check.Unsupported, nil
	}
	m := s.mend(sides, sorts)
	switch {
	case m == nil && same && chain.named && !uncertain && len(s.unknowns(0)) > 2:
		return check.Slight, nil
	case s.hasDots() && len(s.unknowns(0)) == 0 && m != nil && (m.Sort > mend.OfSign || s.forms[0].operation() == nil && s.forms[1].operation() == nil && s.isRegrouped()): // its terms may be grouped anew
		return check.Unsupported, nil
	case m == nil && same && !uncertain && s.isSaidToExpand():
		return check.Slight, nil
	case m == nil && s.isConstantAgainstNumber(chain):
		return check.Meant, nil
	case m == nil, m.isTrivial(s.forms[1-m.side]) && !chain.bridged, t.HasMatrices() && s.hasDeterminant(), m.Sort == mend.OfLetter && !s.mendsStrayLetter(m):
		return check.Unsupported, nil
	case carriedOut || chain.neighbour || chain.bridged || (chain.named || chain.long) && same:
		return check.Meant, m
	}
	return check.Slight, m
}

// telling returns the sorts of edit that would show the step to be a misprint, were one to mend it.
func (s *step) telling(chain support, same bool) mend.Sorts {
	strays := s.trial.Strays()
	switch {
	case same:
		return mend.KeepsLetters
	case s.hasIdleDifferential() && !s.trial.HasFunctions(), len(strays) == 1 && (chain.bridged || s.carriesOut()) && !s.upToConstant && !s.trial.HasMatrices():
		return 1 << mend.OfLetter
	case len(strays) > 0, s.upToConstant, s.dropsOperator(), s.isZero() && !chain.bridged:
		return 0
	}
	return mend.KeepsLetters // its other variables may cancel
}

var (
	expanding = scope.PhrasesOf(`expand, expanding, expanded, expands to, multiplying out, multiply out, factor, factoring, factored, factorising, factorizing, factors as`)
	yielding  = scope.PhrasesOf(`:, ¶, we, get, have, find, obtain, see, that, gives, yields, us, this, it, to`)
)

// isSaidToExpand recognises "expanding, (2x-3)³ = 8x³ - ...": one side is a product of sums, and the other has no brackets.
func (s *step) isSaidToExpand() bool {
	isFactored := func(f *form) bool {
		return (f.Root.Op == tex.Power || f.Root.Op == tex.Product) && f.Root.Has(tex.Sum)
	}
	isExpanded := func(f *form) bool { return f.Root.Op == tex.Sum && !f.Root.Has(tex.Group) }
	return (isFactored(s.forms[0]) && isExpanded(s.forms[1]) || isExpanded(s.forms[0]) && isFactored(s.forms[1])) &&
		s.link.Scope.Words(scope.Sentence).Before.TrimEnd(yielding).TrimEnd(scope.Phrases{" , "}).EndsWith(expanding)
}

// isZero recognises f'(x) = x² - 1 = 0, where a chain turns into an equation.
func (s *step) isZero() bool { return tex.Spelling(s.forms[1].tokens()) == "0" && !s.carriesOut() }

// dropsOperator reports whether one side has free the variable that the other binds, as when a lim is left unwritten.
func (s *step) dropsOperator() bool {
	binds := func(side int) bool {
		return s.forms[side].Root.Any(func(n *tex.Node) bool { return n.Binds() && slices.Contains(s.unknowns(1-side), n.Name) })
	}
	return binds(0) || binds(1)
}

// hasDots reports whether the trial had to leave out what some dots stand for.
func (s *step) hasDots() bool {
	return s.trial.terms != [2]int{} || s.forms[0].Root.Any(isUnending) || s.forms[1].Root.Any(isUnending)
}

// isRegrouped reports whether the sides are sums whose terms are bracketed differently.
func (s *step) isRegrouped() bool {
	groups := func(f *form) bool {
		return f.Root.Op == tex.Sum && slices.ContainsFunc(f.Root.Args, func(term *tex.Node) bool { return term.Op == tex.Group })
	}
	return groups(s.forms[0]) || groups(s.forms[1])
}

// hasPhrase recognises words that are no factor, though they stand like one: "the k-th column of AB".
func (s *step) hasPhrase() bool {
	return slices.ContainsFunc(s.forms[:], func(f *form) bool {
		return f.Root.Any(func(n *tex.Node) bool {
			isWord := func(n *tex.Node) bool {
				return n.Op == tex.Symbol && f.Tokens[n.From].Kind == tex.Word && len(n.Name) > 1
			}
			return n.Op == tex.Product && slices.Contains(n.Joins, tex.Beside) && slices.ContainsFunc(n.Args, isWord)
		})
	})
}

// weighInside is weigh for a step that holds or cannot be decided, though what stands under its operators differs.
func (s *step) weighInside(sides []int) (check.Doubt, *repair) {
	budget := editBudget
	for _, t := range s.inner {
		if t.HasMatrices() || t.IsGeneric() || !slices.Equal(slices.Compact(t.Unknowns(0)), slices.Compact(t.Unknowns(1))) {
			continue
		}
		m := findMend(&t, sides, mend.KeepsLetters, &budget)
		if m != nil && m.side == 0 && (t.hopital && m.Sort > mend.OfSign || s.holds() && m.Sort > mend.OfNumeral) {
			continue // the step may drop small terms, or apply L'Hôpital's rule twice
		}
		// Many functions share a limit, so the edit must change what is there, and add nothing.
		if m != nil && (t.hopital || !m.isTrivial(s.forms[1-m.side])) && (!s.holds() || m.To > m.From && m.Sort != mend.OfFactor) {
			s.trial = t
			return check.Meant, m
		}
	}
	return check.Unsupported, nil
}

// mend looks for an edit under the like operators, where that is quicker and tells more, and then in the whole step.
func (s *step) mend(sides []int, sorts mend.Sorts) *repair {
	budget := editBudget
	for i := 0; i < len(s.inner) && !s.substituted; i++ {
		if m := findMend(&s.inner[i], sides, sorts, &budget); m != nil {
			return m
		}
	}
	m := findMend(&s.trial, sides, sorts, &budget)
	if m == nil && s.trial.Ambiguous&eval.CommonLog != 0 {
		if t := s.trial.once(s.forms, eval.CommonLog, &budget); t.differs() {
			if m = findMend(&t, sides, sorts&mend.Slight, &budget); m != nil {
				s.trial = t
			}
		}
	}
	return m
}

// carriesOut reports whether one side is an operation, and the other its result or a step towards it.
func (s *step) carriesOut() bool {
	left, right := s.forms[0].operation(), s.forms[1].operation()
	if left == nil && right == nil {
		return false
	}
	if s.forms[0].name() != nil {
		return false // x = ∫ ... is an equation for x
	}
	// Two operations in an unknown may be an equation for it, unless they are antiderivatives.
	return left == nil || right == nil || s.upToConstant || len(s.unknowns(0))+len(s.unknowns(1)) == 0
}

// listsTerms reports whether one side writes out the first terms of a power series, and the other is its sum.
func (s *step) listsTerms() bool {
	series := 0
	for _, f := range s.forms {
		f.Root.Any(func(n *tex.Node) bool {
			if isUnending(n) {
				series++
			}
			return false
		})
	}
	return s.trial.taylor && series == 1
}

// hasIdleDifferential recognises ∫ f(u) dx, where x occurs nowhere else.
func (s *step) hasIdleDifferential() bool {
	idle := func(n *tex.Node) bool {
		return isIndefinite(n) && !n.Args[0].Mentions(n.Name) && len(variablesOf(n.Args[0])) > 0
	}
	return s.forms[0].Root.Any(idle) || s.forms[1].Root.Any(idle)
}

// mendsStrayLetter reports whether an edit of a letter takes away one that has no business in the step.
func (s *step) mendsStrayLetter(m *repair) bool {
	letter := m.form.tokens()[m.From].Key
	isLetter := func(t tex.Token) bool { return t.Key == letter }
	return !slices.ContainsFunc(m.edited.tokens(), isLetter) && !slices.ContainsFunc(s.forms[1-m.side].tokens(), isLetter)
}

// isConstantAgainstNumber recognises λ/λ = 4/9 = 0.44, whose variables cancel and leave another number.
func (s *step) isConstantAgainstNumber(chain support) bool {
	t := &s.trial
	if !chain.neighbour || len(s.unknowns(0)) == 0 || len(s.unknowns(1)) > 0 || t.Witness == nil || t.HasFunctions() || s.forms[0].operation() != nil {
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
	is := func(n *tex.Node) bool { // whose rules depend on the size of the matrix
		return n.Op == tex.Call && n.Name == "det" && n.Args[0].Has(tex.Literal) && n.Args[0].Bare().Op == tex.Product || n.Op == tex.Call && n.Name == "tr"
	}
	return s.forms[0].Root.Any(is) || s.forms[1].Root.Any(is)
}
