package excuse

import (
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// operators covers signs and brackets that are not the arithmetic they look like.
var operators = []excuse{
	inFormula("continued-sum", "it may continue an earlier sum", continuesSum),
	inFormula("range", "its hyphen may mark a range", isRange),
	inFormula("next-statement", "its minus sign may start another statement", startsAnew),
	inFormula("not-equal", "its != may mean that the sides differ", isNotEqual),
	inFormula("exclamation", "its ! may be an exclamation", func(l *check.Link) bool {
		left, _ := l.FirstDifference()
		return l.Right.Root.Op == tex.Factorial && valueOf(l, l.Right.Root.Args[0]) == left
	}),
	inFormula("factorial", "the ! after it makes a factorial", func(l *check.Link) bool {
		left, right := l.FirstDifference()
		tokens := l.Passage.Tokens
		return l.Right.To < len(tokens) && tokens[l.Right.To].Is("!") && near(left, math.Gamma(right+1), 1+1e-9)
	}),
	inFormula("float-output", "its last digits may be a computer's rounding", func(l *check.Link) bool {
		left, right := l.FirstDifference()
		return l.HasDecimals() && near(left, right, 1+1e-15)
	}),
	inFormula("exclusive-or", "its ^ may be exclusive or", isExclusiveOr),
	inFormula("chained-division", "it is unclear which division comes first", dividesFractions),
	inFormula("added-percentage", "its percentage is a share of the other term", addsPercentage),
	inFormula("signed-by-word", "the word after it gives the sign", func(l *check.Link) bool {
		left, _ := l.FirstDifference()
		return left < 0 && l.Right.Word != nil && declines.Has(l.Right.Word) && printsAs(l, -left)
	}),
	inFormula("full-turn", "its angles differ by whole turns", func(l *check.Link) bool {
		left, right := l.FirstDifference()
		return l.Left.Root.Has(tex.Degrees) && l.Right.Root.Has(tex.Degrees) && !l.Left.Root.Has(tex.Call) &&
			math.Abs(math.Remainder(left-right, 2*math.Pi)) < 1e-9
	}),
	inFormula("odd-power", "its power may be a degree sign, or take in the fraction after it", func(l *check.Link) bool {
		isDegree := func(n *tex.Node) bool { return hasExponent(l, n, "0") && n.Args[0].Op == tex.Literal }
		inDegrees := func(n *tex.Node) *tex.Node {
			return &tex.Node{Op: tex.Degrees, From: n.From, To: n.To, Args: n.Args[:1]}
		}
		return l.AnyNode(isDegree) && mayHoldAs(l, isDegree, inDegrees) || l.Left.Prose && l.AnyNode(func(n *tex.Node) bool {
			return hasExponent(l, n, "1") && n.To < len(l.Passage.Tokens) && l.Passage.Tokens[n.To].Is("/") // 9^1/2
		})
	}),
	inFormula("trailing-digits", "its bracket may hold repeating digits or an uncertainty", hasTrailingDigits),
	inFormula("other-quadrant", "its angle may be meant in another quadrant", func(l *check.Link) bool {
		left, right := l.FirstDifference()
		return l.Left.Root.Any(isInverseTangent) && math.Abs(left-right) > 3 &&
			(printsAs(l, left+math.Pi) || printsAs(l, left-math.Pi) || printsAs(l, left+2*math.Pi))
	}),
	inFormula("running-total", "its = may carry a running total", isRunningTotal),
	inFormula("idle-brackets", "its brackets may have a meaning of their own", hasOwnBrackets),
}

var declines = tex.Words(`decrease decline drop fall loss reduction less lower fewer below down discount off smaller deficit cheaper`)

// continuesSum recognises the second of $$1+2+3$$ $$+4+5=15$$, but not the signed number of +4 + (-5) = -1.
func continuesSum(l *check.Link) bool {
	if l.Index != 1 || !l.Passage.Tokens[l.Left.Root.From].Is("+") {
		return false
	}
	before := strings.Fields(string(l.Scope.Words(scope.Exercise).Before.Last(2).TrimEnd(paragraphEnd)))
	if len(before) == 0 {
		return false
	}
	last := before[len(before)-1]
	return len(last) == 1 && !strings.Contains(".:,;?", last) || strings.ContainsAny(last, `0123456789\`)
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
	// In 2 × 3 = 6 + 1 = 7 the total runs on. In 2 × 3 = 6 + 1 = 6 the middle is a misprint.
	return l.Index+1 < len(l.Chain) && isOperation(a) && isOperation(b) && left != 0 && left != 1 && valueOf(l, firstOperand(b)) == left &&
		sideValue(l, l.Chain[l.Index+1]) != left
}

// valueOf returns the value of a part of the link, or NaN if it is not one number.
func valueOf(l *check.Link, n *tex.Node) float64 {
	if r, err := l.Env().Evaluate(n); err == nil && r.Len() == 1 {
		return r.At(0).Float()
	}
	return math.NaN()
}

func sideValue(l *check.Link, side *tex.Side) float64 {
	side.Parse(l.Passage.Tokens)
	return valueOf(l, side.Root)
}

// printsAs reports whether the right side of a link between two numbers is x, to the digits that it prints.
func printsAs(l *check.Link, x float64) bool {
	if l.Mismatched || l.Values[1].Len() != 1 {
		return false
	}
	return compare.Tolerance{Allowed: number.Float(l.Allowed[0]), FromProgram: true}.Accepts(l.Values[1].At(0), number.Float(x))
}

// isRange recognises "ages 10-20 = 11 values" and "2004-06 = 100".
func isRange(l *check.Link) bool {
	left, right := l.FirstDifference()
	tokens, a := l.Passage.Tokens, l.Left.Root
	return l.Left.Prose && a.Op == tex.Sum && len(a.Args) == 2 && a.Joins[0] == tex.Minus && !tokens[a.Args[1].From].Spaced &&
		(left < 0 && right >= 0 && (right != -left || l.Right.Word != nil) || len(tokens[a.From].Key) == 4 && len(tokens[a.To-1].Key) == 2 && !l.HasDecimals())
}

// startsAnew recognises "1 + 1 = 2 -3 + 4 = 1", where one line of arithmetic meets the next.
func startsAnew(l *check.Link) bool {
	for _, side := range l.Sides() {
		isMiddle := side != l.Chain[0] && side != l.Chain[len(l.Chain)-1]
		for i, join := range side.Root.Joins {
			at := side.Root.Args[i+1].From
			if isMiddle && side.Prose && join == tex.Minus && l.Passage.Tokens[at-1].Spaced && !l.Passage.Tokens[at].Spaced {
				return true
			}
		}
	}
	return false
}

// dividesFractions recognises 2/3 / 1/3 = 2.
func dividesFractions(l *check.Link) bool {
	n := l.Left.Root
	if n.Op != tex.Product || !slices.Equal(n.Joins, []tex.Join{tex.Slash, tex.Slash, tex.Slash}) {
		return false
	}
	return printsAs(l, valueOf(l, n.Args[0])/valueOf(l, n.Args[1])/(valueOf(l, n.Args[2])/valueOf(l, n.Args[3])))
}

// addsPercentage recognises $50 + 20% = $60, as a calculator has it.
func addsPercentage(l *check.Link) bool {
	n := l.Left.Root.Bare()
	if n.Op != tex.Sum || n.Args[0].Op == tex.Percent {
		return false
	}
	total := valueOf(l, n.Args[0])
	for i, join := range n.Joins {
		term := valueOf(l, n.Args[i+1])
		if share := n.Args[i+1]; share.Op == tex.Percent || share.Op == tex.Measure && share.Args[0].Op == tex.Percent {
			term *= total
		}
		if join == tex.Minus {
			term = -term
		}
		total += term
	}
	return n.Has(tex.Percent) && printsAs(l, total)
}

func hasExponent(l *check.Link, n *tex.Node, numeral string) bool {
	return n.Op == tex.Power && n.Args[1].Bare().Op == tex.Literal && l.Passage.Tokens[n.Args[1].Bare().From].Key == numeral
}

// hasTrailingDigits recognises the result 0.1(6) or 18.015(3).
func hasTrailingDigits(l *check.Link) bool {
	tokens, n := l.Passage.Tokens, l.Right.Root
	if l.Index+1 != len(l.Chain) || n.Op != tex.Product || n.To != n.From+4 || tokens[n.From].IsInteger() || n.Args[1].Op != tex.Group {
		return false
	}
	left, _ := l.FirstDifference()
	f, plain := l.Env().Plain(n.Args[0])
	return plain && tokens[n.From+2].IsInteger() && math.Abs(left-valueOf(l, n.Args[0])) <= f.Unit.Float()*max(1, valueOf(l, n.Args[1]))
}

func isInverseTangent(n *tex.Node) bool { return n.Op == tex.Call && n.Name == "arctan" }

func isOperation(n *tex.Node) bool { return n.Op == tex.Sum || n.Op == tex.Product }

func firstOperand(n *tex.Node) *tex.Node {
	for isOperation(n) {
		n = n.Args[0]
	}
	return n
}

// hasOwnBrackets recognises brackets that arithmetic would not need, where the link bears out another meaning for them.
func hasOwnBrackets(l *check.Link) bool {
	left, right := l.FirstDifference()
	inside := func(n *tex.Node, bracket string, ops ...tex.Op) bool {
		return n.Op == tex.Group && l.Passage.Tokens[n.From].Is(bracket) && slices.Contains(ops, n.Args[0].Op)
	}
	isCycle := func(n *tex.Node) bool {
		digits := []byte(l.Passage.Tokens[n.Bare().From].Key)
		slices.Sort(digits)
		return inside(n, "(", tex.Literal) && digits[0] > '0' && len(slices.Compact(digits)) == len(digits)
	}
	a, b := l.Left.Root, l.Right.Root
	switch {
	case inside(b, "[", tex.Literal) && a.Any(func(n *tex.Node) bool { return inside(n, "[", tex.Literal) }), inside(a, "[", tex.Literal, tex.Fraction, tex.Negative): // a class, or a whole part
		return true
	case inside(b, "(", tex.Literal): // an accountant's loss, or a product of cycles
		return printsAs(l, -left) || isCycle(b) && a.Op == tex.Product && !slices.ContainsFunc(a.Args, func(n *tex.Node) bool { return !isCycle(n) })
	case inside(a, "(", tex.Fraction) || a.Op == tex.Negative && inside(a.Args[0], "(", tex.Fraction): // a Legendre symbol
		return !l.HasDecimals() && (math.Abs(right) == 1 || right == 0 || b.Any(func(n *tex.Node) bool { return inside(n, "(", tex.Fraction) }))
	}
	return inside(b, "(", tex.Product) && isShape(b) && a.Op == tex.Product && isShape(a.Args[0])
}
