// Package pagerank scores the pages of a web by the links between them, in the
// notation of Bryan and Leise.
package pagerank

import (
	"errors"
	"fmt"
	"math/cmplx"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/fixtures"
)

// ErrNotUnique means that several rankings fit, as when a web has separate parts.
var ErrNotUnique = errors.New("the eigenvalue 1 is repeated, so the ranking is not unique")

// Matrix returns M = (1 − m)A + m/n, where A[i][j] is one over the number of
// page j's links if one of them leads to page i.
func Matrix(links []fixtures.Link, m float64) (*mat.Dense, error) {
	if !(0 <= m && m <= 1) {
		return nil, fmt.Errorf("m is %v; it must be from 0 to 1", m)
	}
	n, outgoing := 0, map[int]float64{}
	for _, link := range links {
		if min(link.From, link.To) < 1 {
			return nil, fmt.Errorf("a link leads from page %d to page %d, but pages count from 1", link.From, link.To)
		}
		n = max(n, link.From, link.To)
		outgoing[link.From]++
	}
	for page := 1; page <= max(n, 1); page++ {
		if outgoing[page] == 0 {
			return nil, fmt.Errorf("page %d has no links, so its score would leak away", page)
		}
	}
	M := mat.NewDense(n, n, linear.Scaled(m/float64(n), linear.Ones(n*n)))
	for _, link := range links {
		i, j := link.To-1, link.From-1
		M.Set(i, j, M.At(i, j)+(1-m)/outgoing[link.From])
	}
	return M, nil
}

// Scores returns the eigenvector of M for the eigenvalue 1, scaled to sum to 1.
func Scores(M mat.Matrix) ([]float64, error) {
	var eigen mat.Eigen
	if !eigen.Factorize(M, mat.EigenRight) {
		return nil, errors.New("the eigenvalues did not converge")
	}
	var vectors mat.CDense
	eigen.VectorsTo(&vectors)
	var scores []float64
	for j, value := range eigen.Values(nil) {
		if cmplx.Abs(value-1) > 1e3*linear.Noise {
			continue
		}
		if scores != nil {
			return nil, ErrNotUnique
		}
		n, _ := M.Dims()
		for i := range n {
			scores = append(scores, real(vectors.At(i, j)))
		}
	}
	if scores == nil {
		return nil, errors.New("1 is not an eigenvalue of the matrix")
	}
	return linear.Scaled(1/floats.Sum(scores), scores), nil
}

// Iterate returns Mᵏx, by k steps of the power method.
func Iterate(M mat.Matrix, x []float64, k int) []float64 {
	for range k {
		x = linear.Times(x, M.T())
	}
	return x
}

// Errors returns the 1-norm distance from the scores after each number of steps from x.
func Errors(M mat.Matrix, x, scores []float64, steps []int) []float64 {
	distances := make([]float64, len(steps))
	for i, k := range steps {
		distances[i] = floats.Distance(Iterate(M, x, k), scores, 1)
	}
	return distances
}
