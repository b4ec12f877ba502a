package solving

import (
	"math"
	"slices"
)

// roots returns zeros of f, which is NaN where it has no value, and a polynomial of at most the given degree
// unless that is noPolynomial. They are candidates, for the caller to verify. It fails if f is too flat to tell.
func roots(f func(float64) float64, degree int) (zeros []float64, ok bool) {
	if degree > 2 {
		return scan(f), true
	}
	// The coefficients come from three values, far enough apart for the constant term not to drown the others.
	c := f(0)
	for step := 1.0; step < 1e60; step *= 1e4 {
		above, below := f(step), f(-step)
		a, b := (above+below-2*c)/2, (above-below)/2
		if degree < 2 || math.Abs(a) < 1e-13*(math.Abs(above)+math.Abs(below)) {
			a = 0
		}
		if math.IsNaN(a + b + c) {
			break
		}
		if math.Abs(a)+math.Abs(b) > 1e-4*math.Abs(c) {
			return quadratic(a/step/step, b/step, c), true
		}
	}
	return nil, false
}

// quadratic returns the real zeros of ax² + bx + c.
func quadratic(a, b, c float64) []float64 {
	discriminant := b*b - 4*a*c
	switch {
	case a == 0:
		return []float64{-c / b}
	case math.Abs(discriminant) <= 1e-12*b*b:
		return []float64{-b / (2 * a)}
	case discriminant < 0:
		return nil
	}
	q := -(b + math.Copysign(math.Sqrt(discriminant), b)) / 2
	return []float64{q / a, c / q}
}

// grid has the positive points at which scan looks: closest where books put their roots, and with the small whole numbers
// among them, since a double root changes no sign.
var grid = [...]float64{1e-9, 1e-4, 0.01, 0.1, 0.26, 0.5, 0.76, 1, 1.26, 1.55, 2, 2.45, 3, 3.5, 4, 5, 6, 7.5, 10, 14, 20, 35, 60, 89, 150, 400, 2e3, 1e5, 1e9}

// maxRoots is how many zeros are enough, since a periodic function has no end of them.
const maxRoots = 5

// scan walks out from 0 both ways, and closes in on each change of sign and each end of the domain.
func scan(f func(float64) float64) (zeros []float64) {
	origin := f(0)
	if origin == 0 {
		zeros = append(zeros, 0)
	}
	last, values := 0.0, [2]float64{origin, origin}
	for _, x := range grid {
		for i, sign := range [...]float64{1, -1} {
			a, b, fa, fb := sign*last, sign*x, values[i], f(sign*x)
			values[i] = fb
			if last > 0 && math.IsNaN(fa) != math.IsNaN(fb) {
				a, b, fa, fb = withinDomain(f, a, b, fa, fb)
			}
			if fb == 0 && fa != 0 {
				zeros = append(zeros, b)
			} else if fa*fb < 0 {
				zeros = append(zeros, bracketed(f, a, b, fa, fb))
			}
		}
		if last = x; len(zeros) >= maxRoots {
			break
		}
	}
	return slices.DeleteFunc(zeros, math.IsNaN)
}

// withinDomain moves the end of an interval at which f has no value to near the edge of its domain.
func withinDomain(f func(float64) float64, a, b, fa, fb float64) (inner, edge, fInner, fEdge float64) {
	if math.IsNaN(fa) {
		a, b, fa = b, a, fb
	}
	edge, fEdge = a, fa
	for i := 0; i < 8 && fa*fEdge > 0; i++ {
		if middle, value := (edge+b)/2, f((edge+b)/2); math.IsNaN(value) {
			b = middle
		} else {
			edge, fEdge = middle, value
		}
	}
	return a, edge, fa, fEdge
}

// bracketed finds the zero between two points of opposite sign by Ridders' method. At a pole it returns NaN.
func bracketed(f func(float64) float64, a, b, fa, fb float64) float64 {
	x, limit := math.NaN(), 100*max(math.Abs(fa), math.Abs(fb))
	for range 40 {
		middle := (a + b) / 2
		fm := f(middle)
		next := middle + (middle-a)*math.Copysign(1, fa)*fm/math.Hypot(fm, math.Sqrt(math.Abs(fa))*math.Sqrt(math.Abs(fb)))
		fx := f(next)
		switch {
		case !(math.Abs(fx) < limit):
			return math.NaN()
		case fx == 0, math.Abs(next-x) <= 1e-14*math.Abs(next):
			return next
		case fm*fx < 0:
			a, fa, b, fb = middle, fm, next, fx
		case fa*fx < 0:
			b, fb = next, fx
		default:
			a, fa = next, fx
		}
		x = next
	}
	return x
}
