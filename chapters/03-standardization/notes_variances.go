package main

import (
	"gonum.org/v1/gonum/floats"

	"github.com/reckon/reckon/chapters/03-standardization/internal/axes"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// rotatedVariances tries an angle at which the weights differ.
func rotatedVariances(c *Chapter) {
	s := c.Notes("Rotated variances")
	degrees := 30.0
	R := turn(degrees)

	variances := axes.RotatedVariances(lambda, R)
	s.Says(`{} degrees`, Given(degrees))
	s.Says(`first variance is {}`, variances[0])
	s.Says(`second is {}`, variances[1])
	s.Says(`total is still {}`, floats.Sum(variances))
	s.Equal("they are the diagonal of the rotated covariance", variances, linear.Diagonal(axes.Transformed(linear.Diag(lambda), R)))
}
