package result

import (
	"fmt"

	"github.com/reckon/reckon/internal/manuscript"
)

// Place words a position, as far as it is known.
func Place(p manuscript.Position) string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Paths turns a file's name in the results into the path to show. Nil shows the name itself.
type Paths func(name string) string

// Of returns the path to show for a name.
func (paths Paths) Of(name string) string {
	if paths == nil || name == "" {
		return name
	}
	return paths(name)
}

// Place words a position as a compiler does, for an editor to open. An unknown column counts as the first.
func (paths Paths) Place(p manuscript.Position) string {
	p.File, p.Column = paths.Of(p.File), max(p.Column, 1)
	return Place(p)
}

// Cached returns paths that work out each name once. They are for one goroutine.
func (paths Paths) Cached() Paths {
	known := map[string]string{}
	return func(name string) string {
		if _, ok := known[name]; !ok {
			known[name] = paths.Of(name)
		}
		return known[name]
	}
}
