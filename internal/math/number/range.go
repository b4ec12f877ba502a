package number

import "math"

// Between returns v as a number that is only known to lie from lo to hi, as a rounded input is.
// What is computed from it knows its own range, beside its value with every input as printed.
func (v Value) Between(lo, hi float64) Value {
	v.rare = &rare{large: v.large(), ranged: true, lo: lo, hi: hi}
	return v
}

// IsRanged reports whether v depends on a number from [Value.Between].
func (v Value) IsRanged() bool { return v.rare != nil && v.rare.ranged }

// Bounds returns the least and the most that the real part of v may be, noise apart.
func (v Value) Bounds() (lo, hi float64) {
	if v.IsRanged() {
		return v.rare.lo, v.rare.hi
	}
	return v.re, v.re
}

// Spread returns how far v may be from its value as printed, either way.
func (v Value) Spread() float64 {
	lo, hi := v.Bounds()
	return max(v.re-lo, hi-v.re) + v.noise
}

// over gives y, which is op of a and b, the range that op takes at the corners of theirs.
func (y Value) over(a, b Value, op func(x, y float64) float64) Value {
	if !a.IsRanged() && !b.IsRanged() {
		return y
	}
	aLo, aHi := a.Bounds()
	bLo, bHi := b.Bounds()
	return y.covering(op(aLo, bLo), op(aLo, bHi), op(aHi, bLo), op(aHi, bHi))
}

// covering gives y the least range that holds it and those of xs that are numbers.
func (y Value) covering(xs ...float64) Value {
	lo, hi := y.re, y.re
	for _, x := range xs {
		if !math.IsNaN(x) {
			lo, hi = min(lo, x), max(hi, x)
		}
	}
	return y.Between(lo, hi)
}

// through gives y, which is f of x, the range that f takes over that of x.
// Rounded inputs have narrow ranges, in which a few points find any turn of f.
func (y Value) through(x Value, f func(float64) float64) Value {
	if !x.IsRanged() {
		return y
	}
	lo, hi := x.Bounds()
	taken := []float64{f(min(max(0, lo), hi))}
	for i := range 9 {
		taken = append(taken, f(lo+(hi-lo)*float64(i)/8))
	}
	return y.covering(taken...)
}
