package spectral

import (
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
)

// Rayleigh is the quotient R(x) = xᵀCx / xᵀx of a symmetric matrix. It is NaN at the origin.
type Rayleigh struct{ C mat.Matrix }

// At returns R(x).
func (r Rayleigh) At(x []float64) float64 {
	return floats.Dot(linear.Times(x, r.C), x) / floats.Dot(x, x)
}

// Gradient returns 2(Cx − R(x)x) / xᵀx, which is zero just where x is an eigenvector.
func (r Rayleigh) Gradient(x []float64) []float64 {
	return linear.Scaled(2/floats.Dot(x, x), linear.Minus(linear.Times(x, r.C), linear.Scaled(r.At(x), x)))
}
