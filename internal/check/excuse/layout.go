package excuse

import (
	"slices"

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
	cut("only-spaced", tex.OnlySpaced, "only a space parts it from its neighbour").unless(followsLabel),
	cut("continued-below", tex.ContinuedBelow, "the next line may continue it"),
	cut("continued-before", tex.ContinuedBefore, "the text before it may be part of it"),
	cut("continued-after", tex.ContinuedAfter, "the text after it may be part of it"),

	doubted("angle-brackets", tex.AngleBrackets, "angle brackets may hold an inner product or a mean", nil),
	doubted("braced-sum", tex.BracedSum, "a brace under a sum may not group it", nil),
	doubted("argument-extent", tex.ArgumentExtent, "it is unclear how much of the quotient is the function's argument", quotientAsArgument),
	doubted("aside", tex.Aside, "its bracket may be an aside, not a factor", withoutAside),
	doubted("percent-operator", tex.PercentOperator, "its % may be a remainder", nil),
	doubted("adjacent-lists", tex.AdjacentLists, "its brackets may not hold vectors", nil),
	doubted("letter-scale", tex.LetterScale, "its k or M may be a variable", nil).unless(isScaledThroughout),
	doubted("stacked-powers", tex.StackedPowers, "it is unclear which power comes first", fromTheTop),
	doubted("power-of-call", tex.PowerOfCall, "it is unclear whether the power belongs to the function's argument", powerAsArgument),
	doubted("operator-word", tex.OperatorWord, "a word in it may be part of the arithmetic", nil).unless(countsTimes),
}

// cut is the excuse of a side that may be a fragment.
func cut(name string, doubt tex.Doubt, reason string) excuse {
	return excuse{name: name, reach: scope.Formula, reason: reason, loose: true, test: func(l *check.Link, _ scope.Words) bool {
		return l.Left.Cut == doubt || l.Right.Cut == doubt
	}}
}

// doubted is the excuse of notation that may mean something else. If other gives that meaning, the link must hold in it.
func doubted(name string, doubt tex.Doubt, reason string, other func(*tex.Node) *tex.Node) excuse {
	isDoubted := func(n *tex.Node) bool { return n.Doubt == doubt }
	return excuse{name: name, reach: scope.Side, reason: reason, loose: true, test: func(l *check.Link, _ scope.Words) bool {
		return l.AnyNode(isDoubted) && (other == nil || mayHoldAs(l, isDoubted, other))
	}}
}

// inFormula is an excuse that reads no words.
func inFormula(name, reason string, test func(*check.Link) bool) excuse {
	return excuse{name: name, reach: scope.Formula, reason: reason, test: func(l *check.Link, _ scope.Words) bool { return test(l) }}
}

// unless returns the excuse with an exception.
func (e excuse) unless(exception func(*check.Link) bool) excuse {
	test := e.test
	e.test = func(l *check.Link, words scope.Words) bool { return test(l, words) && !exception(l) }
	return e
}

// followsLabel recognises (a) \quad 3×4 = 12.
func followsLabel(l *check.Link) bool {
	p := l.Passage
	closer := p.VisibleBefore(l.Left.From)
	return l.Right.Cut != tex.OnlySpaced && closer >= 2 && p.Tokens[closer].Is(")") && p.Tokens[closer-2].Is("(") &&
		(closer == 2 || !p.Tokens[closer-3].Visible() || p.Tokens[closer-3].Span != p.Tokens[closer].Span)
}

// isScaledThroughout recognises 50k + 10k = 60k, which is as true of a variable as of a thousand.
func isScaledThroughout(l *check.Link) bool {
	var isScaled func(n *tex.Node) bool
	isScaled = func(n *tex.Node) bool {
		switch n = n.Bare(); n.Op {
		case tex.Sum:
			return !slices.ContainsFunc(n.Args, func(term *tex.Node) bool { return !isScaled(term) })
		case tex.Product:
			return slices.ContainsFunc(n.Args, isScaled)
		}
		return n.Op == tex.Scaled
	}
	// With k = 0 for its solution, 2k + 3k = 6k is no equation that anyone sets.
	return isScaled(l.Left.Root) && isScaled(l.Right.Root)
}

// countsTimes recognises 3×4 = 12 times, where nothing follows to be multiplied.
func countsTimes(l *check.Link) bool {
	return !l.AnyNode(func(n *tex.Node) bool { return n.Doubt == tex.OperatorWord && (n.Name != "times" || n != l.Right.Root) })
}
