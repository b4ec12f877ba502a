package judge

import (
	"fmt"
	"math"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge/locate"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// A target is what one printed entry is held to.
type target struct {
	want  float64
	whole *number.Value // want exactly, if it is an integer too large for a float64
	compare.Tolerance
}

func (t target) accepts(stated number.Value) bool {
	if t.whole != nil {
		return t.Accepts(stated, *t.whole)
	}
	return t.Accepts(stated, number.Float(t.want))
}

// wantsZero reports whether the computed value is only noise about zero.
func (t target) wantsZero() bool {
	return compare.Tolerance{FromProgram: true, Scale: t.Scale, Cap: t.Cap * 1e-6}.Accepts(number.Int(0), number.Float(t.want))
}

func isFinite(x float64) bool { return compare.IsFinite(number.Float(x)) }

// holdEntries holds printed entries to the claimed value, which has the given
// shape. Unit is the last place of the result that their chain prints.
func (h hole) holdEntries(entries []printed, shape claim.Shape, unit float64) {
	oriented, scale := newOrientation(h.value, shape), 0.0
	for _, p := range entries {
		oriented.observe(p.entry, p.value.Float())
		scale = max(scale, math.Abs(p.value.Float()))
	}
	var blamed *locate.Term
	for i := range entries {
		p := &entries[i]
		t := h.targetOf(p, oriented.want(p.entry), scale, unit)
		c := h.describe(p, t)
		first, _ := h.numbersOf(p.term)
		h.computed[c.Section] = append(h.computed[c.Section], computed{t, h.claim.Source, first, h.value.Kind == claim.Rounded, c.Holds})
		if c.Holds {
			h.credit(p, t, c)
			continue
		}
		if blamed != nil && *blamed == p.term { // an expression for the whole matrix
			if f := &h.findings[len(h.findings)-1]; len(f.Details) < maxListed {
				f.Details = append(f.Details, fmt.Sprintf("%s comes to %s, should be %s", p.name, p.value.Text(number.Digits), c.Computed))
			}
			continue
		}
		blamed = &p.term
		h.blame(p, t, c)
	}
}

func (h hole) targetOf(p *printed, want, scale, unit float64) target {
	t := target{want: want, Tolerance: compare.Tolerance{FromProgram: true, Scale: scale}}
	if h.value.Whole != "" && !h.value.UpToSign {
		_ = number.Try(func() { t.whole = new(number.Integer(h.value.Whole)) }) // past the limits, its float must do
	}
	if p.plain != nil {
		t.Cap = p.plain.Unit.Float() / 100
	}
	switch {
	case h.value.Kind == claim.Within:
		t.Allowed = number.Float(h.value.Tolerance)
	case h.value.Kind != claim.Rounded:
	case p.plain == nil && unit > 0:
		t.Allowed = number.Float(min(p.radius, unit))
	case p.plain == nil:
		t.Allowed = number.Float(p.radius)
	case !p.plain.Unending:
		t.Allowed = compare.Rounding(p.digits(), p.plain.Half, number.Float(want))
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
	if p.plain == nil {
		for _, factor := range p.terms()[1:] {
			h.recordAll(factor, evidence{strength: wrong, source: h.claim.Source, comparison: c})
		}
		h.reject(p.term, c, "it is an expression, and no claim says which operand is stale",
			fmt.Sprintf("printed %s, which comes to %s, should be %s", stated, p.value.Text(number.Digits), number.Format(c.ComputedValue, number.Digits)), details...)
		return
	}
	right := h.reprint(p, t)
	if right.advice != "" {
		details = append(details, right.advice)
	}
	if right.text == "" && p.node.Op == tex.Percent {
		right.text = number.Format(100*t.want, number.Digits) + "%"
	} else if right.text == "" {
		right.text = c.Computed
	}
	h.reject(p.term, c, right.unfixed, fmt.Sprintf("printed %s, should be %s", stated, right.text), details...)
	h.findings[len(h.findings)-1].Fix = right.edit
	first, _ := h.numbersOf(p.term)
	h.fixes = append(h.fixes, proposal{
		number: first, finding: len(h.findings) - 1, text: right.text, source: h.claim.Source,
		printed: p.value, half: p.plain.Half, distinctive: significant(p.digits()) > 1,
	})
}
