package judge

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/locate"
	"github.com/reckon/reckon/internal/passage"
	"github.com/reckon/reckon/internal/result"
)

// An account keeps the status of every number of one text during a trial.
type account struct {
	reading     *Reading
	numbers     []result.Number // the numerals, then the number words that holes took
	entries     []entry         // one for each number
	words       map[spot]int
	comparisons []*result.Comparison
	findings    []result.Finding
	fixes       []proposal
}

// A spot is a token of a page.
type spot struct{ page, token int }

type entry struct {
	spot
	strength strength
	agreed   claim.Source // a claim that the number satisfies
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

func newAccount(r *Reading) *account {
	a := &account{reading: r, numbers: slices.Clone(r.numerals), entries: make([]entry, 0, len(r.numerals)), words: map[spot]int{}}
	for _, pg := range r.pages {
		for _, token := range pg.numerals {
			a.entries = append(a.entries, entry{spot: spot{pg.order, token}})
		}
	}
	return a
}

// within returns the range of numbers that are numerals among the tokens from up to to.
func (a *account) within(p *passage.Passage, from, to int) (first, end int) {
	pg := a.reading.pageOf[p]
	first, _ = slices.BinarySearch(pg.numerals, from)
	end, _ = slices.BinarySearch(pg.numerals, to)
	return pg.first + first, pg.first + end
}

// numbersOf is within for a term. A number word becomes a number when first asked for.
func (a *account) numbersOf(t locate.Term) (first, end int) {
	if t.Word == nil {
		return a.within(t.Passage, t.From, t.To)
	}
	pg := a.reading.pageOf[t.Passage]
	at := spot{pg.order, t.From}
	if _, known := a.words[at]; !known {
		a.words[at] = len(a.numbers)
		a.numbers, a.entries = append(a.numbers, pg.number(t.From, t.To)), append(a.entries, entry{spot: at})
	}
	return a.words[at], a.words[at] + 1
}

// admit records evidence on number i.
func (a *account) admit(i int, e evidence) {
	entry, n := &a.entries[i], &a.numbers[i]
	if e.strength == input || e.strength == recomputed {
		entry.agreed = e.source
	}
	if e.strength <= entry.strength {
		return
	}
	entry.strength = e.strength
	n.Status, n.Reason, n.Source, n.Comparison = statusOf[e.strength], e.reason, e.source, e.comparison
}

// admitAll records the same evidence on every number of a term, indices and names apart.
func (a *account) admitAll(t locate.Term, e evidence) {
	first, end := a.numbersOf(t)
	for i := first; i < end; i++ {
		if t.Word != nil || t.Passage.Tokens[a.entries[i].token].IsQuantity() {
			a.admit(i, e)
		}
	}
}

// comparison starts the record of one comparison at a term.
func (a *account) comparison(t locate.Term, kind claim.Kind) *result.Comparison {
	p := t.Passage
	mark := p.Mark(t.From, t.To)
	c := &result.Comparison{Position: mark.Position, Section: a.reading.pageOf[p].section, Kind: kind}
	c.Stated, c.Math = p.Stated(t.From, t.To)
	a.comparisons = append(a.comparisons, c)
	return c
}

// unchecked gives each unchecked number a locator, and returns one finding for each quantity.
func (a *account) unchecked() []result.Finding {
	var findings []result.Finding
	for i := 0; i < len(a.reading.numerals); i++ {
		if a.numbers[i].Status != result.Unchecked {
			continue
		}
		pg, token := a.reading.pages[a.entries[i].page], a.entries[i].token
		locator, from, to := a.reading.indexes[pg.section].Suggest(pg.Passage, token)
		first, end := a.within(pg.Passage, from, to)
		last, count := token, 0
		for ; i < end; i++ {
			if a.numbers[i].Status == result.Unchecked {
				a.numbers[i].Locator, last = locator, a.entries[i].token
				count++
			}
		}
		i--
		if count < end-first {
			from, to = token, last+1
		}
		details := pg.unproven(token)
		if locator != "" {
			details = append(details, fmt.Sprintf("claim it in section %q with Says(`%s`, value), or give a reason with Cites or Ignores", a.reading.text.Name(pg.section), locator))
		}
		findings = append(findings, pg.Finding(from, to, result.UncheckedNumber, pg.Brief(from, to)+" is unchecked", details...))
	}
	return findings
}

// close returns the verdict on the text.
func (a *account) close() *result.Text {
	text := &result.Text{Chapter: a.reading.text, Numbers: a.numbers, Comparisons: a.comparisons}
	if len(a.words) > 0 {
		order := make([]int, len(a.numbers))
		for i := range order {
			order[i] = i
		}
		slices.SortFunc(order, func(i, j int) int {
			return cmp.Or(a.entries[i].page-a.entries[j].page, a.entries[i].token-a.entries[j].token)
		})
		text.Numbers = make([]result.Number, len(order))
		for at, i := range order {
			text.Numbers[at] = a.numbers[i]
		}
	}
	slices.SortStableFunc(text.Comparisons, func(x, y *result.Comparison) int { return cmp.Or(x.Line-y.Line, x.Column-y.Column) })
	for _, pg := range a.reading.pages {
		for _, link := range pg.links {
			text.Links = append(text.Links, link.Result())
		}
	}
	a.findings = append(a.findings, a.reading.unread()...)
	return text
}
