package contours

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	. "github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/chapters/internal/linear/lineartest"
)

func TestTwoShapesAreRecovered(t *testing.T) {
	// The columns have the variances 2/3 and 6, with the divisor n − 1.
	curves := Matrix(Row{1, 0, 5}, Row{-1, 0, 5}, Row{0, 3, 5}, Row{0, -3, 5})
	b, err := Analyze(curves, 2)
	if err != nil {
		t.Fatal(err)
	}
	Near(t, "the eigenvalues", b.Values, Row{6, 2.0 / 3})
	Near(t, "the errors, which include the mean", b.Errors(curves), Row{math.Sqrt(102.0 / 12), math.Sqrt(100.0 / 12)})

	_, err = Analyze(curves, 3)
	Refused(t, err, "do not vary in 3 directions")
	_, err = Analyze(Matrix(Row{1, 2}), 1)
	Refused(t, err, "two curves")
	_, err = Select(curves, []int{1, 1, 2, 2}, 3)
	Refused(t, err, "label 3")
}

func TestFitsAndPolynomials(t *testing.T) {
	Repeat(t, func(t *testing.T, random Source) {
		n := 1 + random.IntN(8)
		curves := random.Matrix(n+3, n)
		b, err := Analyze(curves, n)
		if err != nil {
			t.Fatal(err)
		}
		Near(t, "the fit by every shape", b.Fit(curves, n), curves)
		if errors := b.Errors(curves); !slices.IsSorted(Scaled(-1, errors)) {
			t.Errorf("the errors %v do not fall", errors)
		}

		polynomials, cosines := b.Polynomials()
		Near(t, "the polynomials' products", Product(polynomials.T(), polynomials), Identity(n))
		for degree, p := range Columns(polynomials) {
			Near(t, "the cosine", cosines[degree], math.Abs(floats.Dot(p, Columns(b.Vectors)[degree])))
			for range degree + 1 {
				p = Minus(p[1:], p[:len(p)-1])
			}
			Near(t, "the differences beyond the degree", Length(p), 0.0)
		}
	})
}
