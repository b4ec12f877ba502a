package claim

import "github.com/reckon/reckon/internal/math/number"

// Kind says how a printed quantity is held to a Value.
type Kind string

const (
	Exact    Kind = "exact"    // equal but for float noise
	Rounded  Kind = "rounded"  // correctly rounded at the printed digits
	Within   Kind = "within"   // no further off than Tolerance
	Input    Kind = "input"    // equal to an input of the program
	Formula  Kind = "formula"  // every side gives each sample's Want
	Equation Kind = "equation" // the sides agree with each other at each sample
	Words    Kind = "words"    // the same words
	Cited    Kind = "cited"    // cannot be recomputed
	Ignored  Kind = "ignored"  // not a quantity
)

// A Value fills one hole of a locator. A Cited or Ignored value fills them all.
type Value struct {
	Kind      Kind
	Array     Array
	Whole     string   // the digits of an integer that Array cannot hold exactly
	Words     []string // row by row
	Samples   []Sample
	Tolerance float64
	UpToSign  bool
	Reason    string // required for Within, Cited and Ignored
}

// A Sample is one point at which a printed formula is evaluated.
type Sample struct {
	Symbols []Binding
	Want    Array
	Error   float64 // a bound on the error of Want, where that is an estimate
	Doubt   string  // why Want cannot be trusted, if it cannot
}

// A Binding gives a value to a symbol, which is spelled in LaTeX: `\rho`, `q'(t)`.
type Binding struct {
	Name  string
	Value Array
}

// Shape is the size of a scalar, list or matrix.
type Shape = number.Shape

// An Array is a scalar, list or matrix, stored row by row.
type Array struct {
	Shape
	Data []float64
}

// Scalar returns x as an Array.
func Scalar(x float64) Array { return Array{Shape{Rows: 1, Cols: 1}, []float64{x}} }
