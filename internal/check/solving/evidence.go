package solving

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/tex"
)

// evidence weighs whether a line that does not follow from the one before was meant to.
// Rows may as well be a system, cases or unrelated facts, and "so" may draw on what was said long before.
type evidence struct {
	*line
	next *line // or nil

	searched bool
	found    *repair
}

// isBridged reports whether the next line follows from those before this one.
func (e *evidence) isBridged() bool {
	return e.next != nil && e.next.step.rejoins && e.next.step.from == e.step.from
}

// isCarriedOn reports whether the next line follows from this one.
func (e *evidence) isCarriedOn() bool {
	return e.next != nil && e.next.step.holds() && e.next.step.from == e.line
}

// suggestsStep reports whether there is any reason to take the line for a step.
func (e *evidence) suggestsStep() bool {
	s := &e.step
	switch {
	case s.before.areValues(), e.join == listed && !e.restates(), mayBeMisread(s.before[0]), mayBeMisread(s.after[0]):
		return false
	case e.join != concluded && e.namesAnother(s.from):
		return false
	case len(s.after) == 1 && len(s.after.unknowns()) > 1 && renamesConstant(s.before[0], s.after[0], new(testBudget)):
		return false
	}
	return e.join >= listed || e.isBridged()
}

// restates recognises "2a = b, or a = b/2", where "or" brings no other case.
func (e *evidence) restates() bool {
	return len(e.unknowns()) > 1 && e.step.isolates() && strings.TrimPrefix(e.first().wordsSince(e.step.from.last()), ",") == "or"
}

// isolates reports whether a step solves for an unknown that the line before was not solved for.
func (s *step) isolates() bool {
	old, _ := s.before[0].solvedFor()
	name, _ := s.after[0].solvedFor()
	return name != "" && name != old
}

// mayBeMisread recognises an i that may be the imaginary unit, and the AB² of a segment.
func mayBeMisread(e *equation) bool {
	isCapital := func(n *tex.Node) bool {
		return n.Op == tex.Symbol && len(n.Name) == 1 && 'A' <= n.Name[0] && n.Name[0] <= 'Z'
	}
	return len(e.unknowns) > 1 && (slices.Contains(e.unknowns, "i") || slices.Contains(e.unknowns, "j")) || e.any(func(n *tex.Node) bool {
		last := len(n.Args) - 1
		return n.Op == tex.Product && last > 0 && n.Joins[last-1] == tex.Beside && isCapital(n.Args[last-1]) && n.Args[last].Op == tex.Power && isCapital(n.Args[last].Args[0])
	})
}

// namesAnother recognises the second of f_x = 2x - y = 0 and f_y = 2y - x = 0, each of which starts with a name of its own.
func (l *line) namesAnother(before *line) bool {
	label := func(l *line, unknowns []string) string {
		if root := l.first().chain[0].Root; len(l.first().chain) > 2 && root != nil && !slices.Contains(unknowns, root.Name) {
			return root.Name
		}
		return ""
	}
	name := label(l, l.step.after.unknowns())
	return name != "" && name != label(before, l.step.after.unknowns())
}

// repair returns an edit that makes the line follow, or nil.
func (e *evidence) repair() *repair {
	if !e.searched {
		s := &e.step
		// A line that follows from its own predecessor, or leads to the next, is borne out.
		e.searched, e.found = true, findRepair(e.line, !s.from.step.holds() && !e.isBridged())
	}
	return e.found
}

// isTellingRepair reports whether an edit mends the step, and does more than make a copy of the line before.
func (e *evidence) isTellingRepair() bool { return e.repair() != nil && !e.repair().copies }

func (e *evidence) isEnough(link *check.Link) bool {
	s := &e.step
	switch {
	case link.Scope.Moduli() != nil, isQualified(link.Scope.Words(scope.Sentence)):
		return false
	case e.join == attested:
		return len(s.after.unknowns()) == 1 && !link.Scope.Words(scope.Sentence).Mention(doubting)
	case s.values != nil:
		return e.join == concluded && !s.from.sharesUnknowns && (s.after.areValues() || e.isTellingRepair())
	case len(s.after.unknowns()) > 1:
		return e.isEnoughForSeveral(link)
	case e.join == described && s.after.areValues() && s.before[0].degree(s.before.unknowns()...) == 1 && s.from.join != listed:
		return true
	case e.join < stacked && e.isBridged():
		return e.isTellingRepair()
	case e.join < stacked: // a near miss in a long number is no accident
		return s.after.areValues() && e.repair() != nil && e.repair().isInLongNumber()
	case s.relation == overlaps:
		return s.after.areValues() && s.before.arePolynomial() || e.isTellingRepair()
	case s.after.areValues(), e.isBridged():
		return true
	case e.join == concluded:
		return s.from.step.holds() || e.isCarriedOn() || e.repair() != nil || e.hasSign()
	case s.from.step.holds() && e.isCarriedOn():
		return true
	}
	return (s.from.step.holds() || e.isCarriedOn()) && e.isTellingRepair()
}

var (
	// These words come before a working that is not the author's own, or before rows that are a mere list.
	disowning = scope.PhrasesOf(`wrong*, mistake*, incorrect*, which of, examples`)
	// These come after a line that is rejected, or that is only near what follows.
	qualifying = scope.PhrasesOf(`not, cannot, doesn t, isn t, too, fails, exclude*, reject*, instead, approximately, roughly, nearest, round*, remainder, small, large,
		enough, largest, smallest, least, magnitude, size`)
)

// isQualified reports whether the sentence takes back some of what a line says.
func isQualified(words scope.Words) bool {
	rest, _ := words.After.Cut()
	clause, _, _ := strings.Cut(string(rest), "=")
	return words.Before.Has(disowning) || scope.Phrasing(clause).Has(qualifying)
}

// hasSign reports whether an implication sign leads into the line.
func (e *evidence) hasSign() bool {
	p := e.first().passage
	at := p.VisibleBefore(e.first().from)
	return at >= 0 && p.Tokens[at].Is("⇒")
}

var (
	doubting    = scope.PhrasesOf(`whether, if, which, check*, test*, decide, determine, not, suppose, claims, says, ?`)
	systemWords = scope.PhrasesOf(`system*, simultaneous*, lines, planes, curves, parallel, intersect*, equations, pair, constraints, cases`)
)

func (e *evidence) isEnoughForSeveral(link *check.Link) bool {
	s := &e.step
	before, after := s.before[0], s.after[0]
	name, _ := after.solvedFor()
	isolates := s.isolates()
	supported := s.from.step.holds() || e.isCarriedOn() || e.isBridged()
	// The line before may be the last of several, from which this one follows together.
	inSystem := !s.from.step.holds() && s.from.sharesUnknowns
	// Two tidy linear equations may be two lines, however alike they are.
	reworks := isolates && !isTidyLinear(before) ||
		!startAlike(before, after) && (!s.before.arePolynomial() || len(after.unknowns) > 2 && before.degree(before.unknowns...) > 1)
	switch {
	case mayBeMatrices(before) && mayBeMatrices(after):
		return false
	case name != "" && !isolates && e.first().chain[0].Relation >= 0: // y = sin x → y = 2 sin x
		return false
	case e.join == concluded && !inSystem:
		return e.isTellingRepair() || isolates || s.from.step.holds() && e.hasSign() || e.repair() != nil && supported
	case e.join == listed:
		return e.isTellingRepair()
	case e.join != stacked:
		return (e.isBridged() && (name == "" || isolates) || reworks && !inSystem) && e.isTellingRepair()
	case link.Scope.Words(scope.Paragraph).Mention(systemWords) && !s.from.step.holds(), isBraced(e.first()), inSystem:
		return false
	case s.from.step.holds() && e.isBridged():
		return true
	}
	return (supported || reworks) && e.isTellingRepair()
}

// startAlike reports whether two equations have one left side, of which they may give two cases.
func startAlike(a, b *equation) bool {
	return tex.Spelling(a.members[0].printed()) == tex.Spelling(b.members[0].printed())
}

// mayBeMatrices recognises PA = LU, where a P may be its own inverse.
func mayBeMatrices(e *equation) bool {
	return !e.hasToken(func(t tex.Token) bool {
		return t.Kind == tex.Letter && (len(t.Key) > 1 || t.Key[0] > 'Z') || t.Key == `\frac` || t.Is("/")
	}) && e.degree(e.unknowns...) > 1
}

func isTidyLinear(e *equation) bool {
	return e.degree(e.unknowns...) == 1 && !e.hasToken(func(t tex.Token) bool { return t.Is("(") || t.Kind == tex.Command || t.Kind == tex.Function })
}

// isBraced reports whether a statement stands in a display with a brace down its side.
func isBraced(s *statement) bool {
	source := s.passage.Spans[s.passage.Tokens[s.from].Span].Text
	return strings.Contains(source, "cases}") || strings.Contains(source, `\left\{`) || strings.Contains(source, `\right\}`)
}
