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
