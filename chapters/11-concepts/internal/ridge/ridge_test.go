package ridge

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/linear/lineartest"
)

var toy = Data{
	Z: mat.NewDense(4, 2, []float64{-1, -1, -1, 1, 1, -1, 1, 1}),
	Y: mat.NewDense(4, 2, []float64{0, 0, 0, 1, 1, 0, 1, 1}),
}

func TestTheToyGivesTheReferenceValues(t *testing.T) {
	m, err := toy.Fit(1)
	if err != nil {
		t.Fatal(err)
	}
	lineartest.Near(t, "slopes", m.A, linear.Diag(linear.Row{0.4, 0.4}))
	lineartest.Near(t, "scores", m.Scores(linear.Row{2, -2}), linear.Row{1.3, -0.3})

	first := Data{toy.Z, mat.DenseCopyOf(toy.Y.ColView(0))}.Centered()
	for a, want := range map[float64]linear.Row{0: {1, -4}, 0.2: {0.4, -2}, 0.4: {0.2, 0}, 0.5: {0.25, 1}, 0.7: {0.65, 3}} {
		m := Model{A: linear.Column(linear.Row{a, 0})}
		lineartest.Near(t, "J and J′", linear.Row{first.Objective(m, 1), first.Gradient(m, 1).At(0, 0)}, want)
	}
}

// The reference was computed with numpy, from the uncentered normal equations.
func TestAMissingLabelIsLeftOut(t *testing.T) {
	m, err := Data{toy.Z, mat.NewDense(4, 1, []float64{0, 0, 1, Missing})}.FitObserved(1)
	if err != nil {
		t.Fatal(err)
	}
	lineartest.Near(t, "slopes and intercept", append(linear.Columns(m.A)[0], m.Beta...), linear.Row{0.342857142857, -0.057142857143, 0.428571428571})
}

func TestAFitOfAnyShapeIsTheMinimumOverObservedLabels(t *testing.T) {
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		N, K, concepts, rho := 2+random.IntN(8), 1+random.IntN(6), 1+random.IntN(3), 0.1+random.Float64()
		d := Data{random.Matrix(N, K), random.Matrix(N, concepts)}
		isMinimum := func(m Model, err error) {
			if err != nil {
				t.Fatal(err)
			}
			lineartest.Near(t, "slope gradient", d.Gradient(m, rho), mat.NewDense(K, concepts, nil))
			lineartest.Near(t, "intercept gradient", linear.Sum(d.Errors(m)), make(linear.Row, concepts))
			other := Model{linear.Difference(m.A, random.Matrix(K, concepts)), m.Beta}
			if !(d.Objective(m, rho) < d.Objective(other, rho)) {
				t.Errorf("other slopes do better: %v against %v", d.Objective(other, rho), d.Objective(m, rho))
			}
		}
		isMinimum(d.Fit(rho))
		for range N {
			d.Y.Set(1+random.IntN(N-1), random.IntN(concepts), Missing)
		}
		isMinimum(d.FitObserved(rho))
	})
}

func TestHeldOutRowsChooseThePenalty(t *testing.T) {
	// The toy's slope is 2/(4+ρ), and this row wants a quarter.
	heldOut := Data{linear.Matrix(linear.Row{2, 0}), linear.Matrix(linear.Row{1, Missing})}
	c, err := toy.ChoosePenalty([]float64{0, 1, 4, 16}, heldOut)
	if err != nil || c.Rho != 4 || !slices.IsSorted(c.Training) {
		t.Fatalf("got %+v, %v", c, err)
	}
	lineartest.Near(t, "held-out errors", c.HeldOut, linear.Row{0.25, 0.09, 0, 0.09})
}

func TestDegenerateInput(t *testing.T) {
	column := func(entries ...float64) *mat.Dense { return mat.NewDense(len(entries), 1, entries) }
	for cause, d := range map[string]Data{
		"4 rows in Z and 2 in Y": {toy.Z, column(0, 1)},
		"Y has NaN":              {column(0, 1), column(0, Missing)},
		"Z has +Inf":             {column(0, math.Inf(1)), column(0, 1)},
		"dependent":              {linear.Matrix([]linear.Row{{0.1, 0.3}, {0.2, 0.6}, {0.7, 2.1}}...), column(0, 1, 1)},
	} {
		_, err := d.Fit(0)
		lineartest.Refused(t, err, cause)
	}
	_, err := toy.Fit(-1)
	lineartest.Refused(t, err, "penalty is -1")
	_, err = Data{column(1), column(Missing)}.FitObserved(1)
	lineartest.Refused(t, err, "concept 1 has no labels")

	_, err = toy.ChoosePenalty(nil, toy)
	lineartest.Refused(t, err, "no penalties")
	_, err = toy.ChoosePenalty([]float64{1}, Data{column(1), column(1)})
	lineartest.Refused(t, err, "columns")
	_, err = toy.ChoosePenalty([]float64{1}, Data{linear.Matrix(linear.Row{1, 1}), linear.Matrix(linear.Row{Missing, Missing})})
	lineartest.Refused(t, err, "need a label")
}
