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
		if r.in.passage == p {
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
	details := []string{"first:  " + s.from.text(), "second: " + l.text()}
	if s.after.areValues() {
		details = []string{"equation: " + s.from.text()}
	}
	if s.values != nil {
		details = slices.Insert(details, 1, "with "+s.values.text())
	}
	if bridged {
		details = append(details, "the line after these follows from the first")
	}
	if s.after.areValues() && s.added != nil {
		if solutions := t.solutionsOf(s.before); solutions != "" {
			details = append(details, "it holds at "+solutions)
		}
		stated := describe(s.added.point)
		if e := s.added.of; len(e.signs) == 1 && e == l.first().forms[0] {
			stated = l.valueText()
		}
		headline := stated + " does not satisfy the equation: " + t.mismatch(s.before[0], s.added.point)
		return findingAt(l, r, headline, details...)
	}
	headline := "one line does not follow from the other: "
	if lost := t.simplest(s.before, s.after, s.lost); lost != nil {
		headline += fmt.Sprintf("%s satisfies the first, but in the second %s", describe(lost.point), t.mismatch(s.after[0], lost.point))
	} else {
		added := t.simplest(s.after, s.before, s.added)
		headline += fmt.Sprintf("%s satisfies the second, but in the first %s", describe(added.point), t.mismatch(s.before[0], added.point))
	}
	return findingAt(l, r, headline, details...)
}

// valueText writes a line such as x = 3 with its value as printed.
func (l *line) valueText() string {
	name, value := l.first().forms[0].solvedFor()
	return name + " = " + l.first().passage.Brief(value.side.From, value.side.To)
}

// simplest returns a solution of one line that fails another and is easy to check by hand, or else the one given.
func (t *trial) simplest(from, to cases, found *solution) *solution {
	for _, first := range [...]int64{1, 2, 3, 5} {
		if sum := t.carry(from, to, simplePoint(from.unknowns(), first)); sum.witness != nil {
			return sum.witness
		}
	}
	return found
}

// simplePoint gives the names whole numbers in turn.
func simplePoint(names []string, first int64) (p point) {
	for i, name := range names {
		p = p.with(name, number.Int(first+int64(i)))
	}
	return p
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
