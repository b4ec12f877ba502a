package finite

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/reckon/reckon/internal/claim"
)

type vector = []float64

func gradient(n int, f func(vector) float64, g func(vector) vector) Map {
	return Map{claim.Shape{Rows: 1, Cols: n, List: true}, func(x vector) vector { return vector{f(x)} }, g}
}

func scalar(f, slope function) Map {
	return gradient(1, func(x vector) float64 { return f(x[0]) }, func(x vector) vector { return vector{slope(x[0])} })
}

// outcome returns the probes that fail and those that are in doubt.
func outcome(t testing.TB, m Map, x vector) (wrong, doubted []claim.Probe) {
	t.Helper()
	probes, _, err := Probe(m, x)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range probes {
		if isWrong(p) {
			wrong = append(wrong, p)
		} else if inDoubt(p) {
			doubted = append(doubted, p)
		}
	}
	return wrong, doubted
}

// skewed returns m with one entry of its Jacobian 0.001% off.
func skewed(m Map, entry int) Map {
	right := m.Jacobian
	m.Jacobian = func(x vector) vector {
		j := right(x)
		j[entry] *= 1 + 1e-5
		return j
	}
	return m
}

func rosenbrock(n int) Map {
	return gradient(n, func(x vector) (sum float64) {
		for i := range n - 1 {
			sum += 100*square(x[i+1]-x[i]*x[i]) + square(1-x[i])
		}
		return sum
	}, func(x vector) vector {
		g := make(vector, n)
		for i := range n - 1 {
			g[i] += -400*x[i]*(x[i+1]-x[i]*x[i]) - 2*(1-x[i])
			g[i+1] += 200 * (x[i+1] - x[i]*x[i])
		}
		return g
	})
}

func randomVector(n int) vector {
	random := rand.New(rand.NewPCG(7, uint64(n)))
	x := make(vector, n)
	for i := range x {
		x[i] = random.NormFloat64()
	}
	return x
}

func TestGradients(t *testing.T) {
	rotation := Map{claim.Shape{Rows: 1, Cols: 2}, nil, nil}
	sin, cos := math.Sincos(math.Pi / 2)
	rotation.F = func(x vector) vector { return vector{cos*x[0] - sin*x[1], sin*x[0] + cos*x[1]} }
	rotation.Jacobian = func(vector) vector { return vector{cos, -sin, sin, cos} }

	for _, c := range []struct {
		name string
		Map
		x    vector
		skew int
	}{
		{"Rosenbrock", rosenbrock(4), randomVector(4), 2},
		{"Rosenbrock at its minimum", rosenbrock(3), vector{1, 1, 1}, 1},
		{"Rosenbrock by its minimum", rosenbrock(3), vector{1 + 1e-13, 1, 1 - 1e-15}, 1},
		{"Rosenbrock near the origin", rosenbrock(3), vector{1e-17, 0, -1e-9}, 2},
		{"a quarter turn", rotation, vector{3, 4}, 1},
		{"sizes apart", gradient(2, func(x vector) float64 { return 1e4*x[0]*x[0] + 1e-4*x[1]*x[1] },
			func(x vector) vector { return vector{2e4 * x[0], 2e-4 * x[1]} }), vector{1, 1}, 1},
		{"inputs apart", gradient(2, func(x vector) float64 { return x[0] * x[1] },
			func(x vector) vector { return vector{x[1], x[0]} }), vector{1e9, 1e-9}, 0},
		{"an unused input", gradient(2, func(x vector) float64 { return x[0] * x[0] },
			func(x vector) vector { return vector{2 * x[0], 0} }), vector{1e9, 1}, 0},
		{"an input that cancels", gradient(2, func(x vector) float64 { return (x[0] + x[1]) - x[1] },
			func(vector) vector { return vector{1, 0} }), vector{0.1, 0.7}, 0},
		{"a domain that panics", gradient(3, func(x vector) float64 { return positiveLog(x[0]) + positiveLog(1-x[1]) + positiveLog(x[2]-x[1]) },
			func(x vector) vector { return vector{1 / x[0], -1/(1-x[1]) - 1/(x[2]-x[1]), 1 / (x[2] - x[1])} }), vector{1e-8, 1 - 1e-6, 1}, 0},
		{"a function that spoils its argument", gradient(2, func(x vector) float64 { x[0] *= x[1]; return x[0] },
			func(x vector) vector { slices.Reverse(x); return x }), vector{2, 3}, 1},
	} {
		if wrong, doubted := outcome(t, c.Map, c.x); wrong != nil || doubted != nil {
			t.Errorf("%s: a right gradient has the faults %+v and the doubts %+v", c.name, wrong, doubted)
		}
		if wrong, _ := outcome(t, skewed(c.Map, c.skew), c.x); wrong == nil {
			t.Errorf("%s: a component that is 0.001%% off is not reported", c.name)
		}
	}
}

func TestNearbyPointsCatchAComponentThatHappensToBeZero(t *testing.T) {
	m := gradient(2, func(x vector) float64 { return x[0] * x[1] }, func(x vector) vector { return vector{x[1], 0} })
	wrong, _ := outcome(t, m, vector{0, 3})
	if len(wrong) != 2 || wrong[0].Label != "entry 2, at nearby point 1" {
		t.Errorf("got %+v, want entry 2 wrong at both nearby points", wrong)
	}
}

func TestSlopesLostInRoundingAreDoubted(t *testing.T) {
	for name, m := range map[string]Map{
		"right, but unseen": scalar(func(x float64) float64 { return 1e20 + math.Sin(x) }, math.Cos),
		"a tail":            scalar(func(x float64) float64 { return sigmoid(x + 90) }, func(x float64) float64 { return sigmoid(-x - 90) }),
		"left out":          gradient(2, func(x vector) float64 { return 1e20*x[0] + x[1] }, func(vector) vector { return vector{1e20, 0} }),
	} {
		if wrong, doubted := outcome(t, m, slices.Repeat(vector{1}, m.Input.Len())); wrong != nil || doubted == nil {
			t.Errorf("%s: got the faults %+v and the doubts %+v, want only doubts", name, wrong, doubted)
		}
	}
}

func TestDerivativeOfTheWrongLength(t *testing.T) {
	m := gradient(2, slices.Max[vector], func(vector) vector { return vector{1} })
	if _, _, err := Probe(m, vector{1, 2}); err == nil {
		t.Error("no error")
	}
}

// counted returns m, with a count of its evaluations.
func counted(m Map) (Map, *int) {
	f, calls := m.F, 0
	m.F = func(x vector) vector { calls++; return f(x) }
	return m, &calls
}

func TestFewEvaluations(t *testing.T) {
	const n, points = 300, 3
	long, calls := counted(rosenbrock(n))
	if wrong, doubted := outcome(t, long, randomVector(n)); wrong != nil || doubted != nil || *calls > 22*n*points {
		t.Errorf("%d evaluations for each component; faults %+v; doubts %+v", *calls/n/points, wrong, doubted)
	}

	weights := randomVector(2 * n)
	wide, calls := counted(Map{claim.Shape{Rows: 1, Cols: 2}, func(x vector) (y vector) {
		for w := range slices.Chunk(weights, 2) {
			y = append(y, w[0]*x[0]+w[1]*x[1])
		}
		return y
	}, func(vector) vector { return weights }})
	if wrong, doubted := outcome(t, wide, vector{1, 2}); wrong != nil || doubted != nil || *calls > 60*2*points {
		t.Errorf("%d evaluations for %d outputs; faults %+v; doubts %+v", *calls, n, wrong, doubted)
	}
}

func curveOf(f, slope function, x float64) []claim.Step {
	_, curve, _ := Probe(scalar(f, slope), vector{x})
	return curve
}

func TestCurveFallsWithTheSquareOfTheStep(t *testing.T) {
	curve := curveOf(sigmoid, constant(0.25), 0)
	if len(curve) < 10 || curve[0].Clipped || !curve[len(curve)-1].Clipped {
		t.Fatalf("got %+v, want a curve that runs into the floor", curve)
	}
	for _, s := range curve {
		if want := s.Size * s.Size / 48; !s.Clipped && math.Abs(s.Error/want-1) > 0.05 {
			t.Errorf("at a step of %g the error is %g, want %.2g", s.Size, s.Error, want)
		}
	}
}

func TestCurveHoldsNoNoise(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 9))
	for i, g := range elementary {
		for _, x := range []float64{0.5, 1, 2, 10} {
			noisy := func(x float64) float64 { return g.f(x) * (1 + eps*float64(random.IntN(3)-1)) }
			if a, b := curveOf(g.f, g.slope, x), curveOf(noisy, g.slope, x); !slices.Equal(a, b) {
				t.Errorf("function %d at %g: noise changes\n%v to\n%v", i, x, a, b)
			}
		}
	}
}

func BenchmarkGradient1000(b *testing.B) {
	m, calls := counted(rosenbrock(1000))
	for b.Loop() {
		if wrong, doubted := outcome(b, m, randomVector(1000)); wrong != nil || doubted != nil {
			b.Fatal(wrong, doubted)
		}
	}
	b.ReportMetric(float64(*calls)/float64(b.N)/3000, "evaluations/component")
}

// The partial sums are larger than the total, and one entry is only -3e-5.
func TestTinyComponentOfALongSum(t *testing.T) {
	x := make([]float64, 1000)
	for i := range x {
		x[i] = math.Sin(float64(i))
	}
	got := Slope(func(moved float64) (sum float64) {
		for i, v := range x {
			if i == 355 {
				v = moved
			}
			sum += v * v * v
		}
		return sum
	}, x[355])
	if want := 3 * x[355] * x[355]; got.Doubt != "" || math.Abs(got.Value-want) > got.Error {
		t.Errorf("got %+v, want %v", got, want)
	}
}
