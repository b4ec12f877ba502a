// Package axes measures an embedding on named news axes, and follows a
// covariance through rotation, scaling and whitening.
package axes

import (
	"errors"
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
)

// A Map is the instrument z = (x − μ)VRD⁻¹, where D = diag(σ).
type Map struct {
	Mu    linear.Row // the reference mean, of d coordinates
	V     *mat.Dense // d by K: the directions kept
	R     *mat.Dense // K by K: the naming rotation
	Sigma linear.Row // the K scales
}

// NewMap checks that the parts fit each other.
func NewMap(mu linear.Row, V, R *mat.Dense, sigma linear.Row) (Map, error) {
	d, K := V.Dims()
	rows, cols := R.Dims()
	switch {
	case K == 0 || len(mu) != d || rows != K || cols != K || len(sigma) != K:
		return Map{}, fmt.Errorf("the shapes do not fit: V is %d by %d, but μ has %d entries, R is %d by %d and σ has %d entries", d, K, len(mu), rows, cols, len(sigma))
	case !linear.Orthonormal(V):
		return Map{}, errors.New("the columns of V are not orthonormal")
	case !linear.Orthonormal(R):
		return Map{}, errors.New("the rotation R is not orthogonal")
	}
	if err := errors.Join(linear.CheckFinite("μ", linear.Matrix(mu)), checkScales(sigma)); err != nil {
		return Map{}, err
	}
	return Map{mu, V, R, sigma}, nil
}

// Centered returns x − μ.
func (m Map) Centered(x linear.Row) linear.Row { return linear.Minus(x, m.Mu) }

// Raw returns c = (x − μ)V.
func (m Map) Raw(x linear.Row) linear.Row { return linear.Times(m.Centered(x), m.V) }

// Named returns y = cR.
func (m Map) Named(x linear.Row) linear.Row { return linear.Times(m.Raw(x), m.R) }

// Standardized returns z = yD⁻¹.
func (m Map) Standardized(x linear.Row) linear.Row { return divided(m.Named(x), m.Sigma) }

// Embedding returns μ + zDRᵀVᵀ: of the embeddings that measure z, the nearest to μ.
func (m Map) Embedding(z linear.Row) linear.Row {
	return linear.Plus(m.Mu, linear.Times(z, linear.Diag(m.Sigma), m.R.T(), m.V.T()))
}

// Jacobian returns ∂z/∂x = D⁻¹RᵀVᵀ, which is the same at every x.
func (m Map) Jacobian(linear.Row) *mat.Dense {
	return linear.Product(reciprocals(m.Sigma), m.R.T(), m.V.T())
}

// Standardize divides each coordinate by its own scale.
func Standardize(y, sigma linear.Row) (linear.Row, error) {
	if len(y) != len(sigma) {
		return nil, fmt.Errorf("%d coordinates have %d scales", len(y), len(sigma))
	}
	if err := checkScales(sigma); err != nil {
		return nil, err
	}
	return divided(y, sigma), nil
}

func checkScales(sigma linear.Row) error {
	for j, s := range sigma {
		if !(s > 0) || math.IsInf(s, 0) {
			return fmt.Errorf("the scale of axis %d is %v; it must be positive and finite", j+1, s)
		}
	}
	return nil
}

func divided(y, sigma linear.Row) linear.Row { return floats.DivTo(make(linear.Row, len(y)), y, sigma) }

// reciprocals returns D⁻¹.
func reciprocals(sigma linear.Row) *mat.Dense {
	return linear.Diag(divided(linear.Ones(len(sigma)), sigma))
}
