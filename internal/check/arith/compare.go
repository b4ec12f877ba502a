package arith

import (
	"math"

	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// A Comparison is how the two sides of a link compare in one reading of their notation.
type Comparison struct {
	Values     [2]eval.Value
	Mismatched bool      // the shapes differ
	Differing  []int     // the entries that do not hold
	Allowed    []float64 // for each entry, the error that its printed digits allow
	Work       int

	reading   eval.Reading
	ambiguous eval.Reading
	verdict   result.Verdict
	reason    string
}

func (l *Link) compare(env eval.Env) Comparison {
	c := Comparison{reading: env.Reading, verdict: result.Holds}
	roots := [2]*tex.Node{l.Left.Root, l.Right.Root}
	for i, root := range roots {
		r, err := env.Evaluate(root)
		c.Values[i], c.ambiguous, c.Work = r.Value, c.ambiguous|r.Ambiguous, c.Work+r.Work
		if err != nil {
			c.verdict, c.reason = result.Skipped, err.Reason
		}
	}
	if c.verdict == result.Skipped || !c.align() {
		return c
	}
	count := c.Values[0].Len()
	entries := [2][]*tex.Node{roots[0].Entries(), roots[1].Entries()}
	// In a matrix of whole numbers and fractions, nothing is rounded.
	rounds := count == 1 || l.approximate() || l.decimals
	var rough [2]eval.Value
	c.Allowed = make([]float64, count)
	for i := range count {
		a, b := c.Values[0].Entries[i], c.Values[1].Entries[i]
		distance, noise := eval.Distance(a, b), a.Radius+b.Radius
		var half eval.Scalar // half a unit in the last place of the coarser figure
		var figures [2]*eval.Figure
		for side := range 2 {
			if rounds && len(entries[side]) == count {
				if f, ok := env.Figure(entries[side][i]); ok && !f.Unending {
					figures[side] = &f
					if f.Half.Exceeds(half) {
						half = f.Half
					}
				}
			}
		}
		c.Allowed[i] = half.Float
		if half.Float == 0.5 && distance.Float == 0.5 && !l.decimals && !l.approximate() {
			c.settle(i, outcome{result.Loose, "it holds only if a half was rounded to a whole number"})
			continue
		}
		if distance.IsZero() || noise > 0 && distance.Float <= half.Float+noise || !half.IsZero() && !distance.Exceeds(half) {
			continue
		}
		if rough[0].Entries == nil {
			rough = l.roughValues(env, c.Values)
		}
		slack := 0.0
		for side, f := range figures {
			if f != nil {
				slack += f.Half.Float
			} else {
				slack += rough[side].Entries[i].Radius
			}
		}
		c.settle(i, l.miss(distance.Float, slack, figures, a, b))
	}
	return c
}

// align makes the shapes agree, if they can, and else records the failure.
func (c *Comparison) align() bool {
	c.Values = [2]eval.Value{c.Values[0].Like(c.Values[1]), c.Values[1].Like(c.Values[0])}
	if a, b := c.Values[0], c.Values[1]; !a.Fits(b.Shape) {
		c.verdict, c.Mismatched = result.Fails, true
	}
	return !c.Mismatched
}

// gap is how far apart two sides that fail are, as a factor, for choosing the reading to report.
func (c *Comparison) gap() float64 {
	if c.Mismatched {
		return math.Inf(1)
	}
	a, b := math.Abs(c.Values[0].Entries[c.Differing[0]].Float), math.Abs(c.Values[1].Entries[c.Differing[0]].Float)
	if a == 0 || b == 0 {
		return 1
	}
	return max(a/b, b/a)
}

// roughValues evaluates the sides with every decimal taken as rounded.
func (l *Link) roughValues(env eval.Env, exact [2]eval.Value) [2]eval.Value {
	env.Rounded = true
	for side, s := range l.sides() {
		if r, err := env.Evaluate(s.Root); err == nil && r.Len() == exact[side].Len() {
			exact[side] = r.Value
		}
	}
	return exact
}

type outcome struct {
	verdict result.Verdict
	reason  string
}

// miss judges two values that differ at the printed precision.
func (l *Link) miss(distance, slack float64, figures [2]*eval.Figure, a, b eval.Scalar) outcome {
	printed := figures[1]
	if printed == nil {
		printed, a = figures[0], b
	}
	if printed != nil {
		if zeros, fits := printed.CoarselyFits(l.Passage.Tokens, distance); fits {
			switch {
			case l.approximate():
				return outcome{verdict: result.Holds} // 41800 ≈ 42000
			case zeros >= 2 || !a.IsInteger() || l.decimals:
				return outcome{result.Loose, "it holds only if its trailing zeros are rounding"}
			}
		}
	}
	if distance <= slack*(1+1e-9) && (figures[0] == nil || figures[1] == nil) {
		return outcome{result.Loose, "it holds only if its inputs were rounded"}
	}
	return outcome{verdict: result.Fails}
}

func (c *Comparison) settle(entry int, o outcome) {
	if rank[o.verdict] < rank[c.verdict] {
		c.verdict, c.reason, c.Differing = o.verdict, o.reason, nil
	}
	if o.verdict == c.verdict && o.verdict != result.Holds {
		c.Differing = append(c.Differing, entry)
	}
}

// anyNumeral reports whether test holds for a numeral of either side.
func (l *Link) anyNumeral(test func(*tex.Token) bool) bool {
	for _, side := range l.sides() {
		for i := side.From; i < side.To; i++ {
			if t := &l.Passage.Tokens[i]; t.IsQuantity() && test(t) {
				return true
			}
		}
	}
	return false
}
