package axes

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
)

// Transformed returns MᵀCM: the covariance of the rows xM, if that of the rows x is C.
func Transformed(C, M mat.Matrix) *mat.Dense { return linear.Product(M.T(), C, M) }

// RotatedVariances returns σⱼ² = Σᵢ λᵢRᵢⱼ², for uncorrelated axes with variances λ.
func RotatedVariances(lambda linear.Row, R mat.Matrix) linear.Row {
	var weights mat.Dense
	weights.MulElem(R, R)
	return linear.Times(lambda, &weights)
}

// Scales returns the standard deviations of a covariance.
func Scales(C mat.Matrix) (linear.Row, error) {
	if rows, cols := C.Dims(); rows != cols || rows == 0 {
		return nil, fmt.Errorf("a covariance cannot be %d by %d", rows, cols)
	}
	sigma := roots(linear.Diagonal(C))
	if err := checkScales(sigma); err != nil {
		return nil, err
	}
	return sigma, nil
}

// Standardizer returns D⁻¹, which makes each variance 1 and keeps the correlations.
func Standardizer(C mat.Matrix) (*mat.Dense, error) {
	sigma, err := Scales(C)
	if err != nil {
		return nil, err
	}
	return reciprocals(sigma), nil
}

// Whitener returns the symmetric inverse square root of C, which makes the covariance the identity.
func Whitener(C mat.Matrix) (*mat.Dense, error) {
	lambda, U, err := linear.Eigen(C)
	if err != nil {
		return nil, err
	}
	if least := floats.Min(lambda); least <= linear.Noise*lambda[0] {
		return nil, fmt.Errorf("a covariance whose eigenvalues run from %.3g to %.3g cannot be whitened", least, lambda[0])
	}
	return linear.Product(U, reciprocals(roots(lambda)), U.T()), nil
}

// Mahalanobis returns yC⁻¹yᵀ for a centered row: its squared length once whitened.
func Mahalanobis(y linear.Row, C mat.Matrix) (float64, error) {
	W, err := Whitener(C)
	if err != nil {
		return 0, err
	}
	if K, _ := W.Dims(); len(y) != K {
		return 0, fmt.Errorf("the row has %d coordinates and the covariance %d", len(y), K)
	}
	white := linear.Times(y, W)
	return floats.Dot(white, white), nil
}

func roots(variances linear.Row) linear.Row {
	sigma := make(linear.Row, len(variances))
	for j, v := range variances {
		sigma[j] = math.Sqrt(v)
	}
	return sigma
}
