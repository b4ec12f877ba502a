package main

import (
	"gonum.org/v1/plot"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/figure"
)

func titlePlane(titles []string, places []linear.Row, query, shared linear.Row) *plot.Plot {
	p := figure.New("Titles in the latent space", "first direction", "second direction")
	figure.EqualScales(p)
	styles := map[bool]figure.Style{true: figure.Blue.Named("shares a term"), false: figure.Rust.Named("shares none")}
	for j, at := range places {
		shares := shared[j] > 0
		figure.Point(p, styles[shares], at[0], at[1], titles[j])
		styles[shares] = styles[shares].Named("") // one entry in the legend for each kind
	}
	figure.Arrow(p, figure.Black, 0, 0, query[0], query[1])
	figure.Label(p, figure.Black, query[0], query[1], "query")
	return p
}
