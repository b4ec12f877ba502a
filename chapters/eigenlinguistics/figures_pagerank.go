package main

import (
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/plot"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/pagerank"
	"github.com/reckon/reckon/figure"
)

func convergence(M mat.Matrix, scores []float64) *plot.Plot {
	p := figure.New("Convergence of the power method", "steps", "1-norm error")
	figure.Log(&p.Y)
	last := slices.Max(shownSteps)
	errors := pagerank.Errors(M, firstGuess, scores, append([]int{0}, upTo(last)...))
	figure.Line(p, figure.Blue.Named("every step"), floats.Span(make([]float64, last+1), 0, float64(last)), errors)
	var steps, shown []float64
	for _, k := range shownSteps {
		steps, shown = append(steps, float64(k)), append(shown, errors[k])
	}
	figure.Points(p, figure.Rust.Named("in the table"), steps, shown)
	return p
}
