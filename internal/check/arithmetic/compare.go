package arithmetic

import (
	"math"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/measure"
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

// A trial is one way to take a link: a reading of its notation, and a conversion of its units.
type trial struct {
	*check.Link
	env        eval.Env
	conversion measure.Conversion
	inputs     *inputs
}

func (t *trial) compare() comparison {
	c := comparison{verdict: result.Holds}
	c.Reading = t.env.Reading
	for i, side := range t.Sides() {
		r, err := t.env.EvaluateScaled(side.Root, t.conversion)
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
	t.compareEntries(&c)
	return c
}

// An entry is one pair of numbers to compare.
type entry struct {
	index     int
	plain     [2]*eval.Plain // each that is plainly written, and so may be rounded
	tolerance compare.Tolerance
}

func (t *trial) compareEntries(c *comparison) {
	count, decimals := c.Values[0].Len(), t.HasDecimals()
	var written [2][]*tex.Node
	for i, side := range t.Sides() {
		// In a matrix of whole numbers and fractions, nothing is rounded. Nor is an amount that is being converted.
		if _, converted := t.conversion[side.Root]; !converted && (count == 1 || t.IsApproximate() || decimals) {
			written[i] = side.Root.Entries()
		}
	}
	var ranged *[2]number.Array
	c.Allowed = make([]float64, count)
	for i := range count {
		e, values := entry{index: i}, [2]number.Value{c.Values[0].At(i), c.Values[1].At(i)}
		for side := range 2 {
			if len(written[side]) != count {
				continue
			}
			if f, ok := t.env.Plain(written[side][i]); ok {
				e.plain[side] = &f
				if f.Unending { // whose value has a unit of noise either way
					values[side] = values[side].Widened(-values[side].Noise())
				}
				if allowed := t.allowance(f, values[side], values[1-side]); allowed.Exceeds(e.tolerance.Allowed) {
					e.tolerance.Allowed = allowed
				}
			}
		}
		c.Allowed[i] = e.tolerance.Allowed.Float()
		switch a, b := values[0], values[1]; {
		case c.Allowed[i] == 0.5 && number.Distance(a, b).Float() == 0.5 && !decimals && !t.IsApproximate():
			c.settle(i, result.Loose, "it holds only if a half was rounded to a whole number")
		case !e.tolerance.Accepts(a, b):
			if ranged == nil {
				ranged = t.rangedValues(c.Values)
			}
			t.settleMiss(c, e, values, ranged)
		}
	}
}

// allowance returns how far a plainly written number may be from the other side.
func (t *trial) allowance(f eval.Plain, printed, other number.Value) number.Value {
	numeral := t.Passage.Tokens[f.Token].Key
	switch {
	case f.Unending && other.Size() > printed.Size(): // dots may cut the digits short
		return f.Unit
	case f.Scale.Float() != 1 && numeral != "0" && (f.Power != nil || f.Scale.Float() > 1): // 2×10³ has one significant digit, as 2000 has
		return f.Half
	case compare.IsOneDigit(numeral) && !t.IsApproximate() && f.Scale.Float() == 1 && !(len(t.conversion) > 0 && other.IsRanged()):
		return number.Int(0) // but 5% has been rounded as 0.05 has, and so has 8 km for 5 miles
	}
	return compare.Rounding(numeral, f.Half, other)
}

// rangedValues evaluates the sides with each input that may be rounded taken as a range.
func (t *trial) rangedValues(values [2]number.Array) *[2]number.Array {
	env, factors := t.inputs.ranges(t.env)
	for n, factor := range t.conversion {
		if spread, has := factors[n]; has {
			factor = new(number.Meter).Mul(factor, spread)
		}
		factors[n] = factor
	}
	for side, s := range t.Sides() {
		if r, err := env.EvaluateScaled(s.Root, factors); err == nil && r.Len() == values[side].Len() {
			values[side] = r.Array
		}
	}
	return &values
}

// settleMiss judges an entry whose values differ at the printed precision.
func (t *trial) settleMiss(c *comparison, e entry, values [2]number.Value, ranged *[2]number.Array) {
	side := 1 // the one that is plainly written, if one is
	if e.plain[side] == nil {
		side = 0
	}
	printed, computed := ranged[side].At(e.index), ranged[1-side].At(e.index)
	if f := e.plain[side]; f != nil {
		printed = values[side]
		if zeros, fits := f.CoarselyFits(t.Passage.Tokens, number.Distance(printed, computed).Float()); fits && zeros > 0 {
			switch {
			case t.IsApproximate():
				return // 41800 ≈ 42000
			case number.Distance(printed, computed).Float() > computed.Size()/20: // 15 = 20 is no rounding that anyone would make
			case zeros >= 2 || !computed.IsInteger() || t.HasDecimals():
				c.settle(e.index, result.Loose, "it holds only if its trailing zeros are rounding")
				return
			}
		}
	}
	if e.plain[1-side] == nil && (printed.IsRanged() || computed.IsRanged()) && e.tolerance.MayAccept(printed, computed) {
		c.settle(e.index, result.Loose, "it holds only if its inputs were rounded")
		return
	}
	if f := e.plain[1]; f != nil && c.Values[0].Len() == 1 && len(t.conversion) == 0 && t.addsRoundedTerms(*f, printed) {
		c.settle(e.index, result.Loose, "it holds only if its terms were rounded before they were added")
		return
	}
	c.settle(e.index, result.Fails, "")
}

// addsRoundedTerms reports whether a decimal total is the sum of the terms on the left, each worked out to its places.
func (t *trial) addsRoundedTerms(f eval.Plain, total number.Value) bool {
	sum := t.Left.Root.Bare()
	if sum.Op != tex.Sum || t.Passage.Tokens[f.Token].IsInteger() {
		return false
	}
	units := 0.0
	for i, term := range sum.Args {
		r, err := t.env.Evaluate(term)
		if err != nil || r.Len() != 1 {
			return false
		}
		rounded := math.Round(number.Round(r.At(0).Float()/f.Unit.Float(), number.Digits))
		if i > 0 && sum.Joins[i-1] == tex.Minus {
			rounded = -rounded
		}
		units += rounded
	}
	return units == math.Round(total.Float()/f.Unit.Float()) && math.Abs(units) < 1e9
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
