package outputs

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/reckon/reckon/internal/manuscript/notebook"
	"github.com/reckon/reckon/internal/math/tex"
)

// How alike two texts must be for one to count as an edit of the other.
const (
	sameSentence = 0.6
	sameCode     = 0.5
)

// wordsOf returns the set of a text's names and numerals, in lower case.
func wordsOf(text string) map[string]bool {
	words := map[string]bool{}
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		words[word] = true
	}
	return words
}

// shareIn returns the share of some words that are among others.
func shareIn(words, others map[string]bool) float64 {
	n := 0
	for word := range words {
		if others[word] {
			n++
		}
	}
	return float64(n) / float64(max(len(words), 1))
}

// cellIn returns the Markdown cell of an earlier version that has the same number in much the same sentence.
func (m *mention) cellIn(old *version) (found *cell) {
	best, bestRank := sameSentence, 0
	for _, c := range old.cells {
		if c.Kind != notebook.Markdown {
			continue
		}
		// Among cells that fit equally, prefer the same id, and then the same place.
		rank := -c.away(m.cell)
		if c.ID != "" && c.ID == m.cell.ID {
			rank = 1
		}
		if share := m.likenessOf(c); share > best || share == best && (found == nil || rank > bestRank) {
			found, best, bestRank = c, share, rank
		}
	}
	return found
}

// likenessOf returns how much of the mention's sentence stands around its numeral in a cell; it is 2 for the same text.
func (m *mention) likenessOf(c *cell) (best float64) {
	const around = 300 // bytes
	text := c.text()
	if text == m.cell.text() {
		return 2
	}
	if m.words == nil {
		from, to := m.context()
		words := slices.DeleteFunc(slices.Clone(m.tokens()[from:to]), func(t tex.Token) bool { return t.Kind != tex.Word })
		m.words, m.typed = wordsOf(tokens(words).phrase(0, len(words))), m.passage.Source(m.numeral, m.numeral+1)
	}
	isDigit := func(i int) bool { return i >= 0 && i < len(text) && '0' <= text[i] && text[i] <= '9' }
	for end := 0; ; {
		start := strings.Index(text[end:], m.typed)
		if start < 0 {
			return best
		}
		start += end
		end = start + len(m.typed)
		if isDigit(start-1) || isDigit(end) || strings.HasSuffix(text[:start], ".") && isDigit(start-2) || strings.HasPrefix(text[end:], ".") && isDigit(end+1) {
			continue
		}
		if len(m.words) == 0 {
			return sameSentence // a table's cell or a formula has only its numeral to go by
		}
		best = max(best, shareIn(m.words, wordsOf(text[max(start-around, 0):min(end+around, len(text))])))
	}
}

// successors returns the cells that an earlier code cell may have become, the likeliest first.
func (v *version) successors(old *cell, near window) (cells []*cell) {
	words := wordsOf(old.text())
	likeness := map[*cell]float64{}
	nearby := near.all()
	for _, c := range v.cells {
		isNear := slices.Contains(nearby, c)
		switch {
		case c.Kind != notebook.Code:
			continue
		case c.ID != "" && c.ID == old.ID:
			likeness[c] = 3
		case c.text() == old.text():
			likeness[c] = 1.5
		case isNear: // edited, split or joined
			others := wordsOf(c.text())
			kept, added := shareIn(words, others), shareIn(others, words)
			if max(kept, added) < sameCode {
				continue
			}
			likeness[c] = (kept + added) / 2
		default:
			continue
		}
		if isNear {
			likeness[c]++
		}
		cells = append(cells, c)
	}
	slices.SortStableFunc(cells, func(a, b *cell) int { return cmp.Compare(likeness[b], likeness[a]) })
	return cells
}

// counterpart returns the value among now that stands where an earlier one did among then.
func counterpart(old slot, then, now []slot) (slot, bool) {
	was := old.value()
	for _, alike := range []func(v *value) bool{
		func(v *value) bool { return v.row == was.row && v.label == was.label && v.column == was.column },
		func(v *value) bool { return v.row == was.row && v.label == was.label },
		func(v *value) bool { return v.row == was.row },
		func(v *value) bool { return v.label == was.label && len(v.label) > 1 },
		// The words around it have changed.
		func(*value) bool { return len(then) <= shortOutput },
		func(v *value) bool { return len(then) <= tinyOutput && v.whole == was.whole },
	} {
		unlike := func(s slot) bool { return !alike(s.value()) }
		before, after := slices.DeleteFunc(slices.Clone(then), unlike), slices.DeleteFunc(slices.Clone(now), unlike)
		if at := slices.Index(before, old); at >= 0 && len(before) == len(after) {
			return after[at], true
		}
	}
	return slot{}, false
}

// A past is an earlier version, and the cell that has a mention's sentence there.
type past struct {
	*version
	prose *cell
}

// follow returns the value that an earlier one has become: in the same cell, or else at the same place beside the prose.
func (m *mention) follow(old slot, then past, now *version) (slot, bool) {
	for _, c := range now.successors(old.cell, now.window(m.cell)) {
		if s, ok := counterpart(old, slotsOf(old.cell), slotsOf(c)); ok {
			return s, true
		}
	}
	before := old.cell.number < then.prose.number
	return counterpart(old, slotsOf(then.run(then.prose, before)...), slotsOf(now.run(m.cell, before)...))
}

// borneOut returns the values that allowed a mention without giving it, as 0.93 allows "over 85%".
func (m *mention) borneOut(then past) (found []match) {
	for _, c := range then.window(then.prose).nearest {
		for _, s := range slotsOf(c) {
			next := m.against(s)
			if next.fit >= cutShort && !m.whole && (next.miss <= wideShare && c.hasAtMost(tinyOutput) || slices.Equal(m.namedIn(c), []slot{s})) {
				found = append(found, next)
			}
		}
	}
	return found
}

// moved returns what has become of the values that bore a mention out, if none still fits it as well as least.
func (m *mention) moved(sources []match, then past, now *version, least fit) (found match, ok bool) {
	for _, old := range sources[:min(len(sources), shortOutput)] {
		s, isThere := m.follow(old.slot, then, now)
		if !isThere {
			continue
		}
		next := m.against(s)
		if old.fit == given && (m.partner == nil || m.partner.isGivenBy(old.cell)) {
			next = m.asCopied().against(s)
		}
		if next.fit >= least || s.value().x == old.value().x || m.isTimingOf(s.cell) {
			return found, false
		}
		if !ok && m.isUnlikelyChance(old) {
			found, ok = next, true
		}
	}
	return found, ok
}
