package main

import (
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/03-standardization/internal/axes"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// noncommuting keeps one pair of matrices, and changes only their order.
func noncommuting(c *Chapter) {
	s := c.Notes("A pair that does not commute")
	R, S := turn(degrees), Must(axes.Standardizer(linear.Diag(lambda)))

	s.Says(`S={}`, S)
	s.Says(`SR={}`, linear.Product(S, R))
	s.Says(`RS={}`, linear.Product(R, S))
	s.Says(`send {} to {} and {}`, Given(rawRow), Rounded(linear.Times(rawRow, S, R)), Rounded(linear.Times(rawRow, R, S)))
	s.Holds("the two products differ", !mat.EqualApprox(linear.Product(S, R), linear.Product(R, S), linear.Noise))
}
