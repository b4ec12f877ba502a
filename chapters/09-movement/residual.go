package main

import (
	"gonum.org/v1/gonum/floats"

	. "github.com/reckon/reckon/verify"
)

// residual goes from a count and a sum to what the people basis leaves out.
func residual(c *Chapter) {
	s := c.Section("9.4")
	ledger, basis := corpus()

	own := ledger.History().Personal("A", "E")
	s.Says(`m_{pgw}={}`, Formula(own.Mean(), Let(`S_{pgw}`, own.Sum), Let(`N_{pgw}`, own.Count)))

	b := Must(ledger.History().Profile("A"))
	h, u := basis.Centered(b), basis.Scores(b)
	s.Says(`h_p={}`, Formula(h, Let(`b_{pw}`, b), Let(`\bar b`, basis.Mean)))
	s.Says(`Q_p={}`, Formula(basis.Residual(b), Let(`h_p`, h), Let(`W`, basis.W)))
	s.Equal("kept and discarded squared lengths add up", floats.Dot(u, u)+basis.Residual(b), floats.Dot(h, h))
	s.Gradient("the residual statistic", basis.Residual, basis.ResidualGradient, b)
}
