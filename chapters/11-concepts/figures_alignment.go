package main

import (
	"fmt"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/plot"

	. "github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/figure"
	. "github.com/reckon/reckon/verify"
)

func beforeAndAfter() *plot.Plot {
	anchors := mapped(knownMap)
	X := Matrix(append(Rows(anchors.X), reservedRow)...)
	targets := Rows(Product(X, knownMap))
	names := []string{"1", "2", "3", "4", "reserved"}

	panel := func(title string, Q mat.Matrix) *plot.Plot {
		p := figure.New(title, "first coordinate", "second coordinate")
		rows := Rows(Product(X, Q))
		y, x := Columns(Matrix(targets...)), Columns(Matrix(rows...))
		figure.Points(p, figure.Rust.Ring(), y[0], y[1])
		figure.Points(p, figure.Blue, x[0], x[1])
		for i, row := range rows {
			if !floats.EqualApprox(row, targets[i], Noise) {
				gap := Scaled(0.17, Must(Unit(Minus(targets[i], row)))) // keeps the arrow clear of the rings
				from, to := Plus(row, gap), Minus(targets[i], gap)
				figure.Arrow(p, figure.Gray, from[0], from[1], to[0], to[1])
			}
			figure.Label(p, figure.Blue, row[0], row[1], names[i])
		}
		p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = -1.5, 1.5, -1.5, 1.5
		figure.EqualScales(p)
		return p
	}
	p := figure.Panels("Aligning two tables of anchors", 2,
		panel("Before: dots X, rings Y", Identity(len(reservedRow))),
		panel("After: dots XQ, rings Y", Must(anchors.Fit()).Q))
	figure.Size(p, 7, 3.9)
	return p
}

func spectrum() *plot.Plot {
	H := Centered(Identity(sharedNames))
	values, rank := Must(SingularValues(H)), Must(Rank(H))

	p := figure.New("Singular values of the centered identity", "position, largest first", "singular value")
	figure.Log(&p.Y)
	figure.Horizontal(p, figure.Gray, Noise)
	figure.Points(p, figure.Blue, nil, values[:rank])
	figure.Label(p, figure.Blue, float64(rank)/2, values[0], fmt.Sprintf("%d directions remain", rank))
	for i := rank; i < len(values); i++ {
		figure.Point(p, figure.Rust, float64(i+1), max(values[i], Noise), "lost to centering, drawn at the floor")
	}
	return p
}
