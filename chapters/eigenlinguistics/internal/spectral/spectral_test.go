package spectral

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	. "github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/chapters/internal/linear/lineartest"
)

func TestTruncationLosesJustTheDroppedValues(t *testing.T) {
	Repeat(t, func(t *testing.T, random Source) {
		a := random.Matrix(1+random.IntN(6), 1+random.IntN(6))
		d, err := Decompose(a)
		if err != nil {
			t.Fatal(err)
		}
		Near(t, "the product", d.Product(), a)
		k := 1 + random.IntN(len(d.Sigma))
		part, err := d.Truncate(k)
		if err != nil {
			t.Fatal(err)
		}
		Near(t, "the squared loss", SumOfSquares(Difference(a, part.Product())), floats.Dot(d.Sigma[k:], d.Sigma[k:]))
	})
}

func TestRayleighIsStationaryOnlyAtEigenvectors(t *testing.T) {
	Repeat(t, func(t *testing.T, random Source) {
		n := 2 + random.IntN(5)
		q, values := random.Orthonormal(n, n), random.Row(n)
		r := Rayleigh{Product(q, Diag(values), q.T())}
		x := Scaled(3, Columns(q)[0])
		Near(t, "the quotient", r.At(x), values[0])
		Near(t, "the gradient", r.Gradient(x), make(Row, n))
		if Length(r.Gradient(Plus(x, Columns(q)[1]))) < 1e-6 {
			t.Error("the gradient vanishes between two eigenvectors")
		}
	})
}

func TestDegenerateInput(t *testing.T) {
	_, err := Decompose(Matrix(Row{1, math.NaN()}))
	Refused(t, err, "NaN")
	d, _ := Decompose(Diag(Row{2, 2, 1, 0}))
	for _, i := range []int{0, 1, 3} {
		_, err = d.Gradient(i)
		Refused(t, err, "zero or repeated")
	}
	_, _, err = d.Pair(4)
	Refused(t, err, "no singular value 5")
	_, err = d.Truncate(1)
	Refused(t, err, "equals the next")
	_, err = d.Truncate(0)
	Refused(t, err, "the rank is 0")
}
