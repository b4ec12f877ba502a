// Package ridge fits linear concept scores, with a penalty on large slopes and none on intercepts.
package ridge

import (
	"errors"
	"fmt"
	"math"

	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
)

// A Model scores a row z as zA + βᵀ.
type Model struct {
	A    mat.Matrix // slopes: a row for each coordinate, a column for each concept
	Beta linear.Row // intercepts; nil for none
}

// Scores returns one score for each concept.
func (m Model) Scores(z linear.Row) linear.Row {
	scores := linear.Times(z, m.A)
	if m.Beta == nil {
		return scores
	}
	return linear.Plus(scores, m.Beta)
}

// Data is reviewed articles: their rows Z and their labels Y, in one order.
type Data struct{ Z, Y *mat.Dense }

// Centered subtracts each column's mean from both tables.
func (d Data) Centered() Data { return Data{linear.Centered(d.Z), linear.Centered(d.Y)} }

// Errors returns each score minus its label, and 0 where the label is [Missing].
func (d Data) Errors(m Model) *mat.Dense {
	E := linear.Product(d.Z, m.A)
	E.Apply(func(i, j int, score float64) float64 {
		y := d.Y.At(i, j)
		if math.IsNaN(y) {
			return 0
		}
		if m.Beta != nil {
			score += m.Beta[j]
		}
		return score - y
	}, E)
	return E
}

// Objective returns the sum of squared errors plus ρ‖A‖².
func (d Data) Objective(m Model, rho float64) float64 {
	return linear.SumOfSquares(d.Errors(m)) + rho*linear.SumOfSquares(m.A)
}

// Gradient returns the objective's derivative by each slope: 2(ZᵀE + ρA), for errors E.
func (d Data) Gradient(m Model, rho float64) *mat.Dense {
	G := linear.Product(d.Z.T(), d.Errors(m))
	G.Apply(func(i, j int, g float64) float64 { return 2 * (g + rho*m.A.At(i, j)) }, G)
	return G
}

// Fit minimizes the objective, by solving (ZᵀZ + ρI)A = ZᵀY for the centered
// tables. Every label must be present.
func (d Data) Fit(rho float64) (Model, error) {
	if err := errors.Join(d.check(), linear.CheckFinite("Y", d.Y)); err != nil {
		return Model{}, err
	}
	if !(rho >= 0) || math.IsInf(rho, 0) {
		return Model{}, fmt.Errorf("the penalty is %v; it must be finite and not negative", rho)
	}
	c := d.Centered()
	var gram mat.SymDense
	gram.SymOuterK(1, c.Z.T())
	for j := range gram.SymmetricDim() {
		gram.SetSym(j, j, gram.At(j, j)+rho)
	}

	var cholesky mat.Cholesky
	if !cholesky.Factorize(&gram) || cholesky.Cond() > 1/linear.Noise {
		return Model{}, fmt.Errorf("the centered columns of Z are dependent, and a penalty of %v does not settle their slopes", rho)
	}
	var A mat.Dense
	if err := cholesky.SolveTo(&A, linear.Product(c.Z.T(), c.Y)); err != nil {
		return Model{}, err
	}
	return Model{&A, linear.Minus(linear.Mean(d.Y), linear.Times(linear.Mean(d.Z), &A))}, nil
}

func (d Data) check() error {
	articles, _ := d.Z.Dims()
	if labelled, _ := d.Y.Dims(); labelled != articles {
		return fmt.Errorf("there are %d rows in Z and %d in Y", articles, labelled)
	}
	return linear.CheckFinite("Z", d.Z)
}
