package main

import (
	"github.com/reckon/reckon/chapters/03-standardization/internal/axes"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// standardize divides the named row by the scales, and then by its own length.
func standardize(c *Chapter) {
	m := toyMap()
	y, z := m.Named(embedding), m.Standardized(embedding)

	s := c.Section("3.3")
	s.Says(`deviations {}`, Given(sigma))
	s.Says(`named coordinates {}`, y)
	s.Says(`standardized coordinates {}`, z)

	s = c.Section("3.3.1")
	s.Says(`named row {}`, y)
	s.Says(`deviations {}`, Given(sigma))
	s.Says(`by coordinate: {}, {}, and {}`, z[0], z[1], z[2])
	s.Says(`row {} has length {}`, z, linear.Length(z))
	s.Says(`normalizing ... {}`, Must(linear.Unit(z)))
	s.Gradient("the length of a row", linear.Length, func(z linear.Row) linear.Row { return Must(linear.Unit(z)) }, z)

	_, err := axes.Standardize(y, make(linear.Row, len(y)))
	s.Holds("a scale of zero is refused", err != nil)
}
