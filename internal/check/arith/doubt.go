package arith

import (
	"math"
	"strings"

	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// doubt says why a link that does not hold may still be what the author meant.
// Each reason is a kind of false alarm that real books raise.
func (l *Link) doubt() string {
	if silence := l.Silence(); silence != nil {
		return "a comment silences it: " + silence.Reason
	}
	for _, side := range l.sides() {
		if side.Cut != "" {
			return side.Cut
		}
		doubt := ""
		side.Root.Any(func(n *tex.Node) bool { doubt = n.Doubt; return doubt != "" })
		if doubt != "" {
			return doubt
		}
	}
	doubts := []func() string{l.constantAsName, l.otherShape, l.noArithmetic, l.looseApproximation,
		l.otherUnit, l.otherOperator, l.otherNumberSystem, l.shapeArithmetic, l.falseOnPurpose}
	if l.Verdict == result.Loose {
		doubts = doubts[:1]
	}
	for _, doubt := range doubts {
		if reason := doubt(); reason != "" {
			return reason
		}
	}
	return ""
}

// scalars returns the values of the first entry that differs.
func (l *Link) scalars() (left, right float64) {
	if len(l.Differing) == 0 {
		return math.NaN(), math.NaN()
	}
	return l.Values[0].Entries[l.Differing[0]].Float, l.Values[1].Entries[l.Differing[0]].Float
}

// near reports whether a and b have one sign, and neither is more than factor times the other.
func near(a, b, factor float64) bool { return a/b <= factor && a/b >= 1/factor }

// constantAsName covers π = 0.3, and e for an error.
func (l *Link) constantAsName() string {
	left, right := l.scalars()
	for _, side := range l.sides() {
		root := side.Root.Bare()
		if root.IsConstant() {
			if near(left, right, 1.05) {
				continue
			}
			return root.Name + " may name a variable here"
		}
		name, raised := "", map[*tex.Node]bool{}
		root.Any(func(n *tex.Node) bool {
			if n.Op == tex.Power {
				raised[n.Args[0]] = true
			} else if n.Op == tex.Call && len(n.Args) > 1 {
				raised[n.Args[1]] = true // the base of a logarithm
			}
			if n.IsConstant() && (n.Name == "e" && !raised[n] || root.Op == tex.Apply || n.Name == "π" && l.redefinesPi()) {
				name = n.Name
			}
			return name != ""
		})
		if name != "" {
			return name + " may name a variable here"
		}
	}
	return ""
}

func (l *Link) otherShape() string {
	a, b := l.Values[0], l.Values[1]
	switch {
	case !l.Mismatched:
		return ""
	case a.Len() == 1 && b.Rows == b.Cols, b.Len() == 1 && a.Rows == a.Cols:
		return "" // brackets where the bars of a determinant belong
	case a.Len() == 1 || b.Len() == 1 || a.List || b.List:
		return "its brackets may not hold a vector"
	case a.Len() == b.Len() && min(a.Rows, a.Cols) == 1:
		return "it writes one vector as a row and as a column"
	}
	return ""
}

// figure returns a side as a plainly written number, if it is one.
func (l *Link) figure(side *tex.Side) (eval.Figure, bool) {
	return l.env().Figure(side.Root)
}

// noArithmetic covers 0 = 1 in a proof, and "1 = strongly agree, 100% = 250".
// Two plain numbers are compared only if one looks like the other, rounded or rescaled.
func (l *Link) noArithmetic() string {
	const reason = "it equates two plain numbers"
	env := l.env()
	for _, side := range l.sides() {
		for _, entry := range side.Root.Entries() {
			if _, ok := env.Figure(entry); !ok || l.reading&eval.Choose != 0 {
				return ""
			}
		}
	}
	a, isScalar := l.figure(l.Left)
	b, _ := l.figure(l.Right)
	if l.Mismatched || !isScalar {
		if l.approximate() || l.Mismatched {
			return ""
		}
		return reason
	}
	left, right := l.scalars()
	if a.Scale.Float != b.Scale.Float {
		right *= math.Pow(10, math.Round(math.Log10(left/right)))
	}
	if near(left, right, 1.25) && (a.Unit.Float != b.Unit.Float || a.Scale.Float != b.Scale.Float) {
		return ""
	}
	return reason
}

// looseApproximation covers 2.98π ≈ 3π, and 600.25 ≈ 601 for a count rounded up.
func (l *Link) looseApproximation() string {
	const reason = "its ≈ may be meant loosely"
	if !l.approximate() || l.Mismatched {
		return ""
	}
	left, right := l.scalars()
	if near(left, right, 1.1) && l.isNear(method) {
		return "its ≈ may come from a method of approximation"
	}
	entries := l.Right.Root.Entries()
	printed, ok := l.env().Figure(entries[min(l.Differing[0], len(entries)-1)])
	if !ok {
		if near(left, right, 3) || right == 0 || left == 0 {
			return reason
		}
		return ""
	}
	digits := l.Passage.Tokens[printed.Token]
	significant := strings.Trim(strings.ReplaceAll(digits.Key, ".", ""), "0")
	coarse := len(significant) <= 1 || digits.IsInteger() && (len(significant) <= 2 && len(digits.Key) > 2 || strings.HasSuffix(significant, "5"))
	if coarse && (near(left, right, 1.3) || right == 0 && math.Abs(left) < 1) || digits.IsInteger() && math.Abs(left-right) < printed.Unit.Float {
		return reason
	}
	return ""
}
