// Package plain reads plain text.
package plain

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript/source"

	"github.com/reckon/reckon/internal/manuscript/formula"
	"github.com/reckon/reckon/internal/manuscript/reader"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// Read reads plain text: paragraphs, formulas, and headings that are bare numbered lines.
func Read(r *reader.State, file *source.File) error {
	src, at := file.Lines(), 0
	for _, h := range Headings(src.S) {
		Paragraphs(r, src, at, h.Start)
		r.StartHeading(h.Level, src.Origin(h.Start, h.Start).Start)
		Paragraphs(r, src, h.text, h.End)
		at = h.End
	}
	Paragraphs(r, src, at, len(src.S))
	return nil
}

// Paragraphs reads src.S[from:to], which holds no heading.
func Paragraphs(r *reader.State, src traced.Text, from, to int) {
	s := src.S[:to]
	ends := scan.Seeker{}
	for i := from; i < to; i++ {
		switch s[i] {
		case '\n':
			if scan.EndsLine(s, i+1) {
				r.Words(src, from, i)
				r.EndLeaf()
				from = i
			}
		case '<':
			if !strings.HasPrefix(s[i:], "<!--") {
				continue
			}
			// Plain text shows its comments, so only one addressed to us is taken out.
			if end := ends.Next(s, i+len("<!--"), "-->"); end < to && r.Comment(src, i, i+len("<!--"), end) {
				r.Words(src, from, i)
				from = end + len("-->")
				i = from - 1
			}
		case '$', '\\':
			switch f, state := formula.At(s, i); {
			case state == formula.Closed:
				r.Words(src, from, i)
				r.Formula(f.Kind, src.Slice(f.From, f.To), src.Origin(i, f.End))
				from, i = f.End, f.End-1
			case state == formula.Unclosed:
				r.Unclosed(s[i:f.From], src.Origin(i, f.From))
				i = f.From - 1
			case strings.HasPrefix(s[i:], `\$`):
				r.Words(src, from, i)
				r.Spell("$", src, i, i+2)
				from, i = i+2, i+1
			case scan.ByteAt(s, i+1) == s[i]:
				i++
			}
		}
	}
	r.Words(src, from, to)
	r.EndLeaf()
}
