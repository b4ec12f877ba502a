package main

import (
	"fmt"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/plot"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/contours"
	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/figure"
)

func toneStyle(i int) figure.Style { return figure.Series(i).Named(fmt.Sprint("tone ", i+1)) }

func meanTones(byTone []*mat.Dense) *plot.Plot {
	p := figure.New("Mean contour by tone", "moment in the syllable", "pitch (Hz)")
	for i, curves := range byTone {
		figure.Line(p, toneStyle(i), nil, linear.Mean(curves))
	}
	return p
}

func eigentoneShapes(vectors, polynomials mat.Matrix) *plot.Plot {
	var panels []*plot.Plot
	for j, vector := range linear.Columns(vectors) {
		p := figure.New(fmt.Sprintf("eigentone %d, degree %d", j+1, j), "moment", "weight")
		eigentone, polynomial := figure.Blue, figure.Rust
		if j == 0 {
			eigentone, polynomial = eigentone.Named("eigentone"), polynomial.Named("polynomial")
		}
		figure.Line(p, eigentone, nil, vector)
		figure.Line(p, polynomial, nil, mat.Col(nil, j, polynomials))
		p.Y.Min, p.Y.Max = mat.Min(vectors), mat.Max(vectors)
		panels = append(panels, p)
	}
	return figure.Panels("Eigentones and orthonormal polynomials", 3, panels...)
}

func toneFits(byTone []*mat.Dense, basis contours.Basis, errors []float64) *plot.Plot {
	var panels []*plot.Plot
	for _, k := range upTo(len(errors)) {
		p := figure.New(fmt.Sprint("k = ", k), "moment", "pitch (Hz)")
		for i, curves := range byTone {
			spoken := curves.RawRowView(0)
			figure.Points(p, figure.Series(i), nil, spoken)
			figure.Line(p, figure.Series(i), nil, basis.Fit(linear.Matrix(spoken), k).RawRowView(0))
			if at := len(spoken) * 2 / 3; k == len(errors) {
				figure.Label(p, figure.Series(i), float64(at), spoken[at-1], toneStyle(i).Name)
			}
		}
		panels = append(panels, p)
	}
	overall := figure.New("all the syllables", "k", "RMS error (Hz)")
	figure.Bars(overall, figure.Gray, nil, errors)
	all := figure.Panels("Fits by k eigentones", 2, append(panels, overall)...)
	figure.Size(all, 7.5, 8)
	return all
}
