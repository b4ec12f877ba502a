package cells

import (
	"path/filepath"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim"
)

// NewResolver returns a function that turns a source as a program gives it into
// one as results have it: the file by its name in the book, and a cell's line as
// a line of that file. The program ran in dir, and no file means its own.
func NewResolver(b *book.Book, dir, own string) func(claim.Source) claim.Source {
	notebooks := map[string]*Notebook{}
	return func(s claim.Source) claim.Source {
		path := s.File
		if !filepath.IsAbs(path) {
			path = filepath.Join(dir, path)
		}
		if name, err := b.Name(path); s.File == "" || err != nil {
			s.File = own
		} else {
			s.File = name
		}
		if s.Cell > 0 {
			if notebooks[s.File] == nil {
				if notebooks[s.File], _ = Read(b.Path(s.File)); notebooks[s.File] == nil {
					notebooks[s.File] = &Notebook{}
				}
			}
			s.Line = notebooks[s.File].Line(s.Cell, s.Line)
		}
		return s
	}
}
