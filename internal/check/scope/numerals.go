package scope

import (
	"math"
	"slices"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/tex"
)

// A moment is a place in a section: the token-th of its passage-th passage with mathematics.
type moment struct{ passage, token int }

// A mention is where a numeral first stands in some role in a passage.
type mention struct {
	moment
	lo, hi float64 // the least and the most that it has stood for there
}

// numerals is what a section has shown of its numerals so far.
type numerals struct{ rounded, results, percentages, decimals mentions }

// mentions lists those of each numeral, in reading order.
type mentions map[string][]mention

// remembered is for how many later passages a mention counts. Further on, the same digits are likely another number.
const remembered = 12

func (m *mentions) add(numeral string, at moment, value float64) {
	if *m == nil {
		*m = mentions{}
	}
	all := (*m)[numeral]
	if len(all) == 0 || all[len(all)-1].passage != at.passage {
		(*m)[numeral] = append(all, mention{at, value, value})
		return
	}
	last := &all[len(all)-1]
	last.token, last.lo, last.hi = min(last.token, at.token), min(last.lo, value), max(last.hi, value)
}

// before returns what the numeral has stood for shortly before a moment, if it was mentioned.
func (m mentions) before(numeral string, at moment) (lo, hi float64, found bool) {
	all := m[numeral]
	first, _ := slices.BinarySearchFunc(all, at.passage-remembered, func(m mention, passage int) int { return m.passage - passage })
	lo, hi = math.Inf(1), math.Inf(-1)
	for _, m := range all[first:] {
		if m.passage > at.passage || m.passage == at.passage && m.token >= at.token {
			break
		}
		lo, hi, found = min(lo, m.lo), max(hi, m.hi), true
	}
	return lo, hi, found
}

var hedges = tex.Words(`about approximately approx roughly around nearly almost circa`)

// noteNumerals records which numerals a passage calls approximate, and which it prints as percentages.
func (t *Tracker) noteNumerals(p *passage.Passage) {
	tokens := p.Tokens
	for i := range tokens {
		if !tokens[i].IsQuantity() {
			continue
		}
		at, next := moment{t.passages, i}, &tex.Token{Kind: tex.Gap}
		if i+1 < len(tokens) {
			next = &tokens[i+1]
		}
		if next.Is("%") || next.Key == "percent" {
			t.percentages.add(tokens[i].Key, at, 0)
		}
		if !tokens[i].IsInteger() && p.Spans[tokens[i].Span].Kind != manuscript.Prose && (i == 0 || !tokens[i-1].Is("$")) {
			t.decimals.add(tokens[i].Key, at, 0)
		}
		before := p.VisibleBefore(i)
		if before >= 0 && tokens[before].IsOneOf("-") {
			before = p.VisibleBefore(before)
		}
		// "About 100 people" are 100 in the sums that follow.
		isHedged := before >= 0 && (tokens[before].Key == "≈" || hedges.Has(&tokens[before]) && !tokens[i].IsInteger())
		if isHedged && !next.IsOperator() || next.Is("…") {
			t.rounded.add(tokens[i].Key, at, 0)
		}
	}
}

// NoteRounded records that this statement gives a numeral as the rounding of a value that is not known.
func (s *Scope) NoteRounded(numeral string) { s.tracker.rounded.add(numeral, s.start, 0) }

// ShowsRounded reports whether the text has lately given a numeral as the rounding of something.
func (s *Scope) ShowsRounded(numeral string) bool {
	_, _, found := s.tracker.rounded.before(numeral, s.start)
	return found
}

// NoteResult records that this statement gives a numeral as a result, whose size before any rounding is known.
func (s *Scope) NoteResult(numeral string, size float64) {
	s.tracker.results.add(numeral, s.start, size)
}

// Result returns the least and the most that a numeral has lately stood for as a result, if it has.
func (s *Scope) Result(numeral string) (lo, hi float64, found bool) {
	return s.tracker.results.before(numeral, s.start)
}

// ShowsPercentage reports whether the text has lately printed a numeral as a percentage.
func (s *Scope) ShowsPercentage(numeral string) bool {
	_, _, found := s.tracker.percentages.before(numeral, s.start)
	return found
}

// ShowsInFormula reports whether a formula has lately printed a decimal, other than as a price.
func (s *Scope) ShowsInFormula(numeral string) bool {
	_, _, found := s.tracker.decimals.before(numeral, s.start)
	return found
}
