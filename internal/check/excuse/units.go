package excuse

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/math/tex"
)

var units = []excuse{inFormula("other-unit", "its sides may be in different units", otherUnit)}

// conversions are the ratios between common units, other than powers of ten.
var conversions = []float64{60, 3600, 24, 7, 12, 52, 365, 3, 36, 5280, 16, 8, 1024, 1 << 20, 1 << 30, 1 << 40, 8 << 10, 8 << 20, 180 / math.Pi, 3.6}

// otherUnit covers 1 m + 20 cm = 120 cm, 90 × 2 = 3 hours, and 3 × 25 = $0.75.
func otherUnit(l *check.Link) bool {
	left, leftMixes := unitsOf(l.Left.Root)
	right, rightMixes := unitsOf(l.Right.Root)
	if word := l.Right.Word; word != nil && tex.IsUnit(word) {
		right = append(right, strings.ToLower(word.Key))
	}
	if leftMixes || rightMixes || left != nil && slices.ContainsFunc(right, func(unit string) bool { return !slices.Contains(left, unit) }) {
		return true
	}
	a, b := l.FirstDifference()
	ratio, precision := max(a/b, b/a), 1.001
	if len(l.Differing) > 0 {
		precision += l.Allowed[l.Differing[0]] / math.Abs(b)
	}
	// A factor of ten is a misprint more often than a change of unit.
	metric := near(ratio, math.Pow(10, max(2, math.Round(math.Log10(ratio)))), precision)
	switch {
	case left == nil && right == nil:
		if metric && (hasSign(l, l.Right, "$") && !hasSign(l, l.Left, "$") || l.Left.Root.Has(tex.Scaled) != l.Right.Root.Has(tex.Scaled)) {
			return true
		}
	case metric || slices.ContainsFunc(conversions, func(c float64) bool { return near(ratio, c, precision) }):
		return true
	}
	return false
}

func hasSign(l *check.Link, side *tex.Side, sign string) bool {
	return slices.ContainsFunc(l.Passage.Tokens[side.From:side.To], func(t tex.Token) bool { return t.Is(sign) })
}

// unitsOf returns the words in a side's units, and whether it adds amounts in different ones.
func unitsOf(root *tex.Node) (words []string, mixes bool) {
	adds, first, varied := false, "", false
	root.Any(func(n *tex.Node) bool {
		if n.Op == tex.Sum { // in 2 weeks + 3, the 3 is in some other unit
			adds, varied = true, varied || n.Args[0].Has(tex.Measure) && !n.Args[len(n.Args)-1].Has(tex.Measure)
		}
		if n.Op == tex.Measure {
			if first == "" {
				first = n.Name
			}
			varied = varied || n.Name != first
			words = append(words, strings.FieldsFunc(n.Name, func(r rune) bool { return !unicode.IsLetter(r) })...)
		}
		return false
	})
	slices.Sort(words)
	return slices.Compact(words), adds && varied
}
