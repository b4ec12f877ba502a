// Package percentage holds a percentage in running text to the numbers that it is worked out from.
package percentage

import (
	"fmt"
	"math"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// Checker is the checker of counts and shares.
var Checker = printed.Checker(func(t *tex.Token) bool { return t.Key == "%" || t.Key == "percent" || t.Key == "cent" }, read)

// wordings are tried in order on each percentage.
var wordings = [...]func(printed.Text, amount) *check.Link{countThenShare, shareThenCount, shareWithin, partOfNumber, partWithin, change, wholeFirst}

func read(t printed.Text, at int) []*check.Link {
	n, ok := t.NumberBefore(at + 1)
	if !ok || !n.Percent || !t.Starts(n.From) || t.Is(n.To, "ci", "confidence", "cri") {
		return nil
	}
	for _, wording := range wordings {
		if l := wording(t, withHedge(t, n)); l != nil {
			return []*check.Link{l}
		}
	}
	return nil
}

// An amount is a number with any word before it that makes it rough, which is then its first token.
type amount struct {
	printed.Number
	start  int
	hedged bool
}

var hedges = tex.Words(`about approximately approx roughly around nearly almost over under some circa just only than least most estimated close`)

func withHedge(t printed.Text, n printed.Number) amount {
	a := amount{Number: n, start: n.From}
	for i := t.Previous(a.start); hedges.Has(t.At(i)) || t.Is(i, "~", "∼", "≈", "<", ">", "≤", "≥"); i = t.Previous(a.start) {
		a.start, a.hedged = i, a.hedged || !t.Is(i, "only", "just")
		if t.Is(i-1, "more", "less", "fewer", "at", "an") {
			a.start--
		}
	}
	return a
}

// possible returns the values that an amount may stand for. A count is exact, unless it is hedged or ends in thousands.
func (a amount) possible() printed.Range {
	switch size := math.Abs(a.Value); {
	case a.hedged:
		return a.Range().Widened(size / 10)
	case !a.Whole || a.Percent:
		return a.Range()
	case size >= 10000 && math.Mod(size, 1000) == 0:
		return a.Range().Widened(500)
	}
	return printed.Exactly(a.Value)
}

// A calculation is what the numbers beside a printed one give for it.
type calculation struct {
	from, to int
	words    string // such as "45 of 60"
	value    float64
	possible printed.Range
}

func (c calculation) against(stated amount) string {
	return fmt.Sprintf("%s is %s, not %s", c.words, stated.Like(c.value, 2), stated.Number)
}

// judge links a calculation to the number that is printed for it.
func (c calculation) judge(t printed.Text, stated amount) *check.Link {
	l := t.Link(result.ShareLink, printed.Side(c.from, c.to), c.value, stated.Number)
	headline := c.against(stated)
	switch miss := math.Abs(c.value) - math.Abs(stated.Value); {
	case stated.Range().Meets(printed.Exactly(c.value)):
	case stated.hedged && c.possible.Meets(stated.possible().Widened(2*stated.Half)):
		printed.Loosen(l, "the text gives it only roughly", headline)
	case c.possible.Meets(stated.Range()) || !stated.Percent && c.possible.Meets(stated.possible()):
		printed.Loosen(l, printed.RoundedInputs, headline)
	case miss > 0 && miss < 2*stated.Half:
		printed.Fail(l, headline, "the printed number is cut short, not rounded")
	default:
		printed.Fail(l, headline)
	}
	return l
}
