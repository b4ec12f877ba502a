package numeric

import (
	"math"

	"github.com/reckon/reckon/internal/math/number"
)

// Root looks for a real zero of f near a point, by the secant method.
func Root(f Function, near float64) (root number.Value, found bool) {
	x, before := near, near*1.01+0.01
	earlier, ok := f.try(number.Float(before))
	for i := 0; ok && i < 60; i++ {
		var y number.Value
		if y, ok = f.try(number.Float(x)); !ok || !y.IsReal() {
			break
		}
		step := y.Float() * (x - before) / (y.Float() - earlier.Float())
		if y.MayBeZero() || math.Abs(step) <= 1e-13*math.Abs(x) && math.Abs(x-before) <= 1e-6*math.Abs(x) {
			return number.Float(x).Widened(1e-9 * (1 + math.Abs(x))), true
		}
		if math.IsNaN(step) || math.Abs(step) > 1e9 {
			break
		}
		x, before, earlier = x-step, x, y
	}
	return root, false
}
