package main

import (
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// rankBound centers rows that were independent, and counts those that still are.
func rankBound(c *Chapter) {
	n := sharedNames
	H := linear.Centered(linear.Identity(n))
	rank := Must(linear.Rank(H))

	s := c.Section("11.6")
	s.Cites(`share {} canonical`, "a count in the published models")
	s.Says(`{} centered rows in {} dimensions`, Given(n), Given(n))
	s.Says(`rank at most {}`, rank)
	s.Says(`sum to {}`, linear.Length(linear.Sum(H)))
	s.Says(`{}-dimensional`, Given(n))

	s = c.Section("11.6.1")
	few := linear.Centered(linear.Matrix([]linear.Row{{1, 2}, {4, -1}, {-2, 5.5}}...))
	rows := linear.Rows(few)
	s.Says(`center {}`, Given(len(rows)))
	s.Says(`sum becomes {}`, linear.Sum(few))
	s.Equal("the third row is minus the sum of the others", rows[2], linear.Scaled(-1, linear.Plus(rows[0], rows[1])))
	s.Says(`at most {} independent centered`, Must(linear.Rank(few)))
	s.Says(`{} centered anchors`, Given(n))
	s.Says(`at most {} independent rows`, rank)
	s.Says(`{}-by-{} identity`, Given(n), Given(n))

	s = c.Notes("What centering costs")
	I := linear.Identity(len(rows))
	s.Says(`rank falls from {} to {}`, Must(linear.Rank(I)), Must(linear.Rank(linear.Centered(I))))
	values := Must(linear.SingularValues(H))
	s.Says(`{} singular values equal {}`, rank, values[0])
	s.Equal("all but the last singular value are alike", values[:rank], linear.Scaled(values[0], linear.Ones(rank)))
	s.Says(`last is {}`, values[n-1])
}
