package main

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// reflection aligns a mirror image, which no rotation can do.
func reflection(c *Chapter) {
	s := c.Notes("A mirror image")
	swap := linear.Matrix(linear.Row{0, 1}, linear.Row{1, 0})
	anchors := mapped(swap)
	Q := Must(anchors.Fit()).Q

	s.Says(`Q={}`, Q)
	s.Says(`determinant is {}`, mat.Det(Q))
	s.Says(`discrepancy is {}`, anchors.Discrepancy(Q))
	rotated := func(angle float64) float64 { return anchors.Discrepancy(linear.Rotation(2, 0, 1, angle)) }
	s.Says(`rotation leaves {}`, Formula(rotated, Over(`\phi`, -math.Pi, math.Pi)))
}
