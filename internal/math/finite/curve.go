package finite

import (
	"math"
	"strconv"

	"github.com/reckon/reckon/internal/claim"
)

// curve returns the error of plain central differences, by decreasing step. To
// be the same on every machine it is clipped some 10⁵ times above the noise,
// and rounded to two digits.
func (l *line) curve(output int, v measurement) []claim.Step {
	f := v.first
	size := max(f.size, math.Abs(l.x)*f.variation)
	if size < 1e-250 {
		size = 1
	}
	noise := math.Pow10(decade(size) - 15)
	for 30*noise < f.noise {
		noise *= 1000
	}
	var curve []claim.Step
	top := decade(f.steps[0])
	for i := range 13 {
		size := twoDigits([]float64{3, 1}[i%2] * math.Pow10(top-i/2))
		h := l.exact(size)
		miss := math.Abs((l.at(output, h)-l.at(output, -h))/(2*h) - v.Value)
		floor := 1e5 * noise / size
		if h >= l.least() && isFinite(miss) && isFinite(floor) {
			curve = append(curve, claim.Step{Size: size, Error: twoDigits(max(miss, floor)), Clipped: miss < floor*untidy})
		}
	}
	return curve
}

// untidy moves a threshold off the round numbers, on which exact results land
// and noise would decide.
const untidy = 1.000318

func decade(x float64) int { return int(math.Floor(math.Log10(x * untidy))) }

func twoDigits(x float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x*untidy, 'e', 1, 64), 64)
	return rounded
}
