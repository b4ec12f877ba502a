package ridge

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
)

// Missing stands in Y for a judgment that nobody made. It is not a 0.
var Missing = math.NaN()

// FitObserved is [Data.Fit] for labels of which some are [Missing]. The
// objective separates by concept, so each is fitted to the rows that judge it.
func (d Data) FitObserved(rho float64) (Model, error) {
	if err := d.check(); err != nil {
		return Model{}, err
	}
	_, coordinates := d.Z.Dims()
	_, concepts := d.Y.Dims()
	A, beta := mat.NewDense(coordinates, concepts, nil), make(linear.Row, concepts)
	for j := range concepts {
		var rows, labels []linear.Row
		for i, y := range mat.Col(nil, j, d.Y) {
			if !math.IsNaN(y) {
				rows, labels = append(rows, d.Z.RawRowView(i)), append(labels, linear.Row{y})
			}
		}
		if len(rows) == 0 {
			return Model{}, fmt.Errorf("concept %d has no labels", j+1)
		}
		m, err := Data{linear.Matrix(rows...), linear.Matrix(labels...)}.Fit(rho)
		if err != nil {
			return Model{}, fmt.Errorf("concept %d: %w", j+1, err)
		}
		A.SetCol(j, mat.Col(nil, 0, m.A))
		beta[j] = m.Beta[0]
	}
	return Model{A, beta}, nil
}
