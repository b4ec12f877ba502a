package main

import (
	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/people"
	"github.com/reckon/reckon/fixtures"
	. "github.com/reckon/reckon/verify"
)

// personScore applies the article model to A's reconstructed profile, grouped each way.
func personScore(c *Chapter) {
	all := Must(people.Summarize(Must(fixtures.Articles())))
	basis := Must(people.FitBasis(all.Profiles(), people.Directions))
	m, u := articleModel, basis.Scores(Must(all.Profile("A")))
	profile := basis.Reconstruct(u)
	score := m.Scores(profile)
	symbols := []Symbol{Let(`\bar b`, basis.Mean), Let(`u`, u), Let(`W`, basis.W), Let(`A`, m.A), Let(`\beta`, linear.Column(m.Beta))}

	s := c.Section("11.5")
	s.Says(`profile as {}`, Formula(profile, symbols...))
	s.Says(`s_{\mathrm{person}}={}`, Formula(score, symbols...))

	s = c.Section("11.5.1")
	s.Says(`directly: {}`, Formula(score, symbols...))
	s.Says(`to obtain {}`, Formula(score, symbols...))
	s.Says(`product as {}`, Formula(linear.Minus(score, m.Scores(basis.Mean)), symbols...))

	s = c.Notes("A person's score")
	s.Says(`A={}`, Given(m.A))
	s.Says(`\beta^\top={}`, Given(m.Beta))
	s.Says(`comes to {}`, Rounded(score))
	s.Equal("both groupings agree", linear.Plus(m.Scores(basis.Mean), linear.Times(u, linear.Product(basis.W.T(), m.A))), score)
}
