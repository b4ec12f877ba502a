package finite

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

type function = func(float64) float64

func sigmoid(x float64) float64   { return 1 / (1 + math.Exp(-x)) }
func square(x float64) float64    { return x * x }
func constant(c float64) function { return func(float64) float64 { return c } }

func positiveLog(x float64) float64 {
	if x <= 0 {
		panic("out of the domain")
	}
	return math.Log(x)
}

// wantRight fails unless the true slope passes and, if it is to be told apart,
// one that is 0.001% off fails.
func wantRight(t *testing.T, name string, f function, x, slope float64, tellApart bool) {
	t.Helper()
	e := Slope(f, x)
	switch {
	case e.Doubt != "" || !(math.Abs(e.Value-slope) <= e.Error):
		t.Errorf("%s at %v: the true slope %v does not pass: %+v", name, x, slope, e)
	case tellApart && min(math.Abs(e.Value-slope*(1+1e-5)), math.Abs(e.Value-slope*(1-1e-5))) <= e.Error:
		t.Errorf("%s at %v: a slope 0.001%% off %v passes: %+v", name, x, slope, e)
	}
}

func TestHardSlopes(t *testing.T) {
	nearOne := 1 - 1e-10
	for _, c := range []struct {
		name     string
		f        function
		x, slope float64
	}{
		{"x²", square, 1e9, 2e9},
		{"x²", square, -1e150, -2e150},
		{"x²", square, 1e-9, 2e-9},
		{"x³", func(x float64) float64 { return x * x * x }, 1e-9, 3e-18},
		{"log", math.Log, 1e9, 1e-9},
		{"log", math.Log, 1e-8, 1e8},
		{"log", math.Log, 1e-200, 1e200},
		{"log that panics", positiveLog, 1e-8, 1e8},
		{"sqrt", math.Sqrt, 1e-8, 5e3},
		{"sin", math.Sin, 1e9, math.Cos(1e9)},
		{"sin", math.Sin, 1e-9, 1},
		{"sin 1e9x", func(x float64) float64 { return math.Sin(1e9 * x) }, 1e-9, 1e9 * math.Cos(1)},
		{"exp", math.Exp, 1e-9, math.Exp(1e-9)},
		{"exp", math.Exp, 700, math.Exp(700)},
		{"exp", math.Exp, -600, math.Exp(-600)},
		{"1/x", func(x float64) float64 { return 1 / x }, 1e-9, -1e18},
		{"x + 1e-18/x", func(x float64) float64 { return x + 1e-18/x }, 2e-9, 0.75},
		{"log(1-p)", func(p float64) float64 { return math.Log(1 - p) }, nearOne, -1 / (1 - nearOne)},
		{"log(1+x) + x", func(x float64) float64 { return math.Log(1+x) + x }, 1e-20, 2},
		{"entropy", func(p float64) float64 { return p*math.Log(p) + (1-p)*math.Log(1-p) }, 1e-8, math.Log(1e-8 / (1 - 1e-8))},
		{"tan", math.Tan, 1.5707, 1 / square(math.Cos(1.5707))},
		{"logistic", sigmoid, 0, 0.25},
		{"logistic", sigmoid, 12, sigmoid(12) * sigmoid(-12)},
		{"logistic", sigmoid, -40, sigmoid(-40)},
		{"linear", func(x float64) float64 { return 3*x - 7 }, 0, 3},
		{"1e9 + x", func(x float64) float64 { return 1e9 + x }, 1, 1},
		{"cancellation", func(x float64) float64 { return (1e6 + x) - 1e6 }, 0.3, 1},
		{"abs beside its kink", math.Abs, 1e-9, 1},
		{"a kink nearby", func(x float64) float64 { return math.Abs(x - 1e-6) }, 0, -1},
		{"a jump nearby", func(x float64) float64 { return x + math.Floor(x) }, 0.9999, 1},
		{"Huber at its joint", func(x float64) float64 { return square(min(x, 1))/2 + max(x-1, 0) }, 1, 1},
		{"a narrow wave", func(x float64) float64 { return x * math.Exp(-1e10*x*x) }, 0, 1},
	} {
		wantRight(t, c.name, c.f, c.x, c.slope, true)
	}
}

func TestZeroSlopes(t *testing.T) {
	for _, c := range []struct {
		name string
		f    function
		x    float64
	}{
		{"zero", constant(0), 1},
		{"constant", constant(5), 0},
		{"constant", constant(-3), 1e9},
		{"sin² + cos²", func(x float64) float64 { return square(math.Sin(x)) + square(math.Cos(x)) }, 0.7},
		{"x²", square, 0},
		{"x³", func(x float64) float64 { return x * x * x }, 0},
		{"1 + x⁴", func(x float64) float64 { return 1 + square(x*x) }, 0},
		{"(x-1)²", func(x float64) float64 { return square(x - 1) }, 1},
		{"5a² - 4a + 1", func(a float64) float64 { return 5*a*a - 4*a + 1 }, 0.4},
		{"cos", math.Cos, 0},
		{"sin", math.Sin, math.Pi / 2},
		{"1e4 + cos", func(x float64) float64 { return 1e4 + math.Cos(x) }, math.Pi},
		{"hinge", func(x float64) float64 { return max(x, 0) }, -1e-3},
		{"raised hinge", func(x float64) float64 { return max(x, 1) }, 0.9},
		{"squared hinge", func(x float64) float64 { return square(max(x, 0)) }, 0},
		{"soft threshold", func(x float64) float64 { return x - max(-1, min(x, 1)) }, 0.2},
	} {
		wantRight(t, c.name, c.f, c.x, 0, false)
		if e := Slope(c.f, c.x); e.Error > 1e-7 {
			t.Errorf("%s at %v: the bound %g is loose", c.name, c.x, e.Error)
		}
	}
}

func TestDoubts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		name  string
		f     function
		x     float64
		doubt string // any, if empty
	}{
		{"abs", math.Abs, 0, kinked},
		{"abs", func(x float64) float64 { return 1 + math.Abs(x-2) }, 2, kinked},
		{"hinge", func(x float64) float64 { return max(x, 0) }, 0, kinked},
		{"slight kink", func(x float64) float64 { return x + 1e-3*math.Abs(x) }, 0, kinked},
		{"slighter kink", func(x float64) float64 { return math.Exp(x) + 1e-7*math.Abs(x) }, 0, kinked},
		{"kink in a bowl", func(x float64) float64 { return x*x + 1e-8*math.Abs(x) }, 0, kinked},
		{"cusp", func(x float64) float64 { return math.Sqrt(math.Abs(x)) }, 0, unsettled},
		{"cube root", math.Cbrt, 0, unsettled},
		{"floor", math.Floor, 1, unsettled},
		{"small jump", func(x float64) float64 { return x + 1e-6*math.Floor(x) }, 1, ""},
		{"NaN", constant(math.NaN()), 1, undefinedHere},
		{"pole", func(x float64) float64 { return 1 / x }, 0, undefinedHere},
		{"infinite x", math.Atan, math.Inf(1), undefinedHere},
		{"edge", math.Sqrt, 0, undefinedNear},
		{"noise", func(x float64) float64 { return x + 1e-4*random.Float64() }, 1, unsettled},
		{"1e12 + x", func(x float64) float64 { return 1e12 + x }, 1, tooCoarse},
		{"1e20 + x", func(x float64) float64 { return 1e20 + x }, 1, tooCoarse},
		{"1e20 + exp", func(x float64) float64 { return 1e20 + math.Exp(x) }, 1, tooCoarse},
		{"1 + 1e-20x", func(x float64) float64 { return 1 + 1e-20*x }, 1, tooCoarse},
		{"absorbed", func(x float64) float64 { return (1e20 + x) - 1e20 }, 1, ""},
		{"half absorbed", func(x float64) float64 { return x + ((1e12 + x) - 1e12) }, 0.3, ""},
		{"saturated logistic", sigmoid, 30, tooCoarse},
		{"three decimals", func(x float64) float64 { return math.Round(1e3*math.Sin(x)) / 1e3 }, 1, ""},
	} {
		if e := Slope(c.f, c.x); e.Doubt == "" || c.doubt != "" && e.Doubt != c.doubt {
			t.Errorf("%s at %v: got %+v, want the doubt %q", c.name, c.x, e, c.doubt)
		}
	}
}

// A smooth is a function with its exact derivative.
type smooth struct{ f, slope function }

var elementary = []smooth{
	{math.Sin, math.Cos},
	{math.Exp, math.Exp},
	{math.Atan, func(x float64) float64 { return 1 / (1 + x*x) }},
	{math.Log, func(x float64) float64 { return 1 / x }},
	{math.Sqrt, func(x float64) float64 { return 0.5 / math.Sqrt(x) }},
	{math.Erf, func(x float64) float64 { return 2 / math.SqrtPi * math.Exp(-x*x) }},
	{sigmoid, func(x float64) float64 { return sigmoid(x) * sigmoid(-x) }},
	{square, func(x float64) float64 { return 2 * x }},
	{func(x float64) float64 { return 1 / x }, func(x float64) float64 { return -1 / (x * x) }},
	{func(x float64) float64 { return x }, constant(1)},
}

// randomSmooth builds sums, products and compositions of elementary functions.
func randomSmooth(random *rand.Rand, depth int) smooth {
	if depth == 0 {
		g, a, b := elementary[random.IntN(len(elementary))], 0.2+2*random.Float64(), random.NormFloat64()
		return smooth{func(x float64) float64 { return g.f(a*x + b) }, func(x float64) float64 { return a * g.slope(a*x+b) }}
	}
	g, h := randomSmooth(random, depth-1), randomSmooth(random, random.IntN(depth))
	switch random.IntN(3) {
	case 0:
		return smooth{func(x float64) float64 { return g.f(x) + h.f(x) }, func(x float64) float64 { return g.slope(x) + h.slope(x) }}
	case 1:
		return smooth{func(x float64) float64 { return g.f(x) * h.f(x) }, func(x float64) float64 { return g.slope(x)*h.f(x) + g.f(x)*h.slope(x) }}
	}
	return smooth{func(x float64) float64 { return g.f(h.f(x)) }, func(x float64) float64 { return g.slope(h.f(x)) * h.slope(x) }}
}

func TestRandomFunctionsInAnyUnits(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 3))
	for trial := range 10000 {
		g, u := randomSmooth(random, random.IntN(3)), 2*random.NormFloat64()
		xUnit, yUnit := 1.0, 1.0
		if trial%2 == 1 {
			xUnit, yUnit = math.Pow(10, 24*random.Float64()-12), math.Pow(10, 24*random.Float64()-12)
		}
		f, x := func(x float64) float64 { return yUnit * g.f(x/xUnit) }, u*xUnit
		slope := g.slope(x/xUnit) * yUnit / xUnit
		if !isFinite(f(x)) || !isFinite(slope) {
			continue
		}
		// A slope of ordinary size must be found, unless tiny units make a ripple
		// of it. Any other may be doubted, but never missed.
		e, ratio := Slope(f, x), math.Abs(g.slope(u)/g.f(u))
		if ripple := xUnit < 1e-5 && e.Doubt == twoSlopes; 1e-3 < ratio && ratio < 1e3 && !ripple {
			wantRight(t, fmt.Sprint("function ", trial), f, x, slope, true)
		} else if e.Doubt == "" && math.Abs(e.Value-slope) > e.Error && ratio > eps {
			t.Errorf("function %d: the slope %v is outside %+v", trial, slope, e)
		}
	}
}

func TestRipplesAreNeverMissed(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 5))
	for range 500 {
		rate, x := math.Pow(10, 10*random.Float64()), random.NormFloat64()
		e := Slope(func(x float64) float64 { return 2*x + math.Sin(rate*x)/rate }, x)
		if slope := 2 + math.Cos(rate*x); e.Doubt == "" && math.Abs(e.Value-slope) > e.Error {
			t.Errorf("a ripple of rate %g at %v: the slope %v is outside %+v", rate, x, slope, e)
		}
	}
}

func TestPanicAtThePointIsPassedOn(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("the panic was swallowed")
		}
	}()
	Slope(positiveLog, -1)
}
