package main

import (
	"fmt"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/plot"

	"github.com/reckon/reckon/chapters/11-concepts/internal/logistic"
	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/figure"
	. "github.com/reckon/reckon/verify"
)

func logisticCurve() *plot.Plot {
	p := figure.New("The logistic function", "score t", "probability σ(t)")
	tangent := func(t float64) float64 { return sigmoid(0) + logistic.SigmoidSlope(0)*t }
	figure.Curve(p, figure.Blue.Named("σ(t)"), sigmoid, -6, 6)
	figure.Curve(p, figure.Rust.Named(fmt.Sprintf("tangent, of slope %g", logistic.SigmoidSlope(0))), tangent, -2, 2)
	for _, t := range (linear.Row{-highScore, 0, highScore}) {
		figure.Point(p, figure.Black, t, sigmoid(t), fmt.Sprintf("%.6g", sigmoid(t)))
	}
	return p
}

func averagingChord() *plot.Plot {
	t, probabilities := linear.Row{lowScore, highScore}, linear.Row{sigmoid(lowScore), sigmoid(highScore)}
	mean := stat.Mean(t, nil)
	before, after := sigmoid(mean), stat.Mean(probabilities, nil)

	p := figure.New("The averaging gap", "score t", "probability")
	figure.Curve(p, figure.Blue.Named("σ(t)"), sigmoid, lowScore-0.25, highScore+0.25)
	figure.Line(p, figure.Rust.Named("chord between two articles"), t, probabilities)
	figure.Points(p, figure.Gray, t, probabilities)
	figure.Line(p, figure.Black, linear.Row{mean, mean}, linear.Row{after, before})
	figure.Point(p, figure.Blue, mean, before, fmt.Sprintf("average first: %.3f", before))
	figure.Point(p, figure.Rust, mean, after, fmt.Sprintf("predict first: %.3f", after))
	return p
}

func descentPath() *plot.Plot {
	problem := firstTarget()
	var taken, slopes, lengths linear.Row
	m, done := problem.Start(), 0
	for done < steps {
		more := min(1+done/10, steps-done) // even spacing on a logarithmic axis
		m, done = Must(problem.Descend(m, stepSize, more)), done+more
		taken = append(taken, float64(done))
		slopes = append(slopes, m.Theta[0])
		lengths = append(lengths, max(linear.Length(problem.Gradient(m).Theta), settled))
	}

	left := figure.New("The slope settles", "steps taken", "first slope")
	figure.Log(&left.X)
	figure.Line(left, figure.Blue.Named("descent"), taken, slopes)
	figure.Horizontal(left, figure.Rust.Named("bisection"), Must(logistic.SymmetricSlope(eta)))

	right := figure.New("The gradient vanishes", "steps taken", "length of the gradient")
	figure.Log(&right.X, &right.Y)
	figure.Line(right, figure.Blue, taken, lengths)
	figure.Horizontal(right, figure.Gray.Named("floor"), settled)

	p := figure.Panels("Fitting the logistic model", 2, left, right)
	figure.Size(p, 7, 3.6)
	return p
}

func reliabilityDiagram() *plot.Plot {
	p := figure.New("Reliability diagram", "mean predicted probability", "observed fraction")
	figure.Line(p, figure.Gray.Named("perfect calibration"), linear.Row{0, 1}, linear.Row{0, 1})
	for _, bin := range binned(testSet...) {
		low, high := bin.Interval()
		style := figure.Blue
		if !bin.Plausible() {
			style = figure.Rust.Solid()
		}
		figure.ErrorBars(p, style, linear.Row{bin.Predicted}, linear.Row{low}, linear.Row{high})
		figure.Point(p, style, bin.Predicted, bin.Observed(), fmt.Sprintf("n = %d", bin.Count))
	}
	figure.EqualScales(p)
	figure.Size(p, 4.6, 4.6)
	return p
}
