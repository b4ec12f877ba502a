package people

import (
	"fmt"
	"maps"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
)

// Directions is r, the number of people directions that the book keeps.
const Directions = 2

// A Basis is the fixed frame in which profiles are compared.
type Basis struct {
	Mean      linear.Row // b̄
	W         *mat.Dense // one column for each direction kept
	Variances linear.Row // along every direction, kept or not, largest first
}

// FitBasis finds the r directions in which the profiles vary most. Each person
// counts once, and the covariance divides by their number.
func FitBasis(profiles map[string]linear.Row, r int) (Basis, error) {
	if r < 1 || len(profiles) <= r {
		return Basis{}, fmt.Errorf("cannot fit %d directions to %d profiles", r, len(profiles))
	}
	var rows []linear.Row
	for _, person := range slices.Sorted(maps.Keys(profiles)) {
		rows = append(rows, profiles[person])
		if axes := len(profiles[person]); axes < r || axes != len(rows[0]) {
			return Basis{}, fmt.Errorf("the profile of %s has %d coordinates; all must have the same number, at least %d", person, axes, r)
		}
	}
	B := linear.Matrix(rows...)
	H := linear.Centered(B)
	C := linear.Product(H.T(), H)
	C.Scale(1/float64(len(rows)), C)

	variances, vectors, err := linear.Eigen(C)
	if err != nil {
		return Basis{}, fmt.Errorf("covariance of the profiles: %w", err)
	}
	if variances[r-1] <= linear.Noise*linear.SumOfSquares(B)/float64(len(rows)) {
		return Basis{}, fmt.Errorf("the profiles vary in fewer than %d directions", r)
	}
	return Basis{linear.Mean(B), mat.DenseCopyOf(vectors.Slice(0, len(variances), 0, r)), variances}, nil
}

// Centered returns h = b − b̄.
func (f Basis) Centered(b linear.Row) linear.Row { return linear.Minus(b, f.Mean) }

// Scores returns u = (b − b̄)W.
func (f Basis) Scores(b linear.Row) linear.Row { return linear.Times(f.Centered(b), f.W) }

// Reconstruct returns b̄ + uWᵀ.
func (f Basis) Reconstruct(u linear.Row) linear.Row {
	return linear.Plus(f.Mean, linear.Times(u, f.W.T()))
}

// Residual returns Q_p, the squared length that the scores of b leave out.
func (f Basis) Residual(b linear.Row) float64 {
	lost := f.lost(b)
	return floats.Dot(lost, lost)
}

// ResidualGradient returns the gradient of Q_p with respect to b: 2(h − hWWᵀ).
func (f Basis) ResidualGradient(b linear.Row) linear.Row { return linear.Scaled(2, f.lost(b)) }

func (f Basis) lost(b linear.Row) linear.Row { return linear.Minus(b, f.Reconstruct(f.Scores(b))) }
