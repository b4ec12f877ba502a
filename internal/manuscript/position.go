package manuscript

import (
	"sort"
	"strings"
	"sync"
	"unicode/utf8"
)

// Origin returns the part of the document that s.Text[from:to] came from.
func (s *Span) Origin(from, to int) Range {
	if s.traced.S == "" {
		return s.extent
	}
	return origin(s.traced, from, to)
}

// Literal reports whether s.Text[from:to] stands in the file at its origin, not in a macro's definition.
// Text that a comment or other markup interrupts is not literal.
func (s *Span) Literal(from, to int) bool { return s.traced.Literal(from, to) }

// stride is the distance in bytes between the stations of a lineIndex.
const stride = 128

// A lineIndex knows the line and column at regular stations, so that finding
// a position takes the same time on a line of any length.
type lineIndex struct {
	once     sync.Once
	stations []station
}

type station struct{ offset, line, column int32 }

// advance walks to the first character that starts at or after offset.
func (s station) advance(text string, offset int) station {
	i := int(s.offset)
	for i < offset {
		c, size := text[i], 1
		if c >= utf8.RuneSelf {
			_, size = utf8.DecodeRuneInString(text[i:])
		}
		i += size
		s.column++
		if c == '\n' || c == '\r' && byteAt(text, i) != '\n' {
			s.line, s.column = s.line+1, 1
		}
	}
	s.offset = int32(i)
	return s
}

// Position returns the place of a byte offset.
func (d *Document) Position(offset int) Position {
	d.index.once.Do(func() {
		s := station{line: 1, column: 1}
		for at := 0; at <= len(d.text); at += stride {
			s = s.advance(d.text, at)
			d.index.stations = append(d.index.stations, s)
		}
	})
	offset = max(0, min(offset, len(d.text)))
	s := d.index.stations[offset/stride].advance(d.text, offset)
	return Position{d.Path, int(s.line), int(s.column), sort.SearchInts(d.cells, offset+1)}
}

// excerptContext is how many characters an excerpt shows on each side.
const excerptContext = 80

// Excerpt returns the text of r and the rest of its first line, up to 80 characters on each side.
func (d *Document) Excerpt(r Range) (before, text, after string) {
	start := max(0, min(r.Start, len(d.text)))
	end := max(start, min(r.End, len(d.text)))
	if i := strings.IndexAny(d.text[start:end], "\r\n"); i >= 0 {
		end = start + i
	}
	left, right := start, end
	for range excerptContext {
		if c, size := utf8.DecodeLastRuneInString(d.text[:left]); c != '\n' && c != '\r' {
			left -= size
		}
		if c, size := utf8.DecodeRuneInString(d.text[right:]); c != '\n' && c != '\r' {
			right += size
		}
	}
	return d.text[left:start], d.text[start:end], d.text[end:right]
}
