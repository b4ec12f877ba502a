package main

import (
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/11-concepts/internal/ridge"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// missingLabel withholds the last article's first label, and then mistakes it for a "no".
func missingLabel(c *Chapter) {
	s := c.Notes("A missing label")
	withLast := func(label float64) ridge.Data {
		Y := mat.DenseCopyOf(toy.Y)
		Y.Set(3, 0, label)
		return ridge.Data{Z: toy.Z, Y: Y}
	}
	partial, z := withLast(ridge.Missing), linear.Rows(toy.Z)[3]
	m, mistaken := Must(partial.FitObserved(rho)), Must(withLast(0).Fit(rho))

	s.Says(`article at {}`, Given(z))
	var cells []linear.Row
	for _, m := range []ridge.Model{Must(toy.Fit(rho)), m, mistaken} {
		cells = append(cells, append(linear.Columns(m.A)[0], m.Beta[0], m.Scores(z)[0]))
	}
	s.Table([]string{"known", "left out", "taken for no"}, []string{"first slope", "second slope", "intercept", "score"}, Rounded(cells))
	s.Equal("the other concept's slopes do not change", linear.Columns(m.A)[1], linear.Columns(Must(toy.Fit(rho)).A)[1])
	s.Equal("the gradient over the observed labels vanishes", linear.SumOfSquares(partial.Gradient(m, rho)), 0)
}
