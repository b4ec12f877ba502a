package texts

import (
	"fmt"
	"runtime/debug"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
)

// The judge keeps every token, number and formula's tree of a chapter, at some fifty times the size of its text.
const (
	largeText   = 8 << 20 // bytes, up to which that cannot matter
	memoryLimit = 3 << 30

	maxNumerals    = 2_000_000
	maxFormulaSize = 20 << 20 // bytes, of all formulas
	maxMemory      = 3.3e9    // which leaves the collector room within 4 GB
)

// checkSize refuses a chapter that would not fit in memory. For any other large one it has the
// collector work harder near the limit, since the heap otherwise grows to twice what is in use.
func checkSize(part *manuscript.Part) error {
	if part.Files.End() <= largeText {
		return nil
	}
	debug.SetMemoryLimit(min(memoryLimit, debug.SetMemoryLimit(-1)))
	var s size
	for _, section := range part.Sections {
		s.add(section.Blocks)
	}
	if s.numerals > maxNumerals || s.formulas > maxFormulaSize {
		return fmt.Errorf("it has %d numerals and %d MB of formulas, and the limits for one chapter are %d and %d MB; divide it into chapters, or check it with `reckon lint`",
			s.numerals, s.formulas>>20, maxNumerals, maxFormulaSize>>20)
	}
	if need := s.memory(part.Files.End()); need > maxMemory {
		return fmt.Errorf("it would need about %.1f GB of memory, and the limit for one chapter is %.1f GB; divide it into chapters, or check it with `reckon lint`",
			need/1e9, maxMemory/1e9)
	}
	return nil
}

type size struct{ numerals, formulas int }

// memory estimates the bytes that the judge keeps, by weights fitted to prose, calculus and tables.
func (s size) memory(bytes int) float64 {
	return 30*float64(bytes) + 600*float64(s.numerals) + 100*float64(s.formulas)
}

func (s *size) add(blocks []*manuscript.Block) {
	for _, b := range blocks {
		s.add(b.Children)
		for _, span := range b.Spans {
			if span.IsFormula() {
				s.formulas += len(span.Text)
			}
			for i := range len(span.Text) {
				before := scan.ByteAt(span.Text, i-1)
				continues := scan.IsDigit(before) || before == '.' && scan.IsDigit(scan.ByteAt(span.Text, i-2))
				if scan.IsDigit(span.Text[i]) && !continues {
					s.numerals++
				}
			}
		}
	}
}
