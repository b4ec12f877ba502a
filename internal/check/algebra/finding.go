package algebra

import (
	"fmt"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// explain lets the link word its finding, which stands at the edit that mends the step if there is one.
func (s *step) explain(m *repair, remarks []string) {
	l, p := s.link, s.link.Passage
	if l.Suspect = l.Right; m != nil && m.side == 0 {
		l.Suspect = l.Left
	}
	l.Explain = func(suspect *tex.Side) result.Finding {
		from, to := suspect.From, suspect.To
		details := []string{"left:  " + p.Brief(l.Left.From, l.Left.To), "right: " + p.Brief(l.Right.From, l.Right.To)}
		if m != nil {
			if suspect == l.Suspect {
				from, to = m.Place(m.form.side)
			}
			details = append(details, "on the "+[2]string{"left", "right"}[m.side]+", "+m.Suggestion(m.form.Tokens, m.form.side))
		}
		details = append(details, remarks...)
		f := p.Finding(from, to, result.WrongArithmetic, s.headline(), details...)
		f.Unfixed = "no claim says which side is right"
		if l.Verdict == result.Loose {
			f.Severity, f.Cause, f.Details = result.Note, result.RoundedInputs, append(f.Details, l.Reason)
		}
		return f
	}
}

func (s *step) headline() string {
	t := &s.trial
	headline := "the two sides differ"
	switch {
	case t.taylor || t.terms != [2]int{}:
		return "the terms that are written out do not match the other side"
	case t.inside:
		headline = "what stands under the operator differs"
	case t.variable != "":
		headline = "the derivatives of the two sides differ"
	}
	where, values := s.simplePoint()
	if values[0].Len() > number.MaxShown || t.HasFunctions() || t.HasMatrices() {
		return headline
	}
	left, right := compare.Texts(values[0], values[1])
	if a, b := fraction(values[0]), fraction(values[1]); a != "" && b != "" {
		left, right = a, b
	}
	return fmt.Sprintf("%s: %s%s against %s", headline, where, left, right)
}

// fraction writes a value that is a short fraction, and returns "" for any other.
func fraction(v number.Array) string {
	num, den, ok := v.At(0).Small()
	switch {
	case !ok || v.Len() > 1 || den > 999 || den%10 == 0 && 1000%den == 0:
		return ""
	case den == 1:
		return fmt.Sprint(num)
	}
	return fmt.Sprintf("%d/%d", num, den)
}

// simplePoint finds values of the variables, easy to check by hand, at which the sides differ.
func (s *step) simplePoint() (where string, values [2]number.Array) {
	t := s.trial
	t.Budget = new(testBudget)
	names := slices.Concat(t.Unknowns(0), t.Unknowns(1))
	slices.Sort(names)
	names = slices.DeleteFunc(slices.Compact(names), func(name string) bool { return t.variable != "" && sample.IsArbitrary(name) })
	for _, first := range [...]number.Value{number.Int(1), number.Int(2), number.Int(0), number.Int(3), number.Ratio(1, 2), number.Int(5), number.Int(-1)} {
		at, inside := t.Point(0), true
		for i, name := range names {
			x := new(number.Meter).Add(first, number.Int(int64(i)))
			r, bounded := t.Domain[name]
			inside = inside && (!bounded || r.From < x.Float() && x.Float() < r.To)
			at.Set(name, number.Single(x))
		}
		if !inside {
			continue
		}
		if values, ok := t.ValuesAt(at); ok && sample.Judge(values[0], values[1]) == sample.Differ && !slices.Contains(names, tex.EitherSign) {
			return describe(at, names), values
		}
	}
	return describe(t.Witness, names), t.Values
}

func describe(at *sample.Point, names []string) string {
	var parts []string
	for _, name := range names {
		parts = append(parts, name+" = "+at.Variable(name).Text(6))
	}
	if parts == nil {
		return ""
	}
	return "at " + strings.Join(parts, ", ") + ", "
}
