package lsa

import (
	"testing"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/spectral"
	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/linear/lineartest"
)

func TestQuery(t *testing.T) {
	lineartest.Near(t, "the counts", Query([]string{"a", "b", "c"}, "c", "z", "a", "c"), linear.Row{1, 0, 2})
}

func TestADocumentAsQueryFindsItself(t *testing.T) {
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		table := random.Matrix(2+random.IntN(6), 2+random.IntN(6))
		svd, _ := spectral.Decompose(table)
		part, err := svd.Truncate(1 + random.IntN(len(svd.Sigma)))
		if err != nil {
			t.Fatal(err)
		}
		space := Space(part).Oriented()
		negated := Space{U: linear.Product(part.U, linear.Diag(linear.Scaled(-1, linear.Ones(len(part.Sigma))))), V: linear.Product(part.V, linear.Diag(linear.Scaled(-1, linear.Ones(len(part.Sigma))))), Sigma: part.Sigma}
		lineartest.Near(t, "the axes, from other signs", negated.Oriented().U, space.U)
		for j, document := range linear.Columns(table) {
			lineartest.Near(t, "the place", space.Place(document), space.Documents()[j])
			cosines, err := space.Cosines(document)
			if err != nil {
				t.Fatal(err)
			}
			lineartest.Near(t, "the cosine", cosines[j], 1.0)
		}
	})
}

func TestWhatLiesOutsideTheSpace(t *testing.T) {
	svd, _ := spectral.Decompose(linear.Diag(linear.Row{2, 1}))
	part, _ := svd.Truncate(1)
	_, err := Space(part).Cosines(linear.Row{0, 0})
	lineartest.Refused(t, err, "the query")
	_, err = Space(part).Cosines(linear.Row{1, 0})
	lineartest.Refused(t, err, "document 2")
}
