package eval

import (
	"math/bits"
)

// Reading is a set of departures from the usual meaning of notation that has more than one.
type Reading uint32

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

	// FirstFree and the bits above it are for callers that have readings of their own.
	FirstFree
)

// Kindest makes a trial in the usual reading of some notation, and then in each
// reading that departs from it in one or two of the ways that the trial says could
// matter. It returns the best outcome, and stops at one that is beyond bettering.
func Kindest[T any](try func(Reading) (outcome T, ambiguous Reading), better func(other, best T) bool, perfect func(T) bool) T {
	best, ambiguous := try(0)
	for r := ambiguous; r != 0 && !perfect(best); r = (r - 1) & ambiguous {
		if bits.OnesCount(uint(r)) > 2 {
			continue
		}
		if other, _ := try(r); better(other, best) {
			best = other
		}
	}
	return best
}
