package reliability

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/linear/lineartest"
)

func TestABinHasItsLowerEdgeAndTheLastHasBoth(t *testing.T) {
	got, err := Bins([]Case{{0, false}, {0.29, true}, {0.3, true}, {0.3, false}, {1, true}}, 100)
	if want := []Bin{{1, 0, 0}, {1, 1, 0.29}, {2, 1, 0.3}, {1, 1, 1}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

// The reference was computed with numpy, as the roots of a quadratic.
func TestTheBooksBin(t *testing.T) {
	b := Bin{Count: 100, Positives: 55, Predicted: 0.8}
	low, high := b.Interval()
	lineartest.Near(t, "gap and interval", linear.Row{b.Gap(), low, high}, linear.Row{0.25, 0.452446029974, 0.643854620205})
}

// Wilson's bounds are the two frequencies from which the observed one lies z standard errors away.
func TestIntervalSolvesTheScoreEquation(t *testing.T) {
	const z = 1.959963984540054
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		n := 1 + random.IntN(30)
		b := Bin{Count: n, Positives: random.IntN(n + 1)}
		low, high := b.Interval()
		for _, p := range []float64{low, high} {
			lineartest.Near(t, "squared distance", math.Pow(b.Observed()-p, 2), z*z*p*(1-p)/float64(n))
		}
		if !(0 <= low && low < high && high <= 1) {
			t.Errorf("%+v has the interval from %v to %v", b, low, high)
		}
	})
}

func TestBinsKeepTheTotals(t *testing.T) {
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		cases, want, got := make([]Case, 1+random.IntN(50)), make(linear.Row, 2), make(linear.Row, 2)
		for i := range cases {
			cases[i] = Case{Predicted: random.Float64()}
			floats.Add(want, linear.Row{1, cases[i].Predicted})
		}
		bins, err := Bins(cases, 1+random.IntN(12))
		if err != nil {
			t.Fatal(err)
		}
		for _, b := range bins {
			floats.AddScaled(got, float64(b.Count), linear.Row{1, b.Predicted})
		}
		lineartest.Near(t, "count and sum of predictions", got, want)
	})
}

func TestDegenerateInput(t *testing.T) {
	_, err := Bins([]Case{{0.5, true}, {1.3, true}}, 10)
	lineartest.Refused(t, err, "prediction 2 is 1.3")
	_, err = Bins(nil, 10)
	lineartest.Refused(t, err, "0 cases")
	_, err = Bins([]Case{{}}, 0)
	lineartest.Refused(t, err, "0 bins")
}
