package excuse

import (
	"math"
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/math/measure"
	"github.com/reckon/reckon/internal/math/tex"
)

var units = []excuse{inFormula("other-unit", "its sides may be in different units", otherUnit)}

// otherUnit covers a link whose units could not be converted, as in 2 dimes + 3 = 23, or are
// not all written, as in 90 × 2 = 3 hours and 3 × 25 = $0.75. There the sides must differ by a factor that the unit explains.
func otherUnit(l *check.Link) bool {
	plan := measure.Reconcile(l.Passage.Tokens, l.Left, l.Right)
	a, b := plan.Sides[0], plan.Sides[1]
	switch {
	case l.Mismatched || plan.Converted:
		return false
	case plan.Unconverted && (a.Mixed || b.Mixed || a.Unknown && !a.Shares(b.Unit)), a.Unclear && !b.Written:
		return true
	}
	left, right := l.FirstDifference()
	explains := func(factor float64) bool {
		return factor != 1 && (printsAs(l, left*factor) || printsAs(l, left/factor))
	}
	// A factor of ten is a misprint more often than a change of unit.
	byPowerOfTen := func(step float64) bool {
		exponent := math.Round(math.Abs(math.Log10(left/right))/step) * step
		return exponent > 1 && explains(math.Pow(10, exponent))
	}
	isPrice := func(side *tex.Side) bool {
		return slices.ContainsFunc(l.Tokens(side), func(t tex.Token) bool { return t.Is("$") })
	}
	switch {
	case isPrice(l.Right) && !isPrice(l.Left) && printsAs(l, left/100), // from cents
		l.Left.Root.Has(tex.Scaled) != l.Right.Root.Has(tex.Scaled) && byPowerOfTen(3) && min(valueOf(l, l.Left.Root), right) < 1e6: // 1200 + 300 = 1.5 billion
		return true
	case a.Written == b.Written && !plan.Unconverted:
		return false
	}
	return slices.ContainsFunc(plan.Sides[:], func(u measure.Units) bool {
		return u.Written && (slices.ContainsFunc(u.Ratios(), explains) || u.IsMetric() && byPowerOfTen(1))
	})
}
