package compare

import (
	"math"

	"github.com/reckon/reckon/internal/math/number"
)

// Digits returns how many significant digits show that two values differ, with some to spare.
func Digits(a, b number.Array) int {
	const least, most = 6, 15
	digits := least
	for i := 0; i < a.Len() && a.Shape().Fits(b.Shape()); i++ {
		x, y := a.At(i), b.At(i)
		if needed := math.Log10(max(x.Size(), y.Size())/min(number.Distance(x, y).Float(), 1)) + 3; needed > least && !(Tolerance{}).Accepts(x, y) {
			digits = max(digits, int(min(needed, most)))
		}
	}
	return digits
}

// Texts writes two values with enough digits to differ.
func Texts(a, b number.Array) (string, string) {
	digits := Digits(a, b)
	return a.Text(digits), b.Text(digits)
}
