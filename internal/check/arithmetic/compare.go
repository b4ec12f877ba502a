package arithmetic

import (
	"math"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// A comparison is the outcome of one reading of a link.
type comparison struct {
	check.Comparison
	ambiguous eval.Reading
	verdict   result.Verdict
	reason    string
}

// rank prefers the verdict that is kindest to the author.
func rank(v result.Verdict) int {
	switch v {
	case result.Holds:
		return 3
	case result.Loose:
		return 2
	case result.Fails:
		return 1
	}
	return 0
}

// isKinder reports whether c has a better verdict than best or, if both fail, misses by far less.
func (c comparison) isKinder(best comparison) bool {
	return rank(c.verdict) > rank(best.verdict) || c.verdict == result.Fails && best.verdict == result.Fails && c.gap() < best.gap()/10
}

// gap is how far apart two sides that fail are, as a factor.
func (c *comparison) gap() float64 {
	if c.Mismatched {
		return math.Inf(1)
	}
	a, b := c.Values[0].At(c.Differing[0]).Size(), c.Values[1].At(c.Differing[0]).Size()
	if a == 0 || b == 0 {
		return 1
	}
	return max(a/b, b/a)
}

func compareSides(l *check.Link, env eval.Env) comparison {
	c := comparison{verdict: result.Holds}
	c.Reading = env.Reading
	for i, side := range l.Sides() {
		r, err := env.Evaluate(side.Root)
		c.Values[i], c.ambiguous, c.Work = r.Array, c.ambiguous|r.Ambiguous, c.Work+r.Work
		if err != nil {
			c.verdict, c.reason = result.Skipped, err.Reason
		}
	}
	if c.verdict == result.Skipped {
		return c
	}
	c.Values = [2]number.Array{c.Values[0].Like(c.Values[1]), c.Values[1].Like(c.Values[0])}
	if !c.Values[0].Shape().Fits(c.Values[1].Shape()) {
		c.verdict, c.Mismatched = result.Fails, true
		return c
	}
	c.compareEntries(l, env)
	return c
}

func (c *comparison) compareEntries(l *check.Link, env eval.Env) {
	count, decimals := c.Values[0].Len(), l.HasDecimals()
	entries := [2][]*tex.Node{l.Left.Root.Entries(), l.Right.Root.Entries()}
	// In a matrix of whole numbers and fractions, nothing is rounded.
	rounds := count == 1 || l.IsApproximate() || decimals
	var ranged *[2]number.Array
	c.Allowed = make([]float64, count)
	for i := range count {
		a, b := c.Values[0].At(i), c.Values[1].At(i)
		var tolerance compare.Tolerance // half a unit in the last place of the coarser plain number
		var plain [2]*eval.Plain
		for side := range 2 {
			if rounds && len(entries[side]) == count {
				if f, ok := env.Plain(entries[side][i]); ok && !f.Unending {
					if plain[side] = &f; f.Half.Exceeds(tolerance.Allowed) {
						tolerance.Allowed = f.Half
					}
				}
			}
		}
		c.Allowed[i] = tolerance.Allowed.Float()
		switch {
		case c.Allowed[i] == 0.5 && number.Distance(a, b).Float() == 0.5 && !decimals && !l.IsApproximate():
			c.settle(i, result.Loose, "it holds only if a half was rounded to a whole number")
		case !tolerance.Accepts(a, b):
			if ranged == nil {
				ranged = rangedValues(l, env, c.Values)
			}
			c.settleMiss(l, i, plain, ranged, tolerance)
		}
	}
}

// rangedValues evaluates the sides with every decimal taken as rounded.
func rangedValues(l *check.Link, env eval.Env, values [2]number.Array) *[2]number.Array {
	for side, s := range l.Sides() {
		if r, err := env.WithDecimalsRounded().Evaluate(s.Root); err == nil && r.Len() == values[side].Len() {
			values[side] = r.Array
		}
	}
	return &values
}

// settleMiss judges an entry whose values differ at the printed precision.
func (c *comparison) settleMiss(l *check.Link, i int, plain [2]*eval.Plain, ranged *[2]number.Array, tolerance compare.Tolerance) {
	side := 1 // the one that is plainly written, if one is
	if plain[side] == nil {
		side = 0
	}
	printed, computed := ranged[side].At(i), ranged[1-side].At(i)
	if plain[side] != nil {
		printed = c.Values[side].At(i)
		if zeros, fits := plain[side].CoarselyFits(l.Passage.Tokens, number.Distance(printed, computed).Float()); fits {
			switch {
			case l.IsApproximate():
				return // 41800 ≈ 42000
			case zeros >= 2 || !computed.IsInteger() || l.HasDecimals():
				c.settle(i, result.Loose, "it holds only if its trailing zeros are rounding")
				return
			}
		}
	}
	if plain[1-side] == nil && (printed.IsRanged() || computed.IsRanged()) && tolerance.MayAccept(printed, computed) {
		c.settle(i, result.Loose, "it holds only if its inputs were rounded")
		return
	}
	c.settle(i, result.Fails, "")
}

// settle records the verdict on an entry that does not hold.
func (c *comparison) settle(entry int, verdict result.Verdict, reason string) {
	if rank(verdict) < rank(c.verdict) {
		c.verdict, c.reason, c.Differing = verdict, reason, nil
	}
	if verdict == c.verdict {
		c.Differing = append(c.Differing, entry)
	}
}
