// Package significance holds a reported p-value to the statistic and the degrees of freedom that stand before it.
package significance

import (
	"fmt"
	"math"
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// Checker is the checker of reported tests.
var Checker = printed.Checker(func(t *tex.Token) bool { return t.Key == "p" || t.Key == "P" || t.Key == "ns" || t.Key == "n" }, read)

// A pValue is what a text says of p: that it is a number, or below or above one.
type pValue struct {
	printed.Number
	relation string
	named    bool // it is called a p-value, and so is no proportion
	inWords  bool // "ns", for p > .05
}

// fits reports whether a p in the range would be reported so.
func (p pValue) fits(computed printed.Range) bool {
	switch p.relation {
	case "<", "≤":
		return computed.Lo <= p.Value
	case ">", "≥":
		return computed.Hi >= p.Value
	}
	return computed.Meets(p.Range())
}

func read(t printed.Text, at int) []*check.Link {
	p, ok := readPValue(t, at)
	if !ok {
		return nil
	}
	s, ok := statisticBefore(t, at, p.named)
	if !ok || p.inWords && !s.bracketed || isSampleSizeFormula(s, p) || t.Scope(s.from, p.To).Words(scope.Sentence).Mention(listed) {
		return nil
	}
	size := math.Abs(s.value.Value)
	usual := s.tail(size)
	possible := printed.Range{Lo: s.tail(size + s.value.Half), Hi: s.tail(max(size-s.value.Half, 0))}
	l := t.Link(result.TestLink, printed.Side(s.from, s.to), usual, p.Number)
	if p.fits(possible) {
		return []*check.Link{l}
	}
	headline := fmt.Sprintf("%s gives p = %s, not p %s %s", s, p.Like(usual, 1), p.relation, p)
	details := []string{fmt.Sprintf("as the statistic is rounded, p is between %s and %s", p.Like(possible.Lo, 2), p.Like(possible.Hi, 2))}
	half := possible.Scaled(0.5)
	switch sides := sidesStated(t, l.Scope, s); {
	case s.isSymmetric() && sides != twoSided && (p.fits(half) || p.relation == "=" && p.fits(complement(half))):
		if sides == oneSided || !s.bracketed { // a worked example gives its sides in its hypotheses
			return []*check.Link{l}
		}
		details = append(details, "the printed p fits a one-sided test, but the text speaks of none")
	case s.isSymmetric() && sides == oneSided:
		details = append(details, "a one-sided test gives p = "+p.Like(usual/2, 1))
	case !s.isSigned() && (sides != unstated || !s.bracketed) && p.relation == "=" && fitsOtherTail(p, possible):
		return []*check.Link{l}
	}
	if !s.bracketed && p.relation == "=" && p.Half < 1e-4 && possible.Widened(p.Half).Meets(p.Range()) {
		printed.Loosen(l, "it holds only if a rounded tail was doubled", headline)
	} else {
		printed.Fail(l, headline, details...)
	}
	return []*check.Link{l}
}

var listed = scope.PhrasesOf(`respectively`)

// isSampleSizeFormula recognises a critical z beside a proportion, as in "z = 1.96, p = 0.5".
func isSampleSizeFormula(s statistic, p pValue) bool {
	return s.family == normal && !p.named && p.relation == "=" && slices.Contains([]float64{1.64, 1.645, 1.65, 1.96, 2.576, 2.58}, s.value.Value)
}

func complement(p printed.Range) printed.Range { return printed.Range{Lo: 1 - p.Hi, Hi: 1 - p.Lo} }

// fitsOtherTail covers a test of variances, which may take the lower tail or double either.
func fitsOtherTail(p pValue, upper printed.Range) bool {
	return p.fits(upper.Scaled(2)) || p.fits(complement(upper)) || p.fits(complement(upper).Scaled(2))
}

type sides uint8

const (
	unstated sides = iota
	oneSided
	twoSided
)

var (
	oneSidedWords = scope.PhrasesOf(`one sided, one tail*, 1 sided, 1 tail*, onesided, single tail*, directional, left tail*, right tail*, upper tail*, lower tail*`)
	oneSidedTests = scope.PhrasesOf(`equivalence, tost, inferiority, noninferiority, superiority, critical`)
	twoSidedWords = scope.PhrasesOf(`two sided, two tail*, 2 sided, 2 tail*`)
)

// sidesStated goes by the report's own sentence. Failing that, a paper may say once that its tests are one-sided.
func sidesStated(t printed.Text, around *scope.Scope, s statistic) sides {
	sentence := around.Words(scope.Sentence)
	within := scope.PhrasingOf(t.Source(s.from, min(s.to+maxDistance, len(t.Tokens))))
	within, _ = within.Cut()
	switch {
	case sentence.Mention(oneSidedWords) || sentence.Mention(oneSidedTests) || within.Has(oneSidedWords):
		return oneSided
	case sentence.Mention(twoSidedWords) || within.Has(twoSidedWords):
		return twoSided
	case speaksOfOneSide(t.Doc):
		return oneSided
	}
	return unstated
}
