package lint

import (
	"cmp"
	"slices"

	"github.com/reckon/reckon/internal/manuscript"
)

// A reading is a formula or a run of prose as one document has it, with its macros expanded.
type reading struct {
	file   string
	offset int // from the start of the file
	text   string
}

// dropRepeats leaves out each section whose every word and formula a larger document has read in
// the same way. A workbook or a solution manual then costs only what it adds to its book.
func dropRepeats(documents []checked) {
	readings := map[string]int{} // how many times each file is read
	var composite []*checked
	for i := range documents {
		if files := documents[i].doc.Files; len(files) > 1 {
			composite = append(composite, &documents[i])
			for _, f := range files {
				readings[f.Path]++
			}
		}
	}
	slices.SortStableFunc(composite, func(a, b *checked) int { return cmp.Compare(b.doc.Files.End(), a.doc.Files.End()) })
	seen := map[reading]bool{}
	for _, c := range composite {
		var adds func(blocks []*manuscript.Block) bool
		adds = func(blocks []*manuscript.Block) (added bool) {
			for _, b := range blocks {
				for _, s := range b.Spans {
					if file := c.doc.Files.At(s.Extent.Start); readings[file.Path] == 1 {
						added = true
					} else if r := (reading{file.Path, s.Extent.Start - file.Base, s.Text}); !seen[r] {
						added, seen[r] = true, true
					}
				}
				added = adds(b.Children) || added
			}
			return added
		}
		rest := c.blocks
		for c.blocks = nil; len(rest) > 0; {
			n := 1
			for n < len(rest) && rest[n].Kind != manuscript.Heading {
				n++
			}
			if adds(rest[:n]) {
				c.blocks = append(c.blocks, rest[:n]...)
			}
			rest = rest[n:]
		}
	}
}
