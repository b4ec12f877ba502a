package percentage

import (
	"fmt"
	"math"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// partOfNumber reads "15% of 80 is 12", "15% of the 80 pupils (n = 12)" and "12 is 15% of 80".
func partOfNumber(t printed.Text, share amount) *check.Link {
	whole, ok := wholeAt(t, share.To)
	if !ok || !t.Ends(whole.To) || t.Is(t.Previous(share.start), "of", "plus", "minus", "times", "less") {
		return nil
	}
	words := t.SkipWords(whole.To, 2, linkingWords)
	i, said := t.Match(words, "is equal to", "is", "equals", "=", "≈", "would be", "comes to", ", or", ", which is", ", that is ,", ", i . e . ,", "( i . e . ,", "( or")
	bracketed := false
	if !said {
		i, bracketed = t.Match(words, "( n =", "(")
	}
	for hedges.Has(t.At(i)) {
		i++
	}
	part, ok := countAt(t, i)
	if ok = ok && (said || bracketed) && endsResult(t, part.To); !ok {
		is := t.Previous(share.start)
		n, found := t.NumberBefore(is)
		if !found || !t.Is(is, "is") || n.Percent || !t.StartsClause(n.From) || !endsResult(t, whole.To) {
			return nil
		}
		part, bracketed = withHedge(t, n), false
	}
	c := partOf(share, whole)
	l := c.judge(t, part)
	// A whole percentage is exact in "15% of 80 is 12", and rounded in a report of what was counted.
	isSum := words == whole.To && t.Is(words, "is", "equals", "=") && share.Whole && !share.hedged && !whole.hedged && !part.hedged && t.Is(whole.From-1, "of")
	isCitation := bracketed && t.Is(part.From-1, "(") && part.Value < 100
	switch {
	case l.Verdict == result.Loose && isSum && whole.Whole && math.Mod(part.Value, 100) != 0:
		printed.Fail(l, c.against(part))
	case l.Verdict == result.Fails && (bracketed || words != whole.To) && (isCitation || math.Abs(part.Value-c.value) > c.value/4),
		l.Verdict == result.Fails && tex.IsUnit(t.At(part.To)) && t.At(part.To).Key != t.At(whole.To).Key:
		return nil // it may be a year, a reference, or in other units
	}
	return l
}

func partOf(share, whole amount) calculation {
	return calculation{
		from: share.From, to: whole.To, words: fmt.Sprintf("%s of %s", share.Number, whole.Number),
		value: share.Value * whole.Value / 100, possible: share.possible().Times(whole.possible()).Scaled(0.01),
	}
}

// partWithin reads "80% (n = 800) of the 1000".
func partWithin(t printed.Text, share amount) *check.Link {
	i, opened := t.Match(share.To, "( n =", "(")
	part, isCount := countAt(t, i)
	i, closed := t.Match(part.To, ")")
	whole, ok := wholeAt(t, i)
	if !opened || !isCount || !closed || !ok || !t.Ends(whole.To) || part.Value > whole.Value {
		return nil
	}
	return partOf(share, whole).judge(t, part)
}

var linkingWords = tex.Words(`is equals would comes of and or plus minus times`)

// endsResult reports whether a result ends at i, or after its noun.
func endsResult(t printed.Text, i int) bool {
	next := t.At(t.Next(i))
	return t.Ends(i) && next.Kind != tex.Relation && !next.IsOneOf("(") && !t.Is(i, "times", "plus", "minus", "divided", "multiplied", "more", "less", "fewer", "of", "out", "in", "per", "to", "x")
}

var (
	rises = tex.Words(`increase increased increases increasing rise rose rises risen rising grew grown grows growth gain jump jumped climbed up`)
	falls = tex.Words(`decrease decreased decreases decreasing fall fell falls fallen falling drop dropped drops decline declined reduction
		reduced cut shrank down`)
)

// change reads "from 50 to 60, an increase of 20%", "from 50 to 60 (a 20% rise)" and "rose by 20%, from 50 to 60".
func change(t printed.Text, share amount) *check.Link {
	isChange := func(i int) bool { return rises.Has(t.At(i)) || falls.Has(t.At(i)) }
	before, after := t.Previous(share.start), share.To
	if t.Is(before, "by", "of") && isChange(before-1) {
		before -= 2
	} else if isChange(before) {
		before--
	} else if isChange(after) {
		after++
	} else if !t.Is(before, "(") || !t.At(share.From).IsOneOf("+-") {
		return nil
	}
	old, now, end, ok := fromTo(t, t.Skip(after, ",", "("))
	if ok = ok && closes(t, end); !ok {
		if !closes(t, after) {
			return nil
		}
		for t.Is(before, "a", "an", ",", "(", "—", "or", "is", "which") {
			before--
		}
		for i := max(before-maxTokens, 0); i < before && !ok; i++ {
			old, now, end, ok = fromTo(t, i)
			ok = ok && end == before+1 && !t.EndsSentence(before)
		}
	}
	// A score out of 100 is often said to change by so many percent, for points.
	inPoints := max(old.Value, now.Value) <= 100 && !(old.Whole && now.Whole) && share.Range().Meets(printed.Exactly(math.Abs(now.Value-old.Value)))
	if !ok || inPoints || old.Range().Lo <= 0 {
		return nil
	}
	c := calculation{from: old.From, to: now.To, words: fmt.Sprintf("the change from %s to %s", old.Number, now.Number), value: 100 * (now.Value/old.Value - 1)}
	c.possible = now.Range().Over(old.Range()).Plus(printed.Exactly(-1)).Scaled(100)
	if c.value < 0 && share.Value > 0 {
		c.value, c.possible = -c.value, c.possible.Scaled(-1)
	}
	if old.Value < 20 && old.Whole { // too coarse to be a rounded measure
		c.possible = printed.Exactly(c.value)
	}
	return c.judge(t, share)
}

// fromTo reads "from 50 ms in 2019 to 60 ms in 2020". It refuses years, percentages, and amounts in unlike units.
func fromTo(t printed.Text, i int) (old, now amount, end int, ok bool) {
	var amounts [2]amount
	var units [2]string
	for k, word := range [2]string{"from", "to"} {
		if i, ok = t.Match(i, word); !ok {
			return old, now, i, false
		}
		for hedges.Has(t.At(i)) {
			i++
		}
		a, ok := countAt(t, i)
		isYear := a.Whole && a.Value >= 1500 && a.Value <= 2100 && t.At(a.From).To-t.At(a.From).From == 4
		if !ok || isYear || !t.Ends(a.To) {
			return old, now, i, false
		}
		if amounts[k], i = a, a.To; t.At(i).Kind == tex.Word && !t.Is(i, "to", "in", "a", "an", "or") {
			units[k], i = t.At(i).Key, i+1
		}
		if t.Is(i, "in") && t.At(i+1).IsInteger() {
			i += 2
		}
	}
	old, now = amounts[0], amounts[1]
	isScaled := func(a amount) bool { return a.To > a.Digits+1 }
	return old, now, i, (units[0] == units[1] || units[0] == "" || units[1] == "") && (isScaled(old) || !isScaled(now) || old.Value >= 1000)
}
