package eval

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// Digits is how many significant digits of a computed value people are shown.
// The digits beyond them differ between machines.
const Digits = 10

// Format writes x to the given number of significant digits, without trailing zeros.
func Format(x float64, digits int) string {
	if size := math.Abs(x); size != 0 && (size < 1e-9 || size >= 1e15) || math.IsNaN(x) {
		return strconv.FormatFloat(Round(x, digits), 'g', -1, 64)
	}
	return strconv.FormatFloat(Round(x, digits), 'f', -1, 64)
}

// Round returns x to the given number of significant digits, and -0 as 0.
func Round(x float64, digits int) float64 {
	if x == math.Trunc(x) && math.Abs(x) < 1e15 && digits >= Digits {
		return x + 0
	}
	// Rounding first to 13 digits settles ties such as 0.25 alike, whatever the noise.
	for _, n := range [2]int{max(13, digits), digits} {
		x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', n-1, 64), 64)
	}
	return x + 0
}

// Text writes s for a reader: whole numbers in full, others to the given number of significant digits.
func (s Scalar) Text(digits int) string {
	switch {
	case s.IsInteger() && math.Abs(s.Float) < 1e40:
		return s.Rat().Num().String()
	case s.big != nil && (math.IsInf(s.Float, 0) || s.Float == 0):
		return new(big.Float).SetPrec(64).SetRat(s.big).Text('g', digits)
	case !s.Exact() && math.Abs(s.Float) <= s.Radius:
		return "0"
	}
	return Format(s.Float, digits)
}

// Text writes v for a reader, or its shape if it is large.
func (v Value) Text(digits int) string {
	if v.Len() == 1 {
		return v.Entries[0].Text(digits)
	}
	if v.Len() > 16 {
		return v.Shape.String()
	}
	var b strings.Builder
	for i, s := range v.Entries {
		switch {
		case i == 0:
			b.WriteString("(")
		case i%v.Cols == 0:
			b.WriteString("; ")
		default:
			b.WriteString(", ")
		}
		b.WriteString(s.Text(digits))
	}
	return b.String() + ")"
}
