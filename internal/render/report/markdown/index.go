package markdown

import (
	"fmt"

	"github.com/reckon/reckon/internal/render/report/outline"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// Index returns the page that shows each chapter's state.
func Index(chapters []outline.Summary) []byte {
	var p page
	_, verdict := outline.Overall(chapters)
	p.printf("# Proof report\n\n**%s.** Each number that the text prints is held to what its mathematics gives.\n\n", verdict)

	headings := []string{"Chapter", "State"}
	for _, status := range result.Statuses {
		headings = append(headings, wording.Capital(string(status))+":")
	}
	p.table(append(headings, "Checks held:")...)
	for _, c := range chapters {
		if c.State == outline.Unreported {
			p.row(c.Name, c.Verdict())
			continue
		}
		cells := []any{format("[%s](%s/README.md)", c.Title, markup(outline.Address(c.Name))), c.Verdict()}
		for _, status := range result.Statuses {
			cells = append(cells, c.Numbers[status])
		}
		p.row(append(cells, fmt.Sprintf("%d of %d", c.ChecksHeld, c.Checks))...)
	}

	p.printf("\n")
	p.table("Status", "Meaning")
	for _, status := range result.Statuses {
		p.row(string(status), outline.Meanings[status])
	}
	p.printf("\nTo see the text itself with each number marked, run `reckon report` and open `index.html` in this folder.\n")
	return p.Bytes()
}
