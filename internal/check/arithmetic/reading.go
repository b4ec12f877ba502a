package arithmetic

import (
	"math"
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// isPlausible reports whether a reading may be meant here.
func isPlausible(l *check.Link, reading eval.Reading, usual *comparison) bool {
	if reading&(eval.Choose|eval.BinomAsColumn) != 0 && usual.verdict != result.Skipped && !usual.Mismatched {
		return false
	}
	if reading&eval.PercentAsMark == 0 {
		return true
	}
	for i, side := range l.Sides() {
		if _, plain := l.Plain(side); !plain && usual.Values[i].Len() == 1 && countsInPercent(l, side.Root.Bare(), usual.Values[i].At(0).Float()) {
			return true
		}
	}
	return false
}

// countsInPercent reports whether a calculation may work in percentage points, so that a percent sign is a mere mark.
// It does in 12/48×100 = 25% and (10+6+2)/3 = 6%, but 300/200 = 1.5% and 1 - 0.95 = 0.05% are misprints.
func countsInPercent(l *check.Link, root *tex.Node, value float64) bool {
	tokens := l.Passage.Tokens
	isNumeral := func(n *tex.Node, key string) bool { return n.Op == tex.Literal && tokens[n.From].Key == key }
	isHundred := func(n *tex.Node) bool { return isNumeral(n.Bare(), "100") }
	if multipliesBy(root, isHundred) {
		return true
	}
	if root.Has(tex.Percent) {
		return root.Op == tex.Sum && !root.Has(tex.Fraction) // 100 - 35% = 65%
	}
	if root.Any(func(n *tex.Node) bool { return n.Op == tex.Literal && l.Scope.ShowsPercentage(tokens[n.From].Key) }) {
		return true
	}
	switch {
	case root.Op == tex.Fraction || root.Op == tex.Product && root.Joins[len(root.Joins)-1] >= tex.Slash:
		top, bottom := root.Args[0].Bare(), root.Args[len(root.Args)-1].Bare()
		count, err := l.Env().Evaluate(bottom)
		isMean := err == nil && top.Op == tex.Sum && count.At(0).Float() == float64(len(top.Args))
		return isMean || isNumeral(top, "72") || isNumeral(top, "70") // the rule of 72
	case root.Op == tex.Sum:
		return slices.ContainsFunc(root.Args, func(n *tex.Node) bool {
			r, err := l.Env().Evaluate(n)
			return err == nil && r.Size() > 1 && !n.Has(tex.Power) && !n.Has(tex.Fraction) && !slices.Contains(n.Joins, tex.Slash)
		})
	}
	return math.Abs(value) > 1 && root.Op != tex.Power
}

// multipliesBy reports whether test holds for a factor of n that is no divisor.
func multipliesBy(n *tex.Node, test func(*tex.Node) bool) bool {
	switch n = n.Bare(); n.Op {
	case tex.Fraction, tex.Negative:
		return n.Args[0].Bare().Op == tex.Product && multipliesBy(n.Args[0], test)
	case tex.Product:
		for i, factor := range n.Args {
			isDividend := i == 0 && len(n.Args) == 2 && n.Joins[0] >= tex.Slash
			if (i == 0 || n.Joins[i-1] < tex.Slash) && (test(factor) && !isDividend || multipliesBy(factor, test)) {
				return true
			}
		}
	}
	return false
}
