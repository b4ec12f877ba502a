package eval

import (
	"iter"
	"math/bits"
)

// Reading is a set of departures from the usual meaning of notation that has more than one.
type Reading uint16

const (
	LeftToRight   Reading = 1 << iota // 1/2(4) is 2
	Thousands                         // (4,200) is one number
	MixedAsTimes                      // 2\frac12 is 1
	InDegrees                         // \sin 30 is 1/2
	CommonLog                         // \log 100 is 2
	BinaryLog                         // \log 8 is 3
	Choose                            // a column of two numbers is a binomial coefficient
	BinomAsColumn                     // and the reverse
	Entrywise                         // a product of two vectors is taken entry by entry
	PercentAsMark                     // 25% is 25
	DegreeAsMark                      // 30° is 30
	Scientific                        // 6/2×10³ divides by 2000
	SchoolPi                          // π is 3.14
)

// Alternatives yields the readings that depart in one or two of the ways in r.
func (r Reading) Alternatives() iter.Seq[Reading] {
	return func(yield func(Reading) bool) {
		for subset := r; subset != 0; subset = (subset - 1) & r {
			if bits.OnesCount16(uint16(subset)) <= 2 && !yield(subset) {
				return
			}
		}
	}
}
