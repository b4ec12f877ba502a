package number

import (
	"math"
	"math/big"
)

// Floor returns the greatest whole number that is not above v.
func (v Value) Floor() Value {
	r := v.Rat()
	below := fraction{new(big.Int).Div(r.Num(), r.Denom()), one}.value()
	if math.Floor(v.re-v.noise) != math.Floor(v.re+v.noise) {
		below.noise = math.Ceil(v.noise)
	}
	return below.through(v, math.Floor)
}

// GCD returns the greatest common divisor of two whole numbers.
func (m *Meter) GCD(a, b Value) Value {
	if !a.IsInteger() || !b.IsInteger() {
		Refuse("a common divisor needs whole numbers")
	}
	words := min(a.fraction().bits(), b.fraction().bits()) / 64
	m.Charge(words * words)
	return m.exactly(fraction{new(big.Int).GCD(nil, nil, a.fraction().num, b.fraction().num), one})
}

// maxFactorial is the largest n whose factorial fits maxBits, in round figures.
const maxFactorial = 3000

func count(v Value) int64 {
	if !v.IsInteger() || v.IsNegative() {
		Refuse("it counts with a number that is negative or not whole")
	}
	if v.den != 1 {
		Refuse("it counts with a number that is too large")
	}
	return int64(v.num)
}

// Factorial returns v!.
func (m *Meter) Factorial(v Value) Value {
	n := count(v)
	switch {
	case n <= 12:
		product := int64(1)
		for i := range n {
			product *= i + 1
		}
		return Int(product)
	case m.Quick:
		y := Computed(math.Gamma(float64(n + 1)))
		return y.Widened(8 * y.noise)
	case n > maxFactorial:
		Refuse("it has a factorial above %d!", maxFactorial)
	}
	m.Charge(int(10 * n))
	return m.exactly(fraction{new(big.Int).MulRange(1, n), one})
}

// Binomial returns the number of ways to choose bottom things among top.
func (m *Meter) Binomial(top, bottom Value) Value {
	n, k := count(top), count(bottom)
	steps := max(min(k, n-k), 0)
	if steps > maxFactorial {
		Refuse("it has a binomial coefficient of more than %d factors", maxFactorial)
	}
	m.Charge(int(100 * steps))
	return m.exactly(fraction{new(big.Int).Binomial(n, k), one})
}
