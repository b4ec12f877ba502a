package procrustes

import (
	"math"
	"testing"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/linear/lineartest"
)

func TestFitRecoversAnyRotationOrReflection(t *testing.T) {
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		k := 1 + random.IntN(5)
		X, Q := linear.Centered(random.Matrix(k+3, k)), random.Orthonormal(k, k)
		fit, err := Anchors{X, linear.Product(X, Q)}.Fit()
		if err != nil {
			t.Fatal(err)
		}
		lineartest.Near(t, "Q", fit.Q, Q)
	})
}

func TestNoOrthogonalMapBeatsTheFit(t *testing.T) {
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		k := 2 + random.IntN(4)
		a := Anchors{random.Matrix(k+3, k), random.Matrix(k+3, k)}
		fit, err := a.Fit()
		if err != nil {
			t.Fatal(err)
		}
		lineartest.Near(t, "QᵀQ", linear.Product(fit.Q.T(), fit.Q), linear.Identity(k))
		M := linear.Product(fit.Q.T(), a.Gradient(fit.Q))
		lineartest.Near(t, "symmetry at a stationary point", M, M.T())
		for range 10 {
			if other := a.Discrepancy(random.Orthonormal(k, k)); other < a.Discrepancy(fit.Q) {
				t.Errorf("a random map leaves %v, and the fit %v", other, a.Discrepancy(fit.Q))
			}
		}
	})
}

func TestDegenerateInput(t *testing.T) {
	H := linear.Centered(linear.Identity(60))
	for cause, a := range map[string]Anchors{
		"only 59 of 60":       {H, H},
		"60 by 60 and 2 by 2": {H, linear.Identity(2)},
		"Y has NaN":           {linear.Identity(1), linear.Matrix(linear.Row{math.NaN()})},
	} {
		_, err := a.Fit()
		lineartest.Refused(t, err, cause)
	}
}
