package main

import (
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/plot"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/lsa"
	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/spectral"
	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/fixtures"
	. "github.com/reckon/reckon/verify"
)

// latentSemantic cuts the table of terms to a low rank, and puts a query to it.
func latentSemantic(c *Chapter) {
	counts := Must(fixtures.TermCounts())
	X, terms, titles := counts.Table, counts.Rows, counts.Columns
	svd := Must(spectral.Decompose(X))
	reduced := Must(svd.Truncate(lsaRank))

	s := c.Section("4")
	s.Says(`{} terms in {} titles`, len(terms), len(titles))
	s.Says(`values are {}`, Rounded(svd.Sigma))
	s.Says(`rank {}`, Given(lsaRank))
	s.Table(terms, titles, Rounded(reduced.Product()))

	human, user := slices.Index(terms, "human"), slices.Index(terms, "user")
	correlation := func(m *mat.Dense) float64 { return stat.Correlation(m.RawRowView(human), m.RawRowView(user), nil) }
	s.Says(`rises from {} to {}`, Rounded(correlation(X)), Rounded(correlation(reduced.Product())))

	space, query := lsa.Space(reduced).Oriented(), lsa.Query(terms, queryWords...)
	shared, cosines := linear.Times(query, X), Must(space.Cosines(query))
	s = c.Section("4.1")
	s.Table([]string{"shared terms"}, titles, shared)
	s.Table([]string{"cosine"}, titles, Rounded(cosines))
	best := floats.MaxIdx(cosines)
	s.Says(`best match is {}`, titles[best])
	s.Holds("the best match shares no term with the query", shared[best] == 0)

	s.Figure("titles",
		"The titles and the query on the two leading singular directions. The query points the same way as the titles on people and computers, whether or not they share a term with it.",
		func() *plot.Plot { return titlePlane(titles, space.Documents(), space.Place(query), shared) })
}
