package locate

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/math/tex"
)

// Sort is the sort of thing that a hole takes.
type Sort uint8

const (
	Numbers  Sort = iota // what has a value with no symbol declared
	Formula              // any expression
	Words                // text
	Numerals             // anything with a numeral in it
)

// AnyCount is the Count of a hole that takes one quantity, or as many cells as it finds.
const AnyCount = math.MaxInt

// A Want describes what one hole takes.
type Want struct {
	Sort    Sort
	Count   int  // of numbers, or of cells that hold words
	Width   int  // of a lone word or phrase, in tokens
	Garbled bool // a hole for numbers may take a side that cannot be read
}

// A Term is the tokens From up to To of a passage, taken by a hole.
type Term struct {
	Passage  *passage.Passage
	From, To int
	Node     *tex.Node // nil for words
	Operand  bool      // it is only part of a side
	Word     *NumberWord
}

// A Take is what one hole took.
type Take struct {
	Terms []Term
	Cells bool // the terms are the entries of one list, not the sides of a chain
	Rows  int  // of a matrix that is written as a list of lists
}

// A Match is one place that a locator fits.
type Match struct {
	Passage *passage.Passage
	End     int // the token after it
	Takes   []Take
	Reach   Reach
}

// Reach is the most that a gap of a locator has skipped. The further, the likelier that it has come to another number.
type Reach uint8

const (
	Adjacent Reach = iota
	PastWords
	PastComma
	PastClause
)

func endsClause(t *tex.Token) bool { return t.IsOneOf(".,;:?!") }

// A matcher tries one locator on one passage, by backtracking.
type matcher struct {
	p      *passage.Passage
	l      *Locator
	wants  []Want
	takes  []Take
	end    int
	reach  Reach
	widely bool            // see [Index.Find]
	failed map[[2]int]bool // gaps and tokens from which the rest cannot match
}

func (m *matcher) at(i int) (Match, bool) {
	if m.takes == nil {
		m.takes = make([]Take, m.l.Holes)
	}
	if m.reach = Adjacent; m.p.InsideSide(i) || m.endsSideInProse(i) || !m.rest(0, i) {
		return Match{}, false
	}
	return Match{m.p, m.p.VisibleBefore(m.end) + 1, slices.Clone(m.takes), m.reach}, true
}

// endsSideInProse recognises the p of "1-p=0.3" where that is not marked as a formula.
func (m *matcher) endsSideInProse(i int) bool {
	t := m.p.Tokens
	return i > 0 && i+1 < len(t) && t[i].Kind == tex.Word && t[i+1].Kind == tex.Relation && t[i-1].IsOperator() &&
		(!t[i].Spaced || i > 1 && (t[i-2].Kind == tex.Number || len(t[i-2].Key) == 1))
}

// rest reports whether the parts from k on match from token i.
func (m *matcher) rest(k, i int) bool {
	i = m.p.Visible(i)
	if k == len(m.l.parts) {
		m.end = i
		return !m.p.InsideSide(i)
	}
	switch part := m.l.parts[k]; part.kind {
	case literal:
		end, ok := m.literal(part.text, i)
		return ok && m.rest(k+1, end) || m.widely && m.subtracted(k, i)
	case gap:
		return m.gap(k, i)
	case pass:
		return m.hole(k, i, Want{Sort: Numerals}, func(end int, _ Take) bool { return m.rest(k+1, end) })
	default:
		return m.hole(k, i, m.wants[part.hole], func(end int, take Take) bool {
			m.takes[part.hole] = take
			return m.rest(k+1, end)
		})
	}
}

// subtracted lets +{} match a term that is subtracted, whose hole then takes the minus sign.
func (m *matcher) subtracted(k, i int) bool {
	text, adds := strings.CutSuffix(m.l.parts[k].text, "+")
	if !adds || k+1 == len(m.l.parts) || m.l.parts[k+1].kind == gap {
		return false
	}
	end, ok := m.literal(text, i)
	return ok && m.p.InsideSide(end) && m.p.Tokens[end].Is("-") && m.rest(k+1, end)
}

func (m *matcher) literal(text string, i int) (end int, ok bool) {
	for ; text != ""; i = m.p.Visible(i + 1) {
		if i == len(m.p.Tokens) {
			return 0, false
		}
		t := &m.p.Tokens[i]
		for _, printed := range t.Key {
			wanted, size := utf8.DecodeRuneInString(text)
			if size == 0 || alike(wanted) != alike(printed) && (t.Kind == tex.Letter || foldRune(wanted) != foldRune(printed)) {
				return 0, false
			}
			text = text[size:]
		}
	}
	return i, true
}

// gap skips as little as it can, in whole sides, and never a numeral.
func (m *matcher) gap(k, i int) bool {
	if m.p.InsideSide(i) {
		return false
	}
	for reach := Adjacent; i < len(m.p.Tokens) && !m.failed[[2]int{k, i}]; i = m.p.Visible(i + 1) {
		if !m.p.InsideSide(i) && m.rest(k+1, i) {
			m.reach = max(m.reach, reach)
			return true
		}
		switch t := &m.p.Tokens[i]; {
		case !endsClause(t) || m.p.InsideSide(i):
			reach = max(reach, PastWords)
		case t.Is(","):
			reach = max(reach, PastComma)
		default:
			reach = PastClause
		}
		if m.failed == nil {
			m.failed = map[[2]int]bool{}
		}
		m.failed[[2]int{k, i}] = true
		if m.p.Tokens[i].IsQuantity() || m.p.Tokens[i].Key == "≠" {
			break
		}
	}
	return false
}

// WordsWant describes a hole for the given words or phrases.
func WordsWant(words []string) Want {
	return Want{Sort: Words, Count: len(words), Width: len(tex.LexProse(nil, words[0], 0))}
}

// Says reports whether the term is the given word or phrase, whatever its case.
func (t Term) Says(phrase string) bool {
	printed := fold(tex.Spelling(t.Passage.Tokens[t.From:t.To]))
	wanted := spellings(phrase)
	return printed == fold(wanted[0]) || printed == fold(wanted[1])
}
