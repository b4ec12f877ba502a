package excuse

import (
	"math"
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/math/tex"
)

// operators covers signs and brackets that are not the arithmetic they look like.
var operators = []excuse{
	inFormula("continued-sum", "it may continue an earlier sum", func(l *check.Link) bool {
		return l.Index == 1 && l.Passage.Tokens[l.Left.Root.From].Is("+")
	}),
	inFormula("range", "its hyphen may mark a range", isRange),
	inFormula("next-statement", "its minus sign may start another statement", func(l *check.Link) bool {
		return l.Left.Prose && l.AnyNode(func(n *tex.Node) bool { return hasLooseMinus(l, n) })
	}),
	inFormula("not-equal", "its != may mean that the sides differ", isNotEqual),
	inFormula("exclamation", "its ! may be an exclamation", func(l *check.Link) bool {
		left, _ := l.FirstDifference()
		return l.Right.Root.Op == tex.Factorial && valueOf(l, l.Right.Root.Args[0]) == left
	}),
	inFormula("float-output", "its last digits may be a computer's rounding", func(l *check.Link) bool {
		left, right := l.FirstDifference()
		return l.HasDecimals() && near(left, right, 1+1e-15)
	}),
	inFormula("exclusive-or", "its ^ may be exclusive or", isExclusiveOr),
	inFormula("chained-division", "it is unclear which division comes first", func(l *check.Link) bool { return l.AnyNode(dividesFractions) }),
	inFormula("added-percentage", "its percentage may be a share of the other term", func(l *check.Link) bool { return l.AnyNode(addsPercentage) }),
	inFormula("signed-by-word", "the word after it may give the sign", func(l *check.Link) bool {
		left, right := l.FirstDifference()
		return l.Right.Root.Op == tex.Percent && near(-left, right, 1.01) && l.Right.Word != nil
	}),
	inFormula("odd-power", "its power may be a degree sign, or take in the fraction after it", func(l *check.Link) bool {
		return l.AnyNode(func(n *tex.Node) bool { return isOddPower(l, n) })
	}),
	inFormula("trailing-digits", "its bracket may hold repeating digits or an uncertainty", hasTrailingDigits),
	inFormula("other-quadrant", "its angle may be meant in another quadrant", func(l *check.Link) bool {
		left, right := l.FirstDifference()
		return l.Left.Root.Any(isInverseTangent) && math.Abs(math.Remainder(left-right, math.Pi)) < 0.01 && math.Abs(left-right) > 3
	}),
	inFormula("whole-quotient", "its quotient may be cut or raised to a whole count", isWholeQuotient),
	inFormula("running-total", "its = may carry a running total", isRunningTotal),
	inFormula("idle-brackets", "its brackets may have a meaning of their own", func(l *check.Link) bool {
		return hasIdleBrackets(l, l.Left) || hasIdleBrackets(l, l.Right)
	}),
}

// isNotEqual recognises 20!=30 in prose.
func isNotEqual(l *check.Link) bool {
	left, right := l.FirstDifference()
	return l.Left.Prose && l.Left.Root.Op == tex.Factorial && l.Right.Root.Op == tex.Literal && !near(left, right, 20) && !l.Passage.Tokens[l.At].Spaced
}

// isExclusiveOr recognises 5 ^ 1 = 4 in prose.
func isExclusiveOr(l *check.Link) bool {
	_, right := l.FirstDifference()
	a := l.Left.Root
	return l.Left.Prose && a.Op == tex.Power && !l.HasDecimals() && float64(int64(valueOf(l, a.Args[0]))^int64(valueOf(l, a.Args[1]))) == right
}

// isRunningTotal recognises the first link of 3 + 4 = 7 × 2 = 14.
func isRunningTotal(l *check.Link) bool {
	left, _ := l.FirstDifference()
	a, b := l.Left.Root, l.Right.Root
	return l.Index+1 < len(l.Chain) && isOperation(a) && isOperation(b) && left != 0 && left != 1 && valueOf(l, firstOperand(b)) == left
}

// valueOf returns the value of a part of the link, or NaN if it is not one number.
func valueOf(l *check.Link, n *tex.Node) float64 {
	if r, err := l.Env().Evaluate(n); err == nil && r.Len() == 1 {
		return r.At(0).Float()
	}
	return math.NaN()
}

// isRange recognises "ages 10-20 = 11 values" and "2004-06 = 100".
func isRange(l *check.Link) bool {
	left, right := l.FirstDifference()
	tokens, a := l.Passage.Tokens, l.Left.Root
	return l.Left.Prose && a.Op == tex.Sum && len(a.Args) == 2 && a.Joins[0] == tex.Minus && !tokens[a.Args[1].From].Spaced &&
		(left < 0 && right >= 0 || len(tokens[a.From].Key) == 4 && len(tokens[a.To-1].Key) == 2 && !l.HasDecimals())
}

// hasLooseMinus recognises "2 -3", where one line of arithmetic meets the next.
func hasLooseMinus(l *check.Link, n *tex.Node) bool {
	for i, join := range n.Joins {
		if at := n.Args[i+1].From; join == tex.Minus && l.Passage.Tokens[at-1].Spaced && !l.Passage.Tokens[at].Spaced {
			return true
		}
	}
	return false
}

// dividesFractions recognises 2/3 / 1/3.
func dividesFractions(n *tex.Node) bool {
	for i := 2; i < len(n.Joins); i++ {
		if n.Joins[i-2] == tex.Slash && n.Joins[i-1] == tex.Slash && n.Joins[i] == tex.Slash {
			return true
		}
	}
	return false
}

// addsPercentage recognises $50 + 20%.
func addsPercentage(n *tex.Node) bool {
	return n.Op == tex.Sum && len(n.Args) == 2 && n.Args[1].Op == tex.Percent && n.Args[0].Op != tex.Percent
}

// isOddPower recognises 90^0, and 9^1/2 in prose.
func isOddPower(l *check.Link, n *tex.Node) bool {
	if n.Op != tex.Power || n.Args[1].Bare().Op != tex.Literal {
		return false
	}
	tokens := l.Passage.Tokens
	exponent := tokens[n.Args[1].Bare().From].Key
	return exponent == "0" && n.Args[0].Op == tex.Literal && len(tokens[n.From].Key) > 1 && tokens[n.From].Key != "10" ||
		exponent == "1" && l.Left.Prose && n.To < len(tokens) && tokens[n.To].Is("/")
}

// hasTrailingDigits recognises the result 0.1(6) or 18.015(3).
func hasTrailingDigits(l *check.Link) bool {
	tokens, n := l.Passage.Tokens, l.Right.Root
	return l.Index+1 == len(l.Chain) && n.Op == tex.Product && n.To == n.From+4 && !tokens[n.From].IsInteger() &&
		n.Args[0].Op == tex.Literal && n.Args[1].Op == tex.Group && tokens[n.From+2].IsInteger()
}

func isInverseTangent(n *tex.Node) bool { return n.Op == tex.Call && n.Name == "arctan" }

// isWholeQuotient recognises "130/40 = 4 buses".
func isWholeQuotient(l *check.Link) bool {
	left, right := l.FirstDifference()
	a := l.Left.Root
	divides := a.Op == tex.Fraction || a.Op == tex.Product && a.Joins[len(a.Joins)-1] >= tex.Slash
	return divides && !l.HasDecimals() && math.Abs(left-right) < 1 && right == math.Trunc(right) && l.Right.Root.Op == tex.Literal && l.Right.Word != nil
}

func isOperation(n *tex.Node) bool { return n.Op == tex.Sum || n.Op == tex.Product }

func firstOperand(n *tex.Node) *tex.Node {
	for isOperation(n) {
		n = n.Args[0]
	}
	return n
}

// hasIdleBrackets recognises a side in brackets that arithmetic would not need: a
// class [2], a cycle (132), a shape (3×5), a Legendre symbol or an accountant's (200).
func hasIdleBrackets(l *check.Link, side *tex.Side) bool {
	root := side.Root
	if root.Op != tex.Group || !l.Passage.Tokens[root.From].IsOneOf("([") {
		return false
	}
	inner := root.Args[0]
	return inner.Op == tex.Literal || inner.Op == tex.Fraction || inner.Op == tex.Binomial ||
		side == l.Right && inner.Op == tex.Product && !l.HasDecimals() && slices.Equal(inner.Joins, []tex.Join{tex.Times})
}
