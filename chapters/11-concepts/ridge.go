package main

import (
	"gonum.org/v1/gonum/floats"

	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// ridgeFit fits the four reviewed rows.
func ridgeFit(c *Chapter) {
	s := c.Section("11.3")
	N, _ := uneven.Z.Dims()
	objective := func(rho float64) float64 { return uneven.Objective(articleModel, rho) }
	s.Says(`minimize {}`, Formula(objective, Over(`\rho`, 0, 5), Let(`Z`, uneven.Z), Let(`Y`, uneven.Y),
		Let(`A`, articleModel.A), Let(`\beta`, linear.Column(articleModel.Beta)), Let(`\mathbf1`, linear.Column(linear.Ones(N)))))

	s.Says(`Z={}`, Given(toy.Z))
	s.Says(`Y={}`, Given(toy.Y))
	s.Says(`\rho={}`, Given(rho))

	m, centered := Must(toy.Fit(rho)), toy.Centered()
	z, y := linear.Columns(centered.Z), linear.Columns(centered.Y)
	for j := range y {
		s.Says(`average label is {}`, linear.Mean(toy.Y)[j])
		s.Says(`sum of squares {}`, floats.Dot(z[j], z[j]))
		s.Says(`label-product sum {}`, floats.Dot(z[j], y[j]))
		s.Says(`fitted slope is {}`, m.A.At(j, j))
		s.Says(`cross-slopes are {}`, m.A.At(1-j, j))
	}
	s.Equal("the intercept is the average label", m.Beta, linear.Mean(toy.Y))

	var predictions linear.Row
	for _, z := range linear.Rows(toy.Z) {
		predictions = append(predictions, m.Scores(z)...)
	}
	s.Says(`predictions are {} or {}`, floats.Min(predictions), floats.Max(predictions))
	s.Says(`new row {} ... {}`, Given(newRow), m.Scores(newRow))
}
