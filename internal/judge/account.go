package judge

import (
	"cmp"
	"slices"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/claim/syntax"
	"github.com/reckon/reckon/internal/judge/locate"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// An account keeps the status of every number of one text while it is judged.
type account struct {
	text        *Text
	language    syntax.Language // of the advice
	numbers     []result.Number // the numerals, then the other number words that holes took
	entries     []entry         // one for each number
	words       map[spot]int
	comparisons []placedComparison
	findings    []result.Finding
	fixes       []proposal
	strays      []stray
	computed    map[*manuscript.Section][]computed
	moved       map[*manuscript.Section]string // why a section seems to have been rearranged
}

// A spot is a token of a block.
type spot struct{ block, token int }

func (s spot) compare(t spot) int { return cmp.Or(s.block-t.block, s.token-t.token) }

type placedComparison struct {
	spot
	*result.Comparison
}

type entry struct {
	spot
	strength strength
	agreed   claim.Source // a claim that the number satisfies
	claimed  bool         // a claim recomputes or cites it
	derived  origin       // of the link that accounts for it, if one does
	unproven string       // why the link that it stands in does not account for it
}

// strength orders the evidence on a number; the strongest gives its status.
type strength uint8

const (
	byRule strength = iota
	ignored
	cited
	consistent
	byArithmetic
	input
	recomputed
	wrong
)

var statusOf = [...]result.Status{
	ignored: result.Ignored, cited: result.Cited, consistent: result.Consistent, byArithmetic: result.Verified,
	input: result.Input, recomputed: result.Verified, wrong: result.Wrong,
}

// evidence is what one claim or link shows of a number.
type evidence struct {
	strength   strength
	reason     string
	source     claim.Source
	comparison *result.Comparison
}

func newAccount(r *Text, language syntax.Language) *account {
	a := &account{text: r, language: language, numbers: make([]result.Number, 0, len(r.numerals)), entries: make([]entry, 0, len(r.numerals)), words: map[spot]int{}}
	a.computed, a.moved = map[*manuscript.Section][]computed{}, map[*manuscript.Section]string{}
	for _, blk := range r.blocks {
		for _, token := range blk.numerals {
			kept := r.numerals[len(a.numbers)]
			n := blk.number(token, kept.end)
			if n.Reason = kept.exemption; n.Reason != "" {
				n.Status = result.Ignored
			}
			a.numbers, a.entries = append(a.numbers, n), append(a.entries, entry{spot: spot{blk.order, token}})
		}
	}
	return a
}

// within returns the range of numbers that are numerals among the tokens from up to to.
func (a *account) within(p *passage.Passage, from, to int) (first, end int) {
	blk := a.text.blockOf[p]
	first, _ = slices.BinarySearch(blk.numerals, from)
	end, _ = slices.BinarySearch(blk.numerals, to)
	return blk.first + first, blk.first + end
}

// numbersOf is within for a term. Any other number word becomes a number when first asked for.
func (a *account) numbersOf(t locate.Term) (first, end int) {
	if first, end = a.within(t.Passage, t.From, t.To); t.Word == nil || end > first {
		return first, end
	}
	blk := a.text.blockOf[t.Passage]
	at := spot{blk.order, t.From}
	if _, known := a.words[at]; !known {
		a.words[at] = len(a.numbers)
		a.numbers, a.entries = append(a.numbers, blk.number(t.From, t.To)), append(a.entries, entry{spot: at})
	}
	return a.words[at], a.words[at] + 1
}

// record records evidence on number i.
func (a *account) record(i int, e evidence) {
	entry, n := &a.entries[i], &a.numbers[i]
	if e.strength == input || e.strength == recomputed {
		entry.agreed = e.source
	}
	entry.claimed = entry.claimed || e.source != claim.Source{} && e.strength != ignored
	if e.strength <= entry.strength {
		return
	}
	entry.strength = e.strength
	n.Status, n.Reason, n.Source, n.Comparison = statusOf[e.strength], e.reason, e.source, e.comparison
}

// recordAll records the same evidence on every number of a term, indices and names apart.
func (a *account) recordAll(t locate.Term, e evidence) {
	first, end := a.numbersOf(t)
	for i := first; i < end; i++ {
		if t.Word != nil || a.text.blockOf[t.Passage].isQuantity(a.entries[i].token) {
			a.record(i, e)
		}
	}
}

// comparison starts the record of one comparison at a term.
func (a *account) comparison(t locate.Term, kind claim.Kind) *result.Comparison {
	p := t.Passage
	mark := p.Mark(t.From, t.To)
	c := &result.Comparison{Position: mark.Position, Section: a.text.blockOf[p].section, Kind: kind}
	c.Stated, c.Math = p.Stated(t.From, t.To)
	a.comparisons = append(a.comparisons, placedComparison{spot{a.text.blockOf[p].order, t.From}, c})
	return c
}

// close returns the verdict on the text.
func (a *account) close() *result.Text {
	text := &result.Text{Part: a.text.part, Numbers: a.numbers}
	if len(a.words) > 0 {
		order := make([]int, len(a.numbers))
		for i := range order {
			order[i] = i
		}
		slices.SortFunc(order, func(i, j int) int {
			return a.entries[i].compare(a.entries[j].spot)
		})
		text.Numbers = make([]result.Number, len(order))
		for at, i := range order {
			text.Numbers[at] = a.numbers[i]
		}
	}
	slices.SortStableFunc(a.comparisons, func(x, y placedComparison) int { return x.compare(y.spot) })
	for _, c := range a.comparisons {
		text.Comparisons = append(text.Comparisons, c.Comparison)
	}
	for _, blk := range a.text.blocks {
		for _, link := range blk.links {
			text.Links = append(text.Links, link.Result())
		}
	}
	a.findings = append(a.findings, a.text.unread()...)
	return text
}
