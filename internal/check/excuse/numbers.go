package excuse

import (
	"math"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/measure"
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
	mapScale = scope.PhrasesOf(`scale, map, drawing, model, represent*, graph, axis, working, workday, work day, work week`)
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
