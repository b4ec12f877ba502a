package main

import (
	"errors"

	"gonum.org/v1/plot"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/pagerank"
	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/fixtures"
	. "github.com/reckon/reckon/verify"
)

// pageRank ranks two small webs, with random jumps and without.
func pageRank(c *Chapter) {
	four, five := Must(fixtures.Web("four")), Must(fixtures.Web("five"))
	s := c.Section("5")
	s.Ignores(`The {} Eigenvector`, "part of the paper's title")

	// Each printed ranking is held to the eigenvector, and that to the power method.
	rank := func(web string, links []fixtures.Link, m float64) linear.Row {
		const steps = 400
		M := Must(pagerank.Matrix(links, m))
		x := Must(pagerank.Scores(M))
		even := linear.Scaled(1/float64(len(x)), linear.Ones(len(x)))
		s.Equal("the power method finds the eigenvector of "+web, pagerank.Iterate(M, even, steps), x)
		return x
	}
	plain := rank("the four-page web", four, 0)
	s.Says(`links alone give {}`, plain)
	s.Says(`or about {}`, Rounded(plain))
	s.Says(`m={}`, Given(jump))
	A, S := Must(pagerank.Matrix(four, 0)), Must(pagerank.Matrix(four, 1))
	s.Says(`M={}`, Formula(Must(pagerank.Matrix(four, jump)), Let(`m`, jump), Let(`A`, A), Let(`S`, S)))
	s.Says(`scores become {}`, Rounded(rank("the four-page web with jumps", four, jump)))

	_, err := pagerank.Scores(Must(pagerank.Matrix(five, 0)))
	s.Holds("without jumps, the five-page web has no unique ranking", errors.Is(err, pagerank.ErrNotUnique))
	x := rank("the five-page web with jumps", five, jump)
	s.Says(`only ranking is {}`, x)

	M := Must(pagerank.Matrix(five, jump))
	s.Says(`starts from {}`, Given(firstGuess))
	s.Table(labels(shownSteps), []string{"error"}, Rounded(pagerank.Errors(M, firstGuess, x, shownSteps)))
	s.Says(`factor of {}`, 1-jump)
	late := pagerank.Errors(M, firstGuess, x, []int{10, 11})
	s.Equal("a step shrinks the error by the factor 1 − m", late[1]/late[0], 1-jump)

	s.Figure("power-method",
		"The power method on the five-page web. After the first step, the error shrinks by the same factor each time.",
		func() *plot.Plot { return convergence(M, x) })
}
