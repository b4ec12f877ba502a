package interval

import (
	"fmt"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// estimateNames name what a confidence interval is for, unlike a p, a standard error or a statistic.
var estimateNames = tex.Words(`or aor rr arr hr ahr irr ratio difference md smd estimate β b coefficient slope auc`)

// readEstimate checks that the estimate of "OR 1.5 (95% CI 1.1–2.0)" lies in its interval.
func readEstimate(t printed.Text, at int) *check.Link {
	level, ok := t.NumberBefore(at)
	if !ok || !level.Percent || level.Value < 80 {
		return nil
	}
	i := t.Skip(at+1, "interval")
	i = t.Skip(t.Skip(i, "[ ci ]", "( ci )"), ",", ":", "=", "of")
	e, ok := readEnds(t, i)
	opener := t.Previous(level.From)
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
		printed.Fail(l, fmt.Sprintf("the estimate %s is outside its confidence interval, %s", estimate, e))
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
		!t.Is(nameBefore(t, n), "to", "vs", ".", "versus", "and", "with", "than", "at", "se", "sd", "error", "deviation")
}
