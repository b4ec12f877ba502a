package judge

import (
	"fmt"
	"math"
	"strconv"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/eval"
	"github.com/reckon/reckon/internal/locate"
	"github.com/reckon/reckon/internal/result"
)

// A target is what one printed entry is held to.
type target struct {
	want    float64
	allowed float64 // by the kind of claim
	scale   float64 // of its neighbours
	cap     float64 // on the noise, which must never hide a wrong last digit
}

func (t target) noise(stated eval.Scalar) float64 {
	if math.Abs(stated.Float) <= stated.Radius {
		return stated.Radius + min(noise(0, t.scale), t.cap)
	}
	return stated.Radius + max(min(noise(stated.Float, t.scale), t.cap), 0x1p-52*math.Abs(stated.Float))
}

func (t target) admits(stated eval.Scalar) bool {
	return isFinite(stated.Float) && math.Abs(stated.Float-t.want) <= t.allowed+t.noise(stated)
}

// wantsZero reports whether the computed value is only noise about zero.
func (t target) wantsZero() bool {
	return math.Abs(t.want) <= min(noise(0, t.scale), t.cap*1e-6)
}

// holdEntries holds printed entries to the claimed value, which has the given
// shape. Unit is the last place of the result that their chain prints.
func (h hearing) holdEntries(entries []printed, shape claim.Shape, unit float64) {
	want, cols, scale := h.value.Array.Data, shape.Cols, 0.0
	if shape.Rows == 1 {
		cols = 1
	}
	for _, p := range entries {
		scale = max(scale, math.Abs(p.value.Float))
	}
	sign := signs(cols, 0, nil)
	if h.value.UpToSign {
		sign = signs(cols, len(entries), func(i int) (int, float64, float64) {
			return entries[i].entry, entries[i].value.Float, want[entries[i].entry]
		})
	}
	var blamed *locate.Term
	for i := range entries {
		p := &entries[i]
		t := h.targetOf(p, sign[p.entry%cols]*want[p.entry], scale, unit)
		c := h.describe(p, t)
		if c.Holds {
			h.acquit(p, t, c)
			continue
		}
		if blamed != nil && *blamed == p.term { // an expression for the whole matrix
			if f := &h.findings[len(h.findings)-1]; len(f.Details) < maxListed {
				f.Details = append(f.Details, fmt.Sprintf("%s comes to %s, should be %s", p.name, p.value.Text(eval.Digits), c.Computed))
			}
			continue
		}
		blamed = &p.term
		h.blame(p, t, c)
	}
}

func (h hearing) targetOf(p *printed, want, scale, unit float64) target {
	t := target{want: want, scale: scale, cap: math.Inf(1)}
	if p.figure != nil {
		t.cap = p.figure.Unit.Float / 100
	}
	switch {
	case h.value.Kind == claim.Within:
		t.allowed = h.value.Tolerance
	case h.value.Kind != claim.Rounded:
	case p.figure == nil && unit > 0:
		t.allowed = min(p.radius, unit)
	case p.figure == nil:
		t.allowed = p.radius
	case !p.figure.Unending:
		t.allowed = p.figure.Half.Float
	}
	return t
}

// describe records the comparison of one entry, with no digit that noise could change.
func (h hearing) describe(p *printed, t target) *result.Comparison {
	c := h.compare(p.term)
	c.Entry, c.Holds, c.Allowed = p.name, t.admits(p.value), "float noise"
	if t.allowed > t.noise(p.value) {
		c.Allowed = "±" + eval.Format(t.allowed, 3)
	}
	if h.value.UpToSign {
		c.Allowed += ", either sign"
	}
	want, digits, miss := t.want, eval.Digits, math.Abs(p.value.Float-t.want)
	switch {
	case !isFinite(want):
		c.Computed = fmt.Sprint(want)
		return c
	case miss <= t.noise(p.value):
		if miss, want = 0, p.value.Float; math.Abs(want) <= p.value.Radius {
			want = 0
		}
	case t.wantsZero():
		miss, want = math.Abs(p.value.Float), 0
	case t.allowed > 0: // four digits past the last that matters
		digits = min(max(int(math.Floor(math.Log10(math.Abs(want)))-math.Floor(math.Log10(2.001*t.allowed)))+5, 1), 15)
	case miss < 1e-8*math.Abs(want):
		digits = 15
	}
	c.Computed = eval.Format(want, digits)
	if p.figure != nil && t.allowed > 0 && miss > 0 && math.Abs(want) >= 1e-9 && math.Abs(want) < 1e15 {
		decimals := digits - 1 - int(math.Floor(math.Log10(math.Abs(want))))
		c.Computed = strconv.FormatFloat(eval.Round(want, digits), 'f', max(decimals, 0), 64)
	}
	if p.factor != nil {
		c.Computed += " with its factor"
	}
	c.Numeric, c.StatedValue, c.ComputedValue = isFinite(p.value.Float), eval.Round(p.value.Float, eval.Digits), eval.Round(want, digits)
	if c.Numeric && miss > 0 {
		c.Share = eval.Round(min(miss/(t.allowed+t.noise(p.value)), 1e100), 3)
		if !c.Holds {
			c.Share = max(c.Share, 1.01)
		}
	}
	return c
}

// maxTrialWork bounds the work of trying a misprint of each numeral of one side.
const maxTrialWork = 2_000_000

const (
	hiddenMisprint = "a misprint of it would not change the result enough to show"
	untried        = "its expression is too large to try each misprint"
)

// acquit gives a status to the numerals of an entry that holds.
func (h hearing) acquit(p *printed, t target, c *result.Comparison) {
	e := evidence{strength: recomputed, reason: h.value.Reason, source: h.claim.Source, comparison: c}
	if h.value.Kind == claim.Input {
		e.strength = input
	}
	if p.term.Word != nil || p.figure != nil && !p.figure.Unending && h.value.Kind != claim.Within && t.noise(p.value) < p.figure.Half.Float && p.term.To-p.term.From <= 2 {
		h.admitAll(p.term, e) // a plain number, whose misprint always shows
		return
	}
	for _, term := range p.terms() {
		h.tryMisprints(term, p.work, e, p.env, func(env eval.Env) bool {
			r, err := env.Evaluate(p.node)
			return err != nil || r.Len() <= p.at || !t.admits(r.Entries[p.at])
		})
	}
}

// terms returns the entry's text and that of any factor before its matrix.
func (p *printed) terms() []locate.Term {
	terms := []locate.Term{p.term}
	for _, n := range p.factor {
		terms = append(terms, locate.Term{Passage: p.term.Passage, From: n.From, To: n.To, Node: n})
	}
	return terms
}

// tryMisprints admits e for each numeral of a term if its last digit, one
// more or one less, would show. Any other numeral is merely consistent.
func (h hearing) tryMisprints(t locate.Term, work int, e evidence, env eval.Env, shows func(eval.Env) bool) {
	first, end := h.numbersOf(t)
	weak := e
	weak.strength, weak.reason = consistent, hiddenMisprint
	if work*(end-first) > maxTrialWork {
		weak.reason = untried
		h.admitAll(t, weak)
		return
	}
	for i := first; i < end; i++ {
		if h.entries[i].strength >= e.strength && h.entries[i].agreed.Line > 0 {
			continue
		}
		up, down := env, env
		up.Misprinted, up.Misprint, down.Misprinted, down.Misprint = h.entries[i].token, 1, h.entries[i].token, -1
		if shows(up) && shows(down) {
			h.admit(i, e)
		} else if t.Passage.Tokens[h.entries[i].token].IsQuantity() {
			h.admit(i, weak)
		}
	}
}

// blame reports an entry that does not hold.
func (h hearing) blame(p *printed, t target, c *result.Comparison) {
	computed := fmt.Sprintf("computed %s at %s", c.Computed, h.claim.Source)
	if h.value.Kind == claim.Input {
		computed = fmt.Sprintf("the input is %s at %s", c.Computed, h.claim.Source)
	}
	if p.name != "" {
		computed = p.name + ": " + computed
	}
	details := []string{computed}
	if h.value.Kind == claim.Within {
		details = append(details, fmt.Sprintf("allowed %s: %s", c.Allowed, h.value.Reason))
	}
	stated := p.term.Passage.Brief(p.term.From, p.term.To)
	if p.figure == nil && p.term.Word == nil {
		for _, factor := range p.terms()[1:] {
			h.admitAll(factor, evidence{strength: wrong, source: h.claim.Source, comparison: c})
		}
		h.convict(p.term, c, "it is an expression, and no claim says which operand is stale",
			fmt.Sprintf("printed %s, which comes to %s, should be %s", stated, p.value.Text(eval.Digits), eval.Format(c.ComputedValue, eval.Digits)), details...)
		return
	}
	right := reprint(p, t, h.value.Kind)
	if right.rounds {
		details = append(details, "the printed value is that, rounded; if rounding is meant, claim it with Rounded")
	}
	if right.text == "" {
		right.text = c.Computed
	}
	h.convict(p.term, c, right.unfixed, fmt.Sprintf("printed %s, should be %s", stated, right.text), details...)
	h.findings[len(h.findings)-1].Fix = right.edit
	first, _ := h.numbersOf(p.term)
	h.fixes = append(h.fixes, proposal{number: first, finding: len(h.findings) - 1, text: right.text, source: h.claim.Source})
}
