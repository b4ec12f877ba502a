package main

import (
	"fmt"

	"gonum.org/v1/plot"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/figure"
	. "github.com/reckon/reckon/verify"
)

func ridgeScores() *plot.Plot {
	m, reach := Must(toy.Fit(rho)), newRow[0]
	p := figure.New("Linear scores are not probabilities", "x, for the row (x, −x)", "score")
	figure.Horizontal(p, figure.Gray, 0)
	figure.Horizontal(p, figure.Gray, 1)
	for j, name := range []string{"first concept", "second concept"} {
		style := figure.Series(j)
		score := func(x float64) float64 { return m.Scores(linear.Scaled(x/reach, newRow))[j] }
		figure.Curve(p, style.Named(name), score, -1.25*reach, 1.25*reach)
		figure.Points(p, figure.Gray.Named([]string{"", "training rows"}[j]), linear.Row{-1, 1}, linear.Row{score(-1), score(1)})
		figure.Point(p, style, reach, score(reach), fmt.Sprintf("new row: %.1f", score(reach)))
	}
	return p
}

func ridgeObjective() *plot.Plot {
	d, best := firstConcept(), bestSlope(rho)
	J := func(a float64) float64 { return d.Objective(oneSlope(a), rho) }
	squaredError := func(a float64) float64 { return d.Objective(oneSlope(a), 0) }

	p := figure.New("The ridge objective of one slope", "slope a", "objective")
	figure.Curve(p, figure.Blue.Named("J(a)"), J, 0, 0.9)
	figure.Curve(p, figure.Teal.Named("squared error"), squaredError, 0, 0.9)
	figure.Curve(p, figure.Gold.Named("penalty"), func(a float64) float64 { return J(a) - squaredError(a) }, 0, 0.9)
	figure.Points(p, figure.Black.Named(fmt.Sprintf("minimum: J(%.3g) = %.3g", best, J(best))), linear.Row{best}, linear.Row{J(best)})
	return p
}

func slopeAgainstPenalty() *plot.Plot {
	p := figure.New("The penalty shrinks the slope", "penalty ρ", "fitted slope a")
	figure.Curve(p, figure.Blue, bestSlope, 0, 20)
	figure.Point(p, figure.Gray, 0, bestSlope(0), "least squares")
	figure.Point(p, figure.Black, rho, bestSlope(rho), fmt.Sprintf("the book's fit: ρ = %g, a = %.3g", rho, bestSlope(rho)))
	p.Y.Min = 0
	return p
}
