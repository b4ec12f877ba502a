// Package compare decides whether two values agree, for links, claims and checks alike.
package compare

import (
	"math"

	"github.com/reckon/reckon/internal/math/number"
)

// Float noise is what separates two right computations of one number.
const (
	relativeNoise = 1e-11
	ZeroNoise     = 1e-12 // about a stated zero, in units of its neighbours' size, or of 1 if it has none
	maxZeroNoise  = 1e-7
)

// A Tolerance says how far a stated value may be from the one wanted, beyond
// the error bounds that both carry. Its zero value allows nothing more.
type Tolerance struct {
	Allowed number.Value // by rounding, or for a reason that the author gives

	// FromProgram says that the wanted value is a program's float, whose noise is not known.
	FromProgram bool
	Scale       float64 // the largest size among the stated value's neighbours
	Cap         float64 // on that noise, so that it hides no wrong last digit; 0 for none
}

// Noise returns how far from a stated value float noise alone may take the wanted one.
func (t Tolerance) Noise(stated number.Value) float64 {
	if !t.FromProgram {
		return stated.Noise()
	}
	noise, least := relativeNoise*stated.Size(), 0x1p-52*stated.Size()
	if stated.MayBeZero() {
		if noise, least = min(ZeroNoise*t.Scale, maxZeroNoise), 0; t.Scale == 0 {
			noise = ZeroNoise
		}
	}
	if t.Cap > 0 {
		noise = min(noise, t.Cap)
	}
	return stated.Noise() + max(noise, least)
}

// Accepts reports whether stated is near enough to want. Two fractions are compared exactly.
func (t Tolerance) Accepts(stated, want number.Value) bool {
	if !IsFinite(stated) || !IsFinite(want) {
		return false
	}
	if stated.IsExact() && want.IsExact() {
		t.FromProgram = false
	}
	distance := number.Distance(stated, want)
	if noise := t.Noise(stated) + want.Noise(); noise > 0 {
		return distance.Float() <= t.Allowed.Float()+noise && !math.IsInf(distance.Float(), 0)
	}
	return distance.IsZero() || !t.Allowed.IsZero() && !distance.Exceeds(t.Allowed)
}

// AcceptsAll is Accepts for every entry of two arrays, whose shapes must fit. A lone 0 stands for any zero matrix.
func (t Tolerance) AcceptsAll(stated, want number.Array) bool {
	if stated, want = stated.Like(want), want.Like(stated); !stated.Shape().Fits(want.Shape()) {
		return false
	}
	for i := range stated.Len() {
		if !t.Accepts(stated.At(i), want.At(i)) {
			return false
		}
	}
	return true
}

// MayAccept reports whether some values in the ranges of stated and want would be accepted.
func (t Tolerance) MayAccept(stated, want number.Value) bool {
	aLo, aHi := stated.Bounds()
	bLo, bHi := want.Bounds()
	const hair = 1e-9 // the ends of a range are floats
	gap, slack := max(aLo-bHi, bLo-aHi), t.Noise(stated)+want.Noise()+hair*(aHi-aLo+bHi-bLo)
	if allowed := t.Allowed.Float(); allowed > slack && !math.IsInf(slack, 0) {
		// Ranges that only touch do not count: whatever 0.9772 was rounded from, one less it does not round to 0.0229.
		return gap < allowed*(1-hair)-slack
	}
	return gap <= t.Allowed.Float()+slack
}

// IsFinite reports whether v is a number. A fraction is, even if no float can hold it.
func IsFinite(v number.Value) bool {
	return v.IsExact() || !math.IsNaN(v.Size()) && !math.IsInf(v.Size(), 0)
}
