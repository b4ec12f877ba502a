package markdown

import (
	"fmt"

	"github.com/reckon/reckon/internal/render/report/outline"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// Index returns the document that shows each chapter's state.
func Index(contents outline.Index) []byte {
	var d document
	_, verdict := contents.Overall()
	d.printf("# Proof report\n\n**%s.** Each number that the text prints is held to what its mathematics gives.\n\n", verdict)

	headings := []string{"Chapter", "State"}
	for _, status := range result.Statuses {
		headings = append(headings, wording.Capital(string(status))+":")
	}
	d.table(append(headings, "Checks held:")...)
	for _, c := range contents.Chapters {
		if !c.Judged() {
			d.row(c.Name, c.Verdict())
			continue
		}
		cells := []any{format("[%s](%s/README.md)", c.Title, markup(outline.Address(c.Name))), c.Verdict()}
		for _, status := range result.Statuses {
			cells = append(cells, c.Numbers[status])
		}
		d.row(append(cells, fmt.Sprintf("%d of %d", c.ChecksHeld, c.Checks))...)
	}

	d.printf("\n")
	for _, u := range contents.Unassigned {
		d.printf("**The rest of %s: %s.** %s\n\n", code(u.File), u.Verdict(), result.UnassignedSummary(u.Parts))
		if len(u.Findings) > 0 {
			d.fence(u.Findings)
		}
	}
	d.table("Status", "Meaning")
	for _, status := range result.Statuses {
		d.row(string(status), outline.Meanings[status])
	}
	d.printf("\nTo see the text itself with each number marked, run `reckon report` and open `index.html` in this folder.\n")
	return d.Bytes()
}
