package interval

import (
	"fmt"
	"math"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// readMargin checks "a ± b = (lo, hi)", in either order.
func readMargin(t printed.Text, at int) *check.Link {
	before, after, ok := plusOrMinus(t, at)
	if !ok {
		return nil
	}
	centre, ok := amountBefore(t, before)
	if !ok {
		return nil
	}
	margin, ok := amountFrom(t, after)
	if !ok {
		return nil
	}
	e, joint, ok := endsAfter(t, margin.To)
	if !ok {
		if e, ok = endsBefore(t, centre.From); !ok {
			return restated(t, centre, margin)
		}
		joint = bySign
	}
	if e.low.Value > e.high.Value {
		if joint != bySign {
			return nil // it may be a point
		}
		e.low, e.high = e.high, e.low
	}
	return judge(t, centre, margin, e, joint)
}

// restated checks the margin of "0.62 ± 1.96(0.034) = 0.62 ± 0.067", where the estimate stays the same.
func restated(t printed.Text, centre, margin amount) *check.Link {
	relation := t.Next(margin.To)
	estimate, isNumber := t.Number(relation + 1)
	stated, ok := t.Number(estimate.To + 1)
	if !t.At(relation).Equates() || !isNumber || !ok || !t.Is(estimate.To, "±") || !t.Ends(stated.To) || t.Is(stated.To, "(") ||
		stated.Percent != margin.percent || !estimate.Range().Meets(centre.possible) || margin.To == margin.From+1 {
		return nil
	}
	l := t.Link(result.IntervalLink, printed.Side(margin.From, margin.To), margin.value, stated)
	headline := fmt.Sprintf("the margin %s is %s, not %s", t.Brief(margin.From, margin.To), stated.Like(margin.value, 2), stated)
	switch {
	case stated.Range().Meets(printed.Exactly(margin.value)):
	case stated.Range().Meets(margin.possible):
		printed.Loosen(l, printed.RoundedInputs, headline)
	case stated.Value > margin.value && stated.Value-margin.value < 2*stated.Half:
		printed.Loosen(l, "it holds only if the margin was rounded up", headline)
	default:
		printed.Fail(l, headline)
	}
	return l
}

// A joint is how firmly a text says that a margin gives an interval.
type joint uint8

const (
	byPlace joint = iota // "45 ± 12 (18–80)" may be the range of the data
	byWords              // "so" and "giving" may lead to another interval
	bySign
)

// plusOrMinus returns the tokens of a ± in any spelling.
func plusOrMinus(t printed.Text, at int) (from, to int, ok bool) {
	switch from = at; t.At(at).Key {
	case "/":
		return at - 1, at + 2, t.At(at-1).Is("+") && t.At(at+1).Is("-")
	case "margin":
		to, ok = t.Match(at, "margin of error of", "margin of error")
		to, from = t.Skip(to, "±", "+ / -", "plus or minus"), at-2
		ok = ok && t.Is(from, "with")
	default:
		to, ok = t.Match(at, "±", "plus or minus")
	}
	if t.Is(from-1, ",") {
		from--
	}
	return from, to, ok
}

var (
	// joiningWords lead from a margin to the interval that it gives.
	joiningWords = tex.Words(`or i e that is so which gives giving yields yielding the a an interval confidence ci of range we get
		to equivalently namely runs ranges`)
	marginUnits = tex.Words(`points point pp`)
)

// endsAfter reads the interval that follows a margin.
func endsAfter(t printed.Text, i int) (e ends, joined joint, ok bool) {
	for tex.IsUnit(t.At(t.Next(i))) || marginUnits.Has(t.At(t.Next(i))) {
		i = t.Next(i) + 1
	}
	const longest = 12
	unsure := false
	for range longest {
		if e, ok = readEnds(t, i); ok && unsure {
			return e, byPlace, true
		} else if ok {
			return e, joined, true
		}
		i = t.Next(i)
		switch token := t.At(i); {
		case token.Equates(), t.Is(i, "→", "⇒", "->", "=>", "≡"):
			joined = bySign
		case t.Is(i, "or", "is", "gives", "giving", "yields", "yielding", "so", "e"):
			joined = byWords
		case t.Is(i, "range", "ci"):
			unsure = true
		case t.Is(i, "90", "95", "99") && t.Is(i+1, "%"):
			i, unsure = i+1, true
		case !joiningWords.Has(token) && !token.IsOneOf(",:(") && !(token.Is(".") && t.Is(i-1, "i", "e")):
			return e, byPlace, false
		}
		i++
	}
	return e, byPlace, false
}

// endsBefore reads the interval of "(3, 5) = 4 ± 1".
func endsBefore(t printed.Text, i int) (e ends, ok bool) {
	relation := t.Previous(i)
	closer := t.Previous(relation)
	if !t.At(relation).Equates() || !t.Is(closer, ")", "]") || t.Partner(closer) < 0 {
		return e, false
	}
	e, ok = readEnds(t, t.Partner(closer))
	return e, ok && t.Starts(e.from)
}

func judge(t printed.Text, centre, margin amount, e ends, joined joint) *check.Link {
	// Percentages and proportions mix: 0.45 ± 2% may give (43%, 47%).
	scale := func(a amount) float64 {
		if e.low.Percent && !a.percent && centre.value <= 1 && !centre.percent {
			return 100
		} else if !e.low.Percent && a.percent && max(e.high.Value, -e.low.Value) <= 1.5 && math.Abs(centre.value)+margin.value > 1.5 {
			return 0.01
		}
		return 1
	}
	if margin.percent && !centre.percent && centre.value > 1 && !e.low.Percent { // 200 ± 5% is relative
		margin.rescale(centre.value / 100)
		margin.percent = false
	}
	a, b := scale(centre), scale(margin)
	centre.rescale(a)
	margin.rescale(b)
	low, high := centre.value-math.Abs(margin.value), centre.value+math.Abs(margin.value)
	lowHolds, highHolds := printed.Exactly(low).Meets(e.low.Range()), printed.Exactly(high).Meets(e.high.Range())
	stated, computed := e.low, low
	if math.Abs(high-e.high.Value) > math.Abs(low-e.low.Value) {
		stated, computed = e.high, high
	}
	l := t.Link(result.IntervalLink, printed.Side(centre.From, margin.To), computed, stated)
	if lowHolds == highHolds {
		l.Right = printed.Side(e.from, e.to)
	}
	headline := fmt.Sprintf("the estimate and its margin give %s to %s, not %s", e.low.Like(low, 2), e.high.Like(high, 2), e)
	isClipped := highHolds && e.low.Value == 0 && low < 0 || lowHolds && high > e.high.Value && (e.high.Value == 1 || e.high.Value == 100)
	switch outwards := 2 * max(e.low.Half, e.high.Half); {
	case lowHolds && highHolds, isClipped:
	case mayGive(centre.possible, margin.possible, e.low.Range(), e.high.Range()):
		printed.Loosen(l, printed.RoundedInputs, headline)
	case e.low.Value <= low && e.high.Value >= high && max(low-e.low.Value, e.high.Value-high) < outwards*0.999:
		printed.Loosen(l, "it holds only if its ends were rounded outwards", headline)
	case joined == byPlace, joined == byWords && !lowHolds && !highHolds && math.Abs(computed-stated.Value) > math.Abs(margin.value)/2:
		return nil
	default:
		printed.Fail(l, headline,
			fmt.Sprintf("the estimate is %s, and the middle of the interval %s", stated.Like(centre.value, 2), stated.Like((e.low.Value+e.high.Value)/2, 2)),
			fmt.Sprintf("the margin is %s, and half the interval's width %s", stated.Like(margin.value, 2), stated.Like((e.high.Value-e.low.Value)/2, 2)))
	}
	return l
}

// mayGive reports whether one centre and one margin in their ranges give both ends.
func mayGive(centre, margin, low, high printed.Range) bool {
	return centre.Plus(margin.Scaled(-1)).Meets(low) && centre.Plus(margin).Meets(high) &&
		centre.Scaled(2).Meets(low.Plus(high)) && margin.Scaled(2).Meets(high.Plus(low.Scaled(-1)))
}

// An amount is an estimate or a margin, which may be spelled out as arithmetic.
type amount struct {
	tex.Side
	value    float64 // 25 for 25%
	possible printed.Range
	percent  bool
}

func (a *amount) rescale(factor float64) {
	a.value, a.possible = a.value*factor, a.possible.Scaled(factor)
}

const maxAmount = 200 // tokens

func isArithmetic(t *tex.Token) bool {
	return t.Kind == tex.Number || t.IsOneOf("+-×·*/÷^%$") || t.Key == `\frac` || t.Key == "√" || t.Key == "percent"
}

func amountBefore(t printed.Text, to int) (amount, bool) {
	for t.At(to-1).Kind >= tex.Tab && to > 0 || tex.IsUnit(t.At(to-1)) && t.At(to-1).Key != "percent" {
		to--
	}
	from := to
	for from > to-maxAmount {
		if last := t.At(from - 1); isArithmetic(last) {
			from--
		} else if open := t.Partner(from - 1); open >= 0 && open < from-1 && (last.Is(")") || last.Kind == tex.Close) && t.At(open).Span == t.At(to-1).Span && t.At(open+1).Kind != tex.Word {
			from = open
		} else {
			break
		}
	}
	if before := t.At(from - 1); !t.Starts(from) || before.Span == t.At(from).Span && (before.Kind == tex.Letter || before.Kind == tex.Command) {
		return amount{}, false
	}
	return evaluate(t, from, to)
}

func amountFrom(t printed.Text, from int) (amount, bool) {
	to := from
	for to < from+maxAmount {
		if first := t.At(to); isArithmetic(first) {
			to++
		} else if _, isInterval := readEnds(t, to); isInterval && t.At(to-1).Kind != tex.Command && !t.At(to-1).IsOperator() && t.Is(to, "(") {
			break
		} else if end := t.Partner(to); end > to && (first.Is("(") || first.Kind == tex.Open) && t.At(to+1).Kind != tex.Word && !t.Is(to+2, "%") {
			to = end + 1
		} else {
			break
		}
	}
	if !t.Ends(to) {
		return amount{}, false
	}
	return evaluate(t, from, to)
}

func evaluate(t printed.Text, from, to int) (a amount, ok bool) {
	if a.From, a.To = from, to; from >= to {
		return a, false
	}
	if a.Parse(t.Tokens); !a.Root.IsNumeric() {
		return a, false
	}
	env := t.Env
	env.Reading, env.Rounded = eval.PercentAsMark, func(i int) bool { return !t.At(i).IsInteger() || t.At(i+1).Is("%") }
	r, err := env.Evaluate(a.Root)
	if err != nil || r.Len() != 1 {
		return a, false
	}
	a.value, a.percent = r.At(0).Float(), a.Root.Has(tex.Percent)
	a.possible.Lo, a.possible.Hi = r.At(0).Bounds()
	return a, true
}
