package main

import (
	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/fixtures"
	. "github.com/reckon/reckon/verify"
)

// oneArticle follows the synthetic article as far as its named row.
func oneArticle(c *Chapter) {
	s := c.Section("3.1.1")
	m, x := toyMap(), embedding
	I := Let(`I`, linear.Identity(len(x)))

	s.Says(`x_a={}`, Given(x))
	s.Says(`\mu={}`, Given(m.Mu))
	s.Says(`subtraction ... {}`, m.Centered(x))
	s.Says(`V={}`, Formula(m.V, I))
	s.Says(`R={}`, Formula(m.R, I))
	s.Says(`both {}`, m.Raw(x))
	s.Says(`both {}`, m.Named(x))
	s.Says(`all {} articles`, len(Must(fixtures.Articles())))
}
