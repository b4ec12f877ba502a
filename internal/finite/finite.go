// Package finite estimates derivatives by finite differences that carry their own error bound.
package finite

import "github.com/reckon/reckon/internal/claim"

// An Estimate is a derivative that lies within Error of Value, unless Doubt says why it may not.
type Estimate struct {
	Value, Error float64
	Doubt        string
}

// Slope estimates f'(x).
func Slope(f func(float64) float64, x float64) Estimate { panic("pending") }

// Curve returns the error of plain central differences of f at x, by step size.
func Curve(f func(float64) float64, x float64) []claim.Step { panic("pending") }

// A Map is a function from Input to Outputs numbers, with its coded Jacobian, one row for each output.
type Map struct {
	Input    claim.Shape
	F        func(x []float64) []float64
	Jacobian func(x []float64) []float64
}

// Probe compares m's Jacobian with finite differences at x and, if nearby is set, at seeded points near it.
func Probe(m Map, x []float64, nearby bool) ([]claim.Probe, []claim.Step, error) { panic("pending") }
