package judge

import (
	"fmt"
	"math"
	"strconv"

	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/result"
)

// describe records the comparison of one entry, with no digit that noise could change.
func (h hole) describe(p *printed, t target) *result.Comparison {
	c := h.compare(p.term)
	c.Entry, c.Holds, c.Allowed = p.name, t.accepts(p.value), "float noise"
	noise := t.Noise(p.value)
	if t.Allowed.Float() > noise {
		c.Allowed = "±" + number.Format(t.Allowed.Float(), 3)
	}
	if h.value.UpToSign {
		c.Allowed += ", either sign"
	}
	if !isFinite(t.want) {
		c.Computed = fmt.Sprint(t.want)
		return c
	}
	want, miss, digits := t.denoised(p.value)
	c.Computed = number.Format(want, digits)
	if size := math.Abs(want); p.plain != nil && t.Allowed.Float() > 0 && miss > 0 && size >= 1e-9 && size < 1e15 { // keep trailing zeros
		c.Computed = strconv.FormatFloat(number.Round(want, digits), 'f', max(digits-1-magnitude(want), 0), 64)
	}
	if t.whole != nil {
		c.Computed = h.value.Whole
	}
	if p.factor != nil {
		c.Computed += " with its factor"
	}
	plot(c, p.value.Float(), number.Round(want, digits), miss, t.Allowed.Float()+noise)
	return c
}

// denoised returns the computed value and its distance from the stated one,
// each 0 if it is mere noise, and how many of the value's digits to show.
func (t target) denoised(stated number.Value) (want, miss float64, digits int) {
	switch miss = math.Abs(stated.Float() - t.want); {
	case miss <= t.Noise(stated) && stated.MayBeZero():
		return 0, 0, number.Digits
	case miss <= t.Noise(stated):
		return stated.Float(), 0, number.Digits
	case t.wantsZero() || t.want == 0:
		return 0, math.Abs(stated.Float()), number.Digits
	case t.Allowed.Float() > 0: // four digits past the last that matters
		return t.want, miss, min(max(magnitude(t.want)-magnitude(2.001*t.Allowed.Float())+5, 1), 15)
	case miss < 1e-8*math.Abs(t.want):
		return t.want, miss, 15
	}
	return t.want, miss, number.Digits
}

func magnitude(x float64) int { return int(math.Floor(math.Log10(math.Abs(x)))) }

// plot gives a comparison its values for charts, on the side of the line that its verdict says.
func plot(c *result.Comparison, stated, computed, miss, allowed float64) {
	if c.Numeric = isFinite(stated) && isFinite(computed); !c.Numeric {
		return
	}
	c.StatedValue, c.ComputedValue = number.Round(stated, number.Digits), number.Round(computed, number.Digits)
	if c.Share = number.Round(min(miss/allowed, 1e100), 3); miss == 0 {
		c.Share = 0
	}
	if c.Holds {
		c.Share = min(c.Share, 1)
	} else {
		c.Share = max(c.Share, 1.01)
	}
}
