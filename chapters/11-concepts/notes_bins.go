package main

import (
	"slices"

	"github.com/reckon/reckon/chapters/11-concepts/internal/reliability"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// testSet is the book's bin among three that we invented.
var testSet = []batch{
	{articles: 200, predicted: 0.1, positives: 22},
	{articles: 40, predicted: 0.3, positives: 13},
	{articles: 8, predicted: 0.55, positives: 2},
	overconfident,
}

// uncertainBins asks which gaps are more than chance.
func uncertainBins(c *Chapter) {
	s := c.Notes("Bins and their uncertainty")
	s.Says(`{} Wilson`, Given(reliability.Confidence))

	var counts, estimates []linear.Row
	var plausible []bool
	for _, bin := range binned(testSet...) {
		low, high := bin.Interval()
		counts = append(counts, linear.Row{bin.Predicted, float64(bin.Count), float64(bin.Positives)})
		estimates = append(estimates, linear.Row{bin.Observed(), low, high})
		plausible = append(plausible, bin.Plausible())
	}
	names := []string{"unlikely", "doubtful", "even", "likely"}
	s.Table(names, []string{"predicted", "articles", "positive"}, Given(counts))
	s.Table(names, []string{"observed", "low", "high"}, Rounded(estimates))
	s.Holds("only the book's bin misses its interval", slices.Equal(plausible, []bool{true, true, true, false}))
}
