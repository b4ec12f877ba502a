package lsa

import (
	"testing"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/spectral"
	. "github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/chapters/internal/linear/lineartest"
)

func TestQuery(t *testing.T) {
	Near(t, "the counts", Query([]string{"a", "b", "c"}, "c", "z", "a", "c"), Row{1, 0, 2})
}

func TestADocumentAsQueryFindsItself(t *testing.T) {
	Repeat(t, func(t *testing.T, random Source) {
		table := random.Matrix(2+random.IntN(6), 2+random.IntN(6))
		svd, _ := spectral.Decompose(table)
		part, err := svd.Truncate(1 + random.IntN(len(svd.Sigma)))
		if err != nil {
			t.Fatal(err)
		}
		space := Space(part).Oriented()
		negated := Space{U: Product(part.U, Diag(Scaled(-1, Ones(len(part.Sigma))))), V: Product(part.V, Diag(Scaled(-1, Ones(len(part.Sigma))))), Sigma: part.Sigma}
		Near(t, "the axes, from other signs", negated.Oriented().U, space.U)
		for j, document := range Columns(table) {
			Near(t, "the place", space.Place(document), space.Documents()[j])
			cosines, err := space.Cosines(document)
			if err != nil {
				t.Fatal(err)
			}
			Near(t, "the cosine", cosines[j], 1.0)
		}
	})
}

func TestWhatLiesOutsideTheSpace(t *testing.T) {
	svd, _ := spectral.Decompose(Diag(Row{2, 1}))
	part, _ := svd.Truncate(1)
	_, err := Space(part).Cosines(Row{0, 0})
	Refused(t, err, "the query")
	_, err = Space(part).Cosines(Row{1, 0})
	Refused(t, err, "document 2")
}
