package finite

import "math"

// negligible is a slope that may pass for zero when nothing gives it a scale.
const negligible = 1e-9

// fades reports whether a function that is flat near x only looks so, because
// rounding hides its slope. It walks outward to where the function first moves.
// A true plateau, such as that of max(x, 0), ends abruptly or never.
func (l *line) fades(output int, flat fit) bool {
	centre := l.centre[output]
	noise := max(flatness*flat.size, 4*flat.noise)
	stairs := 0
	for _, side := range []float64{1, -1} {
		for h := flat.steps[0]; h < 1e10*l.step(0); {
			h *= 8
			y := l.at(output, side*h)
			change := math.Abs(y - centre)
			if change <= noise {
				continue
			}
			if math.IsNaN(y) {
				break
			}
			if change <= 1e-9*math.Abs(centre) || change < 1e-290 || flat.error > negligible*max(1, 1/flat.steps[0]) {
				return true
			}
			if l.at(output, side*h*(1+1e-6)) == y {
				stairs++
			}
			break
		}
	}
	// Steps on both sides are the last digit of some larger term within the function.
	return stairs == 2
}
