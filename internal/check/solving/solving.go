// Package solving follows the working of an equation: each line must keep the solutions of the one before,
// and a stated solution must satisfy its equation or system. It finds points that satisfy one line, and tests them in the other.
package solving

import (
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/excuse"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// Checker is the checker of solved equations. It runs after algebra, whose weaker findings it may withdraw.
var Checker = check.Checker{Passage: links}

// A working is the latest lines of a section.
type working struct {
	lines  []*line
	system system
}

type workingKey struct{}

func links(pass *check.Pass) (links []*check.Link) {
	w := check.Remember(pass, workingKey{}, func() *working { return &working{} })
	w.lines = w.lines[max(0, len(w.lines)-maxLookBack):]
	first := len(w.lines)
	w.lines = append(w.lines, linesOf(pass, w.at(first-1))...)
	for i := first; i < len(w.lines); i++ {
		w.compare(i)
	}
	for i := first; i < len(w.lines); i++ {
		l := w.lines[i]
		if l.step.holds() || l.step.from != nil && l.step.relation == undecided && l.join == concluded {
			withdraw(pass, l)
			withdraw(pass, l.step.from)
		}
		l.step.blamed = slices.ContainsFunc(linksIn(pass, l), func(earlier *check.Link) bool { return earlier.Verdict == result.Fails })
		found := []*check.Link{w.settle(pass, i), rewriting(pass, l, w.at(i+1)), w.system.follow(pass, l, w.at(i-1))}
		if found = slices.DeleteFunc(found, func(link *check.Link) bool { return link == nil }); len(found) > 0 {
			links = append(links, slices.MaxFunc(found, func(a, b *check.Link) int { return weight(a) - weight(b) }))
		}
	}
	return links
}

// weight ranks the links of one line, of which it keeps the most telling.
func weight(link *check.Link) int {
	return slices.Index([]result.Verdict{result.Skipped, result.Loose, result.Holds, result.Fails}, link.Verdict)
}

// at returns the i-th line, or nil.
func (w *working) at(i int) *line {
	if i < 0 || i >= len(w.lines) {
		return nil
	}
	return w.lines[i]
}

// linksIn returns what earlier checkers made of a line, if it is in the passage.
func linksIn(pass *check.Pass, l *line) []*check.Link {
	if l.first().source != pass.Passage {
		return nil
	}
	place := func(token int) int {
		i, _ := slices.BinarySearchFunc(pass.Links, token, func(link *check.Link, token int) int { return link.At - token })
		return i
	}
	return pass.Links[place(l.first().from):place(l.last().to)]
}

// withdraw excuses an = that one edit would turn into an identity, now that it is known to be part of a working.
func withdraw(pass *check.Pass, l *line) {
	for _, link := range linksIn(pass, l) {
		if link.Verdict == result.Fails && link.Doubt == check.Slight && len(link.Chain) == 2 {
			link.Doubt = check.Unsupported
			excuse.Apply(link)
		}
	}
}

// newLink starts the link of a line, which stands at the relation before its i-th side.
func newLink(pass *check.Pass, l *line, i int) *check.Link {
	s := l.first()
	at := *pass
	at.Chain, at.Scope = s.chain, pass.Scope.Around(s.from, l.last().to)
	link := at.Link(result.SolutionLink, i)
	link.Left, link.Right = new(*link.Left), new(*link.Right)
	link.Left.Cut, link.Right.Cut = tex.Certain, tex.Certain // reading the line has settled that
	return link
}

// settle returns the link of the i-th line, or nil if nothing suggests that it continues a working.
func (w *working) settle(pass *check.Pass, i int) *check.Link {
	l := w.lines[i]
	s := &l.step
	if s.relation == undecided || s.blamed || s.isBroken() && s.from.step.blamed {
		return nil
	}
	link := newLink(pass, l, 1)
	if s.holds() {
		accept(link, s.relation, func() result.Finding { return s.finding(l, nil, false) })
		return link
	}
	e := evidence{line: l, next: w.at(i + 1)}
	if !e.suggestsStep() {
		return nil
	}
	if link.Verdict = result.Fails; e.hasSign() && s.from.first().passage == l.first().passage { // the words around an implication are about all of it
		link.Scope = pass.Scope.Around(s.from.first().from, l.last().to)
	}
	if l.isInOtherUnit() {
		excuse.Unconverted(link)
		return link
	}
	if !e.isEnough(link) {
		if l.join == stacked && len(l.unknowns()) > 1 {
			return nil // the rows of a system
		}
		link.Doubt = check.Unsupported
	}
	if excuse.Apply(link); link.Verdict == result.Fails {
		s.blamed = true
		explain(link, func() result.Finding { return s.finding(l, e.repair(), e.isBridged()) })
	}
	return link
}
