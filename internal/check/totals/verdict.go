package totals

import (
	"fmt"
	"math"
	"slices"

	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/result"
)

// A verdict is that on one number of a table, before it is a link.
type verdict struct {
	kind     result.LinkKind
	row      *cell
	stated   printed.Number
	computed float64
	terms    []*cell // if they are in its row
	operands []*cell // all that it is computed from, in any row
	result.Verdict
	headline string // empty if another verdict has the finding
	details  []string
	suspect  *cell // where the finding stands, if not at the number
	tight    bool  // a misprint of a last digit would fail
}

// Digits of agreement that show a row with no label to be one of totals.
const (
	enoughEvidence = 4.5
	someEvidence   = 0.6
)

// isMeant reports whether a margin was meant as totals, given the margins that cross it.
func (m *margin) isMeant(crossing []*margin) bool {
	holding, missing := m.holding(), m.count(misses)
	if m.label != nil && (m.label.isBareTotal() || holding > 0 && m.evidence() >= 1) && holding >= missing {
		return true
	}
	if m.label != nil && m.label.isBareTotal() && holding == 0 && missing == 1 {
		return true // sum.isSlip decides
	}
	if m.label == nil && holding >= 3 && holding >= 3*missing && m.evidence() >= enoughEvidence+1 {
		return true
	}
	return slices.ContainsFunc(crossing, func(c *margin) bool { // the two share the grand total
		isLabelled := m.label != nil && c.label != nil
		return m.meets(c) && holding+c.holding() > missing+c.count(misses) &&
			(isLabelled || min(m.evidence(), c.evidence()) >= someEvidence && m.evidence()+c.evidence() >= enoughEvidence)
	})
}

func (m *margin) meets(other *margin) bool {
	return len(m.sums) > 0 && len(other.sums) > 0 && m.sums[len(m.sums)-1].total == other.sums[len(other.sums)-1].total
}

// isSlip reports whether a sum that misses looks mistaken, rather than like another kind of summary.
func (s *sum) isSlip(m *margin) bool {
	lowest, highest, product, squares := math.Inf(1), math.Inf(-1), 1.0, 0.0
	whole, net := s.total.Whole && !s.total.Percent, 2*s.terms[0].Value-s.value
	for _, term := range s.terms {
		lowest, highest, product, squares = min(lowest, term.Value), max(highest, term.Value), product*term.Value, squares+term.Value*term.Value
		whole = whole && term.Whole
	}
	total, near := printed.Exactly(s.total.Value).Widened(s.half), math.Abs(s.miss())/max(math.Abs(s.value), math.Abs(s.total.Value))
	gives := func(x float64) bool { return total.Meets(printed.Exactly(x)) }
	mayBeMean := total.Meets(printed.Range{Lo: lowest, Hi: highest}) && (lowest >= 0 || near > 0.1) && !(whole && m.holding() >= 2 && isTransposed(s.total.String(), s.total.Like(s.value, 0)))
	// One term may be a discount, or be counted within another.
	isSetApart := slices.ContainsFunc(s.terms, func(c *cell) bool {
		return gives(s.value-2*c.Value) && !whole || gives(s.value-c.Value) && len(s.terms) > 2 && c.Value > 9
	})
	switch {
	case s.gapped, s.measure, mayBeMean, m.isColumn && gives(product), gives(net), isSetApart, !whole && gives(math.Sqrt(squares)):
		return false
	case m.holding() == 0:
		return near <= 0.2
	}
	return near <= 0.4 || whole && m.holding() >= 2 && s.total.Value > highest
}

// isTransposed reports whether two numerals have the same digits.
func isTransposed(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}

var (
	roundingWords = scope.PhrasesOf(`round*, thousand*, million*, billion*, 000*`)
	estimateWords = scope.PhrasesOf(`expected, estimate*, weighted`)
	// These suggest rounding only in the sentence that leads to the table.
	amountWords = scope.PhrasesOf(`expected, estimate*, weighted, percent*, per cent, %, $, £, €, approx*`)
)

// judge returns the verdicts on a grid. Words is the text around it.
func (g grid) judge(words func() scope.Words) (verdicts []*verdict) {
	if len(g) == 0 {
		return nil
	}
	rows, columns := g.margins(false), g.transposed().margins(true)
	var meant []*margin
	for i, margins := range [2][]*margin{rows, columns} {
		for _, m := range margins {
			if m.isMeant([2][]*margin{columns, rows}[i]) {
				meant = append(meant, m)
			}
		}
	}
	if meant == nil {
		return g.sharesOfHeadings()
	}
	isCounts := g.holdsCounts(meant, words())
	of := map[*sum]*verdict{}
	var missing [2][]*sum // down a column, and along a row
	for _, m := range meant {
		for _, s := range m.sums {
			v := s.verdict(m, isCounts)
			if of[s] = v; s.fit != exact && (isCounts || s.fit == misses) {
				if m.isColumn {
					missing[1] = append(missing[1], s)
				} else {
					missing[0] = append(missing[0], s)
				}
			}
			verdicts = append(append(verdicts, v), s.shares(m)...)
		}
	}
	if len(missing[0]) == 1 && len(missing[1]) == 1 {
		pinpoint(missing[0][0], missing[1][0], of)
	}
	verdicts = append(g.sharesOfHeadings(), verdicts...)
	return slices.DeleteFunc(verdicts, func(v *verdict) bool { return v.Verdict == result.Skipped })
}

// holdsCounts reports whether a table's whole numbers are exact: most of its sums are, and nothing speaks of rounding.
func (g grid) holdsCounts(meant []*margin, words scope.Words) bool {
	exactly, nearly := 0, 0
	for _, m := range meant {
		exactly, nearly = exactly+m.count(exact), nearly+m.count(rounded)
	}
	isSmall := len(meant) == 1 && len(meant[0].sums) == 1 && meant[0].sums[0].value < 50
	return (exactly >= 2*nearly || isSmall) && !words.Before.LastSentence().Has(amountWords) && !words.After.Has(roundingWords) && !words.Before.Has(roundingWords) &&
		!slices.ContainsFunc(g, func(row []*cell) bool {
			return slices.ContainsFunc(row, func(c *cell) bool { return c.words.Has(roundingWords) || c.words.Has(estimateWords) })
		})
}

func (s *sum) isOfCounts() bool {
	isRounded := func(c *cell) bool { return !c.Whole || c.Percent || c.From != c.Digits }
	return !isRounded(s.total) && !slices.ContainsFunc(s.terms, isRounded) && s.allowed <= float64(len(s.terms)) && s.total.Value != 100 && s.value != 100
}

func (s *sum) verdict(m *margin, isCounts bool) *verdict {
	v := &verdict{kind: result.TotalLink, row: s.total, stated: s.total.Number, computed: s.value, operands: s.terms, Verdict: result.Holds}
	line := "column"
	if m.isColumn {
		line, v.terms = "row", s.terms
	}
	isExact := isCounts && s.isOfCounts()
	if v.tight = isExact && m.count(exact) > 2; s.fit == exact {
		return v
	}
	v.headline = fmt.Sprintf("the %s adds up to %s, not %s", line, s.total.Like(s.value, 2), s.total.Number)
	v.details = []string{s.spelledOut()}
	switch {
	case s.fit == rounded && !isExact:
		v.Verdict = result.Loose
	case s.isSlip(m):
		v.Verdict = result.Fails
	default:
		v.Verdict = result.Skipped
	}
	return v
}

func (s *sum) spelledOut() string {
	const longest = 10
	text := s.terms[0].String()
	for i, term := range s.terms[1:] {
		if i < longest-2 || i == len(s.terms)-2 {
			text += " + " + term.String()
		} else if i == longest-2 {
			text += " + …"
		}
	}
	return text + " = " + s.total.Like(s.value, 2)
}

// needs returns the value of one of its cells that would make a sum right.
func (s *sum) needs(c *cell) float64 {
	if c == s.total {
		return s.value
	}
	return c.Value + s.miss()
}

// pinpoint makes one finding of a column and a row that both miss, if one new value of the cell where they cross mends both.
func pinpoint(column, row *sum, of map[*sum]*verdict) {
	for _, c := range append(row.terms, row.total) {
		if c != column.total && !slices.Contains(column.terms, c) {
			continue
		}
		if a, b := row.needs(c), column.needs(c); math.Abs(a-b) <= min(row.allowed+column.allowed, math.Abs(a-c.Value)/2) {
			v := of[row]
			v.headline = fmt.Sprintf("the totals of its row and its column both need %s here, not %s", c.Like(a, 0), c.Number)
			v.details = []string{
				fmt.Sprintf("row:    %s, against %s", row.spelledOut(), row.total.Number),
				fmt.Sprintf("column: %s, against %s", column.spelledOut(), column.total.Number),
			}
			v.Verdict, v.suspect = result.Fails, c
			of[column].Verdict, of[column].headline = result.Fails, ""
		}
		return
	}
}
