package main

import (
	"github.com/reckon/reckon/chapters/11-concepts/internal/reliability"
	. "github.com/reckon/reckon/verify"
)

// A batch is test articles that were all given one probability.
type batch struct {
	articles, positives int
	predicted           float64
}

// binned sorts the batches' articles into tenths of the range.
func binned(batches ...batch) []reliability.Bin {
	var cases []reliability.Case
	for _, b := range batches {
		for i := range b.articles {
			cases = append(cases, reliability.Case{Predicted: b.predicted, Positive: i < b.positives})
		}
	}
	return Must(reliability.Bins(cases, 10))
}

// calibration compares what one bin promised with what reviewers found.
func calibration(c *Chapter) {
	bin := binned(overconfident)[0]

	s := c.Section("11.4")
	s.Says(`collect {} articles`, Given(overconfident.articles))
	s.Says(`probabilities near {}`, Given(overconfident.predicted))
	s.Says(`mark {}`, Given(overconfident.positives))
	s.Says(`mean prediction near {}`, bin.Predicted)
	s.Says(`observed fraction {}`, bin.Observed())

	s = c.Section("11.4.1")
	s.Says(`{}/{}={} observed`, bin.Positives, bin.Count, bin.Observed())
	s.Says(`differs from {} ... by {}`, bin.Predicted, bin.Gap())
}
