// Package reliability compares predicted probabilities with what reviewers found.
package reliability

import (
	"fmt"
	"math"
	"slices"
)

// A Case is one test article.
type Case struct {
	Predicted float64
	Positive  bool
}

// A Bin gathers the cases whose predictions lie in one range. It is never empty.
type Bin struct {
	Count, Positives int
	Predicted        float64 // the mean prediction
}

// Bins splits the range from 0 to 1 into n equal parts, each with its lower
// edge and the last with both, and returns those that hold a case.
func Bins(cases []Case, n int) ([]Bin, error) {
	if n < 1 || len(cases) == 0 {
		return nil, fmt.Errorf("cannot sort %d cases into %d bins", len(cases), n)
	}
	edges := make([]float64, n)
	for k := range edges {
		edges[k] = float64(k) / float64(n)
	}
	bins := make([]Bin, n)
	for i, c := range cases {
		if !(0 <= c.Predicted && c.Predicted <= 1) {
			return nil, fmt.Errorf("prediction %d is %v, which is not a probability", i+1, c.Predicted)
		}
		k, onEdge := slices.BinarySearch(edges, c.Predicted)
		if !onEdge {
			k--
		}
		b := &bins[k]
		b.Count++
		b.Predicted += (c.Predicted - b.Predicted) / float64(b.Count)
		if c.Positive {
			b.Positives++
		}
	}
	return slices.DeleteFunc(bins, func(b Bin) bool { return b.Count == 0 }), nil
}

// Observed is the fraction of the bin that is positive.
func (b Bin) Observed() float64 { return float64(b.Positives) / float64(b.Count) }

// Gap is the distance between prediction and observation.
func (b Bin) Gap() float64 { return math.Abs(b.Predicted - b.Observed()) }

// Confidence is the level of [Bin.Interval].
const Confidence = 0.95

// Interval returns Wilson's score interval for the bin's true frequency. It
// stays between 0 and 1, and has some width even if every case is positive.
func (b Bin) Interval() (low, high float64) {
	z := math.Sqrt2 * math.Erfinv(Confidence)
	n, f := float64(b.Count), b.Observed()
	center := (n*f + z*z/2) / (n + z*z)
	radius := z * math.Sqrt(n*f*(1-f)+z*z/4) / (n + z*z)
	return max(center-radius, 0), min(center+radius, 1)
}

// Plausible reports whether chance could explain the gap: the prediction lies in the interval.
func (b Bin) Plausible() bool {
	low, high := b.Interval()
	return low <= b.Predicted && b.Predicted <= high
}
