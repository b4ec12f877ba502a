package eval

import (
	"math"
	"math/big"
)

// A Scalar is a real number, exact as long as it is rational.
type Scalar struct {
	Float  float64 // the nearest float64
	Radius float64 // how far off it may be, through float noise or rounded inputs

	// A small fraction is num/den, and a larger one big. An irrational has neither.
	num, den int64
	big      *big.Rat
}

// small bounds num and den so that their cross products cannot overflow.
const small = 1 << 31

const epsilon = 0x1p-52

func whole(n int64) Scalar { return ratio(n, 1) }

func ratio(num, den int64) Scalar {
	if den < 0 {
		num, den = -num, -den
	}
	if den != 1 {
		g := gcd(max(num, -num), den)
		num, den = num/g, den/g
	}
	if den >= small || num >= small || num <= -small {
		return rational(big.NewRat(num, den))
	}
	return Scalar{Float: float64(num) / float64(den), num: num, den: den}
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func rational(r *big.Rat) Scalar {
	bits := max(r.Num().BitLen(), r.Denom().BitLen())
	switch {
	case bits < 32:
		return ratio(r.Num().Int64(), r.Denom().Int64())
	case bits > maxBits:
		refuse("a value has more than %d bits", maxBits)
	}
	f, _ := r.Float64()
	return Scalar{Float: f, big: r}
}

// Integer returns the whole number that digits spell, unless it is past the limits.
func Integer(digits string) (s Scalar, ok bool) {
	n, ok := new(big.Int).SetString(digits, 10)
	if !ok || n.BitLen() > maxBits {
		return s, false
	}
	return rational(new(big.Rat).SetInt(n)), true
}

// Real returns a float64 as an inexact Scalar.
func Real(f float64) Scalar { return Scalar{Float: f} }

// computed returns the result of a floating-point operation, with its noise.
func computed(f float64) Scalar {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		refuse("its value is undefined or too large")
	}
	return Scalar{Float: f, Radius: 2 * epsilon * math.Abs(f)}
}

// Exact reports whether s is known as a fraction.
func (s Scalar) Exact() bool { return s.den != 0 || s.big != nil }

// IsInteger reports whether s is exactly a whole number.
func (s Scalar) IsInteger() bool { return s.den == 1 || s.big != nil && s.big.IsInt() }

// IsZero reports whether s is zero, not merely too small for a float64.
func (s Scalar) IsZero() bool { return s.Float == 0 && s.big == nil }

// Rat returns s as a fraction, which the caller must not change.
func (s Scalar) Rat() *big.Rat {
	switch {
	case s.big != nil:
		return s.big
	case s.den != 0:
		return big.NewRat(s.num, s.den)
	}
	return new(big.Rat).SetFloat64(s.Float)
}

func (s Scalar) widened(radius float64) Scalar {
	s.Radius += radius
	return s
}

// spread is the radius that x takes from a factor with the given radius. It is
// zero for an exact factor even if x has overflowed.
func spread(radius, x float64) float64 {
	if radius == 0 {
		return 0
	}
	return radius * math.Abs(x)
}

// Neg returns -s.
func (s Scalar) Neg() Scalar {
	s.Float, s.num = -s.Float, -s.num
	if s.big != nil {
		s.big = new(big.Rat).Neg(s.big)
	}
	return s
}

func (s Scalar) negative() bool { return s.Float < 0 || s.big != nil && s.big.Sign() < 0 }

func (s Scalar) abs() Scalar {
	if s.negative() {
		return s.Neg()
	}
	return s
}

// A meter does arithmetic, and gives up once it has done too much.
type meter struct{ work int }

func (m *meter) charge(work int) {
	if m.work += work; m.work > maxWork {
		refuse("it needs more than %d steps", maxWork)
	}
}

// exactly applies a big.Rat operation, whose cost grows with the square of the operands' length.
func (m *meter) exactly(op func(z, x, y *big.Rat) *big.Rat, a, b Scalar) Scalar {
	x, y := a.Rat(), b.Rat()
	words := (x.Num().BitLen() + x.Denom().BitLen() + y.Num().BitLen() + y.Denom().BitLen()) / 64
	m.charge(40 + 4*words + words*words/8)
	return rational(op(new(big.Rat), x, y))
}

func (m *meter) add(a, b Scalar) (sum Scalar) {
	m.charge(1)
	switch {
	case a.den != 0 && b.den != 0:
		sum = ratio(a.num*b.den+b.num*a.den, a.den*b.den)
	case a.Exact() && b.Exact():
		sum = m.exactly((*big.Rat).Add, a, b)
	default:
		sum = computed(a.Float + b.Float).widened(epsilon * (math.Abs(a.Float) + math.Abs(b.Float)))
	}
	return sum.widened(a.Radius + b.Radius)
}

func (m *meter) sub(a, b Scalar) Scalar { return m.add(a, b.Neg()) }

func (m *meter) mul(a, b Scalar) (product Scalar) {
	m.charge(1)
	switch {
	case a.den != 0 && b.den != 0:
		product = ratio(a.num*b.num, a.den*b.den)
	case a.Exact() && b.Exact():
		product = m.exactly((*big.Rat).Mul, a, b)
	default:
		// The conversion forbids a fused multiply-add, so all machines agree.
		product = computed(float64(a.Float * b.Float))
		if product.Float == 0 && !a.IsZero() && !b.IsZero() {
			refuse("its value is too small")
		}
	}
	return product.widened(spread(a.Radius, b.Float) + spread(b.Radius, a.Float) + spread(a.Radius, b.Radius))
}

func (m *meter) div(a, b Scalar) Scalar {
	var inverse Scalar
	switch {
	case b.IsZero() || !b.Exact() && math.Abs(b.Float) <= b.Radius:
		refuse("it divides by zero")
	case b.den != 0:
		inverse = ratio(b.den, b.num)
	case b.big != nil:
		inverse = rational(new(big.Rat).Inv(b.big))
	default:
		inverse = computed(1 / b.Float)
	}
	if b.Radius > 0 {
		inverse.Radius += 1/max(math.Abs(b.Float)-b.Radius, 0) - 1/math.Abs(b.Float)
	}
	return m.mul(a, inverse)
}

// apply returns f(x), with the radius that x's own gives it.
func apply(f func(float64) float64, x Scalar) Scalar {
	if x.Float == 0 && !x.IsZero() {
		refuse("its value is too small")
	}
	y := computed(f(x.Float))
	return y.widened(reach(f, x.Float, x.Radius+epsilon*math.Abs(x.Float)))
}

// reach is how far f moves when x moves by radius, within f's domain.
func reach(f func(float64) float64, x, radius float64) float64 {
	far := 0.0
	for _, end := range [2]float64{x - radius, x + radius} {
		if d := math.Abs(f(end) - f(x)); d > far {
			far = d
		}
	}
	return far
}

// Distance returns |a - b|, computed exactly if both are fractions.
func Distance(a, b Scalar) Scalar {
	switch {
	case a.den != 0 && b.den != 0:
		return ratio(a.num*b.den-b.num*a.den, a.den*b.den).abs()
	case a.Exact() && b.Exact():
		d := new(big.Rat).Sub(a.Rat(), b.Rat())
		if d.Sign() == 0 {
			return whole(0)
		}
		f, _ := d.Float64()
		return Scalar{Float: f, big: d}.abs()
	}
	return Real(math.Abs(a.Float - b.Float))
}

// Exceeds reports whether s is greater than limit, exactly if both are fractions.
func (s Scalar) Exceeds(limit Scalar) bool {
	if s.Float == limit.Float && s.Exact() && limit.Exact() {
		return s.Rat().Cmp(limit.Rat()) > 0
	}
	return !(s.Float <= limit.Float)
}
