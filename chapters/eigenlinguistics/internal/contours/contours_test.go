package contours

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/linear/lineartest"
)

func TestTwoShapesAreRecovered(t *testing.T) {
	// The columns have the variances 2/3 and 6, with the divisor n − 1.
	curves := linear.Matrix([]linear.Row{{1, 0, 5}, {-1, 0, 5}, {0, 3, 5}, {0, -3, 5}}...)
	b, err := Analyze(curves, 2)
	if err != nil {
		t.Fatal(err)
	}
	lineartest.Near(t, "the eigenvalues", b.Values, linear.Row{6, 2.0 / 3})
	lineartest.Near(t, "the errors, which include the mean", b.Errors(curves), linear.Row{math.Sqrt(102.0 / 12), math.Sqrt(100.0 / 12)})

	_, err = Analyze(curves, 3)
	lineartest.Refused(t, err, "do not vary in 3 directions")
	_, err = Analyze(linear.Matrix(linear.Row{1, 2}), 1)
	lineartest.Refused(t, err, "two curves")
	_, err = Select(curves, []int{1, 1, 2, 2}, 3)
	lineartest.Refused(t, err, "label 3")
}

func TestFitsAndPolynomials(t *testing.T) {
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		n := 1 + random.IntN(8)
		curves := random.Matrix(n+3, n)
		b, err := Analyze(curves, n)
		if err != nil {
			t.Fatal(err)
		}
		lineartest.Near(t, "the fit by every shape", b.Fit(curves, n), curves)
		if errors := b.Errors(curves); !slices.IsSorted(linear.Scaled(-1, errors)) {
			t.Errorf("the errors %v do not fall", errors)
		}

		polynomials, cosines := b.Polynomials()
		lineartest.Near(t, "the polynomials' products", linear.Product(polynomials.T(), polynomials), linear.Identity(n))
		for degree, p := range linear.Columns(polynomials) {
			lineartest.Near(t, "the cosine", cosines[degree], math.Abs(floats.Dot(p, linear.Columns(b.Vectors)[degree])))
			for range degree + 1 {
				p = linear.Minus(p[1:], p[:len(p)-1])
			}
			lineartest.Near(t, "the differences beyond the degree", linear.Length(p), 0.0)
		}
	})
}
