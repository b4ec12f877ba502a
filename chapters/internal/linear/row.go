// Package linear lets a chapter write gonum's linear algebra as expressions.
// Observations are rows, as in the book, and no function changes its arguments.
//
// Degenerate data is an error. Shapes that do not fit are a mistake in the
// program, and panic as they do in gonum.
package linear

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// A Row is one observation.
type Row = []float64

// Plus returns a + b.
func Plus(a, b Row) Row { return floats.AddTo(make(Row, len(a)), a, b) }

// Minus returns a − b.
func Minus(a, b Row) Row { return floats.SubTo(make(Row, len(a)), a, b) }

// Scaled returns c·a.
func Scaled(c float64, a Row) Row { return floats.ScaleTo(make(Row, len(a)), c, a) }

// Times multiplies a row by matrices, from left to right.
func Times(a Row, factors ...mat.Matrix) Row {
	return Product(Matrix(a), factors...).RawRowView(0)
}

// Length returns ‖a‖.
func Length(a Row) float64 { return floats.Norm(a, 2) }

// Distance returns ‖a − b‖.
func Distance(a, b Row) float64 { return floats.Distance(a, b, 2) }

// Unit returns a/‖a‖.
func Unit(a Row) (Row, error) {
	length := Length(a)
	if !(length > 0) || math.IsInf(length, 0) {
		return nil, fmt.Errorf("a row of length %v has no direction", length)
	}
	unit := make(Row, len(a))
	for j, x := range a {
		unit[j] = x / length
	}
	return unit, nil
}
