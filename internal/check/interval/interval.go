// Package interval holds the ends of an interval to the estimate, and the margin, that stand beside it.
package interval

import (
	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/math/tex"
)

// Checker is the checker of intervals.
var Checker = printed.Checker(marks, read)

func marks(t *tex.Token) bool {
	switch t.Key {
	case "±", "plus", "margin", "/", "CI", "CrI", "confidence", "credible":
		return true
	}
	return false
}

func read(t printed.Text, at int) []*check.Link {
	var l *check.Link
	if t.Is(at, "ci", "cri", "confidence", "credible") {
		l = readEstimate(t, at)
	} else {
		l = readMargin(t, at)
	}
	if l == nil {
		return nil
	}
	return []*check.Link{l}
}

// ends are those of a printed interval, which has the tokens from up to to.
type ends struct {
	from, to  int
	low, high printed.Number
}

// readEnds reads "(3, 5)", "[3; 5]", "3 to 5", "3–5" and "between 3 and 5".
func readEnds(t printed.Text, i int) (e ends, ok bool) {
	e.from = t.Next(i)
	i, bracketed := t.Match(i, "(", "[")
	i, between := t.Match(i, "between")
	if e.low, ok = t.Number(t.Skip(i, "from")); !ok {
		return e, false
	}
	i = e.low.To
	if tex.IsUnit(t.At(i)) {
		i++
	}
	if between {
		i, ok = t.Match(i, "and")
	} else {
		i, ok = t.Match(i, ",", ";", "to", "- -", "-", "—")
	}
	if !ok {
		return e, false
	}
	if t.Is(i-1, "-") && t.Is(i-2, "-") && e.low.Value < 0 {
		return e, false // the second hyphen may be a sign
	}
	if e.high, ok = t.Number(i); !ok || !t.Ends(e.high.To) {
		return e, false
	}
	if e.low.Percent = e.low.Percent || e.high.Percent; tex.Scale(t.At(e.high.Digits+1)) > 0 && e.low.To == e.low.Digits+1 {
		return e, false // 3 to 5 million
	}
	if e.to = e.high.To; bracketed {
		e.to, ok = t.Match(t.SkipWords(e.to, 1, nil), ")", "]")
	}
	// With no brackets or spaces, a comma may be a decimal one.
	return e, ok && (bracketed || !t.Is(i-1, ",") || t.At(i).Spaced)
}

func (e ends) String() string { return e.low.String() + " to " + e.high.String() }
