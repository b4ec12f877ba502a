// Package judge holds a chapter's texts to its claims.
package judge

import (
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// A Reading is a text with its formulas parsed. It does not depend on any
// claim, so it can be prepared while the chapter builds, and judged many times.
type Reading struct{}

// Read prepares a text for judging.
func Read(text *manuscript.Chapter) *Reading { panic("pending") }

// A Case is what the judge needs to know of one chapter.
type Case struct {
	Name       string // the chapter's folder name
	Dir        string // that folder, as findings show it
	Manuscript *Reading
	Notes      *Reading // nil if the chapter has none
	Claims     *claim.Chapter
	Floor      float64 // the least percentage of numbers that must be accounted for
}

// Chapter judges one chapter.
func Chapter(c Case) *result.Chapter { panic("pending") }
