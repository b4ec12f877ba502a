package number

import (
	"fmt"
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

// Text writes v for a reader: whole numbers in full, others to the given number of significant digits.
func (v Value) Text(digits int) string {
	switch {
	case v.IsInteger() && math.Abs(v.re) < 1e40:
		return v.fraction().num.String()
	case v.large() != nil && (math.IsInf(v.re, 0) || v.re == 0):
		return v.large().text(digits)
	case !v.IsExact() && v.MayBeZero():
		return "0"
	case v.IsReal():
		return Format(v.re, digits)
	}
	imaginary := Format(v.im, digits) + "i"
	if math.Abs(v.re) <= v.noise {
		return imaginary
	}
	return Format(v.re, digits) + strings.Replace(" + "+imaginary, "+ -", "- ", 1)
}

// text writes a fraction that is beyond the range of a float.
func (f fraction) text(digits int) string {
	// Bringing it into range first is far quicker than writing out all its digits.
	shift := int64(float64(f.num.BitLen()-f.den.BitLen()) * math.Log10(2))
	scale := fraction{new(big.Int).Exp(big.NewInt(10), big.NewInt(max(shift, -shift)), nil), one}
	if shift > 0 {
		scale = scale.inverse()
	}
	x, _ := f.times(scale).float(53).Float64()
	mantissa, written, _ := strings.Cut(strconv.FormatFloat(Round(x, digits), 'e', -1, 64), "e")
	exponent, _ := strconv.ParseInt(written, 10, 64)
	return fmt.Sprintf("%se%+d", mantissa, exponent+shift)
}

// MaxShown is the most entries of an array that are written out.
const MaxShown = 16

// Text writes a for a reader, or its shape if it is large.
func (a Array) Text(digits int) string {
	if a.Len() == 1 {
		return a.At(0).Text(digits)
	}
	if a.Len() > MaxShown {
		return a.Shape().String()
	}
	var b strings.Builder
	for i := range a.Len() {
		switch {
		case i == 0:
			b.WriteString("(")
		case i%a.Shape().Cols == 0:
			b.WriteString("; ")
		default:
			b.WriteString(", ")
		}
		b.WriteString(a.At(i).Text(digits))
	}
	return b.String() + ")"
}
