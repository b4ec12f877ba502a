package excuse

import (
	"math"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/tex"
)

// numbers covers links that are no calculation, or only a rough one.
var numbers = []excuse{
	{name: "constant-as-name", reach: scope.Exercise, reason: "its e or π may name a variable", test: constantAsName, loose: true},
	inFormula("not-a-vector", "its brackets may not hold a vector", notAVector),
	inFormula("row-as-column", "it writes one vector as a row and as a column", rowAsColumn),
	inFormula("plain-numbers", "it equates two plain numbers", plainNumbers),
	{name: "named-method", reach: scope.Exercise, reason: "its ≈ may come from a method of approximation", test: namedMethod},
	inFormula("rough-approximation", "its ≈ may be meant loosely", roughApproximation),
}

var (
	piAsName = scope.PhrasesOf(`\hat \pi, 1 - \pi, \pi(1), \pi(2), \pi = 0*, \pi = .*, \pi < 1, \pi \le 1, \pi \leq 1, π = 0*`)
	method   = scope.PhrasesOf(`approximation, trapezoid*, midpoint, simpson*, stirling*, taylor, maclaurin, lineariz*, linearis*,
		s method, riemann sum, partial sum, differentials, rule of thumb`)
)

// near reports whether a and b have one sign, and neither is more than factor times the other.
func near(a, b, factor float64) bool { return a/b <= factor && a/b >= 1/factor }

// constantAsName covers π = 0.3, and e for an error.
func constantAsName(l *check.Link, words scope.Words) bool {
	left, right := l.FirstDifference()
	redefinesPi := func() bool {
		return (words.Before + scope.PhrasingOf(l.Passage.Brief(l.Chain[0].From, l.Right.To)) + words.After).Has(piAsName)
	}
	for _, side := range l.Sides() {
		root, raised := side.Root.Bare(), map[*tex.Node]bool{}
		if root.IsConstant() {
			if near(left, right, 1.05) {
				continue
			}
			return true
		}
		if root.Any(func(n *tex.Node) bool {
			if n.Op == tex.Power {
				raised[n.Args[0]] = true
			} else if n.Op == tex.Call && len(n.Args) > 1 {
				raised[n.Args[1]] = true // the base of a logarithm
			}
			return n.IsConstant() && (n.Name == "e" && !raised[n] || root.Op == tex.Apply || n.Name == "π" && redefinesPi())
		}) {
			return true
		}
	}
	return false
}

// notAVector covers (12, 18) = 6, but not a matrix in brackets where the bars of a determinant belong.
func notAVector(l *check.Link) bool {
	a, b := l.Values[0].Shape(), l.Values[1].Shape()
	isDeterminant := a.Len() == 1 && b.Rows == b.Cols || b.Len() == 1 && a.Rows == a.Cols
	return l.Mismatched && !isDeterminant && (a.Len() == 1 || b.Len() == 1 || a.List || b.List)
}

func rowAsColumn(l *check.Link) bool {
	return l.Mismatched && l.Values[0].Len() == l.Values[1].Len() && l.Values[0].IsVector()
}

// plainNumbers covers 0 = 1 in a proof, and "1 = strongly agree, 100% = 250".
// Two plain numbers are compared only if one looks like the other, rounded or rescaled.
func plainNumbers(l *check.Link) bool {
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
	rescaled := a.Scale.Float() != b.Scale.Float()
	if rescaled {
		right *= math.Pow(10, math.Round(math.Log10(left/right)))
	}
	return !near(left, right, 1.25) || a.Unit.Float() == b.Unit.Float() && !rescaled
}

func namedMethod(l *check.Link, words scope.Words) bool {
	left, right := l.FirstDifference()
	return l.IsApproximate() && near(left, right, 1.1) && words.Mention(method)
}

// roughApproximation covers 2.98π ≈ 3π, and 600.25 ≈ 601 for a count rounded up.
func roughApproximation(l *check.Link) bool {
	if !l.IsApproximate() || l.Mismatched {
		return false
	}
	left, right := l.FirstDifference()
	entries := l.Right.Root.Entries()
	printed, ok := l.Env().Plain(entries[min(l.Differing[0], len(entries)-1)])
	if !ok {
		return near(left, right, 3) || right == 0 || left == 0
	}
	digits := l.Passage.Tokens[printed.Token]
	significant := strings.Trim(strings.ReplaceAll(digits.Key, ".", ""), "0")
	coarse := len(significant) <= 1 || digits.IsInteger() && (len(significant) <= 2 && len(digits.Key) > 2 || strings.HasSuffix(significant, "5"))
	return coarse && (near(left, right, 1.3) || right == 0 && math.Abs(left) < 1) || digits.IsInteger() && math.Abs(left-right) < printed.Unit.Float()
}
