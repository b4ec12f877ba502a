package excuse

import (
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/tex"
)

// settings covers arithmetic of another kind than the usual.
var settings = []excuse{
	inFormula("binary", "it may be in binary or Boolean arithmetic", isBinary),
	{name: "other-arithmetic", reach: scope.Exercise, reason: "the text speaks of another kind of arithmetic", test: otherArithmetic},
	{name: "shapes", reach: scope.Exercise, reason: "its numbers may be the shapes of arrays", test: shapeArithmetic},
}

var (
	modular = scope.PhrasesOf(`mod, modulo, modular, \pmod, \bmod, \mathbb z _, \mathbb z /, \mathbb f _, gf (, finite field, clock,
		elliptic, overflow*, 4 bit*, 8 bit*, 16 bit*, 32 bit*, 64 bit*, s complement, codeword*, cipher*, encrypt*`)
	numberSystem = scope.PhrasesOf(`in binary, as binary, to binary, octal, hexadecimal, in hex, base 2, base 3, base 4, base 5, base 6,
		base 7, base 8, base 9, base 12, base 16, base two, base three, base five, base eight, base twelve, tropical,
		integer division, floating point, digit rounding, digit chopping, digit arithmetic`)
	shapes = scope.PhrasesOf(`shape, shapes, dimension, dimensions, matrix, matrices, broadcast*, pooling, convol*`)
)

func isExact(l *check.Link) bool {
	return !l.Mismatched && l.Values[0].At(0).IsExact() && l.Values[1].At(0).IsExact()
}

// isBinary covers 1 + 1 = 10.
func isBinary(l *check.Link) bool {
	if !isExact(l) || l.HasDecimals() || l.Values[0].Len() > 1 || l.AnyNumeral(func(t *tex.Token) bool { return strings.Trim(t.Key, "01") != "" }) {
		return false
	}
	isSum := l.Left.Root.Op == tex.Sum && !slices.Contains(l.Left.Root.Joins, tex.Minus)
	return isSum || l.AnyNumeral(func(t *tex.Token) bool { return strings.Contains(t.Key[1:], "1") })
}

// otherArithmetic covers 3 + 4 = 2 in a passage on remainders.
func otherArithmetic(l *check.Link, words scope.Words) bool {
	// A remainder is less than its modulus, which divides the difference.
	left, right := l.FirstDifference()
	reduced := !l.HasDecimals() && (math.Abs(left-right) > min(math.Abs(left), math.Abs(right)) || l.Values[0].Len() > 1)
	return isExact(l) && (reduced && words.Mention(modular) || words.Mention(numberSystem))
}

// shapeArithmetic covers (2×3)(3×4) = 2×4, and (3, 1) + (1, 4) = (3, 4), in a passage on shapes.
func shapeArithmetic(l *check.Link, words scope.Words) bool {
	n := l.Right.Root.Bare()
	isShape := n.Op == tex.Product && len(n.Args) == 2 && n.Joins[0] == tex.Times && n.Args[0].Op == tex.Literal && n.Args[1].Op == tex.Literal
	return !l.HasDecimals() && (isShape || n.Op == tex.List && l.Right.Prose) && words.Mention(shapes)
}
