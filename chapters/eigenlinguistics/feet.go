package main

import (
	"slices"

	"gonum.org/v1/plot"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/footprints"
	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/pictures"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// eigenfeet reduces, rebuilds and identifies synthetic footprints.
func eigenfeet(c *Chapter) {
	prints := footprints.Generate(seed, feet, printsToKeep+printsToTest, width, height)
	train, test := prints.Split(printsToKeep)
	model := Must(pictures.Fit(train))
	weights := Must(model.Reduce(test))

	s := c.Section("3")
	s.Says(`{}\times{}={}`, Given(width), Given(height), len(train[0].Pixels))
	s.Says(`suggests {}, {} or {}`, Given(components[0]), Given(components[1]), Given(components[2]))
	s.Says(`invents {} feet`, Given(feet))
	s.Says(`{} prints of each`, Given(printsToKeep))
	s.Says(`further {}`, Given(printsToTest))
	s.Says(`{} training pictures`, len(train))
	s.Says(`{} test pictures`, len(test))
	s.Says(`yield {} eigenpictures`, len(model.Variances))

	var identified []int
	var fidelity []linear.Row
	for _, k := range components {
		identified = append(identified, Must(model.Score(test, weights, k)))
		rebuilt := model.Reconstruct(weights[0][:k])
		fidelity = append(fidelity, linear.Row{100 * model.Kept(k), test[0].Miss(rebuilt)})
	}
	s.Table(labels(components), []string{"identified"}, identified)
	s.Table(labels(components), []string{"percent of variance", "error"}, Rounded(fidelity))

	last := slices.Max(components) - 1
	e := model.Eigenpicture(last)
	residual := linear.Minus(linear.Scaled(1/model.Variances[last], model.TimesCovariance(e)), e)
	s.Equal("the last eigenpicture kept has unit length", linear.Length(e), 1)
	s.Holds("it is an eigenvector of the pixel covariance", linear.Length(residual) < 1e-6)

	s.Figure("eigenfeet",
		"The mean of the synthetic footprints, and their leading eigenpictures: blue where positive, rust where negative.",
		func() *plot.Plot { return prints.DrawBasis("Eigenfeet (synthetic)", model) })
	s.Figure("rebuilt-footprint",
		"A synthetic footprint that the model never saw, and its reconstructions.",
		func() *plot.Plot {
			return prints.DrawReconstructions("A synthetic footprint, rebuilt", model, test[0], weights[0], components)
		})

	s = c.Section("3.1")
	s.Cites(`{} people`, "the size of the ORL collection")
	s.Cites(`identifies {} of {}`, "measured with cmd/eigenpictures on the ORL faces, which may not be included")
}
