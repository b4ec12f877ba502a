package site

import (
	"slices"
	"strings"
	"unicode"

	"github.com/reckon/reckon/internal/manuscript"
)

func (p *proofPage) table(b *manuscript.Block) {
	p.put(`<div class="table"><table>`)
	worded := wordedColumns(b)
	for i, row := range b.Children {
		open, close := markup("<td"), markup("</td>")
		if i == 0 {
			open, close = `<th scope="col"`, "</th>"
		}
		if i == 0 {
			p.put("<thead>") // which is printed again on each sheet
		}
		p.put("<tr>")
		for j := 0; j < len(row.Children); j++ {
			cell := row.Children[j]
			p.put(open)
			if spanned := p.emptyColumns(row.Children[j:]); spanned > 0 {
				p.printf(` colspan="%d"`, 1+spanned)
				j += spanned
			} else if worded[j] {
				p.put(` class="words"`)
			}
			p.put(">")
			p.spans(cell.Spans)
			p.blocks(cell.Children)
			p.put(close)
		}
		if p.put("</tr>\n"); i == 0 {
			p.put("</thead>")
		}
	}
	p.put("</table></div>\n")
}

// emptyColumns counts the cells that the first spreads over.
func (p *proofPage) emptyColumns(cells []*manuscript.Block) (count int) {
	for count+1 < min(p.text.Print.Columns[cells[0]], len(cells)) && len(cells[count+1].Spans) == 0 {
		count++
	}
	return count
}

// wordedColumns finds the columns that are not all numbers, and so are set flush left.
func wordedColumns(table *manuscript.Block) map[int]bool {
	worded := map[int]bool{}
	for i, row := range table.Children {
		for j, cell := range row.Children {
			if i > 0 && slices.ContainsFunc(cell.Spans, func(s *manuscript.Span) bool { return strings.ContainsFunc(s.Text, unicode.IsLetter) }) {
				worded[j] = true
			}
		}
	}
	return worded
}
