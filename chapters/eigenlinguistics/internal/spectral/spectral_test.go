package spectral

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/linear/lineartest"
)

func TestTruncationLosesJustTheDroppedValues(t *testing.T) {
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		a := random.Matrix(1+random.IntN(6), 1+random.IntN(6))
		d, err := Decompose(a)
		if err != nil {
			t.Fatal(err)
		}
		lineartest.Near(t, "the product", d.Product(), a)
		k := 1 + random.IntN(len(d.Sigma))
		part, err := d.Truncate(k)
		if err != nil {
			t.Fatal(err)
		}
		lineartest.Near(t, "the squared loss", linear.SumOfSquares(linear.Difference(a, part.Product())), floats.Dot(d.Sigma[k:], d.Sigma[k:]))
	})
}

func TestRayleighIsStationaryOnlyAtEigenvectors(t *testing.T) {
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		n := 2 + random.IntN(5)
		q, values := random.Orthonormal(n, n), random.Row(n)
		r := Rayleigh{linear.Product(q, linear.Diag(values), q.T())}
		x := linear.Scaled(3, linear.Columns(q)[0])
		lineartest.Near(t, "the quotient", r.At(x), values[0])
		lineartest.Near(t, "the gradient", r.Gradient(x), make(linear.Row, n))
		if linear.Length(r.Gradient(linear.Plus(x, linear.Columns(q)[1]))) < 1e-6 {
			t.Error("the gradient vanishes between two eigenvectors")
		}
	})
}

func TestDegenerateInput(t *testing.T) {
	_, err := Decompose(linear.Matrix(linear.Row{1, math.NaN()}))
	lineartest.Refused(t, err, "NaN")
	d, _ := Decompose(linear.Diag(linear.Row{2, 2, 1, 0}))
	for _, i := range []int{0, 1, 3} {
		_, err = d.Gradient(i)
		lineartest.Refused(t, err, "zero or repeated")
	}
	_, _, err = d.Pair(4)
	lineartest.Refused(t, err, "no singular value 5")
	_, err = d.Truncate(1)
	lineartest.Refused(t, err, "equals the next")
	_, err = d.Truncate(0)
	lineartest.Refused(t, err, "the rank is 0")
}
