package console

import (
	"bufio"
	"fmt"
	"io"

	"github.com/reckon/reckon/internal/render/diagnostic"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// Text prints every finding, then a summary. A verbose view first lists what was compared,
// and it alone prints old findings.
func Text(w io.Writer, results []*result.Outcome, v View) error {
	v.Path = v.Path.Cached()
	p := printer{bufio.NewWriter(w), v}
	if v.Verbose {
		for _, c := range results {
			p.listing(c)
		}
	}
	for _, c := range results {
		for _, f := range c.Findings {
			if v.Verbose || !f.IsOld() {
				fmt.Fprintln(p, p.Finding(f))
			}
		}
	}
	if !v.Lint {
		p.table(result.About(result.Named, results))
	}
	for _, line := range result.Remarks(results) {
		fmt.Fprintln(p, wording.Plain(line))
	}
	fmt.Fprintln(p, p.Summary(results))
	return p.Flush()
}

type printer struct {
	*bufio.Writer
	View
}

// Finding returns the lines for one finding.
func (v View) Finding(f result.Finding) string {
	tone := red
	if f.Severity == result.Note {
		tone = yellow
	}
	return diagnostic.Format{
		Path:      v.Path,
		Place:     func(text string) string { return v.paint(bold, text) },
		Highlight: func(text string) string { return v.paint(tone, text) },
	}.Finding(f)
}
