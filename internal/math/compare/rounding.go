package compare

import "github.com/reckon/reckon/internal/math/number"

// Rounding returns how far a printed number may be from want if it is want rounded: half a unit in its
// last place. A one-digit whole number says so little that it must also be within a tenth of want,
// so 5 stands for 5.4, but 1 does not for 0.75, nor 0 for 0.4. Numeral is its digits, without a sign.
func Rounding(numeral string, half, want number.Value) number.Value {
	if tenth := want.Size() / 10; IsOneDigit(numeral) && tenth < half.Float() {
		return number.Float(tenth * (1 + relativeNoise))
	}
	return half
}

// IsOneDigit reports whether a numeral is a whole number below ten.
func IsOneDigit(numeral string) bool { return len(numeral) == 1 }
