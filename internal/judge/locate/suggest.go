package locate

import (
	"slices"

	"github.com/reckon/reckon/internal/check/passage"
)

// Suggest returns the sturdiest locator whose one hole takes the number at token i of p, and the tokens
// that the hole takes. It matches nowhere else, or only where the same is printed; if there is no such
// locator, it is empty. The hole takes a list in prose if isOpen is true of all the list's numerals.
func (ix *Index) Suggest(p *passage.Passage, i int, isOpen func(token int) bool) (locator string, from, to int) {
	d := draft{p: p, want: Want{Sort: Numbers, Count: 1}}
	if list, ok := d.asList(i, isOpen); ok {
		if locator = ix.sturdiest(list); locator != "" {
			return locator, list.from, list.to
		}
	}
	if !d.aim(i) {
		return "", i, i + 1
	}
	if locator = d.column(); locator != "" && ix.isOnlyColumn(locator) {
		return locator, d.from, d.to
	}
	return ix.sturdiest(d), d.from, d.to
}

// isOnlyColumn remembers its answer, since each cell of a column asks, and finding out reads them all.
func (ix *Index) isOnlyColumn(locator string) bool {
	only, known := ix.columns.Load(locator)
	if !known {
		only = len(ix.takes(locator, anyNumerals)) == 1
		ix.columns.Store(locator, only)
	}
	return only.(bool)
}

// SuggestFormulas returns a locator for each formula that the text gives a name, as in J'(a)={}.
func (ix *Index) SuggestFormulas() (locators []string) {
	for _, p := range ix.passages {
		for _, chain := range p.Chains {
			if len(chain) > 1 && p.Tokens[chain[1].Relation].Equates() && !p.HasQuantity(chain[0].From, chain[0].To) {
				locators = append(locators, spell(p, chain[0].From, chain[1].Relation+1)+"{}")
			}
		}
	}
	return locators
}

// anyNumerals is what the hole of a cited or ignored number takes.
var anyNumerals = Want{Sort: Numerals, Count: AnyCount}

func (ix *Index) sturdiest(d draft) (repeated string) {
	isOwn := func(t Take) bool {
		first, last := t.Terms[0], t.Terms[len(t.Terms)-1]
		if d.isList { // a matrix has brackets outside its entries
			return first.Passage == d.p && d.from <= first.From && last.To <= d.to && len(t.Terms) == d.want.Count
		}
		return first.Passage == d.p && d.p.Visible(first.From) == d.p.Visible(d.from) && d.p.VisibleBefore(last.To) == d.p.VisibleBefore(d.to)
	}
	for locator := range d.candidates {
		takes := ix.takes(locator, d.want)
		if !slices.ContainsFunc(takes, isOwn) || len(takes) > 1 && repeated != "" ||
			slices.ContainsFunc(takes, func(t Take) bool { return t.source() != takes[0].source() }) {
			continue
		}
		// The author may cite the number instead, and then the locator must take no other.
		cited := ix.takes(locator, anyNumerals)
		if len(cited) != len(takes) || d.isList && !slices.ContainsFunc(cited, isOwn) {
			continue
		}
		if len(takes) == 1 {
			return locator
		}
		repeated = locator
	}
	return repeated
}

// takes returns what a locator's one hole takes at each match, or nothing if it has no rare text to search for.
func (ix *Index) takes(locator string, want Want) (takes []Take) {
	l, err := Compile(locator)
	if err != nil || l.Holes != 1 {
		return nil
	}
	if anchor, isRare := ix.anchor(l, false); anchor < 0 || !isRare {
		return nil
	}
	for _, m := range ix.Find(l, []Want{want}) {
		takes = append(takes, m.Takes[0])
	}
	return takes
}

func (t Take) source() (text string) {
	for _, term := range t.Terms {
		text += term.Passage.Source(term.From, term.To) + " "
	}
	return text
}
