package printed

import (
	"math"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// A Number is one that is simply written down, with its sign, power of ten and percent sign.
type Number struct {
	From, To int     // its tokens
	Digits   int     // the token of its numeral
	Value    float64 // 25 for 25%
	Half     float64 // half a unit in its last place
	Whole    bool    // it has no decimals, and no scale such as "million"
	Percent  bool
}

// Range returns the values that round to n.
func (n Number) Range() Range { return Range{n.Value - n.Half, n.Value + n.Half} }

// Number reads the number that starts at i, or after the layout there.
func (t Text) Number(i int) (n Number, ok bool) {
	n.From = t.Next(i)
	n.Digits = n.From
	for n.Digits < n.From+2 && t.At(n.Digits).IsOneOf("-+$") {
		n.Digits++
	}
	if !t.At(n.Digits).IsQuantity() {
		return n, false
	}
	n.To = t.skipScale(n.Digits + 1)
	side := tex.Side{From: n.From, To: n.To}
	side.Parse(t.Tokens)
	plain, ok := t.Env.Plain(side.Root)
	value, err := t.Env.Evaluate(side.Root)
	if !ok || err != nil {
		return n, false
	}
	n.Value, n.Half, n.Whole = value.At(0).Float(), plain.Half.Float(), t.At(n.Digits).IsInteger() && n.To == n.Digits+1
	n.To, n.Percent = t.Match(n.To, "%", "percent", "per cent")
	return n, !math.IsInf(n.Value, 0)
}

// skipScale passes over a word such as "million", or a power of ten.
func (t Text) skipScale(i int) int {
	if tex.Scale(t.At(i)) > 0 {
		return i + 1
	}
	if !t.At(i).IsOneOf("×·*") || t.At(i+1).Key != "10" || !t.At(i+2).Is("^") {
		return i
	}
	switch exponent := i + 3; {
	case t.At(exponent).Is("-") && t.At(exponent+1).IsInteger():
		return exponent + 2
	case t.At(exponent).IsInteger():
		return exponent + 1
	default:
		return max(i, t.Partner(exponent)+1)
	}
}

// NumberBefore reads the number that ends just before i.
func (t Text) NumberBefore(i int) (n Number, ok bool) {
	const longest = 10 // -1.5×10^{-3}%
	last := t.Previous(i)
	for from := max(last-longest, 0); from <= last; from++ {
		if first := t.At(from); !first.IsQuantity() && !first.Is("$") && !t.isSign(from) {
			continue
		}
		if n, ok = t.Number(from); ok && t.Previous(n.To) == last {
			return n, true
		}
	}
	return n, false
}

// isSign tells the sign of a number from a hyphen, a dash or a subtraction.
func (t Text) isSign(i int) bool {
	before := t.At(i - 1)
	return t.At(i).IsOneOf("-+") && !t.At(i+1).Spaced && before.Kind != tex.Number && !before.IsOneOf("%)") && (t.At(i).Spaced || before.Kind != tex.Word)
}

// Starts reports whether nothing before the i-th token is part of the amount that starts there.
func (t Text) Starts(i int) bool {
	before, first := t.At(i-1), t.At(i)
	switch {
	case before.IsOperator(), before.Kind == tex.Function, before.Is("_"), before.Key == "√":
		return false
	case before.Kind == tex.Number: // 1 000
		return first.Spaced && len(first.Key) != 3
	case before.IsOneOf(",:.") && !first.Spaced: // 0,5
		return t.At(i-2).Kind != tex.Number
	}
	return first.Spaced || before.Kind != tex.Letter && before.Kind != tex.Word
}

// Ends reports whether nothing from the i-th token on is part of the amount that ends there.
func (t Text) Ends(i int) bool {
	after, later := t.At(i), t.At(i+1)
	switch {
	case after.Is("-"):
		return later.Kind == tex.Word && len(later.Key) > 2 && after.Spaced
	case after.Is("*"): // it may mark a footnote
		return later.Kind != tex.Number
	case after.IsOperator(), after.Is("_"), after.Kind == tex.Number:
		return false
	case after.IsOneOf(",:"):
		return later.Spaced || later.Kind != tex.Number
	case after.Kind == tex.Letter, after.Kind == tex.Command, after.Kind == tex.Function, after.Kind == tex.Accent:
		return after.Span != t.At(i-1).Span
	}
	return after.Spaced || after.Kind != tex.Word
}

// Like writes a computed value as n is written, with some more digits.
func (n Number) Like(x float64, more int) string {
	decimals := int(math.Round(-math.Log10(2*n.Half))) + more
	text := number.Format(x, 3+more)
	if size := math.Abs(x); decimals <= 12 && size < 1e15 && (size >= n.Half/10 || size < 1e-12 && n.Half > 1e-9) {
		if text = strconv.FormatFloat(x, 'f', max(decimals, 0), 64); more > 0 && decimals > 0 {
			text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
		}
	}
	if n.Percent {
		return text + "%"
	}
	return text
}

// String writes n with the digits that it has.
func (n Number) String() string { return n.Like(n.Value, 0) }

// A Range is the values that a rounded amount may have.
type Range struct{ Lo, Hi float64 }

// Exactly returns the range of one value.
func Exactly(x float64) Range { return Range{x, x} }

// Meets reports whether two ranges share a value, but for the noise of floats.
func (r Range) Meets(s Range) bool {
	noise := 1e-13 * max(math.Abs(r.Lo), math.Abs(r.Hi))
	return r.Lo <= s.Hi+noise && s.Lo <= r.Hi+noise
}

// Plus returns the range of a sum.
func (r Range) Plus(s Range) Range { return Range{r.Lo + s.Lo, r.Hi + s.Hi} }

// Times returns the range of a product.
func (r Range) Times(s Range) Range {
	a, b, c, d := r.Lo*s.Lo, r.Lo*s.Hi, r.Hi*s.Lo, r.Hi*s.Hi
	return Range{min(a, b, c, d), max(a, b, c, d)}
}

// Over returns the range of a quotient, whose divisor must not reach zero.
func (r Range) Over(s Range) Range { return r.Times(Range{1 / s.Hi, 1 / s.Lo}) }

// Scaled returns the range of a multiple.
func (r Range) Scaled(factor float64) Range { return r.Times(Exactly(factor)) }

// Widened returns r with more room at each end.
func (r Range) Widened(room float64) Range { return Range{r.Lo - room, r.Hi + room} }
