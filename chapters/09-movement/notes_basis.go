package main

import (
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/people"
	. "github.com/reckon/reckon/verify"
)

// peopleBasis fits the frame that the chapter holds fixed.
func peopleBasis(c *Chapter) {
	s := c.Notes("The people basis")
	ledger, basis := corpus()

	s.Says(`\bar b\approx{}`, Rounded(basis.Mean))
	s.Says(`eigenvalues ... {}`, Rounded(basis.Variances))
	s.Says(`r={}`, Given(people.Directions))
	kept, total := floats.Sum(basis.Variances[:people.Directions]), floats.Sum(basis.Variances)
	s.Says(`keeps {}`, Rounded(kept/total))
	s.Says(`W\approx{}`, Rounded(basis.W))
	s.Holds("the columns of W are orthonormal", linear.Orthonormal(basis.W))

	names, B := byName(ledger.History().Profiles())
	var cells []linear.Row
	var residuals linear.Row
	for _, b := range B {
		cells = append(cells, append(basis.Scores(b), basis.Residual(b)))
		residuals = append(residuals, basis.Residual(b))
	}
	s.Table(names, []string{"P1", "P2", "residual"}, Rounded(cells))
	s.Equal("the mean residual makes up the variance dropped", kept+stat.Mean(residuals, nil), total)
}
