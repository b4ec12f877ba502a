package excuse

import (
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

var (
	method = scope.PhrasesOf(`linear approximation, line approximation, quadratic approximation, this approximation, the approximation, our approximation,
		trapezoid*, midpoint, simpson*, stirling*, taylor, maclaurin, lineariz*, linearis*,
		s method, riemann sum, partial sum, differentials, rule of thumb`)
	estimate = scope.PhrasesOf(`estimat*, rough*, ballpark, order of magnitude, envelope, crude*`)
	hedge    = scope.PhrasesOf(`or so, or thereabouts, more or less, give or take`)
	comma    = scope.Phrases{" , "}

	toNearest = scope.PhrasesOf(`nearest, rounded, rounding, rounds, round to, whole number`)
	upwards   = scope.PhrasesOf(`round up, rounded up, rounding up, rounds up, round it up, ceiling, need*, requir*, at least, minimum, sample size`)
	downwards = scope.PhrasesOf(`round down, rounded down, rounding down, rounds down, floor, truncat*, at most, maximum, full, whole, complete,
		fit, fits, afford, integer division, integer part, quotient, remainder, left over`)
)

// wholeCount covers "we need 130/40 = 4 buses", and n = 600.25 ≈ 601, if the result is rounded the way that the text says.
func wholeCount(l *check.Link, words scope.Words) bool {
	left, right := l.FirstDifference()
	f, plain := l.Plain(l.Right)
	if !plain || f.Unit.Float() != 1 || !(math.Abs(left-right) < 1) {
		return false
	}
	_, leftIsPlain := l.Plain(l.Left)
	if math.Abs(left-right) <= 0.5 && (words.Mention(toNearest) || leftIsPlain && l.IsApproximate()) {
		return true
	}
	if a := l.Left.Root.Bare(); !l.IsApproximate() && a.Op != tex.Fraction && !slices.Contains(a.Joins, tex.Slash) && !slices.Contains(a.Joins, tex.Divided) {
		return false // across =, only a quotient is made a count
	}
	if right < left {
		return words.Mention(downwards)
	}
	name := l.Passage.Tokens[l.Chain[0].From].Key
	return words.Mention(upwards) || l.IsApproximate() && (name == "n" || name == "N")
}

// maxFunctionValue is the most tokens in a value such as \log(1+\frac1{20}).
const maxFunctionValue = 14

// namedMethod covers ln 2 ≈ 0.6970 by the trapezoid rule. Such a method approximates a function's value, and not a calculation with its own output.
func namedMethod(l *check.Link, words scope.Words) bool {
	left, right := l.FirstDifference()
	isFunctionValue := l.Left.Root.Any(func(n *tex.Node) bool {
		return n.Op == tex.Call || n.Op == tex.Root || n.Op == tex.Factorial || n.Op == tex.Power || n.IsConstant()
	})
	isFunctionValue = isFunctionValue && l.Index == 1 && l.Left.To-l.Left.From <= maxFunctionValue || l.Left.Root.Bare().Op == tex.Integral
	return l.IsApproximate() && isFunctionValue && near(left, right, 1.1) && words.Mention(method)
}

// roughApproximation covers 2.98π ≈ 3π, 2^{10} ≈ 1100 and 52! ≈ 10^{68}: a right side with too few digits to be a rounding.
func roughApproximation(l *check.Link, words scope.Words) bool {
	if !l.IsApproximate() || l.Mismatched {
		return false
	}
	left, right := l.FirstDifference()
	factor := 1.1
	if words.Mention(estimate) {
		factor = 1.5
	}
	entries := l.Right.Root.Entries()
	entry := entries[min(l.Differing[0], len(entries)-1)].Bare()
	printed, plain := l.Env().Plain(entry)
	isRound := func(t *tex.Token) bool { return len(strings.Trim(strings.ReplaceAll(t.Key, ".", ""), "0")) <= 1 }
	switch {
	case entry.Op == tex.Power && valueOf(l, entry.Args[0]) == 10:
		var ratio float64 // of numbers that may be beyond a float
		_ = number.Try(func() {
			ratio = new(number.Meter).Div(l.Values[0].At(l.Differing[0]), l.Values[1].At(l.Differing[0])).Float()
		})
		return 0.3 < ratio && ratio < 10
	case right == 0 || left == 0:
		return math.Abs(left-right) < 0.1
	case !plain && !slices.ContainsFunc(l.Tokens(l.Right), func(t tex.Token) bool { return t.IsQuantity() && !isRound(&t) }):
		return near(left, right, 2) // 14 × 14 ≈ 10 × 10
	case !plain:
		return near(left, right, max(factor, 1.25))
	}
	digits := &l.Passage.Tokens[printed.Token]
	significant := strings.TrimRight(digits.Key, "0")
	if _, both := l.Plain(l.Left); both && isRound(digits) && !digits.IsInteger() && strings.HasSuffix(digits.Key, "5") {
		factor = max(factor, 1.25) // 0.43 ≈ 0.5
	}
	hasZeros := digits.IsInteger() && len(significant) < len(digits.Key) && len(significant) <= 2
	isCoarse := hasZeros || factor > 1.1 && (isRound(digits) || digits.IsInteger() && strings.HasSuffix(significant, "5"))
	return isCoarse && near(left, right, factor)
}
