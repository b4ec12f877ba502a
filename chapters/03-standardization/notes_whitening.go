package main

import (
	"gonum.org/v1/gonum/floats"

	"github.com/reckon/reckon/chapters/03-standardization/internal/axes"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// whitening does what standardization does not, and measures two rows both ways.
func whitening(c *Chapter) {
	s := c.Notes("True whitening")
	R := turn(degrees)
	C := axes.Transformed(linear.Diag(lambda), R)
	whitener := Must(axes.Whitener(C))

	s.Says(`C={}`, C)
	s.Says(`M={}`, whitener)
	s.Says(`M^\top CM={}`, axes.Transformed(C, whitener))
	s.Says(`whitens to {}`, Rounded(linear.Times(rawRow, R, whitener)))

	s = c.Notes("Two squared distances")
	for _, r := range []struct {
		name string
		raw  linear.Row
	}{{"wide", rawRow}, {"narrow", linear.Row{0, 1}}} {
		y := linear.Times(r.raw, R)
		z := linear.Times(y, Must(axes.Standardizer(C)))
		mahalanobis := Must(axes.Mahalanobis(y, C))
		s.Says(r.name+` axis, {} ... squares of {} ... statistic of {}`, Given(r.raw), floats.Dot(z, z), mahalanobis)
		s.Says(`statistic is {}`, Formula(mahalanobis, Let(`y`, y), Let(`C`, C)))
		s.Equal("rotation keeps the statistic of the "+r.name+" row", mahalanobis, Must(axes.Mahalanobis(r.raw, linear.Diag(lambda))))
	}
}
