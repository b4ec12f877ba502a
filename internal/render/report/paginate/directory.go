package paginate

import (
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/render/report/site"
	"github.com/reckon/reckon/internal/result"
)

// A directory knows which of a document's pages shows each place in it.
type directory struct {
	bySpan map[*manuscript.Span]*site.LintPage
	byFile map[string][]entrance // in reading order
}

// An entrance is the first line of a file that a page shows.
type entrance struct {
	line int
	page *site.LintPage
}

// enter takes in the next page, and returns the names of the files that it shows.
func (d directory) enter(page *site.LintPage) (files []string) {
	for span := range site.Spans(page.Part) {
		d.bySpan[span] = page
		file := page.Files.At(span.Extent.Start)
		if known := d.byFile[file.Name]; len(known) == 0 || known[len(known)-1].page != page {
			d.byFile[file.Name] = append(known, entrance{file.Position(span.Extent.Start).Line, page})
			files = append(files, file.Name)
		}
	}
	return files
}

// find returns nil for a mark in a file that no page shows.
func (d directory) find(m result.Mark) *site.LintPage {
	if page := d.bySpan[m.Span]; page != nil {
		return page
	}
	var page *site.LintPage
	for _, e := range d.byFile[m.File] {
		if page == nil || e.line <= m.Line {
			page = e.page
		}
	}
	return page
}
