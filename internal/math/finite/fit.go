package finite

import "math"

const (
	// sharp is the relative error under which a slope 0.001% wrong must fail.
	sharp = 4e-6
	// level is the error, relative to the slopes close by, that will do at or
	// near a stationary point, where no relative error can be reached.
	level = 1e-7
	// flatness is the relative change in a value that rounding can explain.
	flatness = 32 * eps
)

// A fit is what one stencil says of one output.
type fit struct {
	*stencil
	slope, error float64
	bend         float64 // half the second derivative, times the smallest step
	gap          float64 // half the difference of the one-sided slopes, if it stands out from the error
	variation    float64 // the steeper one-sided slope, at the middle step
	steepest     float64 // the same, at the largest step
	size         float64 // the largest value
	change       float64 // the largest difference from the value at x
	noise        float64 // the scatter of the values, once confirm has measured it
}

// fit applies a stencil. It reports false if f is undefined at one of its steps.
func (l *line) fit(output int, s *stencil) (fit, bool) {
	f := fit{stencil: s}
	centre := l.centre[output]
	var coarse, short, gap, rounding float64
	var even [span]float64
	for i := span - 1; i >= 0; i-- {
		h := s.steps[i]
		right, left := l.at(output, h), l.at(output, -h)
		if math.IsNaN(right + left) {
			return f, false
		}
		odd := (right - left) / (2 * h)
		even[i] = ((right - centre) + (left - centre)) / (2 * h)
		f.slope += s.fine[i] * odd
		coarse += s.coarse[i] * odd
		short += s.short[i] * odd
		gap += s.kink[i] * even[i]

		size := max(math.Abs(right), math.Abs(left), math.Abs(centre))
		rounding += math.Abs(s.fine[i]) * ulp(size) / h
		f.size = max(f.size, size)
		f.change = max(f.change, math.Abs(right-centre), math.Abs(left-centre))
		if f.steepest = math.Abs(odd) + math.Abs(even[i]); i == span/2 {
			f.variation = f.steepest
		}
	}
	gap = math.Abs(gap)
	truncation := max(math.Abs(f.slope-coarse), math.Abs(f.slope-short))
	f.error = 2*rounding + 8*truncation + 2*gap
	f.bend = even[span-1]
	if gap > 64*rounding {
		f.gap = gap
	}
	return f, isFinite(f.error)
}

func ulp(x float64) float64 {
	if x == 0 {
		return 0
	}
	return max(eps*x, math.SmallestNonzeroFloat64)
}

func (f fit) isSharp() bool { return f.error <= sharp*math.Abs(f.slope) }
func (f fit) isGood() bool  { return f.isSharp() || f.error <= level*f.variation }
func (f fit) isFlat() bool  { return f.change <= flatness*f.size }
func (f fit) isZero() bool  { return math.Abs(f.slope) <= f.error }

// isClean reports whether rounding explains all the noise that was measured.
func (f fit) isClean() bool { return f.noise <= 100*ulp(f.size) }

func (f fit) isLimitedByRounding() bool { return f.error*f.steps[span-1] <= 1e3*ulp(f.size) }

func (f fit) agrees(g fit) bool { return math.Abs(f.slope-g.slope) <= f.error+g.error }

// confirm samples the function far inside the fit's smallest step. Scatter
// about the fit is noise, and widens its error. A pattern is something that the
// fit's steps were too large to see, and refutes it.
func (l *line) confirm(output int, f *fit) bool {
	h := f.steps[span-1]
	if !l.look(output, f, 1e-4*h) {
		return false
	}
	// More noise than rounding explains may be a ripple, which a closer look
	// resolves. Much below 1e-14, a look would only find 1+x standing still.
	for _, closer := range []struct{ reach, ulps float64 }{{1e-7 * h, 100}, {1e-10 * h, 1e5}} {
		if f.noise > closer.ulps*ulp(f.size) && closer.reach > max(l.least(), 1e-14) && !l.look(output, f, closer.reach) {
			return false
		}
	}
	f.error += 4 * f.noise / h
	return true
}

// look measures the departures from a fit within a reach of x. It reports
// false if they lie on a sloping line, or on a level of their own on each side.
func (l *line) look(output int, f *fit, reach float64) bool {
	reach = max(reach, 2*l.least())
	t := [...]float64{-1, -0.6180, -0.2718, 0.1733, 0.5772, 0.9069}
	var residuals [len(t)]float64
	var tr, tt, largest float64
	stalled := 0
	for i := range t {
		h := l.exact(t[i] * reach)
		change := l.at(output, h) - l.centre[output]
		if change == 0 {
			stalled++
		}
		t[i], residuals[i] = h/reach, change-h*(f.slope+h/f.steps[span-1]*f.bend)
		tr, tt = tr+t[i]*residuals[i], tt+t[i]*t[i]
		largest = max(largest, math.Abs(residuals[i]))
	}
	tilt := tr / tt
	var offLine, offLevel float64
	for i, r := range residuals {
		offLine = max(offLine, math.Abs(r-tilt*t[i]))
		offLevel = max(offLevel, math.Abs(r-residuals[i/3*3]))
	}
	slopes := math.Abs(tilt) > 8*offLine+4*ulp(f.size)+f.error*reach
	jumps := largest > 100*(offLevel+ulp(f.size))
	// Values that stall, when a wider look has seen them move, only show their last digit.
	lastDigit := stalled > 1 && f.noise > 0
	f.noise = max(f.noise, largest)
	return !math.IsNaN(largest) && (lastDigit || !slopes && !jumps)
}
