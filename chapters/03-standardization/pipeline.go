package main

import (
	"github.com/reckon/reckon/chapters/03-standardization/internal/axes"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// pipeline holds the formula of each stage to the code: project, name, scale.
func pipeline(c *Chapter) {
	m, x := tiltedMap()

	s := c.Section("3.1")
	s.Says(`c_a={}`, Formula(m.Raw(x), Let(`x_a`, x), Let(`\mu`, m.Mu), Let(`V`, m.V)))
	s.Cites(`d={}`, "the size of the production system's embedding")
	s.Cites(`K={}`, "the number of directions that the production system keeps")
	s.Jacobian("the pipeline from x to z", m.Standardized, m.Jacobian, x)

	s = c.Section("3.2")
	s.Says(`y_a={}`, Formula(m.Named(x), Let(`c_a`, m.Raw(x)), Let(`R`, m.R)))
	s.Equal("naming keeps a row's length", linear.Length(m.Named(x)), linear.Length(m.Raw(x)))

	s = c.Section("3.3")
	s.Ignores(`coordinate of {} ... while {}`, "any number would make the point")
	s.Ignores(`superscript {}`, "the notation for an inverse")
	D := linear.Diag(m.Sigma)
	s.Says(`D_{jj}={}`, Formula(D.At(1, 1), Let(`\sigma_j`, m.Sigma[1])))
	s.Says(`z_a={}`, Formula(m.Standardized(x), Let(`y_a`, m.Named(x)), Let(`D`, D)))

	lambda := linear.Row{3.7, 1.3, 0.4}
	for j, scale := range Must(axes.Scales(axes.Transformed(linear.Diag(lambda), m.R))) {
		s.Says(`named-axis variance: {}`, Equation(Let(`\sigma_j`, scale), Let(`\lambda_i`, lambda), Let(`R_{ij}`, linear.Columns(m.R)[j])))
	}
}
