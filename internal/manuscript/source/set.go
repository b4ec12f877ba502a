package source

import (
	"slices"
	"sort"
)

// A Set is the files of one document. As in a token.FileSet, each has a range of
// offsets of its own, so an offset alone names a file and a place in it.
// The root comes first, at offset 0.
type Set []*File

// Add gives f the next free offsets. Unless f is the root, includedAt is the offset of the command that includes it.
func (s *Set) Add(f *File, includedAt int) {
	if len(*s) > 0 {
		f.Base, f.Parent, f.IncludedAt = s.End()+1, s.At(includedAt), includedAt
	}
	*s = append(*s, f)
}

// End returns the last offset in use.
func (s Set) End() int { return s[len(s)-1].Extent().End }

// At returns the file that holds an offset.
func (s Set) At(offset int) *File {
	return s[sort.Search(len(s)-1, func(i int) bool { return s[i+1].Base > offset })]
}

// Compare orders two offsets as they are read: an included file stands just after its command's first byte.
func (s Set) Compare(a, b int) int { return slices.Compare(s.route(a), s.route(b)) }

// route lists the commands that lead from the root to an offset, and then the offset.
func (s Set) route(offset int) []int {
	route := []int{offset}
	for f := s.At(offset); f.Parent != nil; f = f.Parent {
		route = append(route, f.IncludedAt)
	}
	slices.Reverse(route)
	return route
}
