package judge

import (
	"fmt"
	"strings"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// table holds the cells of a labelled table to a claim.
func (t *judge) table(h hole, section *manuscript.Section) {
	labels, value := h.claim.Table, h.value
	shape := claim.Shape{Rows: len(labels.Rows), Cols: len(labels.Columns)}
	if value.Kind == claim.Words && len(value.Words) != shape.Len() || value.Kind != claim.Words && !shape.Fits(value.Array.Shape) {
		t.reportAt(h.claim.Source, result.BadLocator, fmt.Sprintf("the value does not fit a table of %s and %s", wording.Count(shape.Rows, "row"), wording.Count(shape.Cols, "column")))
		return
	}
	grids := h.text.indexes[section].Tables(labels)
	if len(grids) == 0 {
		h.loseLocator(section)
		t.reportAt(h.claim.Source, result.BadLocator, fmt.Sprintf("no table in section %q of %s has these row labels and the columns %q", h.claim.Section, h.text.part.Path, labels.Columns))
	}
	for _, g := range grids {
		if n := len(g.Missing); n > 0 {
			h.loseLocator(section)
			h.findings = append(h.findings, g.Header.Finding(0, len(g.Header.Tokens), result.BadLocator,
				"the table has no "+strings.Join(g.Missing[:min(n, maxListed)], ", no "), h.claimedAt()))
		}
		for _, label := range g.Labels {
			if label.Says(label.Want) {
				h.recordAll(label.Term, evidence{strength: input, reason: "a label of the table", source: h.claim.Source})
			} else {
				h.holdWords(label.Term, label.Want, "")
			}
		}
		var printed []printed
		for _, cell := range g.Cells {
			entry, name := cell.Row*shape.Cols+cell.Column, labels.Rows[cell.Row]+", "+labels.Columns[cell.Column]
			switch {
			case value.Kind == claim.Words:
				h.holdWords(cell.Term, value.Words[entry], name)
			case cell.Node == nil:
				c := h.compare(cell.Term)
				c.Entry = name
				h.reject(cell.Term, c, "it is not a number", fmt.Sprintf("the cell for %s does not hold one number", name), h.claimedAt())
			default:
				if p, ok := h.readScalar(cell.Term, entry, name); ok {
					printed = append(printed, p)
				}
			}
		}
		h.holdEntries(printed, shape, 0)
	}
}
