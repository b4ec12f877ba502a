package arith

import (
	"math"
	"slices"

	"github.com/reckon/reckon/internal/math/tex"
)

// This file covers signs and brackets that are not the arithmetic they look like.

func (l *Link) otherOperator() string {
	tokens := l.Passage.Tokens
	left, right := l.scalars()
	a, b := l.Left.Root, l.Right.Root
	switch {
	case l.Index == 1 && tokens[a.From].Is("+"):
		return "it may continue an earlier sum"
	case l.isRange(left, right):
		return "its hyphen may mark a range"
	case l.Left.Prose && l.anyNode(l.hasLooseMinus):
		return "its minus sign may start another statement"
	case l.Left.Prose && a.Op == tex.Factorial && b.Op == tex.Literal && !near(left, right, 20) && !tokens[l.Right.Relation].Spaced:
		return "its != may mean that the sides differ"
	case b.Op == tex.Factorial && l.valueOf(b.Args[0]) == left:
		return "its ! may be an exclamation"
	case l.decimals && near(left, right, 1+1e-15):
		return "its last digits may be a computer's rounding"
	case l.Left.Prose && a.Op == tex.Power && !l.decimals && float64(int64(l.valueOf(a.Args[0]))^int64(l.valueOf(a.Args[1]))) == right:
		return "its ^ may be exclusive or"
	case l.anyNode(dividesFractions):
		return "it is unclear which division comes first"
	case l.anyNode(addsPercentage):
		return "its percentage may be a share of the other term"
	case b.Op == tex.Percent && near(-left, right, 1.01) && l.Right.Word != nil:
		return "the word after it may give the sign"
	case l.anyNode(l.isOddPower):
		return "its power may be a degree sign, or take in the fraction after it"
	case l.hasTrailingDigits(b):
		return "its bracket may hold repeating digits or an uncertainty"
	case l.Left.Root.Any(isInverseTangent) && math.Abs(math.Remainder(left-right, math.Pi)) < 0.01 && math.Abs(left-right) > 3:
		return "its angle may be meant in another quadrant"
	case l.isWholeQuotient(left, right):
		return "its quotient may be cut or raised to a whole count"
	case l.Index+1 < len(l.Chain) && isOperation(a) && isOperation(b) && left != 0 && left != 1 && l.valueOf(firstOperand(b)) == left:
		return "its = may carry a running total"
	case l.hasIdleBrackets(l.Left) || l.hasIdleBrackets(l.Right):
		return "its brackets may have a meaning of their own"
	}
	return ""
}

func (l *Link) anyNode(test func(*tex.Node) bool) bool {
	return l.Left.Root.Any(test) || l.Right.Root.Any(test)
}

// valueOf returns the value of a part of the link, or NaN if it is not one number.
func (l *Link) valueOf(n *tex.Node) float64 {
	if r, err := l.env().Evaluate(n); err == nil && r.Len() == 1 {
		return r.Entries[0].Float
	}
	return math.NaN()
}

// isRange recognises "ages 10-20 = 11 values" and "2004-06 = 100".
func (l *Link) isRange(left, right float64) bool {
	tokens, a := l.Passage.Tokens, l.Left.Root
	return l.Left.Prose && a.Op == tex.Sum && len(a.Args) == 2 && a.Joins[0] == tex.Minus && !tokens[a.Args[1].From].Spaced &&
		(left < 0 && right >= 0 || len(tokens[a.From].Key) == 4 && len(tokens[a.To-1].Key) == 2 && !l.decimals)
}

// hasLooseMinus recognises "2 -3", where one line of arithmetic meets the next.
func (l *Link) hasLooseMinus(n *tex.Node) bool {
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
func (l *Link) isOddPower(n *tex.Node) bool {
	if n.Op != tex.Power || n.Args[1].Bare().Op != tex.Literal {
		return false
	}
	tokens := l.Passage.Tokens
	exponent := tokens[n.Args[1].Bare().From].Key
	return exponent == "0" && n.Args[0].Op == tex.Literal && len(tokens[n.From].Key) > 1 && tokens[n.From].Key != "10" ||
		exponent == "1" && l.Left.Prose && n.To < len(tokens) && tokens[n.To].Is("/")
}

// hasTrailingDigits recognises the result 0.1(6) or 18.015(3).
func (l *Link) hasTrailingDigits(n *tex.Node) bool {
	tokens := l.Passage.Tokens
	return l.Index+1 == len(l.Chain) && n.Op == tex.Product && n.To == n.From+4 && !tokens[n.From].IsInteger() &&
		n.Args[0].Op == tex.Literal && n.Args[1].Op == tex.Group && tokens[n.From+2].IsInteger()
}

func isInverseTangent(n *tex.Node) bool { return n.Op == tex.Call && n.Name == "arctan" }

// isWholeQuotient recognises "130/40 = 4 buses".
func (l *Link) isWholeQuotient(left, right float64) bool {
	a := l.Left.Root
	divides := a.Op == tex.Fraction || a.Op == tex.Product && a.Joins[len(a.Joins)-1] >= tex.Slash
	return divides && !l.decimals && math.Abs(left-right) < 1 && right == math.Trunc(right) && l.Right.Root.Op == tex.Literal && l.Right.Word != nil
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
func (l *Link) hasIdleBrackets(side *tex.Side) bool {
	root := side.Root
	if root.Op != tex.Group || !l.Passage.Tokens[root.From].IsOneOf("([") {
		return false
	}
	inner := root.Args[0]
	return inner.Op == tex.Literal || inner.Op == tex.Fraction || inner.Op == tex.Binomial ||
		side == l.Right && inner.Op == tex.Product && !l.decimals && slices.Equal(inner.Joins, []tex.Join{tex.Times})
}
