package judge

import (
	"fmt"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/result"
)

// A locator costs a search of its section, so a long text lists only its first unchecked quantities:
// listingBudget divided by its numerals, which is all of them up to 14,000.
const (
	listingBudget = 200_000_000
	minListed     = 100
)

// unchecked gives each unchecked number a locator, and returns one finding for each quantity.
func (a *account) unchecked() []result.Finding {
	var drafted *passage.Table
	var findings []result.Finding
	for i := 0; i < len(a.text.numerals); i++ {
		if a.numbers[i].Status != result.Unchecked {
			continue
		}
		n, e := &a.numbers[i], &a.entries[i]
		blk, token := a.text.blocks[e.block], e.token
		if len(findings) >= max(minListed, listingBudget/len(a.text.numerals)) {
			return append(findings, blk.Finding(token, token+1, result.UncheckedNumber, fmt.Sprintf("%d numbers from here on are unchecked too", a.uncheckedFrom(i))))
		}
		if blk.Table != nil && blk.Table != drafted {
			drafted = blk.Table
			a.draftTable(blk)
		}
		locator, from, to := a.suggest(blk, token, func(i int) bool { return a.numbers[i].Status == result.Unchecked })
		first, end := a.within(blk.Passage, from, to)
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
		var details []string
		if e.unproven != "" {
			details = append(details, e.unproven)
		}
		if locator != "" || n.Table != nil {
			details = append(details, a.howToClaim(n))
		} else {
			details = append(details, "no short locator finds only this number; name it in the text, or claim it with the numbers around it")
		}
		findings = append(findings, blk.Finding(from, to, result.UncheckedNumber, blk.Brief(from, to)+" is unchecked", details...))
	}
	return findings
}

// suggest drafts a locator for the number at a token. It takes a whole list if isOpen is true of all its numbers.
func (a *account) suggest(blk *block, token int, isOpen func(number int) bool) (locator string, from, to int) {
	return a.text.indexes[blk.section].Suggest(blk.Passage, token, func(token int) bool {
		i, _ := a.within(blk.Passage, token, token)
		return isOpen(i)
	})
}

func (a *account) uncheckedFrom(i int) (count int) {
	for _, n := range a.numbers[i:] {
		if n.Status == result.Unchecked {
			count++
		}
	}
	return count
}

// draftTable gives the unchecked numbers of a row's table the labels of a claim that takes them.
func (a *account) draftTable(row *block) {
	for _, draft := range a.text.indexes[row.section].SuggestTable(row.Table) {
		for _, term := range draft.Terms {
			for i, end := a.within(term.Passage, term.From, term.To); i < end; i++ {
				if a.numbers[i].Status == result.Unchecked {
					a.numbers[i].Table = draft.Table
				}
			}
		}
	}
}

// howToClaim is the advice for an unchecked number.
func (a *account) howToClaim(n *result.Number) string {
	const maxLabels = 24
	l, call := a.language, a.language.Name("Table")
	if n.Table == nil || len(n.Table.Rows)+len(n.Table.Columns) <= maxLabels {
		call = l.Claim(n.Locator, n.Table)
	}
	return fmt.Sprintf("claim it in section %q with %s, or give a reason with %s or %s", a.text.part.Name(n.Section), call, l.Name("Cites"), l.Name("Ignores"))
}
