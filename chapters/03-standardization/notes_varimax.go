package main

import (
	"math"

	"github.com/reckon/reckon/chapters/03-standardization/internal/varimax"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// simpleLoadings turns an invented table of loadings by varimax.
func simpleLoadings(c *Chapter) {
	s := c.Notes("Varimax on five words")
	words := []string{"query", "index", "founder", "funding", "interview"}
	L := linear.Matrix([]linear.Row{{0.7, 0.5}, {0.6, 0.4}, {0.5, -0.6}, {0.4, -0.7}, {0.4, -0.1}}...)

	R := Must(varimax.Rotation(L))
	named := linear.Product(L, R)
	s.Table(words, []string{"first raw", "second raw"}, Given(L))
	s.Table(words, []string{"first named", "second named"}, Rounded(named))
	s.Says(`{} degrees`, Rounded(math.Atan2(R.At(1, 0), R.At(0, 0))*180/math.Pi))
	s.Says(`rises from {} to {}`, Rounded(varimax.Criterion(L)), Rounded(varimax.Criterion(named)))

	s.Holds("the rotation is orthogonal", linear.Orthonormal(R))
	s.MatrixGradient("the varimax criterion", varimax.Criterion, varimax.Gradient, named)
	further := func(angle float64) float64 { return varimax.Criterion(linear.Product(named, turn(angle))) }
	s.Says(`has slope {}`, SlopeOf(further, Over(`\phi`, 0, 0)))
}
