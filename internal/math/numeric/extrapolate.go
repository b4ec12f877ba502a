// Package numeric estimates derivatives, integrals, limits and series. Every estimate
// carries a bound on its error as its noise, and a method that finds no good bound refuses.
package numeric

import (
	"math"
	"math/cmplx"

	"github.com/reckon/reckon/internal/math/number"
)

// A Function may refuse, as [number.Refuse] does.
type Function func(x number.Value) number.Value

// try returns f(x), and whether it has a value. It still refuses once the budget of work is spent.
func (f Function) try(x number.Value) (y number.Value, ok bool) {
	err := number.Try(func() { y = f(x) })
	if err != nil && (err.Exhausted || err.Undeclared != "") {
		panic(err)
	}
	return y, err == nil
}

// An estimate is a value and the likely size of its error.
type estimate struct {
	value complex128
	err   float64
}

// safety is how many times the likely error a bound is.
const safety = 10

func (e estimate) bounded() number.Value { return number.Complex(e.value).Widened(safety * e.err) }

// within reports whether the error is a small share of the value, or of the given scale.
func (e estimate) within(share, scale float64) bool {
	return e.err <= share*max(cmplx.Abs(e.value), scale)
}

// maxSteps is the most values that are extrapolated.
const maxSteps = 12

// A tableau extrapolates values at shrinking steps to a step of 0, by Neville's method.
type tableau struct {
	steps [maxSteps]float64
	row   [maxSteps]estimate // the latest; its errors are float noise alone
	count int
	moved float64 // between the last two values
	best  estimate
}

func (t *tableau) add(step float64, y number.Value) {
	if t.count == 0 {
		t.best.err, t.moved = math.Inf(1), math.Inf(1)
	}
	above := t.row
	t.steps[t.count], t.row[0] = step, estimate{y.Complex(), y.Inexact().Noise()}
	for k := 1; k <= t.count; k++ {
		left, corner := t.row[k-1], above[k-1]
		weight := step / (t.steps[t.count-k] - step)
		t.row[k] = estimate{left.value + (left.value-corner.value)*complex(weight, 0), left.err*(1+weight) + corner.err*weight}
		if t.count >= 2 {
			t.consider(t.row[k], max(cmplx.Abs(t.row[k].value-left.value), cmplx.Abs(t.row[k].value-above[min(k, t.count-1)].value)))
		}
	}
	if t.count > 0 { // values that settle faster than any power need no extrapolation
		moved := cmplx.Abs(t.row[0].value - above[0].value)
		if t.count >= 2 && moved <= t.moved/4 {
			t.consider(t.row[0], max(moved, t.moved/1000))
		}
		t.moved = moved
	}
	t.count++
}

func (t *tableau) consider(e estimate, change float64) {
	if e.err += change; e.err < t.best.err {
		t.best = e
	}
}

// isNoisy reports whether the last value has more noise than the best estimate has error, so that going on is no use.
func (t *tableau) isNoisy() bool { return t.count > 2 && 4*t.row[0].err >= t.best.err }
