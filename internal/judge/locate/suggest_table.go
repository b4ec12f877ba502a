package locate

import (
	"fmt"
	"slices"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/math/tex"
)

// A TableDraft is a claim's labels, and the printed labels and cells that it would take.
type TableDraft struct {
	*claim.Table
	Terms []Term
}

// SuggestTable drafts claims for a table whose rows are named in words. Unlike a locator for each row
// or column, they hold every cell to both its labels. Rows with numbers in the same columns share a claim.
func (ix *Index) SuggestTable(table *passage.Table) (drafts []TableDraft) {
	header := table.Rows[0]
	label := func(row *passage.Passage, column int) string {
		t := wholeCell(row, column)
		return spell(row, min(t.From, t.To), t.To)
	}
	var claims []*claim.Table
	byColumns := map[string]*claim.Table{}
	for _, row := range table.Rows[1:] {
		var columns []string
		for c := 1; c < len(header.Cells); c++ {
			if t := cell(row, c); t.Node != nil && len(t.Node.Entries()) == 1 && row.HasQuantity(t.From, t.To) && label(header, c) != "" {
				columns = append(columns, label(header, c))
			}
		}
		if columns == nil || label(row, 0) == "" || isOnlyNumber(row, 0) {
			continue
		}
		key := fmt.Sprintf("%q", columns)
		if byColumns[key] == nil {
			byColumns[key] = &claim.Table{Columns: columns}
			claims = append(claims, byColumns[key])
		}
		byColumns[key].Rows = append(byColumns[key].Rows, label(row, 0))
	}
	for _, c := range claims[:min(len(claims), maxTableDrafts)] {
		if g, ok := ix.onlyTableWith(c); ok && g.Header == header {
			d := TableDraft{Table: c}
			for _, l := range g.Labels {
				d.Terms = append(d.Terms, l.Term)
			}
			for _, cell := range g.Cells {
				d.Terms = append(d.Terms, cell.Term)
			}
			drafts = append(drafts, d)
		}
	}
	return drafts
}

// onlyTableWith fails if the labels repeat, in one table or in another, and so would take the wrong cells.
func (ix *Index) onlyTableWith(t *claim.Table) (only Grid, ok bool) {
	for g := range ix.tablesWith(t) {
		if ok || len(g.Labels) != len(t.Rows)+len(t.Columns) {
			return g, false
		}
		only, ok = g, true
	}
	return only, ok
}

// maxTableDrafts bounds the claims for one table with gaps.
const maxTableDrafts = 64

// isOnlyNumber tells a cell such as 0.5, which may itself be a result, from a label such as "Model 2".
func isOnlyNumber(row *passage.Passage, column int) bool {
	from, to := row.Cell(column)
	return cell(row, column).Node != nil && !slices.ContainsFunc(row.Tokens[from:to], func(t tex.Token) bool { return t.Kind == tex.Word })
}
