package judge

import "math"

// Float noise is what separates two right computations of one number.
const (
	relativeNoise = 1e-11
	zeroNoise     = 1e-12 // about a stated zero, in units of its neighbours' size, or of 1 if it has none
	maxZeroNoise  = 1e-7
)

// noise is how far a computed value may be from a stated one and still be
// equal to it. Scale is the largest size among the stated value's neighbours.
func noise(stated, scale float64) float64 {
	switch {
	case stated != 0:
		return relativeNoise * math.Abs(stated)
	case scale == 0:
		return zeroNoise
	}
	return min(zeroNoise*scale, maxZeroNoise)
}

func isFinite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }
