package locate

import (
	"index/suffixarray"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/reckon/reckon/internal/check/passage"
)

// An Index is a section's parsed passages, ready to be searched from many goroutines.
type Index struct {
	passages     []*passage.Passage
	search       func() *search
	tablesByCell func() map[string][]int
	columns      sync.Map // whether a column's locator matches only once, by locator
}

// A search finds a literal in time that does not grow with the section.
type search struct {
	text   *suffixarray.Index // of the folded keys of all visible tokens
	starts []int32            // where each of those tokens starts in it
	spots  []spot
}

// A spot is a token of a passage.
type spot struct{ passage, token int32 }

// NewIndex indexes passages, when they are first searched.
func NewIndex(passages []*passage.Passage) *Index {
	return &Index{passages: passages, search: sync.OnceValue(func() *search {
		count := 0
		for _, p := range passages {
			count += len(p.Tokens)
		}
		s := &search{starts: make([]int32, 0, count), spots: make([]spot, 0, count)}
		var text []byte
		for n, p := range passages {
			for i := range p.Tokens {
				if t := &p.Tokens[i]; t.Visible() {
					s.starts, s.spots = append(s.starts, int32(len(text))), append(s.spots, spot{int32(n), int32(i)})
					text = append(text, fold(t.Key)...)
				}
			}
			text = append(text, '\n')
		}
		s.text = suffixarray.New(text)
		return s
	}), tablesByCell: sync.OnceValue(func() map[string][]int { return tablesByCell(passages) })}
}

// spotAt returns the token that holds an offset of the search text, and whether it starts there.
func (s *search) spotAt(offset int) (spot, bool) {
	i := sort.Search(len(s.starts), func(i int) bool { return int(s.starts[i]) > offset }) - 1
	return s.spots[i], int(s.starts[i]) == offset
}

// rare is the number of places up to which a literal is cheap to try.
const rare = 64

// anchor returns the part of l that is the best literal to search for, or -1
// if it has none, and whether that literal is rare.
func (ix *Index) anchor(l *Locator, widely bool) (best int, isRare bool) {
	best, fewest := -1, rare+1
	for i, p := range l.parts {
		if p.kind != literal || widely && strings.HasSuffix(p.text, "+") { // that may be printed as a minus
			continue
		}
		n := len(ix.search().text.Lookup([]byte(fold(p.text)), rare))
		if n < fewest || n == fewest && len(p.text) > len(l.parts[best].text) {
			best, fewest = i, n
		}
	}
	return best, fewest < rare
}

// Find returns every match of l, in reading order. There is one Want for each hole.
//
// Only if l finds nothing, or one number for a list, may its holes take more widely: a
// list in prose, or an operand with the minus sign before it.
func (ix *Index) Find(l *Locator, wants []Want) []Match {
	matches := ix.find(l, wants, false)
	if len(matches) == 0 || slices.ContainsFunc(matches, func(m Match) bool { return m.lacksList(wants) }) {
		return ix.find(l, wants, true)
	}
	return matches
}

func (ix *Index) find(l *Locator, wants []Want, widely bool) []Match {
	var matches []Match
	var m matcher
	tried := 0 // no later match in m's passage starts before this token
	scan := func(p *passage.Passage, from, to int) {
		if m.p != p {
			m, tried = matcher{p: p, l: l, wants: wants, widely: widely}, 0
		}
		for i := p.Visible(max(from, tried)); i < to; i = p.Visible(tried) {
			tried = i + 1
			if match, ok := m.at(i); ok {
				matches, tried = append(matches, match), max(match.End, tried)
			}
		}
	}
	anchor, _ := ix.anchor(l, widely)
	if anchor < 0 {
		for _, p := range ix.passages {
			scan(p, 0, len(p.Tokens))
		}
		return matches
	}
	offsets := ix.search().text.Lookup([]byte(fold(l.parts[anchor].text)), -1)
	slices.Sort(offsets)
	for _, offset := range offsets {
		if at, starts := ix.search().spotAt(offset); starts {
			p := ix.passages[at.passage]
			floor := 0
			if m.p == p {
				floor = tried
			}
			start := earliestStart(p, l.parts[:anchor], int(at.token), floor)
			if widely && anchor > 0 {
				start = min(start, listStart(p, start))
			}
			scan(p, start, int(at.token)+1)
		}
	}
	return matches
}

// earliestStart bounds where a match can start if the given parts end at
// token i. Only holes and literals pass numerals, so it is never far back.
func earliestStart(p *passage.Passage, parts []part, i, floor int) int {
	if len(parts) == 0 {
		return i
	}
	if p.Table != nil {
		return 0 // a hole may take many cells
	}
	statements := 1
	for _, part := range parts {
		statements += part.numerals
		if part.kind == hole || part.kind == pass {
			statements++
		}
	}
	for i > floor && statements > 0 {
		i--
		if p.Tokens[i].IsQuantity() {
			if chain, _ := p.SideOf(i); chain != nil {
				i = min(i, chain[0].From)
			}
			statements--
		}
	}
	return i
}

// Nearest returns the stretch of text that shares the most with l's literals, or a nil passage.
func (ix *Index) Nearest(l *Locator) (p *passage.Passage, from, to int) {
	const gram, window = 3, 60
	var hits []struct{ offset, gram int }
	grams := 0
	for _, part := range l.parts {
		text := fold(part.text)
		for i := 0; i < len(text) && (i == 0 || i+gram <= len(text)) && grams < 200; i++ {
			for _, offset := range ix.search().text.Lookup([]byte(text[i:min(i+gram, len(text))]), 4*rare) {
				hits = append(hits, struct{ offset, gram int }{offset, grams})
			}
			grams++
		}
	}
	sort.SliceStable(hits, func(i, j int) bool { return hits[i].offset < hits[j].offset })
	best := 0
	for i, first := range hits {
		start, _ := ix.search().spotAt(first.offset)
		// Count the grams that follow in the locator's order.
		score, last, end := 0, -1, start
		for _, h := range hits[i:min(i+4*window, len(hits))] {
			at, _ := ix.search().spotAt(h.offset)
			if h.offset > first.offset+window+grams || at.passage != start.passage {
				break
			}
			if h.gram > last && (last < 0 || h.gram <= last+2*gram) {
				score, last, end = score+1, h.gram, at
			}
		}
		if score > best {
			best, p, from, to = score, ix.passages[start.passage], int(start.token), int(end.token)+1
		}
	}
	return p, from, to
}
