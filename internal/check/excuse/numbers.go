package excuse

import (
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/measure"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/math/unit"
)

// numbers covers links that are no calculation, or only a rough one.
var numbers = []excuse{
	{name: "constant-as-name", reach: scope.Exercise, reason: "its e or π may name a variable", test: constantAsName, loose: true},
	inFormula("not-a-vector", "its brackets may not hold a vector", notAVector),
	inFormula("row-as-column", "it writes one vector as a row and as a column", rowAsColumn),
	{name: "plain-numbers", reach: scope.Sentence, reason: "it equates two plain numbers", test: plainNumbers},
	{name: "whole-count", reach: scope.Sentence, reason: "it is rounded to a whole number on purpose", test: wholeCount},
	{name: "named-method", reach: scope.Exercise, reason: "its ≈ may come from a method of approximation", test: namedMethod},
	{name: "rough-approximation", reach: scope.Sentence, reason: "its ≈ may be meant loosely", test: roughApproximation},
	{name: "hedged", reach: scope.Sentence, reason: "the words after it say that it is rough", test: func(l *check.Link, words scope.Words) bool {
		left, right := l.FirstDifference()
		return l.Index+1 == len(l.Chain) && near(left, right, 1.01) && words.After.TrimStart(comma).StartsWith(hedge)
	}},
}

var (
	piAsName = scope.PhrasesOf(`\hat \pi, \pi(1), \pi(2), \pi = 0*, \pi = .*, \pi < 1, \pi \le 1, \pi \leq 1, π = 0*`)
	method   = scope.PhrasesOf(`linear approximation, line approximation, quadratic approximation, this approximation, the approximation, our approximation, trapezoid*, midpoint, simpson*, stirling*, taylor, maclaurin, lineariz*, linearis*,
		s method, riemann sum, partial sum, differentials, rule of thumb`)
	estimate = scope.PhrasesOf(`estimat*, rough*, ballpark, order of magnitude, envelope, crude*`)
	hedge    = scope.PhrasesOf(`or so, or thereabouts, more or less, give or take`)
	comma    = scope.Phrases{" , "}
	mapScale = scope.PhrasesOf(`scale, map, drawing, model, represent*, graph, axis, working, workday, work day, work week`)

	toNearest = scope.PhrasesOf(`nearest, rounded, rounding, rounds, round to, whole number`)
	upwards   = scope.PhrasesOf(`round up, rounded up, rounding up, rounds up, round it up, ceiling, need*, requir*, at least, minimum, sample size`)
	downwards = scope.PhrasesOf(`round down, rounded down, rounding down, rounds down, floor, truncat*, at most, maximum, full, whole, complete,
		fit, fits, afford, integer division, integer part, quotient, remainder, left over`)
)

// near reports whether a and b have one sign, and neither is more than factor times the other.
func near(a, b, factor float64) bool { return a/b <= factor && a/b >= 1/factor }

// constantAsName covers π = 0.3, and e for an error.
func constantAsName(l *check.Link, words scope.Words) bool {
	left, right := l.FirstDifference()
	if near(left, right, 1.05) || l.IsApproximate() && near(left, right, 1.3) { // a variable would not come so close
		return false
	}
	for _, side := range l.Sides() {
		root, raised := side.Root.Bare(), map[*tex.Node]bool{}
		if root.IsConstant() || root.Any(func(n *tex.Node) bool {
			if n.Op == tex.Power {
				raised[n.Args[0]] = true
			} else if n.Op == tex.Call && len(n.Args) > 1 {
				raised[n.Args[1]] = true // the base of a logarithm
			}
			return n.IsConstant() && (n.Name == "e" && !raised[n] && !l.IsApproximate() && !l.AnyNode(isTranscendental) ||
				root.Op == tex.Apply && n == root.Args[0] && root.Args[1].Bare().Op == tex.Literal ||
				n.Name == "π" && words.Mention(piAsName) || root.Op == tex.Sum && isComplement(l, root, n))
		}) {
			return true
		}
	}
	return false
}

// isTranscendental recognises the company in which e is Euler's number.
func isTranscendental(n *tex.Node) bool {
	return n.Op == tex.Call || n.Op == tex.Symbol && n.Name == "π" || n.Op == tex.Power && n.Args[0].IsConstant()
}

// isComplement recognises 1 - π = 0.7, of a probability.
func isComplement(l *check.Link, sum, constant *tex.Node) bool {
	_, right := l.FirstDifference()
	return len(sum.Args) == 2 && sum.Args[1] == constant && sum.Joins[0] == tex.Minus && valueOf(l, sum.Args[0]) == 1 && right > 0
}

// notAVector covers (12, 18) = 6, but not a matrix in brackets where the bars of a determinant belong.
func notAVector(l *check.Link) bool {
	a, b := l.Values[0].Shape(), l.Values[1].Shape()
	isDeterminant := a.Len() == 1 && b.Rows == b.Cols || b.Len() == 1 && a.Rows == a.Cols
	return l.Mismatched && !isDeterminant && (a.Len() == 1 || b.Len() == 1 || (a.List || b.List) && l.Left.Root.Bare().Op != tex.Sum)
}

func rowAsColumn(l *check.Link) bool {
	return l.Mismatched && l.Values[0].Len() == l.Values[1].Len() && l.Values[0].IsVector()
}

// plainNumbers covers 0 = 1 in a proof, and "1 = strongly agree, 100% = 250".
// Two plain numbers are compared only if one is put forward as the other, rounded or written another way.
func plainNumbers(l *check.Link, words scope.Words) bool {
	for _, side := range l.Sides() {
		for _, entry := range side.Root.Entries() {
			if _, ok := l.Env().Plain(entry); !ok || l.Reading&eval.Choose != 0 {
				return false
			}
		}
	}
	a, isScalar := l.Plain(l.Left)
	b, _ := l.Plain(l.Right)
	if l.Mismatched || !isScalar {
		return !l.IsApproximate() && !l.Mismatched
	}
	left, right := l.FirstDifference()
	tokens := l.Passage.Tokens
	sameDigits := near(left, right*math.Pow(10, math.Round(math.Log10(left/right))), 1.25)
	if units := measure.Reconcile(tokens, l.Left, l.Right); units.Converted {
		return words.Mention(mapScale) || tokens[a.Token].Key == "1" && !sameDigits && !near(left, right, 3) // 1 cm = 5 km
	} else if units.Unconverted || units.Sides[0].Written != units.Sides[1].Written && !sameDigits {
		return true
	}
	switch isPercent := l.Left.Root.Has(tex.Percent); {
	case a.Power != nil || b.Power != nil: // unless a unit is set off after a gap
		return sameDigits && l.Right.To+1 < len(tokens) && tokens[l.Right.To].Kind == tex.Gap && unit.Known(tokens[l.Right.To+1].Key)
	case a.Scale.Float() == b.Scale.Float():
		return !near(left, right, 1.25) && (!l.IsApproximate() || min(len(tokens[a.Token].Key), len(tokens[b.Token].Key)) < 3) ||
			a.Unit.Float() == b.Unit.Float() && (!l.IsApproximate() || near(left, right, 1.25))
	case l.Right.Root.Has(tex.Percent) && !tokens[a.Token].IsInteger() && math.Abs(left) < 1,
		isPercent && !tokens[b.Token].IsInteger() && math.Abs(right) < 1 && tokens[a.Token].Key != "1" && l.Right.Root.Op == tex.Literal:
		return false // a proportion and its percentage
	case tokens[a.Token].IsInteger() && !isPercent && l.Right.Root.Has(tex.Percent): // a key: 2 = 25% of days
		return true
	}
	return !sameDigits
}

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
	return l.IsApproximate() && isFunctionValue && l.Index == 1 && l.Left.To-l.Left.From <= maxFunctionValue && near(left, right, 1.1) && words.Mention(method)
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
