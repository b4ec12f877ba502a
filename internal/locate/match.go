package locate

import (
	"math"
	"slices"
	"sort"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/passage"
	"github.com/reckon/reckon/internal/tex"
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
}

// A Match is one place that a locator fits.
type Match struct {
	Passage *passage.Passage
	End     int // the token after it
	Takes   []Take
}

// A matcher tries one locator on one passage, by backtracking.
type matcher struct {
	p      *passage.Passage
	l      *Locator
	wants  []Want
	takes  []Take
	end    int
	failed map[[2]int]bool // gaps and tokens from which the rest cannot match
}

func (m *matcher) at(i int) (Match, bool) {
	if m.takes == nil {
		m.takes = make([]Take, m.l.Holes)
	}
	if m.p.InsideSide(i) || m.endsSideInProse(i) || !m.rest(0, i) {
		return Match{}, false
	}
	return Match{m.p, m.p.VisibleBefore(m.end) + 1, slices.Clone(m.takes)}, true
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
		return ok && m.rest(k+1, end)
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
	for ; i < len(m.p.Tokens) && !m.failed[[2]int{k, i}]; i = m.p.Visible(i + 1) {
		if !m.p.InsideSide(i) && m.rest(k+1, i) {
			return true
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

// hole offers each thing that the hole at part k can take from token i, the largest first, until one is accepted.
func (m *matcher) hole(k, i int, want Want, accept func(end int, take Take) bool) bool {
	p, parts := m.p, m.l.parts
	if want.Count > 1 && p.Table != nil {
		if end, cells := cellsFrom(p, i, want); cells != nil && accept(end, Take{cells, true}) {
			return true
		}
	}
	if i == len(p.Tokens) {
		return false
	}
	afterText := k > 0 && parts[k-1].kind == literal
	direct := afterText || k+1 < len(parts) && parts[k+1].kind == literal
	if want.Sort == Words {
		end := i
		for range want.Width {
			end = min(p.Visible(end)+1, len(p.Tokens))
		}
		return direct && want.Count == 1 && accept(end, Take{Terms: []Term{{Passage: p, From: i, To: end}}})
	}
	if word, end := numberWord(p, i); word != nil {
		whole := !isPartOfPhrase(p, i, end, afterText, k+1 < len(parts) && parts[k+1].kind == literal)
		return direct && whole && (want.Count <= 1 || want.Count == AnyCount) && accept(end, Take{Terms: []Term{{Passage: p, From: i, To: end, Word: word}}})
	}
	chain, first := p.SideOf(i)
	if chain == nil {
		return false
	}
	// Where no text leads up to the hole, a mere name is not what it is looking for.
	notable := func(n *tex.Node) bool {
		return afterText || p.HasQuantity(n.From, n.To) || want.Sort == Formula && n.Op != tex.Symbol
	}
	if side := chain[first]; p.Visible(side.From) == i {
		var terms []Term
		for _, s := range chain[first:] {
			if len(terms) > 0 && !p.Tokens[s.Relation].Equates() || want.Sort == Numbers && !s.Root.IsNumeric() && !(want.Garbled && s.Unreadable != "") {
				break
			}
			terms = append(terms, Term{Passage: p, From: s.From, To: s.To, Node: s.Root})
		}
		least := slices.IndexFunc(terms, func(t Term) bool { return notable(t.Node) || direct && want.Sort == Numerals && parts[k].kind == pass })
		for j := least; least >= 0 && j < len(terms); j++ {
			n := len(terms) - (j - least)
			if parts[k].kind == pass { // it leaves as much as it can to be checked
				n = j + 1
			}
			if accept(terms[n-1].To, Take{Terms: terms[:n]}) {
				return true
			}
		}
	}
	for n := m.child(chain[first].Root, i); n != nil; n = m.child(n, i) {
		if p.Visible(n.From) == i && (want.Sort != Numbers || n.IsNumeric()) &&
			accept(n.To, Take{Terms: []Term{{Passage: p, From: n.From, To: n.To, Node: n, Operand: true}}}) {
			return true
		}
	}
	// In w = \sqrt{k/m} \approx 21.9, the number is still what w equals.
	if side := chain[first]; want.Sort == Numbers && afterText && p.Visible(side.From) == i && first > 0 && p.Tokens[side.Relation].Equates() &&
		!side.Root.IsNumeric() && first+1 < len(chain) && p.Tokens[chain[first+1].Relation].Equates() {
		return m.hole(k, p.Visible(chain[first+1].From), want, accept)
	}
	return false
}

// child returns the argument of n that holds token i, or nil.
func (m *matcher) child(n *tex.Node, i int) *tex.Node {
	args := n.Args
	if len(args) > 2 {
		args = args[sort.Search(len(args)-1, func(j int) bool { return args[j].To > i }):][:1]
	}
	for _, arg := range args {
		if arg.From <= i && i < arg.To {
			return arg
		}
	}
	return nil
}

// WordsWant describes a hole for the given words or phrases.
func WordsWant(words []string) Want {
	return Want{Sort: Words, Count: len(words), Width: len(tex.LexProse(nil, words[0], 0))}
}

// Says reports whether the term is the given word or phrase, whatever its case.
func (t Term) Says(phrase string) bool {
	printed := fold(tex.Spelling(t.Passage.Tokens[t.From:t.To]))
	return printed == fold(tex.Spelling(tex.LexProse(nil, phrase, 0))) || printed == fold(tex.Spelling(tex.LexMath(nil, phrase, 0)))
}
