package main

import (
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/11-concepts/internal/procrustes"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// mapped pairs the toy's rows with their images under a map.
func mapped(by mat.Matrix) procrustes.Anchors {
	return procrustes.Anchors{X: toy.Z, Y: linear.Product(toy.Z, by)}
}

// toyAlignment recovers a known map from four anchors, and tests it on a fifth row.
func toyAlignment(c *Chapter) {
	s := c.Section("11.6.1")
	anchors := mapped(knownMap)
	X, Y := linear.Rows(anchors.X), linear.Rows(anchors.Y)
	s.Says(`anchor rows {}, {}, {}, and {}`, Given(X[0]), Given(X[1]), Given(X[2]), Given(X[3]))
	s.Says(`known map {}`, Given(knownMap))
	s.Says(`(a,b) to {}`, Formula(func(a, b float64) linear.Row { return linear.Times(linear.Row{a, b}, knownMap) }, Over(`a`, -2, 2), Over(`b`, -2, 2)))
	s.Says(`first pair ... {} and {}`, X[0], Y[0])
	s.Says(`{} column means`, linear.Length(linear.Mean(anchors.X))+linear.Length(linear.Mean(anchors.Y)))

	Q := Must(anchors.Fit()).Q
	s.Says(`X^\top Y={}`, linear.Product(anchors.X.T(), anchors.Y))
	s.Equal("the fit is the known map", Q, knownMap)
	s.Says(`{} training discrepancy`, anchors.Discrepancy(Q))

	target := linear.Times(reservedRow, knownMap)
	s.Says(`fifth row {}`, Given(reservedRow))
	s.Says(`target is {}`, target)
	s.Says(`with {} error`, linear.Distance(linear.Times(reservedRow, Q), target))
}
