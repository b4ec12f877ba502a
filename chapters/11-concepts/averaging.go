package main

import (
	"gonum.org/v1/gonum/stat"

	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// averagingGap averages two articles before the logistic function, and after it.
func averagingGap(c *Chapter) {
	s := c.Section("11.5.1")
	t := linear.Row{lowScore, highScore}
	p := linear.Row{sigmoid(t[0]), sigmoid(t[1])}
	mean := stat.Mean(t, nil)
	before, after := sigmoid(mean), stat.Mean(p, nil)

	s.Says(`scores {} and {}`, Given(t[0]), Given(t[1]))
	s.Says(`average is {}`, mean)
	s.Says(`gives \sigma({})\approx{}`, mean, Rounded(before))
	s.Says(`(\sigma({})+\sigma({}))/{}=({}+{})/{}\approx{}`,
		Given(t[0]), Given(t[1]), len(t), p[0], Rounded(p[1]), len(p), Rounded(after))
	s.Says(`difference ... {}`, Rounded(before-after))
}
