package eval

import (
	"math"
	"strings"

	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// A Plain is a number that is simply written down, such as -0.60, 25% or
// 3.2×10⁻⁴, and so has a last digit to which it may be rounded.
type Plain struct {
	Token    int          // its digits
	Sign     int          // the token of its minus sign, or -1
	Power    *tex.Node    // the -4 of 10⁻⁴, if it has one
	Scale    number.Value // what the digits are multiplied by
	Unit     number.Value // the place value of the last digit, scaled
	Half     number.Value // half of that
	Unending bool         // dots follow it
}

// CoarselyFits reports whether a value so far off would print as the number, were
// its trailing zeros mere rounding, and how many of those it has.
func (f Plain) CoarselyFits(tokens []tex.Token, distance float64) (zeros int, ok bool) {
	t := &tokens[f.Token]
	zeros = len(t.Key) - len(strings.TrimRight(t.Key, "0"))
	return zeros, t.IsInteger() && zeros < len(t.Key) && distance <= f.Half.Float()*math.Pow10(zeros)
}

// Plain returns n as a plainly written number, if it is one.
func (env Env) Plain(n *tex.Node) (f Plain, ok bool) {
	e := evaluator{Env: env}
	err := number.Try(func() { f, ok = e.plain(n) })
	return f, ok && err == nil
}

func (e *evaluator) plain(n *tex.Node) (f Plain, ok bool) {
	f = Plain{Sign: -1, Scale: number.Int(1)}
	for ; n.Op != tex.Literal; n = n.Args[0] {
		switch {
		case n.Op == tex.Negative && f.Sign < 0:
			f.Sign = n.From
		case n.Op == tex.Percent || n.Op == tex.Scaled || n.Op == tex.Degrees:
			f.Scale = e.Mul(f.Scale, e.markScale(n))
		case n.Op == tex.Unending:
			f.Unending = true
		case n.Op == tex.Product && len(n.Args) == 2 && n.Joins[0] < tex.Slash && e.exponentOfTen(n.Args[1]) != nil:
			f.Scale, f.Power = e.Mul(f.Scale, e.scalar(n.Args[1])), e.exponentOfTen(n.Args[1])
		case n.Op != tex.Group && n.Op != tex.Measure:
			return f, false
		}
	}
	if strings.Contains(e.Tokens[n.From].Key, "/") {
		return f, false
	}
	f.Token, f.Unit = n.From, e.Mul(e.unit(n.From), f.Scale)
	f.Half = e.Mul(f.Unit, number.Ratio(1, 2))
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
