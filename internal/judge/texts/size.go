package texts

import (
	"fmt"
	"runtime/debug"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
)

// The judge keeps every token and number of a chapter, at some fifty times the size of its text.
const (
	largeText   = 8 << 20 // bytes, up to which that cannot matter
	maxNumerals = 2_000_000
	memoryLimit = 3 << 30
)

// checkSize refuses a chapter with more numerals than fit in memory. For any other large one it has the
// collector work harder near the limit, since the heap otherwise grows to twice what is in use.
func checkSize(part *manuscript.Part) error {
	if part.Files.End() <= largeText {
		return nil
	}
	debug.SetMemoryLimit(min(memoryLimit, debug.SetMemoryLimit(-1)))
	n := 0
	for _, section := range part.Sections {
		n += countNumerals(section.Blocks)
	}
	if n > maxNumerals {
		return fmt.Errorf("it has %d numerals, and the limit for one chapter is %d; divide it into chapters, or check it with `reckon lint`", n, maxNumerals)
	}
	return nil
}

func countNumerals(blocks []*manuscript.Block) (n int) {
	for _, b := range blocks {
		n += countNumerals(b.Children)
		for _, s := range b.Spans {
			for i := range len(s.Text) {
				before := scan.ByteAt(s.Text, i-1)
				continues := scan.IsDigit(before) || before == '.' && scan.IsDigit(scan.ByteAt(s.Text, i-2))
				if scan.IsDigit(s.Text[i]) && !continues {
					n++
				}
			}
		}
	}
	return n
}
