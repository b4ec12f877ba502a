package main

import (
	"math"
	"strings"

	"gonum.org/v1/plot"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/letters"
	"github.com/reckon/reckon/figure"
)

// letterPlane shows ever smaller squares around the origin, and labels each
// symbol in the last one that holds it.
func letterPlane(symbols []string, d letters.Diagnosis) *plot.Plot {
	reaches := []float64{math.Inf(1), 0.2, 0.025, 0}
	holds := func(square, i int) bool {
		return square == 0 || d.U[i] > 0 && max(d.U[i], math.Abs(d.V[i])) < reaches[square]
	}
	styles := map[string]figure.Style{
		letters.Vowel:     figure.Blue.Named(letters.Vowel),
		letters.Consonant: figure.Rust.Named(letters.Consonant),
		letters.Neutral:   figure.Teal.Named(letters.Neutral),
	}
	var panels []*plot.Plot
	for square, title := range []string{"all the symbols", "closer", "closer still"} {
		p := figure.New(title, "u", "v")
		figure.Horizontal(p, figure.Gray, 0)
		figure.Vertical(p, figure.Gray, 0)
		for i, class := range d.Classes() {
			if !holds(square, i) {
				continue
			}
			figure.Point(p, styles[class], d.U[i], d.V[i], "")
			styles[class] = styles[class].Named("") // one entry in the legend for each class
			if !holds(square+1, i) {
				figure.Label(p, styles[class], d.U[i], d.V[i], strings.Replace(symbols[i], "_", "non-letter", 1))
			}
		}
		p.X.Max *= 1.08 // room for the last label
		panels = append(panels, p)
	}
	all := figure.Panels("Vowels and consonants from bigram counts", 1, panels[0], figure.Panels("", 2, panels[1:]...))
	figure.Size(all, 7, 7.5)
	return all
}
