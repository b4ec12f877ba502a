package numeric_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/numeric"
)

func function(f func(x float64) float64) numeric.Function {
	return func(x number.Value) number.Value { return number.Computed(f(x.Float())) }
}

// A problem has a known answer for each a in [0.3, 3) and b in [0.5, 2).
type problem func(a, b float64) (estimate func() number.Value, truth float64)

func derivative(f func(float64) float64, x float64, order int) func() number.Value {
	return func() number.Value { return numeric.Derivative(function(f), x, order) }
}

func integral(f func(float64) float64, from, to float64) func() number.Value {
	return func() number.Value { return numeric.Integral(function(f), from, to) }
}

func limit(f func(float64) float64, at float64, approach int) func() number.Value {
	return func() number.Value { return numeric.Limit(function(f), at, approach) }
}

func series(term func(float64) float64, first int64) func() number.Value {
	return func() number.Value { return numeric.Series(function(term), first) }
}

var infinity = math.Inf(1)

var problems = map[string]problem{
	"a first derivative": func(a, b float64) (func() number.Value, float64) {
		return derivative(func(x float64) float64 { return math.Sin(a * x) }, b, 1), a * math.Cos(a*b)
	},
	"a third derivative near a pole": func(a, b float64) (func() number.Value, float64) {
		return derivative(func(x float64) float64 { return a / x }, b, 3), -6 * a / math.Pow(b, 4)
	},
	"an oscillating integral": func(a, b float64) (func() number.Value, float64) {
		return integral(func(x float64) float64 { return math.Cos(5 * a * x) }, 0, b), math.Sin(5*a*b) / (5 * a)
	},
	"an integral over a kink": func(a, b float64) (func() number.Value, float64) {
		return integral(math.Abs, -a, b), (a*a + b*b) / 2
	},
	"an integral with a kink near its end": func(a, b float64) (func() number.Value, float64) {
		return integral(math.Abs, -a/200, b), (a*a/40000 + b*b) / 2
	},
	"an integral over a jump": func(a, b float64) (func() number.Value, float64) {
		return integral(func(x float64) float64 { return math.Copysign(1, x) + 2 }, -a, b), a + 3*b
	},
	"an integral from a pole": func(a, b float64) (func() number.Value, float64) {
		return integral(func(x float64) float64 { return math.Pow(x, -a/4) }, 0, b), math.Pow(b, 1-a/4) / (1 - a/4)
	},
	"an integral to infinity": func(a, b float64) (func() number.Value, float64) {
		return integral(func(x float64) float64 { return x * math.Exp(-a*x) }, b, infinity), math.Exp(-a*b) * (a*b + 1) / (a * a)
	},
	"a limit at a hole": func(a, b float64) (func() number.Value, float64) {
		return limit(func(x float64) float64 { return math.Sin(a*x) / (b * x) }, 0, 0), a / b
	},
	"a limit at infinity": func(a, b float64) (func() number.Value, float64) {
		return limit(func(x float64) float64 { return (a*x*x + 3*x) / (b*x*x + 1) }, infinity, 0), a / b
	},
	"a geometric series": func(a, b float64) (func() number.Value, float64) {
		return series(func(k float64) float64 { return b * math.Pow(-a/4, k) }, 0), b / (1 + a/4)
	},
	"a telescoping series": func(a, _ float64) (func() number.Value, float64) {
		return series(func(k float64) float64 { return 1 / ((k + a) * (k + a + 1)) }, 1), 1 / (1 + a)
	},
}

func TestTheBoundCoversTheErrorAndIsSmall(t *testing.T) {
	const draws = 200
	for name, pose := range problems {
		random, decided := rand.New(rand.NewPCG(1, 2)), 0
		for range draws {
			a, b := 0.3+2.7*random.Float64(), 0.5+1.5*random.Float64()
			estimate, truth := pose(a, b)
			var got number.Value
			if number.Try(func() { got = estimate() }) != nil {
				continue
			}
			if math.Abs(got.Float()-truth) > got.Noise()+1e-15*math.Abs(truth) {
				t.Errorf("%s, a = %v, b = %v: got %v ± %v, want %v", name, a, b, got.Float(), got.Noise(), truth)
			}
			if got.Noise() < 1e-4*max(1, math.Abs(truth)) {
				decided++
			}
		}
		if decided < draws*9/10 {
			t.Errorf("%s: only %d of %d are decided to four digits", name, decided, draws)
		}
	}
}

func TestWhatHasNoValueIsRefused(t *testing.T) {
	inverse := func(x float64) float64 { return 1 / x }
	for name, estimate := range map[string]func() number.Value{
		"the harmonic series":         series(inverse, 1),
		"a series that oscillates":    series(func(k float64) float64 { return math.Pow(-1, k) }, 0),
		"a series that grows":         series(func(k float64) float64 { return math.Pow(2, k) }, 0),
		"an integral across a pole":   integral(func(x float64) float64 { return 1 / (x * x) }, -1, 2),
		"a principal value":           integral(inverse, -1, 1),
		"an integral with a slow end": integral(inverse, 1, infinity),
		"a jump":                      limit(func(x float64) float64 { return math.Abs(x) / x }, 0, 0),
		"a limit that oscillates":     limit(math.Sin, infinity, 0),
		"a limit that grows slowly":   limit(func(x float64) float64 { return math.Log(math.Log(x)) }, infinity, 0),
	} {
		var got number.Value
		if number.Try(func() { got = estimate() }) == nil {
			t.Errorf("%s: got %v", name, got.Float())
		}
	}
}
