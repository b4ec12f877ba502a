package varimax

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/linear/lineartest"
)

func TestRotationEndsAtAnOrthogonalLocalMaximum(t *testing.T) {
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		K := 1 + random.IntN(4)
		L := random.Matrix(K+1+random.IntN(8), K)
		R, err := Rotation(L)
		if err != nil {
			t.Fatal(err)
		}
		named := linear.Product(L, R)
		lineartest.Near(t, "RᵀR", linear.Product(R.T(), R), linear.Identity(K))
		M := linear.Product(named.T(), Gradient(named))
		lineartest.Near(t, "symmetry at a stationary point", M, M.T())
		for j := 1; j < K; j++ {
			if turned := linear.Product(named, linear.Rotation(K, 0, j, random.NormFloat64())); Criterion(turned) > Criterion(named) {
				t.Errorf("a further turn raises the criterion from %v to %v", Criterion(named), Criterion(turned))
			}
		}
	})
}

func TestRotationRecoversASimpleTable(t *testing.T) {
	simple := linear.Matrix([]linear.Row{{0.9, 0}, {0.7, 0}, {0, 0.8}, {0, -0.6}}...)
	for _, angle := range []float64{0, 0.3, -0.7, math.Pi / 4} { // the last starts at the minimum
		L := linear.Product(simple, linear.Rotation(2, 0, 1, angle))
		R, err := Rotation(L)
		if err != nil {
			t.Fatal(err)
		}
		lineartest.Near(t, "criterion", Criterion(linear.Product(L, R)), Criterion(simple))
	}
}

func TestDegenerateInput(t *testing.T) {
	R, _ := Rotation(mat.NewDense(3, 2, nil))
	lineartest.Near(t, "rotation of zeros", R, linear.Identity(2))
	_, err := Rotation(linear.Matrix(linear.Row{1, math.Inf(1)}))
	lineartest.Refused(t, err, "+Inf in row 1, column 2")
}

// The reference was computed with numpy, by the iteration of singular value decompositions.
func TestTheTableOfTheNotes(t *testing.T) {
	L := mat.NewDense(5, 2, []float64{0.7, 0.5, 0.6, 0.4, 0.5, -0.6, 0.4, -0.7, 0.4, -0.1})
	R, err := Rotation(L)
	if err != nil {
		t.Fatal(err)
	}
	lineartest.Near(t, "first column of R", linear.Columns(R)[0], linear.Row{0.821517711399, 0.570182996815})
	lineartest.Near(t, "criterion", Criterion(linear.Product(L, R)), 0.178236151180)
}
