package numeric

import (
	"math"
	"math/cmplx"

	"github.com/reckon/reckon/internal/math/number"
)

// Partial sums are extrapolated at multiples of 12 terms, so that signs with a short period leave them smooth.
var partialSums = [...]int64{12, 24, 36, 48, 72, 96, 144, 192, 288}

// stretch is how many terms are looked at together, since some may be zero.
const stretch = 6

// Series estimates the sum of term(k) for every whole k from first on.
func Series(term Function, first int64) number.Value {
	var sum estimate
	var whole, roots tableau
	var largest, recent, earlier float64 // the sizes of terms: of all, and of the last two stretches
	next := 0
	for count := int64(1); next < len(partialSums); count++ {
		y := term(number.Int(first + count - 1)).Inexact()
		sum.value += y.Complex()
		sum.err += y.Noise() + 0x1p-52*cmplx.Abs(sum.value)
		if recent = max(recent, y.Size()); count%stretch != 0 {
			continue
		}
		if largest = max(largest, recent); recent <= earlier/3 && recent <= 1e-9*largest && largest > 0 { // the tail is geometric, and tiny
			sum.err += recent
			return sum.bounded()
		}
		if count >= 48 && recent >= earlier && largest > 0 {
			break
		}
		if count == partialSums[next] {
			partial := number.Complex(sum.value).Widened(sum.err)
			whole.add(1/float64(count), partial)
			roots.add(1/math.Sqrt(float64(count)), partial)
			if next++; next > 4 && whole.best.within(1e-8, 0) && recent < earlier {
				return whole.best.bounded()
			}
		}
		recent, earlier = 0, recent
	}
	for _, t := range [...]*tableau{&whole, &roots} {
		if next == len(partialSums) && t.best.within(2e-6, 0) {
			return t.best.bounded()
		}
	}
	number.Refuse("its series diverges, or cannot be estimated well enough")
	return number.Value{}
}
