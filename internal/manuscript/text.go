package manuscript

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

// readText reads plain text: paragraphs, formulas, and headings that are bare numbered lines.
func (r *reader) readText(src traced.Text) {
	at := 0
	for _, h := range bareHeadings(src.S) {
		r.paragraphs(src, at, h.start)
		r.startHeading(h.level, origin(src, h.start, h.start).Start)
		r.paragraphs(src, h.text, h.end)
		at = h.end
	}
	r.paragraphs(src, at, len(src.S))
}

// paragraphs reads src.S[from:to], which holds no heading.
func (r *reader) paragraphs(src traced.Text, from, to int) {
	s := src.S[:to]
	ends := seeker{}
	for i := from; i < to; i++ {
		switch s[i] {
		case '\n':
			if endsLine(s, i+1) {
				r.words(src, from, i)
				r.endLeaf()
				from = i
			}
		case '<':
			if !strings.HasPrefix(s[i:], "<!--") {
				continue
			}
			// Plain text shows its comments, so only one addressed to us is taken out.
			if end := ends.next(s, i+len("<!--"), "-->"); end < to && r.comment(src, i, i+len("<!--"), end) {
				r.words(src, from, i)
				from = end + len("-->")
				i = from - 1
			}
		case '$', '\\':
			switch f, state := formulaAt(s, i); {
			case state == closed:
				r.words(src, from, i)
				r.formula(f.kind, src.Slice(f.from, f.to), origin(src, i, f.end))
				from, i = f.end, f.end-1
			case state == unclosed:
				r.unclosed(s[i:f.from], origin(src, i, f.from))
				i = f.from - 1
			case strings.HasPrefix(s[i:], `\$`):
				r.words(src, from, i)
				r.spell("$", src, i, i+2)
				from, i = i+2, i+1
			case byteAt(s, i+1) == s[i]:
				i++
			}
		}
	}
	r.words(src, from, to)
	r.endLeaf()
}
