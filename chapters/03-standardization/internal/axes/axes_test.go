package axes

import (
	"errors"
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/linear/lineartest"
)

func TestTheBooksArticle(t *testing.T) {
	m, err := NewMap(linear.Row{1, 1, 1}, linear.Identity(3), linear.Identity(3), linear.Row{2, 1, 0.5})
	if err != nil {
		t.Fatal(err)
	}
	lineartest.Near(t, "z", m.Standardized(linear.Row{5, 2, 0}), linear.Row{2, 1, -2})
}

func positive(row linear.Row) linear.Row {
	for j, x := range row {
		row[j] = math.Exp(x)
	}
	return row
}

func TestAnyMapReturnsItsRowsAndIsItsJacobian(t *testing.T) {
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		K := 1 + random.IntN(5)
		d := K + random.IntN(4)
		m, err := NewMap(random.Row(d), random.Orthonormal(d, K), random.Orthonormal(K, K), positive(random.Row(K)))
		if err != nil {
			t.Fatal(err)
		}
		z, x := random.Row(K), random.Row(d)
		lineartest.Near(t, "round trip", m.Standardized(m.Embedding(z)), z)
		lineartest.Near(t, "Jacobian", linear.Times(m.Centered(x), m.Jacobian(x).T()), m.Standardized(x))
	})
}

func TestAnyCovarianceIsStandardizedAndWhitened(t *testing.T) {
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		K := 1 + random.IntN(6)
		lambda, R := positive(random.Row(K)), random.Orthonormal(K, K)
		C := Transformed(linear.Diag(lambda), R)
		lineartest.Near(t, "rotated variances", RotatedVariances(lambda, R), linear.Diagonal(C))

		y := random.Row(K)
		standardizer, err1 := Standardizer(C)
		whitener, err2 := Whitener(C)
		statistic, err3 := Mahalanobis(y, C)
		var inverse mat.Dense
		if err := errors.Join(err1, err2, err3, inverse.Inverse(C)); err != nil {
			t.Fatal(err)
		}
		lineartest.Near(t, "standardized variances", linear.Diagonal(Transformed(C, standardizer)), linear.Ones(K))
		lineartest.Near(t, "whitened covariance", Transformed(C, whitener), linear.Identity(K))
		lineartest.Near(t, "Mahalanobis", statistic, floats.Dot(linear.Times(y, &inverse), y))
	})
}

func TestDegenerateInput(t *testing.T) {
	I, skew, ones := linear.Identity(2), linear.Matrix(linear.Row{1, 1}, linear.Row{0, 1}), linear.Ones(2)
	for cause, m := range map[string]Map{
		"μ has 3 entries":        {linear.Ones(3), I, I, ones},
		"μ has NaN":              {linear.Row{0, math.NaN()}, I, I, ones},
		"V are not orthonormal":  {ones, skew, I, ones},
		"R is not orthogonal":    {ones, I, skew, ones},
		"scale of axis 2 is 0":   {ones, I, I, linear.Row{1, 0}},
		"scale of axis 1 is NaN": {ones, I, I, linear.Row{math.NaN(), 1}},
	} {
		_, err := NewMap(m.Mu, m.V, m.R, m.Sigma)
		lineartest.Refused(t, err, cause)
	}
	_, err := Standardize(ones, linear.Row{1})
	lineartest.Refused(t, err, "2 coordinates have 1 scales")
	_, err = Standardizer(linear.Diag(linear.Row{1, 0}))
	lineartest.Refused(t, err, "scale of axis 2")
	_, err = Whitener(linear.Matrix(ones, ones))
	lineartest.Refused(t, err, "cannot be whitened")
	_, err = Mahalanobis(linear.Ones(3), I)
	lineartest.Refused(t, err, "3 coordinates")
}
