package main

import (
	. "github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// rankBound centers rows that were independent, and counts those that still are.
func rankBound(c *Chapter) {
	n := sharedNames
	H := Centered(Identity(n))
	rank := Must(Rank(H))

	s := c.Section("11.6")
	s.Cites(`share {} canonical`, "a count in the published models")
	s.Says(`{} centered rows in {} dimensions`, Given(n), Given(n))
	s.Says(`rank at most {}`, rank)
	s.Says(`sum to {}`, Length(Sum(H)))
	s.Says(`{}-dimensional`, Given(n))

	s = c.Section("11.6.1")
	few := Centered(Matrix(Row{1, 2}, Row{4, -1}, Row{-2, 5.5}))
	rows := Rows(few)
	s.Says(`center {}`, Given(len(rows)))
	s.Says(`sum becomes {}`, Sum(few))
	s.Equal("the third row is minus the sum of the others", rows[2], Scaled(-1, Plus(rows[0], rows[1])))
	s.Says(`at most {} independent centered`, Must(Rank(few)))
	s.Says(`{} centered anchors`, Given(n))
	s.Says(`at most {} independent rows`, rank)

	s = c.Notes("What centering costs")
	I := Identity(len(rows))
	s.Says(`rank falls from {} to {}`, Must(Rank(I)), Must(Rank(Centered(I))))
	values := Must(SingularValues(H))
	s.Says(`{} singular values equal {}`, rank, values[0])
	s.Equal("all but the last singular value are alike", values[:rank], Scaled(values[0], Ones(rank)))
	s.Says(`last is {}`, values[n-1])
}
