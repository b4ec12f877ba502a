package main

import (
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/03-standardization/internal/axes"
	. "github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// noncommuting keeps one pair of matrices, and changes only their order.
func noncommuting(c *Chapter) {
	s := c.Notes("A pair that does not commute")
	R, S := turn(degrees), Must(axes.Standardizer(Diag(lambda)))

	s.Says(`S={}`, S)
	s.Says(`SR={}`, Product(S, R))
	s.Says(`RS={}`, Product(R, S))
	s.Says(`send {} to {} and {}`, Given(rawRow), Rounded(Times(rawRow, S, R)), Rounded(Times(rawRow, R, S)))
	s.Holds("the two products differ", !mat.EqualApprox(Product(S, R), Product(R, S), Noise))
}
