package algebra

import (
	"cmp"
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
func (s *step) explain(m *mend, remarks []string) {
	l, p := s.link, s.link.Passage
	if l.Suspect = l.Right; m != nil && m.side == 0 {
		l.Suspect = l.Left
	}
	l.Explain = func(suspect *tex.Side) result.Finding {
		from, to := suspect.From, suspect.To
		details := []string{"left:  " + p.Brief(l.Left.From, l.Left.To), "right: " + p.Brief(l.Right.From, l.Right.To)}
		if m != nil {
			if suspect == l.Suspect {
				from = m.form.side.From + min(m.from, len(m.form.tokens())-1)
				to = max(m.form.side.From+m.to, from+1)
			}
			details = append(details, m.suggestion())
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

// maxQuoted is the most tokens that a suggestion quotes around an edit.
const maxQuoted = 12

// suggestion words an edit with the term that it falls in: "4n may be 6n".
func (m *mend) suggestion() string {
	before, after := m.form.tokens(), m.edited.tokens()
	start := m.form.side.From
	from, to := m.from, m.to
	// The operand that the edit is in, or that it stands before.
	at := start + min(m.from, len(before)-1)
	if m.to > m.from && before[m.from].IsOneOf("+-") {
		at++
	} else if m.sort == ofExponent {
		at = start + max(m.from-1, 0)
	}
	m.form.side.Root.Any(func(n *tex.Node) bool {
		found := n.From <= at && at < n.To && n.To-n.From <= maxQuoted && n.Op != tex.Sum && n.Op != tex.Matrix && n.Op != tex.List &&
			!n.Has(tex.Matrix) && (n.From == at || n.To-n.From <= 8 && m.sort != ofSign || !n.Has(tex.Sum))
		if found {
			from, to = min(from, n.From-start), max(to, n.To-start)
		}
		return found
	})
	side := [2]string{"left", "right"}[m.side]
	if from == to {
		to = min(to+1, len(before))
	}
	return fmt.Sprintf("on the %s, %s may be %s", side, spell(before[from:to]), spell(after[from:to+len(after)-len(before)]))
}

// spell writes tokens for a reader.
func spell(tokens []tex.Token) string {
	var b strings.Builder
	for i, t := range tokens {
		if i > 0 && t.Visible() && (t.Kind == tex.Function && tokens[i-1].Kind <= tex.Letter ||
			t.Kind <= tex.Letter && t.Kind != tex.Number && strings.HasPrefix(tokens[i-1].Key, `\`) || t.Kind <= tex.Letter && tokens[i-1].Kind == tex.Function) {
			b.WriteByte(' ')
		}
		switch {
		case t.Kind == tex.Open:
			b.WriteString("{")
		case t.Kind == tex.Close:
			b.WriteString("}")
		case t.Visible():
			b.WriteString(strings.NewReplacer("⦃", `\{`, "⦄", `\}`).Replace(t.Key))
		}
	}
	return cmp.Or(b.String(), "nothing")
}
