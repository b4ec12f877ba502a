package main

import (
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/11-concepts/internal/ridge"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// stationary holds the matrix equations to data whose slopes interact.
func stationary(c *Chapter) {
	s := c.Section("11.3.1")
	d := uneven.Centered()
	_, K := d.Z.Dims()
	Zc, Yc, anyRho := Let(`Z_c`, d.Z), Let(`Y_c`, d.Y), Over(`\rho`, 0, 5)

	fitted := func(rho float64) mat.Matrix { return Must(uneven.Fit(rho)).A }
	s.Says(`centered tables are {}`, Equation(anyRho, Zc, Yc, Let(`I`, linear.Identity(K)), Let(`A`, fitted)))
	s.Equal("the intercepts make the errors average zero", linear.Length(linear.Mean(uneven.Errors(Must(uneven.Fit(rho))))), 0)

	A := articleModel.A
	gradient := func(rho float64) *mat.Dense { return d.Gradient(ridge.Model{A: A}, rho) }
	s.Says(`slope gradient is {}`, Formula(gradient, anyRho, Zc, Yc, Let(`A`, A)))
	s.MatrixGradient("the ridge objective",
		func(A mat.Matrix) float64 { return d.Objective(ridge.Model{A: A}, rho) },
		func(A mat.Matrix) *mat.Dense { return d.Gradient(ridge.Model{A: A}, rho) }, A)
	s.Equal("the gradient vanishes at the fit", linear.SumOfSquares(d.Gradient(ridge.Model{A: fitted(rho)}, rho)), 0)
}
