package source

import (
	"sort"
	"strings"
	"sync"
	"unicode/utf8"
)

// Position is a place in a file. Line and Column count from 1, Column in
// characters. Cell counts a notebook's cells from 1, and is 0 elsewhere.
type Position struct {
	File               string
	Line, Column, Cell int
}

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
		if c == '\n' || c == '\r' && !strings.HasPrefix(text[i:], "\n") {
			s.line, s.column = s.line+1, 1
		}
	}
	s.offset = int32(i)
	return s
}

// Position returns the place of a byte offset.
func (f *File) Position(offset int) Position {
	f.lines.once.Do(func() {
		s := station{line: 1, column: 1}
		for at := 0; at <= len(f.Text); at += stride {
			s = s.advance(f.Text, at)
			f.lines.stations = append(f.lines.stations, s)
		}
	})
	at, _ := f.local(Range{Start: offset})
	s := f.lines.stations[at/stride].advance(f.Text, at)
	return Position{f.Name, int(s.line), int(s.column), sort.SearchInts(f.Cells, offset+1)}
}

// excerptContext is how many characters an excerpt shows on each side.
const excerptContext = 80

// Excerpt returns the text of r and the rest of its first line, up to 80 characters on each side.
func (f *File) Excerpt(r Range) (before, text, after string) {
	start, end := f.local(r)
	if i := strings.IndexAny(f.Text[start:end], "\r\n"); i >= 0 {
		end = start + i
	}
	left, right := start, end
	for range excerptContext {
		if c, size := utf8.DecodeLastRuneInString(f.Text[:left]); c != '\n' && c != '\r' {
			left -= size
		}
		if c, size := utf8.DecodeRuneInString(f.Text[right:]); c != '\n' && c != '\r' {
			right += size
		}
	}
	return f.Text[left:start], f.Text[start:end], f.Text[end:right]
}
