package solving

import (
	"fmt"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

func explain(link *check.Link, finding func() result.Finding) {
	link.Suspect, link.Explain = link.Right, func(*tex.Side) result.Finding { return finding() }
}

// accept makes a link hold or, if that takes rounded inputs, loose.
func accept(link *check.Link, r relation, finding func() result.Finding) {
	if link.Verdict = result.Holds; r == follows {
		return
	}
	link.Verdict, link.Reason, link.Quiet = result.Loose, printed.RoundedInputs, true
	explain(link, func() result.Finding {
		f := finding()
		f.Severity, f.Cause, f.Details = result.Note, result.RoundedInputs, append(f.Details, link.Reason)
		return f
	})
}

// findingAt returns a finding at a line, or at the edit that mends it if that is in the same passage.
func findingAt(l *line, r *repair, headline string, details ...string) result.Finding {
	p, from, to := l.first().passage, l.first().from, l.last().to
	if r != nil {
		suggestion := r.Suggestion(r.member.tokens, r.member.side)
		if slices.Contains(l.statements, r.in) || r.in.passage == p && r.in.forms[0].isValue() {
			from, to = r.Place(r.member.side)
		} else {
			suggestion = "in " + r.in.text() + ", " + suggestion
		}
		details = append(details, suggestion)
	}
	f := p.Finding(from, to, result.WrongArithmetic, headline, details...)
	f.Unfixed = "no claim says which line is right"
	return f
}

func (s *step) finding(l *line, r *repair, bridged bool) result.Finding {
	t := &trial{budget: new(testBudget), reading: s.reading}
	details := []string{"before: " + s.from.text(), "here:   " + l.text()}
	if l.join == attested {
		details = nil
	} else if s.values != nil {
		details = slices.Insert(details, 1, "with:   "+s.values.text())
	}
	if bridged {
		details = append(details, "the next line follows from the one before this")
	}
	if s.after.areValues() && s.added != nil {
		if solutions := t.solutionsOf(s.before); solutions != "" {
			details = append(details, "the equation holds at "+solutions)
		}
		headline := describe(s.added.point) + " does not satisfy the equation: " + t.mismatch(s.before[0], s.added.point)
		return findingAt(l, r, headline, details...)
	}
	headline := "this line does not follow from the one before: "
	if lost := t.simplest(s.before, s.after, s.lost); lost != nil {
		headline += fmt.Sprintf("%s satisfies that one, but here %s", describe(lost.point), t.mismatch(s.after[0], lost.point))
	} else {
		added := t.simplest(s.after, s.before, s.added)
		headline += fmt.Sprintf("%s satisfies this one, but there %s", describe(added.point), t.mismatch(s.before[0], added.point))
	}
	return findingAt(l, r, headline, details...)
}

// simplest returns a solution of one line that fails another and is easy to check by hand, or else the one given.
func (t *trial) simplest(from, to cases, found *solution) *solution {
	names := from.unknowns()
	for _, first := range [...]int64{1, 2, 3, 5} {
		var start point
		for i, name := range names {
			start = start.with(name, number.Int(first+int64(i)))
		}
		if sum := t.carry(from, to, start); sum.witness != nil {
			return sum.witness
		}
	}
	return found
}

// solutionsOf lists the first few solutions of a line in one unknown.
func (t *trial) solutionsOf(c cases) string {
	var texts []string
	for _, e := range c {
		solutions, _ := t.solve(e, point{})
		for _, s := range solutions[:min(len(solutions), 3)] {
			texts = append(texts, describe(s.point))
		}
	}
	return strings.Join(texts, " and ")
}

func describe(p point) string {
	parts := make([]string, len(p.names))
	for i, name := range p.names {
		parts[i] = name + " = " + number.Format(p.values[i].Float(), 6)
	}
	return strings.Join(parts, ", ")
}

// mismatch words the values of an equation's sides at a point.
func (t *trial) mismatch(e *equation, at point) string {
	at.sign = 1
	values, ok := t.values(e, at, false)
	if !ok {
		return "a side has no value"
	}
	for i, v := range values {
		if v.MayBeZero() {
			values[i] = number.Int(0)
		} else {
			values[i] = number.Float(number.Round(v.Float(), 9))
		}
	}
	left, right := compare.Texts(number.Single(values[0]), number.Single(values[1]))
	return "its sides are " + left + " and " + right
}
