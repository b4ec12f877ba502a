// Package contours finds the few shapes of which a set of sampled curves is made.
// Each curve is a row.
package contours

import (
	"errors"
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/spectral"
	"github.com/reckon/reckon/chapters/internal/linear"
)

// Select returns the curves that have a label.
func Select(curves *mat.Dense, labels []int, label int) (*mat.Dense, error) {
	var rows []linear.Row
	for i, l := range labels {
		if l == label {
			rows = append(rows, curves.RawRowView(i))
		}
	}
	if rows == nil {
		return nil, fmt.Errorf("no curve has the label %d", label)
	}
	return linear.Matrix(rows...), nil
}

// Covariance returns the covariance of the curves' samples, with the divisor n − 1.
func Covariance(curves mat.Matrix) (*mat.SymDense, error) {
	if n, _ := curves.Dims(); n < 2 {
		return nil, errors.New("a covariance needs at least two curves")
	}
	var c mat.SymDense
	stat.CovarianceMatrix(&c, curves, nil)
	return &c, nil
}

// A Basis has the leading eigenvalues of a covariance, and their eigenvectors as columns.
type Basis struct {
	Values  []float64
	Vectors *mat.Dense
}

// Analyze returns the k leading shapes of the curves.
func Analyze(curves mat.Matrix, k int) (Basis, error) {
	c, err := Covariance(curves)
	if err != nil {
		return Basis{}, err
	}
	values, vectors, err := linear.Eigen(c)
	if err != nil {
		return Basis{}, err
	}
	if k < 1 || k > len(values) || values[k-1] <= linear.Noise*values[0] {
		return Basis{}, fmt.Errorf("the curves do not vary in %d directions", k)
	}
	return Basis{values[:k], spectral.Leading(vectors, k)}, nil
}

// Fit returns the least-squares fit of each curve by the first k shapes. No mean is removed.
func (b Basis) Fit(curves mat.Matrix, k int) *mat.Dense {
	v := spectral.Leading(b.Vectors, k)
	return linear.Product(curves, v, v.T())
}

// Errors returns the root-mean-square error of the fit by one shape, by two, and so on.
func (b Basis) Errors(curves mat.Matrix) []float64 {
	rows, cols := curves.Dims()
	rms := make([]float64, len(b.Values))
	for i := range rms {
		rms[i] = math.Sqrt(linear.SumOfSquares(linear.Difference(curves, b.Fit(curves, i+1))) / float64(rows*cols))
	}
	return rms
}

// Polynomials returns, as columns, the orthonormal polynomial of degree j for
// each shape j, counting from 0, with the sign that brings it nearer the shape.
// It also returns the cosines between the two.
func (b Basis) Polynomials() (polynomials *mat.Dense, cosines []float64) {
	n, _ := b.Vectors.Dims()
	var found []linear.Row
	p := linear.Ones(n)
	for _, shape := range linear.Columns(b.Vectors) {
		for _, q := range found {
			floats.AddScaled(p, -floats.Dot(p, q), q)
		}
		p = linear.Scaled(math.Copysign(1/linear.Length(p), floats.Dot(p, shape)), p)
		found, cosines = append(found, p), append(cosines, floats.Dot(p, shape))

		// Multiplying by the centered time raises the degree, more stably than powers would.
		p = floats.MulTo(make([]float64, n), p, floats.Span(make([]float64, max(n, 2)), -1, 1)[:n])
	}
	return mat.DenseCopyOf(linear.Matrix(found...).T()), cosines
}
