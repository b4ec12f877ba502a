package excuse

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// settings covers arithmetic of another kind than the usual. The link must hold in that kind.
var settings = []excuse{
	{name: "binary", reach: scope.Formula, reason: "it holds in binary or Boolean arithmetic", test: isBinary, loose: true},
	{name: "stated-base", reach: scope.Exercise, reason: "it holds in the base that the text states", test: holdsInStatedBase, loose: true},
	{name: "stated-modulus", reach: scope.Exercise, reason: "it holds modulo the number that the text states", test: holdsUnderStatedModulus},
	{name: "tropical", reach: scope.Exercise, reason: "it holds in tropical arithmetic", test: isTropical},
	{name: "machine-arithmetic", reach: scope.Exercise, reason: "it holds in arithmetic with few digits", test: isMachineArithmetic},
	{name: "shapes", reach: scope.Paragraph, reason: "its numbers may be the shapes of arrays", test: shapeArithmetic},
}

var (
	tropical  = scope.PhrasesOf(`tropical semi*, tropical algebra*, tropical arithmetic, tropical add*, tropical sum, tropical mult*, tropical product, tropical geometry, min plus, max plus`)
	floating  = scope.PhrasesOf(`floating point, float32, float64, single precision, double precision, machine epsilon`)
	fewDigits = scope.PhrasesOf(`digit rounding, digit chopping, digit arithmetic, digit decimal, digit floating, half precision, float16, bfloat16`)
	shapes    = scope.PhrasesOf(`shape, shapes, dimension, dimensions, matrix, matrices, broadcast*, pooling, convol*`)
)

// isBinary covers 1 + 1 = 10, 1 + 1 = 1 and 1010 + 0110 = 1100, which need no words to tell them.
func isBinary(l *check.Link, _ scope.Words) bool {
	if l.Mismatched || l.AnyNumeral(func(t *tex.Token) bool { return strings.Trim(t.Key, "01") != "" }) {
		return false
	}
	if holdsInBase(l, 2) {
		return true
	}
	sum, total := l.Left.Root.Bare(), l.Right.Root.Bare()
	if sum.Op != tex.Sum || total.Op != tex.Literal || slices.Contains(sum.Joins, tex.Minus) {
		return false
	}
	width := len(l.Passage.Tokens[total.From].Key)
	bitsOf := func(n *tex.Node) (uint64, bool) {
		digits := strconv.FormatFloat(valueOf(l, n), 'f', -1, 64)
		bits, err := strconv.ParseUint(digits, 2, 64)
		return bits, err == nil && (width == 1 || len(l.Passage.Tokens[n.From].Key) == width)
	}
	var or, xor uint64
	for _, term := range sum.Args {
		bits, ok := bitsOf(term)
		if or, xor = or|bits, xor^bits; !ok {
			return false
		}
	}
	want, _ := bitsOf(total)
	return want == xor || want == or && width == 1
}

func holdsInStatedBase(l *check.Link, _ scope.Words) bool {
	return !l.Mismatched && slices.ContainsFunc(l.Scope.Bases(), func(base int64) bool { return holdsInBase(l, base) })
}

// holdsInBase reports whether the sides are equal with their numerals read in a base.
// Either may instead be in base ten, as a conversion has it: 1011 = 8 + 2 + 1.
func holdsInBase(l *check.Link, base int64) bool {
	var values [2][]number.Array
	for i, side := range l.Sides() {
		if factors, ok := rebased(l, side, base); ok {
			if r, err := l.Env().EvaluateScaled(side.Root, factors); err == nil {
				values[i] = append(values[i], r.Array)
			}
		}
		if _, plain := l.Plain(l.Sides()[1-i]); plain && (i == 1 || side.Root.Op == tex.Sum && side.Root.Has(tex.Product)) {
			values[i] = append(values[i], l.Values[i])
		}
	}
	return slices.ContainsFunc(values[0], func(a number.Array) bool {
		return slices.ContainsFunc(values[1], func(b number.Array) bool { return compare.Tolerance{}.AcceptsAll(a, b) })
	})
}

// rebased returns the factor that turns each numeral of a side into its value in a base, if all are numerals of that base.
func rebased(l *check.Link, side *tex.Side, base int64) (factors map[*tex.Node]number.Value, ok bool) {
	factors = map[*tex.Node]number.Value{}
	return factors, !side.Root.Any(func(n *tex.Node) bool {
		if n.Op != tex.Literal {
			return false
		}
		whole, fraction, _ := strings.Cut(l.Passage.Tokens[n.From].Key, ".")
		digits := whole + fraction
		value, valid := new(big.Int).SetString(digits, int(base))
		if !valid || value.Sign() == 0 {
			return !valid
		}
		return number.Try(func() {
			var m number.Meter
			places := m.IntPow(number.Ratio(10, base), int64(len(fraction)))
			factors[n] = m.Mul(m.Div(number.Integer(value.String()), number.Integer(digits)), places)
		}) != nil
	})
}

// holdsUnderStatedModulus covers 3 + 4 = 2 and 1/3 = 2 after "modulo 5". A chain ends in a remainder, which is below the modulus.
func holdsUnderStatedModulus(l *check.Link, _ scope.Words) bool {
	return !l.Mismatched && !l.HasDecimals() && slices.ContainsFunc(l.Scope.Moduli(), func(modulus int64) bool {
		return !slices.ContainsFunc(l.Differing, func(i int) bool {
			a, b := l.Values[0].At(i), l.Values[1].At(i)
			isReduced := min(a.Size(), b.Size()) < float64(modulus) || l.Index+1 < len(l.Chain)
			return !isReduced || !a.IsExact() || !b.IsExact() || new(big.Int).Rem(number.Distance(a, b).Rat().Num(), big.NewInt(modulus)).Sign() != 0
		})
	})
}

// isTropical covers 3 + 5 = 3 and 3 × 5 = 8, where a sum is the least or the greatest term, and a product is a sum.
func isTropical(l *check.Link, words scope.Words) bool {
	var value func(n *tex.Node, add func(a, b float64) float64) float64
	value = func(n *tex.Node, add func(a, b float64) float64) float64 {
		if n = n.Bare(); !isOperation(n) {
			return valueOf(l, n)
		}
		total := value(n.Args[0], add)
		for _, arg := range n.Args[1:] {
			if n.Op == tex.Sum {
				total = add(total, value(arg, add))
			} else {
				total += value(arg, add)
			}
		}
		return total
	}
	holds := func(add func(a, b float64) float64) bool { return value(l.Left.Root, add) == value(l.Right.Root, add) }
	return words.Mention(tropical) && (holds(math.Min) || holds(math.Max))
}

// isMachineArithmetic covers (10^{20} + 1) - 10^{20} = 0 in floating point, which errs by no more than its precision allows.
func isMachineArithmetic(l *check.Link, words scope.Words) bool {
	var precision float64
	switch {
	case words.Mention(fewDigits):
		precision = 0.01
	case words.Mention(floating):
		precision = 1e-6
	default:
		return false
	}
	left, right := l.FirstDifference()
	largest := math.Abs(left)
	if l.Left.To-l.Left.From < 200 {
		l.Left.Root.Any(func(n *tex.Node) bool {
			for i := 0; n.Op == tex.Sum && i < len(n.Args); i++ {
				largest = max(largest, math.Abs(valueOf(l, n.Args[i])))
			}
			return false
		})
	}
	return math.Abs(left-right) <= precision*largest
}

// isShape recognises 2×4.
func isShape(n *tex.Node) bool {
	n = n.Bare()
	return n.Op == tex.Product && len(n.Args) == 2 && n.Joins[0] == tex.Times && n.Args[0].Op == tex.Literal && n.Args[1].Op == tex.Literal
}

// shapeArithmetic covers (2×3)(3×4) = 2×4, and (3, 1) + (1, 4) = (3, 4), in a paragraph on shapes.
func shapeArithmetic(l *check.Link, words scope.Words) bool {
	left, right := l.Left.Root.Bare(), l.Right.Root.Bare()
	ofShapes := isShape(right) && isOperation(left) && slices.ContainsFunc(left.Args, isShape)
	return !l.HasDecimals() && (ofShapes || right.Op == tex.List && l.Right.Prose) && words.Mention(shapes)
}
