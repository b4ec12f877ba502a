package arith

import (
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/eval"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/tex"
)

// doubt says why a link that does not hold may still be what the author meant.
// Each reason is a kind of false alarm that real books raise.
func (l *Link) doubt() string {
	if silence := l.Silence(); silence != nil {
		return "a comment silences it: " + silence.Reason
	}
	for _, side := range [2]*tex.Side{l.Left, l.Right} {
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
		l.otherUnit, l.otherOperator, l.otherNumberSystem, l.falseOnPurpose}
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
	for _, side := range [2]*tex.Side{l.Left, l.Right} {
		root := side.Root.Bare()
		if root.IsConstant() {
			if near(left, right, 1.02) {
				continue
			}
			return root.Name + " may name a variable here"
		}
		name, raised := "", map[*tex.Node]bool{}
		root.Any(func(n *tex.Node) bool {
			if n.Op == tex.Power {
				raised[n.Args[0]] = true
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
	return eval.Env{Tokens: l.Passage.Tokens}.Figure(side.Root)
}

// noArithmetic covers 0 = 1 in a proof, and "1 = strongly agree, 100% = 250".
// Two plain numbers are compared only if one looks like the other, rounded or rescaled.
func (l *Link) noArithmetic() string {
	const reason = "it equates two plain numbers"
	env := eval.Env{Tokens: l.Passage.Tokens}
	for _, side := range [2]*tex.Side{l.Left, l.Right} {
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
	entries := l.Right.Root.Entries()
	printed, ok := eval.Env{Tokens: l.Passage.Tokens}.Figure(entries[min(l.Differing[0], len(entries)-1)])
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

var (
	unitWords = tex.Words(`percent per percentage cents cent pence dollars k m b bn thousands millions billions
		ms s sec seconds second min minutes minute h hr hours hour days day weeks week months month years year
		mm cm km meters metres meter metre inches inch feet foot ft yards miles mile mg g kg grams kilograms pounds lb
		ounces oz tons tonnes ml l liters litres gallons bits bytes kb mb gb tb kib mib gib hz khz mhz ghz kw mw kwh kj
		degrees radians rad ppm`)
	conversions = []float64{60, 3600, 24, 7, 12, 52, 365, 3, 36, 5280, 16, 8, 1024, 1 << 20, 1 << 30, 1 << 40, 8 << 10, 8 << 20, 180 / math.Pi}
)

// otherUnit covers 1 m = 100 cm, and 90 × 2 = 3 hours.
func (l *Link) otherUnit() string {
	const reason = "its sides may be in different units"
	var units []string
	for _, side := range [2]*tex.Side{l.Left, l.Right} {
		side.Root.Any(func(n *tex.Node) bool {
			if n.Op == tex.Measure && !slices.Contains(units, n.Name) {
				units = append(units, n.Name)
			}
			return len(units) > 1
		})
	}
	if len(units) > 1 {
		return reason
	}
	marked := has(l.Left.Root, tex.Percent) != has(l.Right.Root, tex.Percent) && l.Left.Root.Bare().Op == tex.Product &&
		!slices.Contains(l.Left.Root.Bare().Joins, tex.Slash) && !has(l.Left.Root, tex.Fraction) // 1.96 × 1.6 = 3.1%
	if len(units) == 0 && !unitWords[l.Right.Unit] && !marked {
		return ""
	}
	left, right := l.scalars()
	ratio := max(left/right, right/left)
	precision := 1.001 + l.allowed()/math.Abs(right)
	if marked {
		if near(ratio, 100, precision+0.05) {
			return "its percent sign may be a unit"
		}
		return ""
	}
	if near(ratio, math.Pow(10, max(1, math.Round(math.Log10(ratio)))), precision) ||
		slices.ContainsFunc(conversions, func(c float64) bool { return near(ratio, c, precision) }) {
		return reason
	}
	return ""
}

func (l *Link) allowed() float64 {
	if len(l.Differing) == 0 {
		return 0
	}
	return l.Allowed[l.Differing[0]]
}

// otherOperator covers signs that are not the arithmetic they look like.
func (l *Link) otherOperator() string {
	tokens := l.Passage.Tokens
	left, right := l.scalars()
	a, b := l.Left.Root, l.Right.Root
	switch {
	case l.Left.Prose && a.Op == tex.Sum && len(a.Args) == 2 && a.Joins[0] == tex.Minus && !tokens[a.Args[1].From].Spaced &&
		(left < 0 && right >= 0 || len(tokens[a.From].Key) == 4 && len(tokens[a.To-1].Key) == 2 && !l.decimals):
		return "its hyphen may mark a range"
	case l.Left.Prose && a.Op == tex.Factorial && b.Op == tex.Literal && !near(left, right, 20) && !tokens[l.Right.Relation].Spaced:
		return "its != may mean that the sides differ"
	case l.decimals && near(left, right, 1+1e-15):
		return "its last digits may be a computer's rounding"
	case l.Left.Prose && a.Op == tex.Power && !l.decimals && left > 0 && l.isExclusiveOr(a, right):
		return "its ^ may be exclusive or"
	case slices.ContainsFunc([]*tex.Node{a, b}, func(n *tex.Node) bool { return n.Any(dividesFractions) }):
		return "it is unclear which division comes first"
	case l.Index+1 < len(l.Chain) && (b.Op == tex.Sum || b.Op == tex.Product) && (a.Op == tex.Sum || a.Op == tex.Product) && l.Values[0].Len() == 1:
		if first, err := (eval.Env{Tokens: tokens}).Evaluate(firstOperand(b)); err == nil && first.Len() == 1 && first.Entries[0].Float == left && left != 0 && left != 1 {
			return "its = may carry a running total"
		}
	}
	return ""
}

func (l *Link) isExclusiveOr(power *tex.Node, value float64) bool {
	env := eval.Env{Tokens: l.Passage.Tokens}
	base, err := env.Evaluate(power.Args[0])
	exponent, _ := env.Evaluate(power.Args[1])
	return err == nil && base.Len() == 1 && float64(int64(base.Entries[0].Float)^int64(exponent.Entries[0].Float)) == value
}

// dividesFractions recognises 2/3 / 1/3.
func dividesFractions(n *tex.Node) bool {
	slashes := 0
	for _, join := range n.Joins {
		if join == tex.Slash {
			slashes++
		} else {
			slashes = 0
		}
		if slashes == 3 {
			return true
		}
	}
	return false
}

func firstOperand(n *tex.Node) *tex.Node {
	for n.Op == tex.Sum || n.Op == tex.Product {
		n = n.Args[0]
	}
	return n
}
