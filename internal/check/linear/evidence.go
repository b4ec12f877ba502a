package linear

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

var (
	rowWords = scope.PhrasesOf(`row reduc*, row - reduc*, row operation*, row equivalen*, row - equivalen*, echelon, rref, eliminat*, augmented,
		gauss*, pivot*, reduces to, reduction`)
	otherWords = scope.PhrasesOf(`similar, similarity, congruen*, conjugat*, column operation*, column reduc*, column - reduc*, column echelon,
		and column, smith, jordan form, normal form, canonical form, hungarian, cost matrix`)
	mapWords      = scope.PhrasesOf(`map, maps, mapping, sends, transformation, operator, project*, transpos*, converge*, limit, tends`)
	roundingWords = scope.PhrasesOf(`round, rounds, rounded, rounding, roundoff, digit*, floating, precision, chop*`)
	fieldWords    = scope.PhrasesOf(`mod, modulo, \pmod, \bmod, \mod, finite field, binary, gf, \mathbb z _, \mathbb { z } _, \z _, \mathbb f _,
		\mathbb { f } _, \f _, \mathbf { z } _, \mathbf { f } _, parity, boolean, codeword*, cipher*`)
)

// speaksOfRows reports whether the step's label, or the words within some reach, are about row reduction.
func (s *step) speaksOfRows(l *check.Link, reach scope.Reach) bool {
	return s.labelHas("ref", "row", "gauss", "r_", "ero") || l.Scope.Words(reach).Mention(rowWords)
}

// These show that a reduction may not have come to its end.
var unfinished = tex.Words(`first next step steps begin begins start starts toward towards almost nearly not yet until continue need work far further`)

// announcesReduced reports whether the sentence speaks of a reduced echelon form before a token, as what it is about to give.
func (r *reader) announcesReduced(token int) (found bool) {
	if len(r.sentence) > maxSentence {
		return false
	}
	for i, it := range r.sentence {
		if it.kind == wordItem && unfinished.Has(&r.text.Tokens[it.from]) {
			return false
		}
		if it.is("reduced") && it.from < token {
			found = found || slices.ContainsFunc(r.sentence[i:min(i+4, len(r.sentence))], func(it item) bool { return it.is("echelon") })
		}
	}
	// A sentence that ends with its passage may go on in the next display.
	last := r.sentence[len(r.sentence)-1]
	return found && last.kind <= signItem
}

// doubt returns why a step that does not hold may not be a row reduction gone wrong, or "".
func (s *step) doubt(l *check.Link, b blame) string {
	c := &s.reduced
	switch {
	case s.isOpen, s.mayAssumeRoot(b):
		return "a parameter may have a particular value"
	case (isRounded(s.a) || isRounded(s.b)) && l.Scope.Words(scope.Exercise).Mention(roundingWords):
		return "the text may round as it goes"
	case len(s.setting.used) > 0 && s.othersBearOut(s.left.name(), func(a number.Array) bool { return a.Shape() == s.a.Shape() && s.follows(a) }):
		return "its name may stand for another matrix"
	case s.named != nil:
		return ""
	case c.hasWords && b.mend == nil:
		return "it may go on from another matrix"
	case l.Scope.Words(scope.Paragraph).Mention(otherWords) && !s.promisesReduced():
		return "it may stand for more than row operations"
	case s.speaksOfRows(l, scope.Sentence):
		return ""
	}
	aboutRows := c.holds || s.speaksOfRows(l, scope.Exercise)
	switch sameShape := s.a.Shape() == s.b.Shape(); {
	case sameShape && isSquare(s.a) && (!aboutRows || b.mend == nil) && differing(characteristic(s.Meter, s.a), characteristic(s.Meter, s.b)) == nil:
		return "the matrices may be similar, not row equivalent"
	case !aboutRows && sameShape && isSymmetric(s.a) && isSymmetric(s.b) && differing(s.b, number.Identity(s.b.Order())) != nil:
		return "the matrices may be congruent, not row equivalent"
	case !aboutRows && sameShape && s.mayBeColumnStep(b):
		return "it may stand for column operations"
	case !aboutRows && (c.notes != nil || l.Scope.Words(scope.Paragraph).Mention(mapWords)):
		return "its arrow may be a map"
	}
	isSlip := b.mend != nil && b.mend.likelihood(b.value) >= offByOne
	advances := isEchelon(s.b) && (!isEchelon(s.a) || isReduced(s.Meter, s.b))
	signs := []bool{aboutRows, c.holds, c.arrow.key == "∼", advances, isSlip, s.keepsRow(), s.goesOn && b.mend != nil}
	if !aboutRows && c.arrow.key != "∼" && !advances || len(slices.DeleteFunc(signs, func(sign bool) bool { return !sign })) < 2 {
		return "nothing shows that it is a row reduction"
	}
	return ""
}

// mayAssumeRoot recognises a row that vanishes because a parameter is a root of some equation, as an eigenvalue is.
func (s *step) mayAssumeRoot(b blame) bool {
	isRoot := func(name string) bool { return strings.ContainsAny(name, "λωφζ") }
	return b.isGeneric && rank(s.Meter, s.b) < rank(s.Meter, s.a) && (b.mend == nil || slices.ContainsFunc(s.setting.parameters, isRoot))
}

// mayBeColumnStep reports whether column operations explain the step. Any two wide matrices of full rank
// are column equivalent, so for those it asks for a column echelon form, or a change in one column alone.
func (s *step) mayBeColumnStep(b blame) bool {
	from, to := s.a.Transposed(), s.b.Transposed()
	changed := 0
	for i := range from.Shape().Rows {
		changed += min(1, len(differing(row(from, i), row(to, i))))
	}
	return areEquivalent(s.Meter, from, to) && (changed == 1 || b.mend == nil && isEchelon(to) || !isEchelon(s.b) && !s.keepsRow())
}

// keepsRow reports whether a row of three entries or more is left as it was.
func (s *step) keepsRow() bool {
	for i := range s.b.Shape().Rows {
		if kept := row(s.b, i); kept.Len() > 2 && !every(kept, vanishes) && differing(row(s.a, i), kept) == nil {
			return true
		}
	}
	return false
}
