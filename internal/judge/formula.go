package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge/locate"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// A point is a sample, ready for the evaluator.
type point struct {
	*claim.Sample
	symbols map[string]number.Array
	want    number.Array
}

// symbolNoise is the relative error of a symbol's value, which is itself computed.
const symbolNoise = 1e-13

func points(samples []claim.Sample) []point {
	all := make([]point, len(samples))
	var spellings []string
	for _, b := range samples[0].Symbols {
		spellings = append(spellings, tex.Spelling(tex.LexMath(nil, b.Name, 0)))
	}
	for i := range samples {
		all[i] = point{&samples[i], map[string]number.Array{}, number.Floats(samples[i].Want.Shape, samples[i].Want.Data)}
		for j, b := range samples[i].Symbols {
			all[i].symbols[spellings[j]] = number.Floats(b.Value.Shape, b.Value.Data).Map(func(v number.Value) number.Value {
				return v.Widened(symbolNoise * v.Size())
			})
		}
	}
	return all
}

// evaluate returns the value of a formula at the point. What is too small for a float is 0, as it is in the program.
func (p point) evaluate(env eval.Env, n *tex.Node) (eval.Result, *number.Error) {
	env.Symbols, env.Quick = p.symbols, true
	return env.Evaluate(n)
}

// where names a point by its scalar symbols.
func (p point) where() string {
	var values []string
	for _, b := range p.Symbols {
		if b.Value.Len() == 1 && len(values) < 4 {
			values = append(values, b.Name+" = "+number.Format(b.Value.Data[0], 6))
		}
	}
	if values == nil {
		return ""
	}
	return "at " + strings.Join(values, ", ") + " "
}

// A discrepancy is the first point at which a side is not what it should be.
type discrepancy struct {
	point
	got number.Array
	err *number.Error
}

// test evaluates a side at every point that can be trusted. It returns the
// first discrepancy or nil, the readings that could matter, and the work done.
func test(env eval.Env, side *tex.Node, points []point) (d *discrepancy, ambiguous eval.Reading, work int) {
	for _, p := range points {
		if p.Doubt != "" {
			continue
		}
		r, err := p.evaluate(env, side)
		if work += r.Work; err != nil || !agree(r.Array, p.want, p.Error) {
			return &discrepancy{p, r.Array, err}, r.Ambiguous, work
		}
	}
	return nil, 0, work
}

// agree reports whether a formula's value is want, but for noise and the given error.
func agree(got, want number.Array, allowed float64) bool {
	t := compare.Tolerance{FromProgram: true, Allowed: number.Float(allowed + symbolNoise*got.Size()), Scale: got.Size()}
	if got.Len() == 1 && got.At(0).MayBeZero() {
		t.Scale = 0
	}
	return t.AcceptsAll(got, want)
}

// isName recognises a side that only names the quantity: J, \sigma(t), d\mathcal L/dp.
func isName(t locate.Term) bool {
	first := t.Passage.Tokens[t.Passage.Visible(t.From)]
	if first.Key == `\frac` {
		first = t.Passage.Tokens[t.Passage.Visible(t.From+1)]
	}
	isDerivative := (first.Key == "d" || first.Key == "∂") && (t.Node.Op == tex.Fraction || slices.Contains(t.Node.Joins, tex.Slash)) || first.Key == "∇" || t.Node.Op == tex.Derivative
	return (t.Node.Op == tex.Symbol || t.Node.Op == tex.Apply || isDerivative) && !t.Passage.HasQuantity(t.From, t.To)
}

// holdFormula holds every side of a chain to a table of samples.
func (h hole) holdFormula(sides []locate.Term) {
	all := points(h.value.Samples)
	named := func(t locate.Term) bool {
		if t.Word != nil || !isName(t) {
			return false
		}
		_, err := all[0].evaluate(eval.Env{Tokens: t.Passage.Tokens}, t.Node)
		return err != nil && err.Undeclared != ""
	}
	if spelled := slices.DeleteFunc(slices.Clone(sides), named); len(spelled) > 0 {
		sides = spelled
	}
	if h.value.Kind == claim.Equation {
		h.holdEquation(sides, all)
		return
	}
	doubt := slices.IndexFunc(all, func(p point) bool { return p.Doubt != "" })
	for _, side := range sides {
		d, env, work := fairTest(side, all)
		c := h.compare(side)
		c.Holds, c.Allowed, c.Computed = d == nil, "float noise", "agrees at "+wording.Count(len(all), "point")
		if all[0].Error > 0 {
			c.Allowed = "the error of the finite differences"
		}
		switch {
		case d != nil:
			h.rejectSide(side, c, d)
		case doubt >= 0:
			c.Holds, c.Computed = false, "inconclusive"
			h.findings = append(h.findings, side.Passage.Finding(side.From, side.To, result.FailedCheck,
				"the formula is inconclusive: "+all[doubt].where()+all[doubt].Doubt, h.claimedAt(), "choose a range in which the function is smooth"))
		default:
			h.creditSide(side, c, env, work, all)
		}
	}
}

// holdEquation holds the first side to the last, and the others to the first.
func (h hole) holdEquation(sides []locate.Term, all []point) {
	if len(sides) < 2 {
		h.findings = append(h.findings, sides[0].Passage.Finding(sides[0].From, sides[0].To, result.BadLocator,
			"an Equation needs a hole that takes at least two sides, with their symbols declared", h.claimedAt()))
		return
	}
	// against returns the points, each wanting the value of a side there.
	against := func(reference locate.Term) []point {
		env, node := envOf(reference)
		wanting := slices.Clone(all)
		for i := range wanting {
			r, err := wanting[i].evaluate(env, node)
			if err != nil {
				h.rejectSide(reference, h.compare(reference), &discrepancy{point: wanting[i], err: err})
				return nil
			}
			wanting[i].want = r.Array
		}
		return wanting
	}
	first, last := against(sides[0]), against(sides[len(sides)-1])
	if first == nil || last == nil {
		return
	}
	whole := locate.Term{Passage: sides[0].Passage, From: sides[0].From, To: sides[len(sides)-1].To}
	c := h.compare(whole)
	c.Holds, c.Allowed, c.Computed = true, "float noise", "holds at "+wording.Count(len(all), "point")
	for _, side := range sides[1:] {
		if d, _, _ := fairTest(side, first); d != nil && d.err != nil {
			c.Holds = false
			h.rejectSide(side, c, d)
			return
		} else if d != nil {
			got, want := compare.Texts(d.got, d.want)
			c.Holds, c.Computed = false, want+" against "+got
			h.reject(whole, c, "it is a formula", fmt.Sprintf("the equation %s does not hold", whole.Passage.Brief(whole.From, whole.To)),
				fmt.Sprintf("%sits sides give %s and %s", d.where(), want, got), h.claimedAt())
			return
		}
	}
	for i, side := range sides {
		wanting := first
		if i == 0 {
			wanting = last
		}
		_, env, work := fairTest(side, wanting)
		h.creditSide(side, c, env, work, wanting)
	}
}

// fairTest is test in the first reading of the side's notation that passes, or else in the usual one.
func fairTest(side locate.Term, all []point) (*discrepancy, eval.Env, int) {
	env, node := envOf(side)
	type outcome struct {
		*discrepancy
		env  eval.Env
		work int
	}
	passes := func(o outcome) bool { return o.discrepancy == nil }
	best := eval.Kindest(func(reading eval.Reading) (outcome, eval.Reading) {
		env.Reading = reading
		d, ambiguous, work := test(env, node, all)
		return outcome{d, env, work}, ambiguous & fairReadings
	}, func(other, _ outcome) bool { return passes(other) }, passes)
	return best.discrepancy, best.env, best.work
}

func (h hole) rejectSide(side locate.Term, c *result.Comparison, d *discrepancy) {
	const unfixed = "it is a formula"
	stated := side.Passage.Brief(side.From, side.To)
	if d.err == nil {
		got, want := compare.Texts(d.got, d.want)
		c.Computed = want
		h.reject(side, c, unfixed, fmt.Sprintf("the formula %s is wrong", stated),
			fmt.Sprintf("%sit gives %s, but should give %s", d.where(), got, want), h.claimedAt())
		return
	}
	reason, advice := whyNoValue(side, d.err), h.claimedAt()
	if d.err.Undeclared != "" {
		advice += "; if it is no misprint, declare it with " + h.language.Name("Over") + " or " + h.language.Name("Let")
	} else if side.Node.Op != tex.Opaque {
		reason = d.where() + reason
	}
	c.Computed = "no value"
	h.reject(side, c, unfixed, fmt.Sprintf("the formula %s has no value: %s", stated, reason), advice)
}

func (h hole) creditSide(side locate.Term, c *result.Comparison, env eval.Env, work int, all []point) {
	e := evidence{strength: recomputed, source: h.claim.Source, comparison: c}
	if side.Word != nil {
		h.recordAll(side, e)
		return
	}
	// A misprint in a declared name, such as f(a+1), makes it undeclared.
	side.Node.Any(func(n *tex.Node) bool {
		if _, declared := all[0].symbols[n.Name]; declared && n.Op == tex.Apply {
			h.recordAll(locate.Term{Passage: side.Passage, From: n.From, To: n.To}, e)
		}
		return false
	})
	h.tryMisprints(side, work, e, env, func(env eval.Env) bool {
		d, _, _ := test(env, side.Node, all)
		return d != nil
	})
}
