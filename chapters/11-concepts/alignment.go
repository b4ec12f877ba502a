package main

import (
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/11-concepts/internal/procrustes"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// alignment holds the general Procrustes formulas to anchors that no map fits exactly.
func alignment(c *Chapter) {
	X := linear.Centered(uneven.Z)
	Y := linear.Centered(linear.Matrix([]linear.Row{{0.1, 1.4, -0.2}, {1.1, -0.5, -1.3}, {1.2, 0.3, 1.5}, {-0.3, 2.4, -0.6}, {-0.8, -1.0, -0.9}}...))
	anchors := procrustes.Anchors{X: X, Y: Y}
	fit := Must(anchors.Fit())
	Q, XtY := fit.Q, linear.Product(X.T(), Y)
	_, k := X.Dims()
	symbols := []Symbol{
		Let(`X`, X), Let(`Y`, Y), Let(`I`, linear.Identity(k)), Let(`Q_{\mathrm{align}}`, Q),
		Let(`L`, fit.L), Let(`\Sigma_{\mathrm{align}}`, fit.Sigma), Let(`T`, fit.T),
	}

	s := c.Section("11.6")
	s.Says(`minimizes {}`, Formula(anchors.Discrepancy(Q), symbols...))
	s.Says(`constraint {}`, Equation(symbols...))

	s = c.Section("11.6.1")
	s.Says(`product by {}`, Formula(XtY, symbols...))
	s.Says(`Q_{\mathrm{align}}={}`, Formula(Q, symbols...))
	s.Says(`trace of {}`, Formula(linear.Product(Q.T(), XtY), symbols...))
	trace := mat.Trace(linear.Product(Q.T(), XtY))
	s.Equal("the discrepancy is the squared lengths less twice the trace", anchors.Discrepancy(Q), linear.SumOfSquares(X)+linear.SumOfSquares(Y)-2*trace)
	s.Equal("the fit raises the trace to the sum of the singular values", trace, mat.Trace(fit.Sigma))

	s = c.Notes("No small turn helps")
	s.MatrixGradient("the Procrustes discrepancy", anchors.Discrepancy, anchors.Gradient, Q)
	s.Says(`gradient is {}`, Formula(anchors.Gradient(Q), Let(`X`, X), Let(`Y`, Y), Let(`Q`, Q)))
	s.Says(`satisfies {}`, Equation(Let(`Q`, Q), Let(`G`, anchors.Gradient(Q))))
	for i := range k {
		for j := range i {
			turned := func(angle float64) float64 {
				return anchors.Discrepancy(linear.Product(Q, linear.Rotation(k, i, j, angle)))
			}
			s.Says(`has slope {}`, SlopeOf(turned, Over(`\phi`, 0, 0)))
		}
	}
}
