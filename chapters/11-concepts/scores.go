package main

import (
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// linearScores applies the toy's fitted model to a new row, term by term.
func linearScores(c *Chapter) {
	s := c.Section("11.3")
	general, row := Must(uneven.Fit(rho)), linear.Rows(uneven.Z)[0]
	s.Says(`s={}`, Formula(general.Scores(row), Let(`z`, row), Let(`A`, general.A), Let(`\beta`, linear.Column(general.Beta))))

	m, z := Must(toy.Fit(rho)), newRow
	s.Says(`z={}`, Given(z))
	s.Says(`A={}`, m.A)
	s.Says(`\beta^\top={}`, m.Beta)
	for j, which := range []string{`first prediction`, `second`} {
		s.Says(which+` is {}({})+({})({})+{}={}`, Given(z[0]), m.A.At(0, j), Given(z[1]), m.A.At(1, j), m.Beta[j], m.Scores(z)[j])
	}

	s = c.Section("11.4")
	s.Says(`model predicts {}`, m.Scores(z)[0])
	s.Says(`{} confidence`, m.Scores(z)[0])
}
