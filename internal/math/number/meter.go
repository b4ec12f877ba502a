package number

import (
	"fmt"
	"math"
)

// The limits of exact arithmetic.
const (
	maxBits = 1 << 15 // of a numerator or denominator: nearly 10,000 digits
	// MaxWork is the default budget of a Meter, in additions and multiplications of small numbers.
	MaxWork = 20_000_000
)

const (
	undefined = "its value is undefined or too large"
	tooSmall  = "its value is too small"
)

// An Error says why something has no value.
type Error struct {
	Reason     string
	Undeclared string // the symbol that is to blame, if one is
	Exhausted  bool   // the budget of work ran out, so trying elsewhere is no use
}

func (e *Error) Error() string { return e.Reason }

// Refuse abandons a computation, as far as the enclosing [Try].
func Refuse(format string, args ...any) {
	if len(args) > 0 {
		format = fmt.Sprintf(format, args...)
	}
	panic(&Error{Reason: format})
}

// Try runs a computation, and returns its refusal if it has one.
func Try(compute func()) (err *Error) {
	defer func() {
		if cause := recover(); cause != nil {
			var refused bool
			if err, refused = cause.(*Error); !refused {
				panic(cause)
			}
		}
	}()
	compute()
	return nil
}

// A Meter does arithmetic, and refuses once it has done too much. Work is counted
// in operations, so that a verdict never depends on the machine. Its methods must run under [Try].
type Meter struct {
	Work   int
	Budget int // MaxWork if 0

	// Quick turns a fraction that outgrows 32 bits into a float.
	Quick bool
	// Complex lets the root or logarithm of a negative number be complex.
	Complex bool
}

// Charge counts work.
func (m *Meter) Charge(work int) {
	if m.Work += work; m.Work > m.budget() {
		m.exhaust()
	}
}

func (m *Meter) budget() int {
	if m.Budget == 0 {
		return MaxWork
	}
	return m.Budget
}

func (m *Meter) exhaust() {
	panic(&Error{Reason: fmt.Sprintf("it needs more than %d steps", m.budget()), Exhausted: true})
}

// exactly returns the result of arithmetic on large fractions, whose cost grows with the square of its length.
func (m *Meter) exactly(f fraction) Value {
	words := (f.num.BitLen() + f.den.BitLen()) / 64
	m.Charge(40 + 4*words + words*words/8)
	v := f.value()
	if v.large() != nil && v.large().bits() > maxBits {
		refuseBits()
	}
	return v
}

func refuseBits() { Refuse("a value has more than %d bits", maxBits) }

func (m *Meter) ratio(num, den int64) Value {
	if m.Quick && max(num, -num, den) > math.MaxInt32 {
		return Computed(float64(num) / float64(den))
	}
	return Ratio(num, den)
}

// Add returns a + b.
func (m *Meter) Add(a, b Value) (sum Value) {
	m.Charge(1)
	switch {
	case a.den != 0 && b.den != 0:
		sum = m.ratio(int64(a.num)*int64(b.den)+int64(b.num)*int64(a.den), int64(a.den)*int64(b.den))
	case a.IsExact() && b.IsExact():
		sum = m.exactly(a.fraction().plus(b.fraction()))
	default:
		sum = Computed(a.re + b.re).Widened(epsilon * (a.Size() + b.Size()))
		sum.im = a.im + b.im
	}
	sum.noise += a.noise + b.noise
	if a.rare == nil && b.rare == nil {
		return sum
	}
	return sum.over(a, b, func(x, y float64) float64 { return x + y })
}

// Sub returns a - b.
func (m *Meter) Sub(a, b Value) Value { return m.Add(a, b.Neg()) }

// Mul returns a times b.
func (m *Meter) Mul(a, b Value) (product Value) {
	m.Charge(1)
	switch {
	case a.den != 0 && b.den != 0:
		product = m.ratio(int64(a.num)*int64(b.num), int64(a.den)*int64(b.den))
	case a.IsExact() && b.IsExact():
		product = m.exactly(a.fraction().times(b.fraction()))
	case a.im != 0 || b.im != 0:
		product = Complex(a.Complex() * b.Complex())
	default:
		// The conversion forbids a fused multiply-add, so all machines agree.
		product = Computed(float64(a.re * b.re))
		if product.re == 0 && !a.IsZero() && !b.IsZero() {
			m.underflow()
		}
	}
	// An exact factor adds no noise, even if the other has overflowed its float.
	if a.noise != 0 {
		product.noise += a.noise * (b.Size() + b.noise)
	}
	if b.noise != 0 {
		product.noise += b.noise * a.Size()
	}
	if a.rare == nil && b.rare == nil {
		return product
	}
	return product.over(a, b, func(x, y float64) float64 { return x * y })
}

// underflow refuses a value that a float cannot tell from zero, unless speed matters more.
func (m *Meter) underflow() {
	if !m.Quick {
		Refuse(tooSmall)
	}
}

// Div returns a divided by b.
func (m *Meter) Div(a, b Value) Value {
	var inverse Value
	switch {
	case b.IsZero() || !b.IsExact() && b.MayBeZero():
		Refuse("it divides by zero")
	case b.den != 0:
		inverse = Ratio(int64(b.den), int64(b.num))
	case b.large() != nil:
		inverse = b.large().inverse().value()
	case b.im != 0:
		inverse = Complex(1 / b.Complex())
	default:
		inverse = Computed(1 / b.re)
	}
	if size := b.Size(); b.noise > 0 {
		inverse.noise += b.noise / size / max(size-b.noise, 0)
	}
	if lo, hi := b.Bounds(); b.IsRanged() {
		if inverse = inverse.covering(1/lo, 1/hi); lo <= 0 && 0 <= hi {
			inverse = inverse.Between(math.Inf(-1), math.Inf(1))
		}
	}
	return m.Mul(a, inverse)
}
