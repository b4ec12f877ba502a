// Package varimax turns axes so that each word loads on few of them (Kaiser,
// 1958). A table of loadings has a row for each word and a column for each axis.
package varimax

import (
	"fmt"
	"math"
	"math/cmplx"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/reckon/reckon/chapters/internal/linear"
)

const maxSweeps = 10_000

// Criterion adds up, over the axes, the variance of the squared loadings.
// Rows are not normalized first.
func Criterion(L mat.Matrix) float64 {
	total := 0.0
	for _, squares := range linear.Columns(L) {
		floats.Mul(squares, squares)
		total += stat.PopVariance(squares, nil)
	}
	return total
}

// Gradient returns the criterion's derivative by each loading, 4Lᵢⱼ(Lᵢⱼ² − mⱼ)/n,
// where mⱼ is the mean square of column j.
func Gradient(L mat.Matrix) *mat.Dense {
	n, _ := L.Dims()
	var G mat.Dense
	G.MulElem(L, L)
	m := linear.Mean(&G)
	G.Apply(func(_, j int, l float64) float64 { return 4 * l * (l*l - m[j]) / float64(n) }, L)
	return &G
}

// Rotation returns an orthogonal R at which the criterion of LR has a local
// maximum. It turns each pair of axes to its best angle, until none gains.
func Rotation(L mat.Matrix) (*mat.Dense, error) {
	if err := linear.CheckFinite("the table of loadings", L); err != nil {
		return nil, err
	}
	_, K := L.Dims()
	R, columns := linear.Identity(K), linear.Columns(L)
	for range maxSweeps {
		settled := true
		for i := range K {
			for j := i + 1; j < K; j++ {
				if angle := bestAngle(columns[i], columns[j]); angle != 0 {
					R = linear.Product(R, linear.Rotation(K, i, j, angle))
					columns, settled = linear.Columns(linear.Product(L, R)), false
				}
			}
		}
		if settled {
			return R, nil
		}
	}
	return nil, fmt.Errorf("varimax did not settle in %d sweeps", maxSweeps)
}

// bestAngle is Kaiser's closed form. With w = (x + iy)² for each word, it is a
// quarter of the argument of Σw² − (Σw)²/n.
func bestAngle(x, y linear.Row) float64 {
	var sum, sumOfSquares complex128
	scale := 0.0
	for i := range x {
		w := complex(x[i], y[i]) * complex(x[i], y[i])
		sum, sumOfSquares = sum+w, sumOfSquares+w*w
		scale += cmplx.Abs(w * w)
	}
	spread := sumOfSquares - sum*sum/complex(float64(len(x)), 0)
	if noise := linear.Noise * scale; math.Abs(imag(spread)) <= noise && real(spread) >= -noise {
		return 0
	}
	return cmplx.Phase(spread) / 4
}
