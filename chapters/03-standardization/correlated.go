package main

import (
	"github.com/reckon/reckon/chapters/03-standardization/internal/axes"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// notWhitening rotates uncorrelated axes, and finds that scaling leaves them correlated.
func notWhitening(c *Chapter) {
	s := c.Section("3.4")
	R := turn(degrees)
	s.Says(`variances {} and {}`, Given(lambda[0]), Given(lambda[1]))
	s.Says(`{} degrees`, Given(degrees))
	s.Says(`R={}`, R)

	named := axes.Transformed(linear.Diag(lambda), R)
	scales := Must(axes.Scales(named))
	standardized := axes.Transformed(named, Must(axes.Standardizer(named)))
	for j := range lambda {
		s.Says(`have variance {}`, named.At(j, j))
		s.Says(`both by {}`, scales[j])
		s.Says(`variances become {}`, standardized.At(j, j))
	}
	s.Says(`have covariance {}`, named.At(0, 1))
	s.Says(`covariance becomes {}`, standardized.At(0, 1))
	s.Says(`\operatorname{Cov}(z)={}`, standardized)

	rawScales := Must(axes.Scales(linear.Diag(lambda)))
	rotatedFirst := Must(axes.Standardize(linear.Times(rawRow, R), scales))
	scaledFirst := linear.Times(Must(axes.Standardize(rawRow, rawScales)), R)
	s.Says(`raw row {} ... {}`, Given(rawRow), Rounded(rotatedFirst))
	s.Says(`first by {} ... {}`, rawScales, Rounded(scaledFirst))
}
