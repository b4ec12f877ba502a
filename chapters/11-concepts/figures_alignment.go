package main

import (
	"fmt"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/plot"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/figure"
	. "github.com/reckon/reckon/verify"
)

func beforeAndAfter() *plot.Plot {
	anchors := mapped(knownMap)
	X := linear.Matrix(append(linear.Rows(anchors.X), reservedRow)...)
	targets := linear.Rows(linear.Product(X, knownMap))
	names := []string{"1", "2", "3", "4", "reserved"}

	panel := func(title string, Q mat.Matrix) *plot.Plot {
		p := figure.New(title, "first coordinate", "second coordinate")
		rows := linear.Rows(linear.Product(X, Q))
		y, x := linear.Columns(linear.Matrix(targets...)), linear.Columns(linear.Matrix(rows...))
		figure.Points(p, figure.Rust.Ring(), y[0], y[1])
		figure.Points(p, figure.Blue, x[0], x[1])
		for i, row := range rows {
			if !floats.EqualApprox(row, targets[i], linear.Noise) {
				gap := linear.Scaled(0.17, Must(linear.Unit(linear.Minus(targets[i], row)))) // keeps the arrow clear of the rings
				from, to := linear.Plus(row, gap), linear.Minus(targets[i], gap)
				figure.Arrow(p, figure.Gray, from[0], from[1], to[0], to[1])
			}
			figure.Label(p, figure.Blue, row[0], row[1], names[i])
		}
		p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = -1.5, 1.5, -1.5, 1.5
		figure.EqualScales(p)
		return p
	}
	p := figure.Panels("Aligning two tables of anchors", 2,
		panel("Before: dots X, rings Y", linear.Identity(len(reservedRow))),
		panel("After: dots XQ, rings Y", Must(anchors.Fit()).Q))
	figure.Size(p, 7, 3.9)
	return p
}

func spectrum() *plot.Plot {
	H := linear.Centered(linear.Identity(sharedNames))
	values, rank := Must(linear.SingularValues(H)), Must(linear.Rank(H))

	p := figure.New("Singular values of the centered identity", "position, largest first", "singular value")
	figure.Log(&p.Y)
	figure.Horizontal(p, figure.Gray, linear.Noise)
	figure.Points(p, figure.Blue, nil, values[:rank])
	figure.Label(p, figure.Blue, float64(rank)/2, values[0], fmt.Sprintf("%d directions remain", rank))
	for i := rank; i < len(values); i++ {
		figure.Point(p, figure.Rust, float64(i+1), max(values[i], linear.Noise), "lost to centering, drawn at the floor")
	}
	return p
}
