package main

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/11-concepts/internal/ridge"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// firstConcept is the toy with only its first target, centered.
func firstConcept() ridge.Data {
	return ridge.Data{Z: toy.Z, Y: mat.DenseCopyOf(linear.Column(linear.Columns(toy.Y)[0]))}.Centered()
}

// oneSlope is the model whose first slope is a, and whose other is zero.
func oneSlope(a float64) ridge.Model { return ridge.Model{A: linear.Column(linear.Row{a, 0})} }

// bestSlope is the first slope of the full fit.
func bestSlope(rho float64) float64 { return Must(toy.Fit(rho)).A.At(0, 0) }

// ridgeSlope derives the fitted slope from the objective of one variable.
func ridgeSlope(c *Chapter) {
	s := c.Section("11.3.1")
	d, anyA := firstConcept(), Over(`a`, -2, 2)
	s.Says(`centered labels are {}`, d.Y.ColView(0))
	s.Says(`input coordinate is {}`, Given(linear.Columns(toy.Z)[0]))
	for i := range linear.Rows(d.Z) {
		squaredError := func(a float64) float64 { return math.Pow(d.Errors(oneSlope(a)).At(i, 0), 2) }
		s.Says(`errors is {}`, Formula(squaredError, anyA))
	}

	general := func(a, rho float64) float64 { return d.Objective(oneSlope(a), rho) }
	J := func(a float64) float64 { return general(a, rho) }
	s.Says(`\rho={}`, Given(rho))
	s.Says(`J(a)={}`, Formula(J, anyA))
	s.Says(`J'(a)={}`, SlopeOf(J, anyA))

	best, none, unpenalized := bestSlope(rho), 0.0, bestSlope(0)
	s.Says(`slope must be {}`, SlopeOf(J, Over(`a`, best, best)))
	s.Says(`solving {} gives a={}`, Equation(Let(`a`, best)), best)
	s.Says(`minimum value is {}`, J(best))
	s.Says(`a={} the value is {}`, Given(none), J(none))
	s.Says(`a={} it is {}`, unpenalized, J(unpenalized))

	anyRho := Over(`\rho`, 0, 5)
	s.Says(`has derivative {}`, SlopeOf(general, anyA, anyRho))
	s.Says(`giving a={}`, Formula(bestSlope, anyRho))
	s.Says(`{} cross-product`, mat.Dot(d.Z.ColView(0), d.Z.ColView(1)))
}
