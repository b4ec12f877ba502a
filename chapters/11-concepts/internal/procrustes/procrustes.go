// Package procrustes finds the rotation or reflection that best carries one
// table of centered anchor rows onto another.
package procrustes

import (
	"errors"
	"fmt"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
)

// Anchors are two tables whose rows describe the same entities, in one order.
type Anchors struct{ X, Y *mat.Dense }

// An Alignment is Q = LTᵀ, where XᵀY = LΣTᵀ. Only Q and Σ are unique.
type Alignment struct{ Q, L, Sigma, T *mat.Dense }

// Discrepancy returns ‖XQ − Y‖², in the Frobenius norm.
func (a Anchors) Discrepancy(Q mat.Matrix) float64 { return linear.SumOfSquares(a.errors(Q)) }

// Gradient returns the discrepancy's derivative by each entry of Q: 2Xᵀ(XQ − Y).
func (a Anchors) Gradient(Q mat.Matrix) *mat.Dense {
	G := linear.Product(a.X.T(), a.errors(Q))
	G.Scale(2, G)
	return G
}

func (a Anchors) errors(Q mat.Matrix) *mat.Dense {
	return linear.Difference(linear.Product(a.X, Q), a.Y)
}

// Fit returns the orthogonal Q of least discrepancy. It is an error if the
// anchors leave a direction open, so that several maps would do equally well.
func (a Anchors) Fit() (Alignment, error) {
	if err := errors.Join(linear.CheckFinite("X", a.X), linear.CheckFinite("Y", a.Y)); err != nil {
		return Alignment{}, err
	}
	M, k := a.X.Dims()
	if rows, cols := a.Y.Dims(); rows != M || cols != k {
		return Alignment{}, fmt.Errorf("the anchor tables are %d by %d and %d by %d", M, k, rows, cols)
	}
	L, T, sigma, err := linear.SingularVectors(linear.Product(a.X.T(), a.Y))
	if err != nil {
		return Alignment{}, err
	}
	if rank := floats.Count(func(s float64) bool { return s > linear.Noise*sigma[0] }, sigma); rank < k {
		return Alignment{}, fmt.Errorf("the anchors settle only %d of %d directions", rank, k)
	}
	return Alignment{linear.Product(L, T.T()), L, linear.Diag(sigma), T}, nil
}
