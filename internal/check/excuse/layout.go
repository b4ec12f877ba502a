package excuse

import (
	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/tex"
)

// layout covers what the reader itself was in doubt about.
var layout = []excuse{
	cut("modulo", tex.Modulo, "it is taken modulo a number"),
	cut("split-number", tex.SplitNumber, "its comma or colon may be part of a number or a ratio"),
	cut("loose-minus", tex.LooseMinus, "the minus sign beside it may continue a sum"),
	cut("remark", tex.RemarkAfterGap, "the operation after the gap may be a remark"),
	cut("only-spaced", tex.OnlySpaced, "only a space parts it from its neighbour"),
	cut("continued-below", tex.ContinuedBelow, "the next line may continue it"),
	cut("continued-before", tex.ContinuedBefore, "the text before it may be part of it"),
	cut("continued-after", tex.ContinuedAfter, "the text after it may be part of it"),

	doubted("angle-brackets", tex.AngleBrackets, "angle brackets may hold an inner product or a mean"),
	doubted("braced-sum", tex.BracedSum, "a brace under a sum may not group it"),
	doubted("argument-extent", tex.ArgumentExtent, "it is unclear how much of the quotient is the function's argument"),
	doubted("aside", tex.Aside, "its bracket may be an aside, not a factor"),
	doubted("percent-operator", tex.PercentOperator, "its % may be a remainder"),
	doubted("adjacent-lists", tex.AdjacentLists, "its brackets may not hold vectors"),
	doubted("letter-scale", tex.LetterScale, "its k or M may be a variable"),
	doubted("stacked-powers", tex.StackedPowers, "it is unclear which power comes first"),
	doubted("power-of-call", tex.PowerOfCall, "it is unclear whether the power belongs to the function's argument"),
	doubted("operator-word", tex.OperatorWord, "a word in it may be part of the arithmetic"),
}

// cut is the excuse of a side that may be a fragment.
func cut(name string, doubt tex.Doubt, reason string) excuse {
	return excuse{name: name, reach: scope.Formula, reason: reason, loose: true, test: func(l *check.Link, _ scope.Words) bool {
		return l.Left.Cut == doubt || l.Right.Cut == doubt
	}}
}

// doubted is the excuse of notation that may mean something else.
func doubted(name string, doubt tex.Doubt, reason string) excuse {
	return excuse{name: name, reach: scope.Side, reason: reason, loose: true, test: func(l *check.Link, _ scope.Words) bool {
		return l.AnyNode(func(n *tex.Node) bool { return n.Doubt == doubt })
	}}
}

// inFormula is an excuse that reads no words.
func inFormula(name, reason string, test func(*check.Link) bool) excuse {
	return excuse{name: name, reach: scope.Formula, reason: reason, test: func(l *check.Link, _ scope.Words) bool { return test(l) }}
}
