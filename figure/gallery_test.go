package figure_test

import (
	"math"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/plot"

	"github.com/reckon/reckon/figure"
)

// gallery uses every function of the package. Each value passes through blur,
// which may disturb its last digits.
func gallery(blur func(float64) float64) *plot.Plot {
	values := func(xs ...float64) []float64 {
		for i := range xs {
			xs[i] = blur(xs[i])
		}
		return xs
	}
	curves := figure.New("Curves of σ, ρ and λ", "t", "σ(t) ≈ uvᵀ")
	figure.Curve(curves, figure.Blue.Named("logistic"), func(t float64) float64 { return blur(1 / (1 + math.Exp(-t))) }, -6, 6)
	figure.Horizontal(curves, figure.Gray.Named("half"), blur(0.5))
	figure.Vertical(curves, figure.Gray, blur(0))
	figure.Point(curves, figure.Rust, blur(6), blur(1), "at the corner")

	geometry := figure.New("Equal scales", "x", "y")
	figure.EqualScales(geometry)
	figure.Curve(geometry, figure.Teal, func(x float64) float64 { return blur(math.Sqrt(1 - x*x)) }, -1, 1)
	figure.Arrow(geometry, figure.Blue.Named("radius"), 0, 0, blur(0.6), blur(0.8))
	for i, name := range []string{"one", "two", "three", "four", "five", "six"} {
		figure.Point(geometry, figure.Series(i), blur(-0.4+0.02*float64(i)), blur(0.4), name)
	}

	figure.Point(geometry, figure.Rust.Ring().Named("at -0.5"), -0.4, 0.4, "")

	bars := figure.New("Bars", "group", "gain")
	figure.Bars(bars, figure.Sign(1).Named("up"), []float64{0, 2}, values(3, 2))
	figure.Bars(bars, figure.Sign(-1).Named("down"), []float64{1}, values(-1))
	figure.ErrorBars(bars, figure.Black.Named("interval"), []float64{0, 1, 2}, values(2, -2, 1), values(4, 0, 3))
	bars.NominalX("a", "b", "c")

	logs := figure.New("Logarithms, under a title that is too long for one line of its panel", "step", "error")
	figure.Log(&logs.X, &logs.Y)
	for i := range 6 {
		figure.LinePoints(logs, figure.Series(i).Named("series"), values(1, 10, 100), values(math.Pow10(-2*i), 1e-4, math.Pow10(2*i-10)))
	}

	m := mat.NewDense(2, 3, values(-1, 0, 1, 0.5, -0.5, 0.25))
	return figure.Panels("Gallery", 2, curves, geometry, bars, logs,
		figure.Picture("Signed", figure.Signed(m)), figure.Picture("Grey", figure.Grayscale(m, -1, 1)))
}
