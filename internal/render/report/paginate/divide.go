package paginate

import (
	"cmp"
	"math"
	"slices"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/render/report/site"
)

// Sizes are estimates of the bytes of HTML, without pictures.
const (
	pageSize  = 2 << 20       // a browser opens this in about a second
	introSize = pageSize / 20 // an introduction this short shares the page of what follows
)

// A sized is a section and its size.
type sized struct {
	*manuscript.Section
	size int
}

func sizeOf(b *manuscript.Block) (size int) {
	for span := range site.Spans(&manuscript.Part{Sections: []*manuscript.Section{{Blocks: []*manuscript.Block{b}}}}) {
		if size += len(span.Text); span.IsFormula() {
			size += 250 + 25*len(span.Text)
		}
	}
	return size
}

func total(sections []sized) (size int) {
	for _, s := range sections {
		size += s.size
	}
	return size
}

// measure sizes a section, and cuts it between its blocks if it is too long for a page.
func measure(s *manuscript.Section) []sized {
	first := *s
	first.Blocks = nil
	parts := []sized{{Section: &first}}
	for _, b := range s.Blocks {
		size := sizeOf(b)
		if last := parts[len(parts)-1]; last.size > introSize && last.size+size > pageSize {
			parts = append(parts, sized{Section: &manuscript.Section{Number: s.Number, Title: cmp.Or(s.Title, "Text") + ", continued"}})
		}
		last := &parts[len(parts)-1]
		last.Blocks, last.size = append(last.Blocks, b), last.size+size
	}
	return parts
}

// level is that of a section's heading. The rest of a section that was cut has none, and lies below every level.
func (s sized) level() int {
	if s.Heading == nil {
		return math.MaxInt
	}
	return s.Heading.Level
}

// divide cuts sections at their highest headings, and again at the next, until each run fits a page.
func divide(sections []sized) (runs [][]sized) {
	if len(sections) == 0 {
		return nil
	}
	if len(sections) == 1 || total(sections) <= pageSize {
		return [][]sized{sections}
	}
	level := slices.MinFunc(sections[1:], func(a, b sized) int { return cmp.Compare(a.level(), b.level()) }).level()
	start := 0
	for i := 1; i <= len(sections); i++ {
		if i == len(sections) || sections[i].level() == level {
			runs, start = append(runs, divide(sections[start:i])...), i
		}
	}
	if intro := runs[0]; total(intro) <= introSize && (intro[0].level() < level || len(intro) == 1 && intro[0].Heading == nil) {
		runs[1] = slices.Concat(intro, runs[1])
		return runs[1:]
	}
	return runs
}
