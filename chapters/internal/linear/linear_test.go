package linear_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/linear/lineartest"
)

func TestEigenRebuildsTheMatrixInOrderAndWithTheBooksSigns(t *testing.T) {
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		H := random.Matrix(8, 1+random.IntN(6))
		C := linear.Product(H.T(), H)
		values, U, err := linear.Eigen(C)
		if err != nil {
			t.Fatal(err)
		}
		lineartest.Near(t, "UΛUᵀ", linear.Product(U, linear.Diag(values), U.T()), C)
		if !slices.IsSorted(linear.Scaled(-1, values)) || !linear.Orthonormal(U) {
			t.Errorf("values %v, vectors %v", values, linear.Columns(U))
		}
		for _, u := range linear.Columns(U) {
			if floats.Max(u) < -floats.Min(u) {
				t.Errorf("the largest entry of %v is negative", u)
			}
		}
	})
}

func TestEigenBreaksATieOfSignsByTheFirstEntry(t *testing.T) {
	_, U, _ := linear.Eigen(linear.Matrix(linear.Row{2.5, -1.5}, linear.Row{-1.5, 2.5}))
	lineartest.Near(t, "leading vector", linear.Columns(U)[0], linear.Row{1 / math.Sqrt2, -1 / math.Sqrt2})
}

func TestCenteringCostsOneIndependentRow(t *testing.T) {
	if rank, err := linear.Rank(linear.Centered(linear.Identity(60))); rank != 59 {
		t.Errorf("the centered identity has rank %d, %v", rank, err)
	}
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		rows, cols := 2+random.IntN(8), 1+random.IntN(8)
		H := linear.Centered(random.Matrix(rows, cols))
		lineartest.Near(t, "sum", linear.Sum(H), make(linear.Row, cols))
		if rank, err := linear.Rank(H); rank != min(rows-1, cols) {
			t.Errorf("%d by %d has rank %d, %v", rows, cols, rank, err)
		}
	})
}

func TestRotationTurnsOnlyItsPlane(t *testing.T) {
	lineartest.Near(t, "quarter turn", linear.Times(linear.Row{1, 2, 3}, linear.Rotation(3, 0, 2, math.Pi/2)), linear.Row{3, 2, -1})
}

func TestDegenerateInput(t *testing.T) {
	_, err := linear.Unit(linear.Row{0, 0})
	lineartest.Refused(t, err, "no direction")
	_, err = linear.Rank(linear.Matrix(linear.Row{1, math.NaN()}))
	lineartest.Refused(t, err, "NaN in row 1, column 2")
	_, err = linear.Rank(&mat.Dense{})
	lineartest.Refused(t, err, "empty")
	_, _, err = linear.Eigen(linear.Matrix(linear.Row{1, 2}, linear.Row{3, 4}))
	lineartest.Refused(t, err, "not symmetric")
	_, _, err = linear.Eigen(linear.Matrix(linear.Row{1, 2}))
	lineartest.Refused(t, err, "1 by 2")
}
