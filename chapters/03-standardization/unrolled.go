package main

import (
	"github.com/reckon/reckon/chapters/03-standardization/internal/axes"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// unrolled repeats 3.4 entry by entry.
func unrolled(c *Chapter) {
	s := c.Section("3.4.1")
	raw, R := linear.Diag(lambda), turn(degrees)
	s.Says(`\operatorname{diag}({},{})`, Given(lambda[0]), Given(lambda[1]))
	s.Says(`sum ... divided by {}`, 1/R.At(0, 0))
	s.Says(`difference ... divided by {}`, 1/R.At(1, 1))

	named := axes.Transformed(raw, R)
	scales, inverseD := Must(axes.Scales(named)), Must(axes.Standardizer(named))
	s.Says(`have {} covariance`, raw.At(0, 1))
	s.Says(`named variance is {}`, named.At(0, 0))
	s.Equal("the second named variance is the same", named.At(1, 1), named.At(0, 0))
	s.Says(`unsquared coefficients: {}`, named.At(0, 1))
	s.Says(`named coordinates by {}`, scales[0])
	s.Says(`covariance by {}`, scales[0]*scales[1])
	s.Says(`leaving {}`, axes.Transformed(named, inverseD).At(0, 1))

	rawInverseD := Must(axes.Standardizer(raw))
	s.Says(`row {} first rotates to {}`, Given(rawRow), linear.Times(rawRow, R))
	s.Says(`scales to {}`, linear.Times(rawRow, R, inverseD))
	s.Says(`scaling first ... {} ... {}`, linear.Times(rawRow, rawInverseD), linear.Times(rawRow, rawInverseD, R))
	s.Equal("the named scales commute with the rotation", linear.Product(R, inverseD), linear.Product(inverseD, R))
}
