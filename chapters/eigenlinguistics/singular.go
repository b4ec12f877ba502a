package main

import (
	"fmt"

	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/spectral"
	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/fixtures"
	. "github.com/reckon/reckon/verify"
)

// singularValue holds u vᵀ to finite differences of a singular value.
func singularValue(c *Chapter) {
	const terms, titles = 5, 4
	X := Must(fixtures.TermCounts()).Table.Slice(0, terms, 0, titles)

	s := c.Section("6.2")
	s.Says(`first {} terms and {} titles`, Given(terms), Given(titles))
	for i := range lsaRank {
		sigma := func(X mat.Matrix) float64 { return Must(linear.SingularValues(X))[i] }
		uvT := func(X mat.Matrix) *mat.Dense { return Must(Must(spectral.Decompose(X)).Gradient(i)) }
		s.MatrixGradient(fmt.Sprintf("u vᵀ for singular value %d", i+1), sigma, uvT, X)
	}
}
