package judge

import (
	"fmt"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/result"
)

// unchecked gives each unchecked number a locator, and returns one finding for each quantity.
func (a *account) unchecked() []result.Finding {
	a.draftTables()
	var findings []result.Finding
	for i := 0; i < len(a.text.numerals); i++ {
		if a.numbers[i].Status != result.Unchecked {
			continue
		}
		n, e := &a.numbers[i], &a.entries[i]
		blk, token := a.text.blocks[e.block], e.token
		locator, from, to := a.text.indexes[blk.section].Suggest(blk.Passage, token)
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
		if locator != "" {
			details = append(details, a.howToClaim(n))
		}
		findings = append(findings, blk.Finding(from, to, result.UncheckedNumber, blk.Brief(from, to)+" is unchecked", details...))
	}
	return findings
}

// draftTables gives the unchecked numbers of each labelled table the labels of a claim that takes them.
func (a *account) draftTables() {
	drafted := map[*passage.Table]bool{}
	for i, n := range a.numbers {
		blk := a.text.blocks[a.entries[i].block]
		if n.Status != result.Unchecked || blk.Table == nil || drafted[blk.Table] {
			continue
		}
		drafted[blk.Table] = true
		for _, draft := range a.text.indexes[blk.section].SuggestTable(blk.Table) {
			for _, term := range draft.Terms {
				for j, end := a.within(term.Passage, term.From, term.To); j < end; j++ {
					if a.numbers[j].Status == result.Unchecked {
						a.numbers[j].Table = draft.Table
					}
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
