// Package finite estimates derivatives by finite differences that carry their own error bound.
//
// It walks down a ladder of steps, extrapolates each run of central differences
// to a step of zero, and trusts a run only if f, sampled far more finely, bears
// it out. docs/derivatives.md describes the method and its limits.
package finite

import "math"

// An Estimate is a derivative that lies within Error of Value, unless Doubt says why it may not.
type Estimate struct {
	Value, Error float64
	Doubt        string
}

// The reasons for doubt hold no numbers, which would differ between machines.
const (
	undefinedHere = "the function has no finite value at this point"
	undefinedNear = "the function is undefined on one side of this point, however small the step"
	kinked        = "the function has a kink here: its slopes from the left and from the right differ"
	unsettled     = "the differences do not settle as the step shrinks: the function jumps here, or is too steep or too noisy"
	twoSlopes     = "small steps and large steps give different slopes"
	tooCoarse     = "the slope is too small, beside the function's rounding error, to tell a right one from a wrong one"
	noNearbyPoint = "the function is undefined at every point tried near the given one"
)

const eps = 0x1p-52

// Slope estimates f'(x). A panic of f at x is passed on; anywhere else it
// means that f is undefined there.
func Slope(f func(float64) float64, x float64) Estimate {
	along := func(x float64) []float64 { return []float64{f(x)} }
	return newLine(along, x, along(x)).slope(0).Estimate
}

func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// defined returns f(x), or nil if f panics.
func defined[T any](f func(T) []float64, x T) []float64 {
	defer func() { _ = recover() }()
	return f(x)
}
