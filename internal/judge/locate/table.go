package locate

import (
	"fmt"
	"iter"
	"slices"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/math/tex"
)

// cell returns a row's cell, with a Node if one quantity is all that it holds.
func cell(row *passage.Passage, column int) Term {
	from, to := row.Cell(column)
	t := Term{Passage: row, From: min(from, len(row.Tokens)-1), To: to}
	if chain, side := row.SideOf(row.Visible(from)); chain != nil && chain[0].From < to && chain[side].To <= to {
		last := chain[len(chain)-1]
		if rest := row.Visible(last.To); last.Root.IsNumeric() && (rest >= to || !row.HasQuantity(rest, to)) {
			t.From, t.To, t.Node = last.From, last.To, last.Root
		}
	}
	return t
}

// cellsFrom returns the cells that a hole for a list takes at token i: those
// that follow in the row or, after a column's heading, those below it.
func cellsFrom(p *passage.Passage, i int, want Want) (end int, cells []Term) {
	column, _ := slices.BinarySearch(p.Cells, i)
	before, _ := slices.BinarySearch(p.Cells, p.VisibleBefore(i))
	if column == before && p.VisibleBefore(i) >= 0 {
		return i, nil // inside a cell
	}
	fits := func(t Term) bool {
		return want.Sort == Words && t.To > t.From || t.Node != nil && len(t.Node.Entries()) == 1
	}
	header := p == p.Table.Rows[0]
	for c := column; c < len(p.Cells) && len(cells) < want.Count && fits(cell(p, c)) && !(header && want.Sort == Words); c++ {
		cells, end = append(cells, cell(p, c)), p.Cells[c]
	}
	if !header || len(cells) == want.Count || cells != nil && want.Count == AnyCount || p.VisibleBefore(i) < 0 {
		return end, cells
	}
	cells = nil
	for _, row := range p.Table.Rows[1:] {
		if t := cell(row, before); fits(t) {
			cells = append(cells, t)
		}
	}
	return i, cells
}

// A Grid is a printed table whose labels are paired with a claim's.
type Grid struct {
	Labels  []Label
	Cells   []Cell
	Missing []string // "row E", for each label of the claim that the table lacks
	Header  *passage.Passage
}

// A Label is a printed row label or column heading, and what it should say.
type Label struct {
	Term
	Want string
}

// A Cell is a printed cell and its place in the claim's value.
type Cell struct {
	Term
	Row, Column int
}

// Tables returns the tables that have the claim's labels or, if none has, the one that comes closest.
func (ix *Index) Tables(t *claim.Table) []Grid {
	if whole := slices.Collect(ix.tablesWith(t)); whole != nil {
		return whole
	}
	var closest []Grid
	most := (len(t.Rows)+len(t.Columns)+1)/2 - 1
	for _, p := range ix.passages {
		if p.Table != nil && p == p.Table.Rows[0] {
			if g, found := grid(p.Table, t); found > most {
				closest, most = []Grid{g}, found
			}
		}
	}
	return closest
}

// tablesWith yields the tables that have all of a claim's labels. It tries only those with the rarest.
func (ix *Index) tablesWith(t *claim.Table) iter.Seq[Grid] {
	var rarest []int
	for i, label := range slices.Concat(t.Rows, t.Columns) {
		var headers []int
		for _, spelling := range spellings(label) {
			headers = append(headers, ix.tablesByCell()[fold(spelling)]...)
		}
		if i == 0 || len(headers) < len(rarest) {
			rarest = headers
		}
	}
	slices.Sort(rarest)
	return func(yield func(Grid) bool) {
		for _, header := range slices.Compact(rarest) {
			if g, found := grid(ix.passages[header].Table, t); found == len(t.Rows)+len(t.Columns) && !yield(g) {
				return
			}
		}
	}
}

// tablesByCell lists, for the folded spelling of each cell, the headers of the tables that have it.
func tablesByCell(passages []*passage.Passage) map[string][]int {
	tables, header := map[string][]int{}, 0
	for i, p := range passages {
		if p.Table != nil && p == p.Table.Rows[0] {
			header = i
		}
		for column := range p.Cells {
			from, to := p.Cell(column)
			key := fold(tex.Spelling(p.Tokens[from:to]))
			if known := tables[key]; known == nil || known[len(known)-1] != header {
				tables[key] = append(known, header)
			}
		}
	}
	return tables
}

// spellings returns a label as it would be spelled in a formula, and in prose.
func spellings(label string) [2]string {
	return [2]string{tex.Spelling(tex.LexMath(nil, label, 0)), tex.Spelling(tex.LexProse(nil, label, 0))}
}

// grid pairs one table with a claim's labels, and counts the labels that it has.
func grid(table *passage.Table, t *claim.Table) (g Grid, found int) {
	g.Header = table.Rows[0]
	headings := make([]Term, len(g.Header.Cells))
	for c := range headings {
		headings[c] = wholeCell(g.Header, c)
	}
	columns, _ := pair(headings, t.Columns)

	// The row labels stand in whichever other column has the most of them.
	var labels []Term
	var rows []int
	labelColumn, rowsFound := -1, -1
	for c := 0; c < len(headings) && rowsFound < len(t.Rows); c++ {
		if columns[c] >= 0 {
			continue
		}
		candidates := make([]Term, len(table.Rows)-1)
		for r := range candidates {
			candidates[r] = wholeCell(table.Rows[r+1], c)
		}
		if paired, n := pair(candidates, t.Rows); n > rowsFound {
			labels, rows, labelColumn, rowsFound = candidates, paired, c, n
		}
	}
	if labelColumn < 0 {
		return g, 0
	}
	columns[labelColumn] = taken
	found = g.label("column", headings, columns, t.Columns) + g.label("row", labels, rows, t.Rows)
	for r, row := range rows {
		for c, column := range columns {
			if row >= 0 && column >= 0 {
				g.Cells = append(g.Cells, Cell{cell(table.Rows[r+1], c), row, column})
			}
		}
	}
	return g, found
}

func wholeCell(row *passage.Passage, column int) Term {
	from, to := row.Cell(column)
	return Term{Passage: row, From: min(from, len(row.Tokens)-1), To: to}
}

const unpaired, taken = -1, -2

// pair returns the index of the label that each term spells, and how many labels are spelled.
func pair(terms []Term, labels []string) (index []int, found int) {
	known := map[string]int{}
	for _, spell := range []func(string) string{fold, func(s string) string { return s }} { // exact case wins
		for i, label := range labels {
			for _, spelling := range spellings(label) {
				known[spell(spelling)] = i + 1
			}
		}
	}
	seen := make([]bool, len(labels)+1)
	for _, t := range terms {
		spelling := tex.Spelling(t.Passage.Tokens[t.From:t.To])
		i := known[spelling]
		if i == 0 {
			i = known[fold(spelling)]
		}
		if index = append(index, i-1); i > 0 && !seen[i] {
			seen[i] = true
			found++
		}
	}
	return index, found
}

// label records the printed labels, and returns how many of the wanted ones are there. If one
// is missing and one printed label is left over or repeated, that one is its misprint.
func (g *Grid) label(what string, terms []Term, index []int, wanted []string) (found int) {
	uses := make([]int, len(wanted))
	for _, i := range index {
		if i >= 0 {
			uses[i]++
		}
	}
	var missing, spare []int
	for i, n := range uses {
		if n == 0 {
			missing = append(missing, i)
		}
	}
	for at, i := range index {
		if i == unpaired || i >= 0 && uses[i] > 1 {
			spare = append(spare, at)
		}
	}
	found = len(wanted) - len(missing)
	switch {
	case len(missing) != 1:
	case len(spare) == 1:
		index[spare[0]], missing = missing[0], nil
	case len(index) == len(wanted) && slices.Contains(spare, missing[0]): // a repeated label, in the missing one's place
		index[missing[0]], missing = missing[0], nil
	}
	for _, i := range missing {
		g.Missing = append(g.Missing, fmt.Sprintf("%s %q", what, wanted[i]))
	}
	for at, i := range index {
		if i >= 0 {
			g.Labels = append(g.Labels, Label{terms[at], wanted[i]})
		}
	}
	return found
}
