package judge

import (
	"fmt"
	"math"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge/locate"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// A target is what one printed entry is held to.
type target struct {
	want    float64
	whole   *eval.Scalar // want exactly, if it is an integer too large for a float64
	allowed float64      // by the kind of claim
	scale   float64      // of its neighbours
	cap     float64      // on the noise, which must never hide a wrong last digit
}

func (t target) noise(stated eval.Scalar) float64 {
	if math.Abs(stated.Float) <= stated.Radius {
		return stated.Radius + min(noise(0, t.scale), t.cap)
	}
	return stated.Radius + max(min(noise(stated.Float, t.scale), t.cap), 0x1p-52*math.Abs(stated.Float))
}

func (t target) accepts(stated eval.Scalar) bool {
	if t.whole != nil && stated.Exact() {
		return !eval.Distance(stated, *t.whole).Exceeds(eval.Real(t.allowed))
	}
	return isFinite(stated.Float) && math.Abs(stated.Float-t.want) <= t.allowed+t.noise(stated)
}

// wantsZero reports whether the computed value is only noise about zero.
func (t target) wantsZero() bool {
	return math.Abs(t.want) <= min(noise(0, t.scale), t.cap*1e-6)
}

// holdEntries holds printed entries to the claimed value, which has the given
// shape. Unit is the last place of the result that their chain prints.
func (h hole) holdEntries(entries []printed, shape claim.Shape, unit float64) {
	oriented, scale := newOrientation(h.value, shape), 0.0
	for _, p := range entries {
		oriented.observe(p.entry, p.value.Float)
		scale = max(scale, math.Abs(p.value.Float))
	}
	var blamed *locate.Term
	for i := range entries {
		p := &entries[i]
		t := h.targetOf(p, oriented.want(p.entry), scale, unit)
		c := h.describe(p, t)
		if c.Holds {
			h.credit(p, t, c)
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

func (h hole) targetOf(p *printed, want, scale, unit float64) target {
	t := target{want: want, scale: scale, cap: math.Inf(1)}
	if h.value.Whole != "" && !h.value.UpToSign {
		if whole, ok := eval.Integer(h.value.Whole); ok {
			t.whole = &whole
		}
	}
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

// blame reports an entry that does not hold.
func (h hole) blame(p *printed, t target, c *result.Comparison) {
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
			h.recordAll(factor, evidence{strength: wrong, source: h.claim.Source, comparison: c})
		}
		h.reject(p.term, c, "it is an expression, and no claim says which operand is stale",
			fmt.Sprintf("printed %s, which comes to %s, should be %s", stated, p.value.Text(eval.Digits), eval.Format(c.ComputedValue, eval.Digits)), details...)
		return
	}
	right := reprint(p, t, h.value.Kind)
	if right.advice != "" {
		details = append(details, right.advice)
	}
	if right.text == "" && p.node.Op == tex.Percent {
		right.text = eval.Format(100*t.want, eval.Digits) + "%"
	} else if right.text == "" {
		right.text = c.Computed
	}
	h.reject(p.term, c, right.unfixed, fmt.Sprintf("printed %s, should be %s", stated, right.text), details...)
	h.findings[len(h.findings)-1].Fix = right.edit
	first, _ := h.numbersOf(p.term)
	h.fixes = append(h.fixes, proposal{number: first, finding: len(h.findings) - 1, text: right.text, source: h.claim.Source})
}
