package numeric

import (
	"math"

	"github.com/reckon/reckon/internal/math/number"
)

// Derivative estimates the derivative of the given order at x, by extrapolating central differences.
func Derivative(f Function, x float64, order int) number.Value {
	step := 0.008 * float64(order*order) * min(max(math.Abs(x), 0.2), 1)
	if x == 0 {
		step *= 4
	}
	difference := Function(func(h number.Value) number.Value { return centralDifference(f, x, h.Float(), order) })
	var t tableau
	for misses := 0; t.count < 8 && !t.isNoisy() && (t.count < 3 || !t.best.within(1e-8, 0)); {
		if y, ok := difference.try(number.Float(step)); ok {
			t.add(step*step, y)
			step /= 2
			continue
		}
		if misses++; misses == 2 { // x is at the edge of the domain, or outside it
			number.Refuse("its derivative is undefined")
		}
		step /= 16
	}
	if !t.best.within(1e-4, 1e-2) {
		number.Refuse("its derivative cannot be estimated well enough")
	}
	return t.best.bounded()
}

func centralDifference(f Function, x, h float64, order int) number.Value {
	var sum complex128
	noise, weight := 0.0, math.Pow(h, -float64(order))
	for i := range order + 1 {
		y := f(number.Computed(x + (float64(order)/2-float64(i))*h)).Inexact()
		sum, noise = sum+complex(weight, 0)*y.Complex(), noise+math.Abs(weight)*y.Noise()
		weight *= -float64(order-i) / float64(i+1)
	}
	return number.Complex(sum).Widened(noise)
}
