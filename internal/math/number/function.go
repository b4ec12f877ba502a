package number

import (
	"math"
	"math/cmplx"
)

// A Function is one of a real variable and, if Complex is set, of a complex one.
type Function struct {
	Real    func(float64) float64
	Complex func(complex128) complex128
}

// The functions that powers are made of.
var (
	Exp = Function{math.Exp, cmplx.Exp}
	Log = Function{math.Log, cmplx.Log}
)

// Apply returns f(x), with the noise and the range that x gives it.
func (m *Meter) Apply(f Function, x Value) Value {
	m.Charge(4)
	if x.re == 0 && x.large() != nil {
		Refuse(tooSmall)
	}
	if x.IsReal() {
		if y := f.Real(x.re); !m.Complex || !math.IsNaN(y) {
			return Computed(y).Widened(reach(f.Real, y, x)).through(x, f.Real)
		}
		x.im = 0 // on a branch cut, noise must not choose the side
	}
	if f.Complex == nil {
		Refuse(undefined)
	}
	z, step := x.Complex(), complex(x.noise+4*epsilon*x.Size(), 0)
	y := f.Complex(z)
	return Complex(y).Widened(2*cmplx.Abs(f.Complex(z+step)-y) + 8*epsilon*cmplx.Abs(y))
}

// reach is how far f moves from y, its value at x, when x moves by its noise within f's domain.
func reach(f func(float64) float64, y float64, x Value) float64 {
	radius, far := x.Inexact().noise, 0.0
	for _, end := range [2]float64{x.re + radius, x.re - radius} {
		if d := math.Abs(f(end) - y); d > far {
			if far = d; radius < 1e-12*math.Abs(x.re) && d < 1e-10*math.Abs(y) {
				return 2 * d // so near, f moves alike either way
			}
		}
	}
	return far
}

// Larger returns the larger of two real numbers.
func Larger(a, b Value) Value {
	y := a
	if b.Exceeds(a) {
		y = b
	}
	y.noise = max(a.noise, b.noise)
	return y.over(a, b, math.Max)
}
