package linear

import (
	"fmt"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// A reduction is a row reduction, as far as it has been read.
type reduction struct {
	last     group // its latest matrix
	passage  int   // the count of the passage where that stands
	arrow    *item
	notes    []label // since that matrix
	hasWords bool    // since that matrix

	holds      bool         // some step of it does
	notesTrail bool         // its notes follow the matrix that they give
	fallback   number.Array // after a finding, what the latest matrix may have been meant as
	isMended   bool         // the fallback is that matrix corrected, not just the one before it
}

// checkReductions checks each step in the sentence that leads from one matrix to another.
func (r *reader) checkReductions() {
	c, items := &r.reduced, r.sentence
	if r.count-c.passage > 2 || c.last != nil && !slices.Equal(c.last[0].text.Within, r.text.Within) {
		*c = reduction{}
	}
	for i := 0; i < len(items); i++ {
		switch it := items[i]; {
		case it.kind == arrowItem:
			c.arrow, c.notes = &items[i], append(c.notes, it.labels...)
		case it.kind == noteItem:
			c.notes = append(c.notes, it.labels...)
		case it.kind == wordItem:
			c.hasWords, c.arrow = true, nil
		case it.kind == termItem:
			g, next := groupAt(items, i)
			if at(items, i-1).equates() && c.arrow == nil && !c.hasWords { // it goes on from the display before
				c.last, c.passage = slices.Concat(c.last[max(0, len(c.last)-1):], g), r.count
			} else if c.arrow != nil || len(g.written()) > 0 || at(items, next).kind == arrowItem {
				next = r.stepTo(g, next)
			}
			i = next - 1
		}
	}
}

// stepTo moves on to the group that ends before an item, and returns the first item that is left to read.
func (r *reader) stepTo(g group, next int) int {
	c := &r.reduced
	var trailing []label
	end := next
	for ; at(r.sentence, end).kind == noteItem || at(r.sentence, end).is(","); end++ {
		trailing = append(trailing, r.sentence[end].labels...)
	}
	s := r.newStep(g)
	if s == nil {
		*c = reduction{last: g, passage: r.count}
		return next
	}
	if c.notes == nil && trailing != nil {
		t := *s
		isLast := at(r.sentence, end).kind != arrowItem && end < len(r.sentence) && c.arrow != nil
		if t.name(trailing); t.named != nil && (len(t.named.wrong) == 0 || c.notesTrail || len(t.named.wrong) == 1 && t.named.makers[t.named.wrong[0]/t.b.Shape().Cols] != nil || isLast && len(t.named.wrong) == 1) {
			s, next, c.notesTrail = &t, end, true
		}
	} else {
		s.name(c.notes)
	}
	after := reduction{last: g, passage: r.count, holds: c.holds, notesTrail: c.notesTrail}
	try(func(m *number.Meter) { s.Meter = m; s.decide(&after) })
	*c = after
	return next
}

// A step leads from the matrix a to the matrix b.
type step struct {
	*reader
	*number.Meter
	left, right *term
	a, b        number.Array
	setting     setting
	isOpen      bool     // one of the matrices has a parameter that the other lacks
	named       *outcome // of the operations that the text names, if they can be read
}

// newStep returns the step from the reduction's latest matrix to a group, or nil if there is none.
func (r *reader) newStep(g group) *step {
	c := &r.reduced
	if c.last == nil || c.arrow == nil && c.notes == nil || c.arrow != nil && c.hasWords && c.last.isEmptyOfMatrices() || slices.ContainsFunc(c.notes, namesColumns) {
		return nil
	}
	s := &step{reader: r, left: c.last[len(c.last)-1], right: g[0]}
	if written := c.last.written(); len(written) > 0 {
		s.left = written[len(written)-1]
	}
	if written := g.written(); len(written) > 0 {
		s.right = written[0]
	} else if !isIdentity(s.right.name()) {
		return nil
	}
	if !s.evaluate(true) {
		return nil
	}
	// A parameter that is gone from the result may have been given a value.
	if given := *s; s.isOpen && given.evaluate(false) {
		given.isOpen = true
		return &given
	}
	return s
}

func (g group) isEmptyOfMatrices() bool { return len(g.written()) == 0 }

func (s *step) evaluate(generic bool) (ok bool) {
	left := setting{lookup: s.lookupBefore(s.right.From), generic: generic, isGiven: true}
	if s.a, ok = s.left.value(&left); !ok || s.a.Shape().Rows < 2 || s.a.Shape().Cols < 2 {
		return false
	}
	right := setting{lookup: left.lookup, generic: generic, order: s.a.Shape().Rows}
	s.b, ok = s.right.value(&right)
	s.setting, s.isOpen = left, len(left.parameters) != len(right.parameters)
	for _, name := range right.parameters {
		s.isOpen = s.isOpen || !slices.Contains(left.parameters, name)
	}
	return ok && s.b.Shape().Cols == s.a.Shape().Cols && s.b.Shape().Rows <= s.a.Shape().Rows
}

// name carries out the operations that some labels name.
func (s *step) name(labels []label) {
	if all := operations(labels, s.a.Shape().Rows); all != nil && s.a.Shape() == s.b.Shape() {
		try(func(m *number.Meter) {
			multipliers := s.setting
			multipliers.isGiven = false
			out := carryOut(m, all, multipliers, s.a, s.b)
			s.named = &out
		})
	}
}

// follows reports whether b follows from a matrix in the place of a.
func (s *step) follows(a number.Array) bool {
	if s.named == nil {
		return areEquivalent(s.Meter, a, s.b) && (!s.promisesReduced() || isReduced(s.Meter, s.b))
	}
	// A row that no operation names may have been scaled or cleared as well, if the matrices are still equivalent.
	made, cols := s.Product(s.named.factor, a), a.Shape().Cols
	wrong := differing(made, s.b)
	for _, i := range wrong {
		before, after := row(made, i/cols), row(s.b, i/cols)
		if s.named.makers[i/cols] != nil || len(differing(before, after)) == 1 && !s.b.At(i).IsZero() && !areEquivalent(s.Meter, before, after) {
			return false
		}
	}
	return wrong == nil || areEquivalent(s.Meter, a, s.b)
}

func (s *step) promisesReduced() bool { return s.labelHas("rref") }

// labelHas reports whether a label of the step spells one of some words.
func (s *step) labelHas(words ...string) bool {
	return slices.ContainsFunc(s.reduced.notes, func(l label) bool {
		text := strings.ToLower(tex.Spelling(l.Tokens))
		return slices.ContainsFunc(words, func(w string) bool { return strings.Contains(text, w) })
	})
}

// decide gives the step its link, and tells the rest of the reduction what came of it.
func (s *step) decide(after *reduction) {
	c := &s.reduced
	holds := s.follows(s.a)
	if c.arrow == nil && (s.named == nil || !holds && c.hasWords && (len(s.named.wrong) > 1 || areEquivalent(s.Meter, s.a, s.b))) {
		return // the words may name more operations, or another matrix
	}
	from, position := s.right.From, s.right.From
	if c.arrow != nil && c.arrow.to <= from && c.arrow.from < len(s.text.Tokens) && s.left.text == s.text {
		position = c.arrow.from
	}
	l := s.link(position, s.left, s.right)
	switch {
	case holds && (s.named != nil || c.arrow.key == "∼" || isEchelon(s.b) || s.speaksOfRows(l)):
		after.holds = true
	case holds:
		return
	case c.isMended && s.follows(c.fallback), !c.isMended && c.fallback.Len() > 1 && areEquivalent(s.Meter, c.fallback, s.b):
		s.fail(l, "", nil)
	default:
		b := s.blame()
		if s.fail(l, s.doubt(l, b), &b); l.Verdict == result.Fails {
			after.fallback, after.isMended = s.a, b.term == s.right && b.mend != nil
			if after.isMended {
				after.fallback = b.mend.applied(s.b)
			}
		}
	}
	s.links = append(s.links, l)
}

var (
	rowWords = scope.PhrasesOf(`row reduc*, row - reduc*, row operation*, row equivalen*, row - equivalen*, echelon, rref, eliminat*, augmented, gauss*, pivot*,
		reduces to, reduction`)
	otherWords = scope.PhrasesOf(`similar*, congruen*, conjugat*, column operation*, column reduc*, column - reduc*, column echelon, and column, smith, jordan form,
		normal form, canonical form, transpos*`)
	fieldWords    = scope.PhrasesOf(`mod, modulo, \pmod, \bmod, \mod, finite field, binary, gf, z _, z } _, f } _, f _ 2, parity, boolean, codeword*, cipher*`)
	roundingWords = scope.PhrasesOf(`round, rounds, rounded, rounding, roundoff, digit*, floating, precision, chop*`)
)

func (s *step) speaksOfRows(l *check.Link) bool {
	return s.reduced.holds || s.labelHas("ref", "row", "gauss", "r_", "ero") || l.Scope.Words(scope.Exercise).Mention(rowWords)
}

// doubt returns why a step that does not hold may not be a row reduction gone wrong, or "".
func (s *step) doubt(l *check.Link, b blame) string {
	c := &s.reduced
	switch {
	case s.isOpen, len(s.setting.parameters) > 0 && rank(s.Meter, s.b) < rank(s.Meter, s.a) && b.mend == nil,
		len(s.setting.parameters) > 0 && rank(s.Meter, s.b) < rank(s.Meter, s.a) && (b.term != s.left || s.named == nil) && strings.ContainsAny(strings.Join(s.setting.parameters, ""), "λωφζ"):
		return "a parameter may have a particular value"
	case (isRounded(s.a) || isRounded(s.b)) && l.Scope.Words(scope.Exercise).Mention(roundingWords):
		return "the text may round as it goes"
	case s.named != nil:
		return ""
	case c.hasWords && b.mend == nil:
		return "it may go on from another matrix"
	case isSquare(s.a) && s.a.Shape() == s.b.Shape() && !c.holds && !isReduced(s.Meter, s.b) && differing(characteristic(s.Meter, s.a), characteristic(s.Meter, s.b)) == nil && (b.mend == nil || !s.speaksOfRows(l)):
		return "the matrices may be similar, not row equivalent"
	case l.Scope.Words(scope.Paragraph).Mention(otherWords) && !s.promisesReduced(),
		s.a.Shape() == s.b.Shape() && rank(s.Meter, s.a) < s.a.Shape().Rows && !isEchelon(s.b) && areEquivalent(s.Meter, s.a.Transposed(), s.b.Transposed()) && !s.speaksOfRows(l):
		return "it may stand for more than row operations"
	case len(s.setting.used) > 0 && s.othersBearOut(s.left.name(), func(a number.Array) bool { return a.Shape().Cols == s.b.Shape().Cols && areEquivalent(s.Meter, a, s.b) }):
		return "its name may stand for another matrix"
	}
	evidence := 0
	for _, sign := range [...]bool{s.speaksOfRows(l), c.holds, c.arrow.key == "∼", isEchelon(s.b), b.mend != nil && b.mend.likelihood(b.value) > 1} {
		if sign {
			evidence++
		}
	}
	if evidence < 2 || c.notes != nil && !s.speaksOfRows(l) {
		return "nothing shows that it is a row reduction"
	}
	return ""
}

// blame finds the entry or the operation that is wrong.
func (s *step) blame() blame {
	b := blame{term: s.right, value: s.b, isGeneric: len(s.setting.parameters) > 0, used: s.setting.used}
	if s.named == nil {
		return s.blameEntry(b)
	}
	out, cols := s.named, s.b.Shape().Cols
	first := out.wrong[0]
	if i := slices.IndexFunc(out.wrong, func(i int) bool { return out.makers[i/cols] != nil }); i >= 0 {
		first = out.wrong[i]
	}
	maker := out.makers[first/cols]
	if b.message = fmt.Sprintf("no operation changes row %d, but it differs", first/cols+1); maker != nil {
		b.message = fmt.Sprintf("%s does not give row %d", maker.text(), first/cols+1)
	}
	if !b.isGeneric {
		b.details = []string{"printed:  " + show(row(s.b, first/cols)), "computed: " + show(row(out.product, first/cols))}
	}
	if len(out.wrong) == 1 {
		b.mend = &mend{first, out.product.At(first)}
	} else if found := mends(s.Meter, s.a.Transposed(), out.factor.Transposed(), s.b.Transposed()); len(found) == 1 && s.left.text == s.text {
		rows := s.a.Shape().Rows
		b.term, b.value, b.mend = s.left, s.a, &mend{found[0].entry%rows*cols + found[0].entry/rows, found[0].value}
	} else if b.operation = maker; areEquivalent(s.Meter, s.a, s.b) {
		b.details = append(b.details, "the matrices are row equivalent, so the operation may be misnamed")
	}
	return b
}

// blameEntry finds the one entry, in either matrix, that keeps the two from being row equivalent.
func (s *step) blameEntry(b blame) blame {
	b.message = "the matrices are not row equivalent"
	if areEquivalent(s.Meter, s.a, s.b) {
		b.message = "the matrix is not in reduced echelon form"
	}
	if reduced, _ := s.Echelon(s.a); !b.isGeneric {
		b.details = []string{"the first reduces to " + show(reduced)}
	}
	b.mend = equivalenceMend(s.Meter, s.b, s.a)
	left := equivalenceMend(s.Meter, s.a, s.b)
	// A matrix that the step before bears out is not the one at fault.
	if left != nil && !s.reduced.holds && s.left.text == s.text && s.left.grid() && (b.mend == nil || left.likelihood(s.a) > b.mend.likelihood(s.b)) {
		b.term, b.value, b.mend = s.left, s.a, left
	}
	return b
}
