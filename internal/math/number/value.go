// Package number is the one kind of number that reckon computes with. A value
// is exact as long as it is rational, and otherwise carries a bound on its
// error. It may be complex, or know the range that rounded inputs give it.
package number

import (
	"math"
	"math/big"
	"strconv"
)

// A Value is one number. Its zero value is an inexact 0.
type Value struct {
	re, im   float64 // the nearest floats
	noise    float64 // a bound on their error
	num, den int32   // a small fraction, unless den is 0
	rare     *rare
}

// rare holds what few values need, so that the others are cheap to copy.
type rare struct {
	large  *fraction
	ranged bool
	lo, hi float64
}

const epsilon = 0x1p-52

// Int returns a whole number.
func Int(n int64) Value { return Ratio(n, 1) }

// Ratio returns num/den, exactly.
func Ratio(num, den int64) Value {
	if den < 0 {
		num, den = -num, -den
	}
	if den != 1 {
		g := gcd(max(num, -num), den)
		num, den = num/g, den/g
	}
	if den > math.MaxInt32 || num > math.MaxInt32 || num < -math.MaxInt32 {
		return fraction{big.NewInt(num), big.NewInt(den)}.value()
	}
	return Value{re: float64(num) / float64(den), num: int32(num), den: int32(den)}
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// Integer returns the whole number that digits spell. It refuses one that is past the limits.
func Integer(digits string) Value {
	if n, err := strconv.ParseInt(digits, 10, 63); err == nil {
		return Int(n)
	}
	if len(digits) > maxBits/3 {
		Refuse("a numeral has more than %d digits", maxBits/3)
	}
	n, ok := new(big.Int).SetString(digits, 10)
	if !ok {
		Refuse("%s is not a number", digits)
	}
	return fraction{n, one}.value()
}

// Float returns x as it is, with no error of its own.
func Float(x float64) Value { return Value{re: x} }

// Computed returns the result of a floating-point operation, with its noise. It refuses NaN and infinity.
func Computed(x float64) Value {
	if x-x != 0 {
		Refuse(undefined)
	}
	return Value{re: x, noise: 2 * epsilon * math.Abs(x)}
}

// Complex is Computed for a complex number.
func Complex(z complex128) Value {
	re, im := Computed(real(z)), Computed(imag(z))
	return Value{re: re.re, im: im.re, noise: 2 * (re.noise + im.noise)}
}

// Float returns the float nearest to the real part of v.
func (v Value) Float() float64 { return v.re }

// Complex returns the complex128 nearest to v.
func (v Value) Complex() complex128 { return complex(v.re, v.im) }

// Size returns the modulus of v, as a float.
func (v Value) Size() float64 {
	if v.im == 0 {
		return math.Abs(v.re)
	}
	return math.Hypot(v.re, v.im)
}

// Noise returns a bound on how far v is from the number that it stands for.
func (v Value) Noise() float64 { return v.noise }

// Widened returns v with more noise.
func (v Value) Widened(noise float64) Value {
	v.noise += noise
	return v
}

// Inexact returns v as floats alone, which are quicker to compute with.
func (v Value) Inexact() Value {
	return Value{re: v.re, im: v.im, noise: v.noise + epsilon*math.Abs(v.re)}
}

func (v Value) large() *fraction {
	if v.rare == nil {
		return nil
	}
	return v.rare.large
}

// IsExact reports whether v is known as a fraction.
func (v Value) IsExact() bool { return v.den != 0 || v.large() != nil }

// IsInteger reports whether v is exactly a whole number.
func (v Value) IsInteger() bool { return v.den == 1 || v.large() != nil && v.large().isInteger() }

// IsReal reports whether v has no imaginary part, but for noise.
func (v Value) IsReal() bool { return math.Abs(v.im) <= v.noise }

// IsZero reports whether v is zero, not merely too small for a float.
func (v Value) IsZero() bool { return v.re == 0 && v.im == 0 && v.large() == nil }

// MayBeZero reports whether v is zero, or no further from it than its noise.
func (v Value) MayBeZero() bool { return v.large() == nil && v.Size() <= v.noise }

// IsNegative reports whether the real part of v is below zero.
func (v Value) IsNegative() bool { return v.re < 0 || v.large() != nil && v.large().num.Sign() < 0 }

// Small returns v as a fraction in lowest terms, if both terms fit 32 bits.
func (v Value) Small() (num, den int64, ok bool) { return int64(v.num), int64(v.den), v.den != 0 }

// Rat returns the real part of v as a new fraction. It must be finite.
func (v Value) Rat() *big.Rat {
	if !v.IsExact() {
		return new(big.Rat).SetFloat64(v.re)
	}
	f := v.fraction()
	return new(big.Rat).SetFrac(f.num, f.den)
}

// Neg returns -v.
func (v Value) Neg() Value {
	v.re, v.im, v.num = -v.re, -v.im, -v.num
	if v.rare != nil {
		r := rare{ranged: v.rare.ranged, lo: -v.rare.hi, hi: -v.rare.lo}
		if f := v.rare.large; f != nil {
			r.large = &fraction{new(big.Int).Neg(f.num), f.den}
		}
		v.rare = &r
	}
	return v
}

// Abs returns the modulus of v.
func (v Value) Abs() Value {
	if v.im != 0 {
		return Computed(v.Size()).Widened(v.noise)
	}
	if v.IsNegative() {
		v = v.Neg()
	}
	if lo, hi := v.Bounds(); v.IsRanged() && lo < 0 {
		return v.Between(0, max(hi, -lo))
	}
	return v
}

// Conjugate returns v with its imaginary part negated.
func (v Value) Conjugate() Value {
	v.im = -v.im
	return v
}

// Distance returns |a - b|, exactly if both are fractions. It has no noise or range of its own.
func Distance(a, b Value) Value {
	switch {
	case a.den != 0 && b.den != 0:
		return Ratio(int64(a.num)*int64(b.den)-int64(b.num)*int64(a.den), int64(a.den)*int64(b.den)).Abs()
	case a.IsExact() && b.IsExact():
		return a.fraction().plus(b.Neg().fraction()).value().Abs()
	}
	return Float(Value{re: a.re - b.re, im: a.im - b.im}.Size())
}

// Exceeds reports whether v is greater than limit, exactly if both are fractions. NaN exceeds everything.
func (v Value) Exceeds(limit Value) bool {
	if v.re == limit.re && v.IsExact() && limit.IsExact() {
		return v.fraction().plus(limit.Neg().fraction()).num.Sign() > 0
	}
	return !(v.re <= limit.re)
}
