package numeric

import (
	"math"
	"math/cmplx"

	"github.com/reckon/reckon/internal/math/number"
)

// A schedule is the distances n at which a limit is approached, as x = n or x = a + 1/n,
// and the power of 1/n in which the values are extrapolated.
type schedule struct {
	distances []int64
	power     float64
}

// The first suits factorials and cancellation, the second roots and large constants.
// Both mix odd and even, so that an alternating sign shows.
var schedules = [...]schedule{
	{[]int64{8, 11, 16, 23, 32, 45, 64, 91, 128}, 1},
	{[]int64{33, 128, 513, 2048, 8193, 32768, 131073, 524288, 2097153, 8388608}, 0.5},
}

const farthest = 50_000_001

// Limit estimates the limit of f at a, which may be infinite: from above if
// approach is 1, from below if it is -1, and otherwise from where f is defined.
func Limit(f Function, a float64, approach int) number.Value {
	along := func(sign float64) Function {
		return func(n number.Value) number.Value {
			switch {
			case math.IsInf(a, 1):
				return f(n)
			case math.IsInf(a, -1):
				return f(n.Neg())
			}
			return f(number.Computed(a + sign/n.Float()))
		}
	}
	if approach != 0 || math.IsInf(a, 0) {
		return tendency(along(float64(approach)))
	}
	above, below := along(1), along(-1)
	if _, defined := below.try(number.Int(64)); !defined {
		return tendency(above)
	}
	if _, defined := above.try(number.Int(64)); !defined {
		return tendency(below)
	}
	y, other := tendency(above), tendency(below)
	if number.Distance(y, other).Float() > y.Noise()+other.Noise() {
		number.Refuse("its limits from the two sides differ")
	}
	return y
}

// tendency estimates the limit of f at infinity.
func tendency(f Function) number.Value {
	best, scale := estimate{err: math.Inf(1)}, 0.0
	for _, s := range schedules {
		t, first := s.extrapolate(f)
		if t.count < 3 || t.best.err >= best.err {
			continue
		}
		// What only looked settled gives itself away further on.
		if far, ok := f.try(number.Int(farthest)); ok && cmplx.Abs(far.Complex()-t.best.value) > cmplx.Abs(t.row[0].value-t.best.value)+safety*t.best.err+far.Noise() {
			continue
		}
		if best, scale = t.best, min(first, 1); best.within(1e-8, scale) {
			break
		}
	}
	if !best.within(2e-6, max(scale, 1e-6)) {
		number.Refuse("its limit does not exist, or cannot be estimated well enough")
	}
	return best.bounded()
}

// extrapolate follows f for as long as it has values worth having, and returns the size of the first.
func (s schedule) extrapolate(f Function) (t tableau, first float64) {
	for _, n := range s.distances {
		y, ok := f.try(number.Int(n))
		if !ok && t.count == 0 {
			continue
		}
		if !ok {
			break
		}
		if t.count == 0 {
			first = y.Size()
		}
		if t.add(math.Pow(float64(n), -s.power), y); t.count > 3 && (t.isNoisy() || t.best.within(1e-10, 0)) {
			break
		}
	}
	return t, first
}
