package linear

import (
	"fmt"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// A reduction is a row reduction, as far as it has been read.
type reduction struct {
	last      group // its latest matrix
	passage   int   // the count of the passage where that stands
	arrow     *item
	arrowText *passage.Passage
	notes     []label // since that matrix
	hasWords  bool    // since that matrix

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
			c.arrow, c.arrowText, c.notes = &items[i], r.text, append(c.notes, it.labels...)
		case it.kind == noteItem:
			c.notes = append(c.notes, it.labels...)
		case it.kind == wordItem:
			c.hasWords, c.arrow = true, nil
		case it.kind == termItem && c.arrow != nil && tex.Spelling(it.term.tokens()) == "…": // steps are left out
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
		// Notes after a matrix lead on to the next one, unless they all but give this one.
		if t.name(trailing); t.named != nil && (c.notesTrail || t.named.isNear(isLast)) {
			s, next, c.notesTrail = &t, end, true
		}
	} else {
		s.name(c.notes)
	}
	s.goesOn = at(r.sentence, end).kind == arrowItem
	s.isSaidReduced = !c.holds && !s.goesOn && r.announcesReduced(s.right.From)
	after := reduction{last: g, passage: r.count, holds: c.holds, notesTrail: c.notesTrail}
	try(func(m *number.Meter) { s.Meter = m; s.decide(&after) })
	*c = after
	return next
}

// A step leads from the matrix a to the matrix b.
type step struct {
	*reader
	*number.Meter
	left, right   *term
	a, b          number.Array
	setting       setting
	isOpen        bool     // one of the matrices has a parameter that the other lacks
	goesOn        bool     // another arrow follows
	isSaidReduced bool     // the sentence gives b as a reduced echelon form
	named         *outcome // of the operations that the text names, if they can be read
}

// newStep returns the step from the reduction's latest matrix to a group, or nil if there is none.
func (r *reader) newStep(g group) *step {
	c := &r.reduced
	if c.last == nil || c.arrow == nil && c.notes == nil || c.arrow != nil && c.hasWords && len(c.last.written()) == 0 || slices.ContainsFunc(c.notes, namesColumns) {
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

// promisesReduced reports whether b is to be the reduced echelon form: its label says so or, if it is all but that, its sentence.
func (s *step) promisesReduced() bool {
	if s.isSaidReduced && s.a.Shape() == s.b.Shape() {
		if reduced, _ := s.Echelon(s.a); len(differing(reduced, s.b)) == 1 {
			return true
		}
	}
	return s.labelHas("rref")
}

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
	position, from, to := s.right.From, s.right.From, s.right.From+1
	if s.left.text == s.text {
		from, to = s.left.From, s.left.To
	}
	if c.arrow != nil && c.arrowText == s.text {
		position = c.arrow.from
	}
	l := s.link(position, from, to, s.right)
	switch {
	case holds && (s.named != nil || c.arrow.key == "∼" || isEchelon(s.b) || c.holds || s.speaksOfRows(l, scope.Exercise)):
		after.holds = true
	case holds:
		return
	case s.isReported(s.left), c.isMended && s.follows(c.fallback), !c.isMended && c.fallback.Len() > 1 && areEquivalent(s.Meter, c.fallback, s.b):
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
	} else if found := rowMends(s.Meter, s.b, s.a); b.mend == nil && found != nil {
		b.row = found[0].entry/s.b.Shape().Cols + 1
	}
	return b
}
