package main

import (
	"fmt"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/contours"
	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/spectral"
	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/fixtures"
	. "github.com/reckon/reckon/verify"
)

// rayleigh finds the quotient stationary at each eigentone.
func rayleigh(c *Chapter) {
	X := Must(fixtures.MandarinSyllables()).Pitch
	R := spectral.Rayleigh{C: Must(contours.Covariance(X))}
	basis := Must(contours.Analyze(X, toneShapes))
	d := Must(linear.Unit(X.RawRowView(0))) // any direction will do

	s := c.Section("6.1")
	for j, x := range linear.Columns(basis.Vectors) {
		s.Equal(fmt.Sprintf("the quotient at eigentone %d is its eigenvalue", j+1), R.At(x), basis.Values[j])
		along := func(t float64) float64 { return R.At(linear.Plus(x, linear.Scaled(t, d))) }
		s.Says(`has slope {}`, SlopeOf(along, Over(`t`, 0, 0)))
	}

	s.Says(`R(x)={}`, Formula(R.At(d), Let(`C`, R.C), Let(`x`, linear.Column(d))))
	s.Gradient("the Rayleigh quotient", R.At, R.Gradient, linear.Columns(basis.Vectors)[1])
}
