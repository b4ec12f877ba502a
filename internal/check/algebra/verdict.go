package algebra

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/excuse"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// settle gives the step's link its verdict. Sides are those on which to look for a misprint, in order.
func (s *step) settle(pass *check.Pass, chain support, sides []int) {
	l := s.link
	var m *repair
	l.Verdict = result.Fails
	switch {
	case s.differs() && s.holdsIfRounded():
		l.Verdict, l.Reason, l.Quiet = result.Loose, "it holds only if its decimals were rounded", true
	case s.differs():
		if l.Doubt, m = s.weigh(chain, sides); l.Doubt != check.Unsupported && s.isExplained(pass) {
			l.Doubt = check.Assumed
		}
	case s.inner != nil && (!s.holds() || likeOperator(s.forms).Op == tex.Limit) && s.isMendedInside(sides, &m):
	case s.trial.Agreement == sample.Partly:
		l.Doubt = check.PartOfDomain
	case s.holds():
		l.Verdict = result.Holds
	default:
		excuse.NoValue(l, s.trial.Reason)
	}
	if t := &s.trial; t.Space != nil && t.Imaginary() != "" && l.Kind == result.IdentityLink {
		l.Kind = result.ComplexLink
	}
	if excuse.Apply(l); l.Verdict == result.Fails || l.Verdict == result.Loose {
		var remarks []string
		if chain.bridged {
			remarks = append(remarks, "the sides before and after this one agree with each other")
		}
		if s.narrowed {
			remarks = append(remarks, "it holds for other values, but not for those that the sentence assumes")
		}
		if s.substituted {
			remarks = append(remarks, "the substitution that the text states was made")
		}
		s.explain(m, remarks)
	}
}

func (s *step) isMendedInside(sides []int, m **repair) bool {
	_, *m = s.weighInside(sides)
	return *m != nil
}

// holdsIfRounded reports whether the sides could agree, were the longer decimals in them rounded.
func (s *step) holdsIfRounded() bool {
	t := &s.trial
	if t.Witness == nil {
		return false
	}
	values, some := t.Values, false
	for side, f := range t.forms {
		least := [2]int{4, 2}[side] // what comes first is more often given than worked out
		isRounded := func(token tex.Token) bool { return hasDigits(&token, least) }
		if !slices.ContainsFunc(f.tokens(), isRounded) {
			continue
		}
		env := t.Env(side, t.Witness)
		env.Rounded = func(token int) bool { return isRounded(f.Tokens[token]) }
		if r, err := t.Evaluate(env, t.Sides[side].Root); err == nil && r.Len() == values[side].Len() {
			values[side], some = r.Array, true
		}
	}
	for i := 0; some && i < max(values[0].Len(), values[1].Len()); i++ {
		a, b := values[0].Like(values[1]).At(i), values[1].Like(values[0]).At(i)
		var tolerance compare.Tolerance
		if !a.IsRanged() && !b.IsRanged() && s.link.Kind != result.IdentityLink { // an estimate loses the range of its inputs
			tolerance.Allowed = number.Float(a.Size() / 500)
		}
		if !tolerance.MayAccept(a, b) || !a.IsReal() || !b.IsReal() {
			return false
		}
	}
	return some
}

// hasDigits reports whether a token is a decimal with so many significant digits, or more.
func hasDigits(t *tex.Token, least int) bool {
	return t.Kind == tex.Number && !t.IsInteger() && len(strings.TrimLeft(strings.ReplaceAll(t.Key, ".", ""), "0")) >= least
}

func sameButForConstants(a, b []string) bool {
	return slices.Equal(slices.DeleteFunc(slices.Clone(a), sample.IsArbitrary), slices.DeleteFunc(b, sample.IsArbitrary))
}
