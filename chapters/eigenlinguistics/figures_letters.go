package main

import (
	"math"

	"gonum.org/v1/plot"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/letters"
	"github.com/reckon/reckon/figure"
)

func letterPlane(symbols []string, d letters.Diagnosis) *plot.Plot {
	const crowded = 0.075 // the reach of the enlargement
	whole, middle := figure.New("All the symbols", "u", "v"), figure.New("The middle", "u", "v")
	styles := map[string]figure.Style{letters.Vowel: figure.Blue, letters.Consonant: figure.Rust, letters.Neutral: figure.Teal}
	named := map[string]bool{}
	for _, p := range []*plot.Plot{whole, middle} {
		figure.Horizontal(p, figure.Gray, 0)
		figure.Vertical(p, figure.Gray, 0)
	}
	for i, class := range d.Classes() {
		u, v, style, label := d.U[i], d.V[i], styles[class], symbols[i]
		if max(math.Abs(u), math.Abs(v)) < crowded {
			figure.Point(middle, style, u, v, label)
			label = ""
		}
		if !named[class] {
			style, named[class] = style.Named(class), true
		}
		figure.Point(whole, style, u, v, label)
	}
	both := figure.Panels("Vowels and consonants from bigram counts", 2, whole, middle)
	figure.Size(both, 8, 4.4)
	return both
}
