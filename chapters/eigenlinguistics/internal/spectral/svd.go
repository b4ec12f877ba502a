// Package spectral has the singular value decomposition and the Rayleigh quotient, with their derivatives.
package spectral

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
)

// An SVD is A = U diag(Sigma) Vᵀ, with the largest singular value first. The
// signs are arbitrary: any column of U may be negated together with that of V.
type SVD struct {
	U, V  *mat.Dense
	Sigma []float64
}

// Decompose returns the thin decomposition of a.
func Decompose(a mat.Matrix) (SVD, error) {
	U, V, sigma, err := linear.SingularVectors(a)
	return SVD{U, V, sigma}, err
}

// Pair returns the singular vectors of Sigma[i]. They exist, up to their shared
// sign, only if that value is neither zero nor repeated.
func (d SVD) Pair(i int) (u, v []float64, err error) {
	if i < 0 || i >= len(d.Sigma) {
		return nil, nil, fmt.Errorf("there is no singular value %d among %d", i+1, len(d.Sigma))
	}
	if !d.dropsAfter(i) || i > 0 && !d.dropsAfter(i-1) {
		return nil, nil, fmt.Errorf("singular value %d is zero or repeated, so its vectors are not determined", i+1)
	}
	return mat.Col(nil, i, d.U), mat.Col(nil, i, d.V), nil
}

// Truncate keeps the k largest singular values, and their vectors.
func (d SVD) Truncate(k int) (SVD, error) {
	if k < 1 || k > len(d.Sigma) {
		return SVD{}, fmt.Errorf("the rank is %d; it must be from 1 to %d", k, len(d.Sigma))
	}
	if !d.dropsAfter(k - 1) {
		return SVD{}, fmt.Errorf("singular value %d is zero or equals the next, so no rank-%d part is determined", k, k)
	}
	return SVD{Leading(d.U, k), Leading(d.V, k), d.Sigma[:k]}, nil
}

func (d SVD) dropsAfter(i int) bool {
	next := 0.0
	if i+1 < len(d.Sigma) {
		next = d.Sigma[i+1]
	}
	return d.Sigma[i]-next > math.Sqrt(linear.Noise)*d.Sigma[0]
}

// Product multiplies the three factors.
func (d SVD) Product() *mat.Dense { return linear.Product(d.U, linear.Diag(d.Sigma), d.V.T()) }

// Gradient returns u vᵀ, the derivative of Sigma[i] by the entries of the matrix.
func (d SVD) Gradient(i int) (*mat.Dense, error) {
	u, v, err := d.Pair(i)
	if err != nil {
		return nil, err
	}
	return linear.Product(linear.Column(u), linear.Matrix(v)), nil
}

// Leading returns the first k columns of m.
func Leading(m *mat.Dense, k int) *mat.Dense {
	rows, _ := m.Dims()
	return mat.DenseCopyOf(m.Slice(0, rows, 0, k))
}
