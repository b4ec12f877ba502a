package texts

import (
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
)

func TestAChapterOfTooManyNumeralsIsRefused(t *testing.T) {
	for count, refused := range map[int]bool{maxNumerals: false, maxNumerals + 1: true} {
		doc, err := read.Bytes("a.txt", []byte(strings.Repeat("10.5 ", count)))
		if err != nil {
			t.Fatal(err)
		}
		part, _ := doc.Part(manuscript.Selector{})
		if err := checkSize(part); (err != nil) != refused {
			t.Errorf("%d numerals: got %v", count, err)
		}
	}
}

func TestAChapterIsRefusedIfItsPartsTogetherNeedTooMuchMemory(t *testing.T) {
	prose, calculus := size{numerals: 1_430_000, formulas: 6_200_000}, size{numerals: 890_000, formulas: 14_700_000}
	if prose.memory(60e6) > maxMemory || calculus.memory(38e6) > maxMemory {
		t.Error("a chapter that fits in 4 GB is refused")
	}
	if (size{maxNumerals, maxFormulaSize}).memory(60e6) <= maxMemory {
		t.Error("a chapter at all the limits at once is let through")
	}
}
