package main

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/03-standardization/internal/axes"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// The synthetic article and instrument of 3.1.1 and 3.3.
var (
	embedding = linear.Row{5, 2, 0}
	mu        = linear.Row{1, 1, 1}
	sigma     = linear.Row{2, 1, 0.5}
)

// The two-dimensional illustration of 3.4.
var (
	lambda  = linear.Row{4, 1}
	degrees = 45.0
	rawRow  = linear.Row{2, 0}
)

// toyMap is the book's instrument, in which V = R = I.
func toyMap() axes.Map {
	I := linear.Identity(len(mu))
	return Must(axes.NewMap(mu, I, I, sigma))
}

// tiltedMap is our own instrument, with an embedding to measure. It drops a
// direction and turns the rest, so it tells apart formulas that V = R = I cannot.
func tiltedMap() (axes.Map, linear.Row) {
	directions := linear.Product(linear.Rotation(4, 0, 3, 0.4), linear.Rotation(4, 1, 2, 1.1), linear.Rotation(4, 1, 3, -0.7))
	V := linear.Matrix(linear.Rows(directions)[:3]...).T()
	R := linear.Product(linear.Rotation(3, 0, 1, 0.5), linear.Rotation(3, 1, 2, -0.9))
	return Must(axes.NewMap(linear.Row{0.3, -1.1, 0.7, 1.9}, mat.DenseCopyOf(V), R, linear.Row{1.7, 0.6, 2.3})), linear.Row{2.9, 0.4, -1.3, 0.8}
}

// turn is the rotation R of the plane.
func turn(degrees float64) *mat.Dense { return linear.Rotation(2, 0, 1, degrees*math.Pi/180) }
