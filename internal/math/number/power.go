package number

import (
	"math"
	"math/big"
	"math/cmplx"
)

// Pow returns base to the given power. An odd root of a negative number is real.
func (m *Meter) Pow(base, exponent Value) Value {
	var y Value
	switch negative := base.IsNegative() && base.IsReal(); {
	case exponent.den == 1 && (base.IsExact() || base.im != 0 || max(exponent.num, -exponent.num) <= 16):
		y = m.IntPow(base, int64(exponent.num))
	case exponent.large() != nil && exponent.IsInteger():
		Refuse("an exponent is too large")
	case negative && exponent.den > 1 && exponent.den%2 == 1:
		if y = m.Pow(base.Neg(), exponent); exponent.num%2 != 0 {
			y = y.Neg()
		}
		return y
	case exponent.num == 1 && exponent.den == 2:
		y = m.Sqrt(base)
	case base.im != 0 || exponent.im != 0 || negative && m.Complex && exponent.den != 1:
		return m.Apply(Exp, m.Mul(exponent, m.Apply(Log, base)))
	default:
		m.Charge(4)
		if base.re == 0 && !base.IsZero() {
			Refuse(tooSmall)
		}
		if y = Computed(math.Pow(base.re, exponent.re)); y.re == 0 && !base.IsZero() {
			m.underflow()
		}
		f := func(x float64) float64 { return math.Pow(x, exponent.re) }
		if relative := (base.noise/math.Abs(base.re) + epsilon) * math.Abs(exponent.re); relative < 1e-3 {
			y.noise += 1.01 * relative * math.Abs(y.re)
		} else {
			y.noise += reach(f, y.re, base)
		}
		y = y.through(base, f)
	}
	if y.re != 0 && (!exponent.IsInteger() || exponent.noise > 0) {
		y.noise += y.Size() * math.Expm1(math.Abs(math.Log(base.Size()))*exponent.Inexact().noise)
	}
	if exponent.IsRanged() {
		return y.over(base, exponent, math.Pow)
	}
	return y
}

// IntPow returns base to a whole power.
func (m *Meter) IntPow(base Value, n int64) Value {
	switch {
	case n < 0:
		return m.Div(Int(1), m.IntPow(base, -n))
	case n == 0 && base.IsZero() && !m.Quick: // in a series it is 1
		Refuse("it raises zero to the power zero")
	case base.IsRanged():
		plain := base
		plain.rare = &rare{large: base.large()}
		return m.IntPow(plain, n).through(base, func(x float64) float64 { return math.Pow(x, float64(n)) })
	case n > 16 && base.IsExact() && base.noise == 0 && !m.Quick:
		f := base.fraction()
		if int64(f.bits()-1)*n > maxBits {
			refuseBits()
		}
		return m.exactly(fraction{new(big.Int).Exp(f.num, big.NewInt(n), nil), new(big.Int).Exp(f.den, big.NewInt(n), nil)})
	}
	if n == 0 {
		return Int(1)
	}
	for ; n&1 == 0; n >>= 1 {
		base = m.Mul(base, base)
	}
	y := base
	for n >>= 1; n > 0; n >>= 1 {
		if base = m.Mul(base, base); n&1 == 1 {
			y = m.Mul(y, base)
		}
	}
	return y
}

var squareRoot = Function{Real: math.Sqrt, Complex: cmplx.Sqrt}

// Sqrt returns the square root of x, exactly if that is a small fraction.
func (m *Meter) Sqrt(x Value) Value {
	if x.re < 0 && x.MayBeZero() {
		x.re = 0
	}
	y := m.Apply(squareRoot, x)
	if x.den != 0 && x.num >= 0 {
		if top, bottom := int64(math.Sqrt(float64(x.num))), int64(math.Sqrt(float64(x.den))); top*top == int64(x.num) && bottom*bottom == int64(x.den) {
			exact := Ratio(top, bottom)
			if x.noise > 0 {
				exact.noise = y.noise
			}
			return exact.through(x, math.Sqrt)
		}
	}
	return y
}

// PowerOfTen returns ten to a whole power.
func (m *Meter) PowerOfTen(exponent int) Value {
	if max(exponent, -exponent) > 18 {
		return m.IntPow(Int(10), int64(exponent))
	}
	power := int64(1)
	for range max(exponent, -exponent) {
		power *= 10
	}
	if exponent < 0 {
		return Ratio(1, power)
	}
	return Int(power)
}
