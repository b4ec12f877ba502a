package eval

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/math/tex"
)

// digitsOf splits a numeral's key into its digits and the power of ten of the last one.
func digitsOf(key string) (digits string, exponent int) {
	key, written, _ := strings.Cut(key, "e")
	if written != "" {
		exponent, _ = strconv.Atoi(written)
	}
	integer, fraction, _ := strings.Cut(key, ".")
	return integer + fraction, exponent - len(fraction)
}

func (e *evaluator) literal(token int) Scalar {
	key := e.Tokens[token].Key
	if top, bottom, vulgar := strings.Cut(key, "/"); vulgar {
		return e.div(e.integer(top), e.integer(bottom))
	}
	digits, exponent := digitsOf(key)
	s := e.integer(digits)
	if e.Misprint != 0 && e.Misprinted == token {
		s = e.add(s, whole(int64(e.Misprint)))
	}
	if e.Rounded && !e.Tokens[token].IsInteger() {
		s.Radius = 0.5
	}
	if exponent == 0 {
		return s
	}
	return e.mul(s, e.powerOfTen(exponent))
}

func (e *evaluator) integer(digits string) Scalar {
	if n, err := strconv.ParseInt(digits, 10, 63); err == nil {
		return whole(n)
	}
	if len(digits) > maxBits/3 {
		refuse("a numeral has more than %d digits", maxBits/3)
	}
	n, ok := new(big.Int).SetString(digits, 10)
	if !ok {
		refuse("%s is not a number", digits)
	}
	return rational(new(big.Rat).SetInt(n))
}

func (m *meter) powerOfTen(exponent int) Scalar {
	if max(exponent, -exponent) > 18 {
		return m.integerPower(whole(10), int64(exponent))
	}
	power := int64(1)
	for range max(exponent, -exponent) {
		power *= 10
	}
	if exponent < 0 {
		return ratio(1, power)
	}
	return whole(power)
}

// unit is the place value of a numeral's last digit.
func (e *evaluator) unit(token int) Scalar {
	_, exponent := digitsOf(e.Tokens[token].Key)
	return e.powerOfTen(exponent)
}

func (e *evaluator) repeating(n *tex.Node) Scalar {
	period := n.Args[1].From
	nines := e.sub(e.powerOfTen(len(e.Tokens[period].Key)), whole(1))
	s := e.add(e.literal(n.From), e.mul(e.div(e.literal(period), nines), e.unit(n.From)))
	s.Radius = 0
	return s
}

// A Figure is a number that is simply written down, such as -0.60, 25% or
// 3.2×10⁻⁴, and so has a last digit to which it may be rounded.
type Figure struct {
	Token    int       // its digits
	Sign     int       // the token of its minus sign, or -1
	Power    *tex.Node // the -4 of 10⁻⁴, if it has one
	Scale    Scalar    // what the digits are multiplied by
	Unit     Scalar    // the place value of the last digit, scaled
	Half     Scalar    // half of that
	Unending bool      // dots follow it
}

// CoarselyFits reports whether a value so far off would print as the figure, were
// the figure's trailing zeros mere rounding, and how many of those it has.
func (f Figure) CoarselyFits(tokens []tex.Token, distance float64) (zeros int, ok bool) {
	t := &tokens[f.Token]
	zeros = len(t.Key) - len(strings.TrimRight(t.Key, "0"))
	return zeros, t.IsInteger() && zeros < len(t.Key) && distance <= f.Half.Float*math.Pow10(zeros)
}

// Figure returns n as a Figure, if it is one.
func (env Env) Figure(n *tex.Node) (f Figure, ok bool) {
	e := evaluator{Env: env}
	defer func() {
		if cause := recover(); cause != nil {
			if _, refused := cause.(*Error); !refused {
				panic(cause)
			}
			ok = false
		}
	}()
	f = Figure{Sign: -1, Scale: whole(1)}
	for ; n.Op != tex.Literal; n = n.Args[0] {
		switch {
		case n.Op == tex.Negative && f.Sign < 0:
			f.Sign = n.From
		case n.Op == tex.Percent || n.Op == tex.Scaled || n.Op == tex.Degrees:
			f.Scale = e.mul(f.Scale, e.markScale(n))
		case n.Op == tex.Unending:
			f.Unending = true
		case n.Op == tex.Product && len(n.Args) == 2 && n.Joins[0] < tex.Slash && e.exponentOfTen(n.Args[1]) != nil:
			f.Scale, f.Power = e.mul(f.Scale, e.scalar(n.Args[1])), e.exponentOfTen(n.Args[1])
		case n.Op != tex.Group && n.Op != tex.Measure:
			return f, false
		}
	}
	if strings.Contains(e.Tokens[n.From].Key, "/") {
		return f, false
	}
	f.Token, f.Unit = n.From, e.mul(e.unit(n.From), f.Scale)
	f.Half = e.mul(f.Unit, ratio(1, 2))
	return f, true
}

// exponentOfTen returns the exponent of n if n is 10 to a plain whole power, or nil.
func (e *evaluator) exponentOfTen(n *tex.Node) *tex.Node {
	if n.Op == tex.Measure {
		n = n.Args[0]
	}
	if n.Op != tex.Power || n.Args[0].Op != tex.Literal || e.Tokens[n.Args[0].From].Key != "10" {
		return nil
	}
	exponent := n.Args[1].Bare()
	digits := exponent
	if digits.Op == tex.Negative {
		digits = digits.Args[0]
	}
	if digits.Op != tex.Literal || !e.Tokens[digits.From].IsInteger() {
		return nil
	}
	return exponent
}
