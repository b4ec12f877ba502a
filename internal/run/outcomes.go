package run

import (
	"slices"

	"github.com/reckon/reckon/internal/judge/texts"
	"github.com/reckon/reckon/internal/result"
)

// Outcomes returns all that the run's verdict rests on: the chapters' results,
// and then those of the text that no chapter covers, which each call lints anew.
func (o *State) Outcomes() []*result.Outcome {
	return slices.Concat(o.Results, texts.Unassigned(o.book, o.sets))
}
