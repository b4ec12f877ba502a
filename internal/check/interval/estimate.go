package interval

import (
	"fmt"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// estimateNames name what a confidence interval is for, unlike a p, a standard error or a statistic.
var estimateNames = tex.Words(`or aor rr arr hr ahr irr ratio difference md smd m mean estimate β b coefficient slope auc`)

// readEstimate checks that the estimate of "OR 1.5 (95% CI 1.1–2.0)" lies in its interval.
func readEstimate(t printed.Text, at int) *check.Link {
	start := at
	if level, ok := t.NumberBefore(at); ok && level.Percent {
		start = level.From
	}
	i := t.Skip(at+1, "interval")
	i = t.Skip(t.Skip(i, "[ ci ]", "( ci )"), ",", ":", "=", "of")
	e, ok := readEnds(t, i)
	opener := t.Previous(start)
	if !ok || !t.Is(opener, "(", "[", ",", ";") {
		return nil
	}
	end := opener
	if tex.IsUnit(t.At(end - 1)) {
		end--
	}
	estimate, ok := t.NumberBefore(end)
	if !ok || !t.Starts(estimate.From) || !isEstimate(t, estimate, opener) {
		return nil
	}
	l := t.Link(result.IntervalLink, printed.Side(e.from, e.to), estimate.Value, estimate)
	span := printed.Range{Lo: min(e.low.Value, e.high.Value), Hi: max(e.low.Value, e.high.Value)}.Widened(max(e.low.Half, e.high.Half))
	value := estimate.Range()
	isFall := value.Scaled(-1).Meets(span) && !estimateNames.Has(t.At(nameBefore(t, estimate))) // "fell by 3 (95% CI -4 to -2)"
	if !value.Meets(span) && !isFall {
		if estimate.Percent != e.low.Percent && (span.Hi < 5 || value.Hi < 5) || estimate.Half > 0.5 {
			return nil // it is on another scale
		}
		if t.Is(nameBefore(t, estimate), "m", "mean") && (estimate.Value > span.Hi+(span.Hi-span.Lo)/2 || estimate.Value < span.Lo-(span.Hi-span.Lo)/2) {
			return nil // it may be that of a difference of means
		}
		printed.Fail(l, fmt.Sprintf("the estimate %s is outside its confidence interval, %s", estimate, e))
	} else if e.low.Value > e.high.Value && e.high.Value > 0 && t.Is(nameBefore(t, estimate), "or", "rr", "hr", "ratio") {
		l.Left, l.Right = l.Right, l.Left
		printed.Fail(l, fmt.Sprintf("the ends of the confidence interval are in the wrong order: %s", e))
	}
	return l
}

func nameBefore(t printed.Text, n printed.Number) int {
	i := t.Previous(n.From)
	for t.Is(i, "=", ",", ":", "of", "was", "is", "]", ")") {
		i = t.Previous(i)
	}
	return i
}

// isEstimate reports whether a number is named as an estimate, or has its interval in a bracket of its own.
func isEstimate(t printed.Text, n printed.Number, opener int) bool {
	if name := t.At(nameBefore(t, n)); estimateNames.Has(name) && name.Key != "or" || name.Key == "β" || name.Key == "b" {
		return true
	}
	return t.Is(opener, "(", "[") && (n.Percent || !n.Whole) && t.At(t.Previous(n.From)).Kind != tex.Relation &&
		!t.Is(nameBefore(t, n), "to", "vs", ".", "versus", "and", "with", "than", "at", "over", "under", "above", "below", "se", "sd", "error", "deviation")
}
