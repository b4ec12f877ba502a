package main

import (
	"slices"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/people"
	"github.com/reckon/reckon/fixtures"
	. "github.com/reckon/reckon/verify"
)

// rolling lets the late period into a window, and then lets the early one expire.
func rolling(c *Chapter) {
	s := c.Notes("A rolling window")
	ledger, basis := corpus()

	w := ledger.Open(early)
	u1 := basis.Scores(Must(w.Summary().Profile("A")))
	w.Move(both)
	u2 := basis.Scores(Must(w.Summary().Profile("A")))
	s.Says(`moves from {} to {}`, Rounded(u1), Rounded(u2))
	s.Says(`distance of {}`, Rounded(linear.Distance(u1, u2)))

	w.Move(late)
	s.Says(`only {} late`, w.Summary().Personal("A", "L").Count)
	lateArticles := slices.DeleteFunc(Must(fixtures.Articles()), func(a fixtures.Article) bool { return a.Cell != "L" })
	_, rolled := byName(w.Summary().Profiles())
	_, recounted := byName(Must(people.Summarize(lateArticles)).Profiles())
	s.Equal("rolling gives the profiles of a recount", rolled, recounted)
}
