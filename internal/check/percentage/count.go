package percentage

import (
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

const (
	maxWords  = 7  // between a count and its percentage
	maxTokens = 30 // of a count, its whole and those words
)

var (
	// clauseWords start a matter of their own, which a percentage after them may be about.
	clauseWords = tex.Words(`is of out and or but than versus vs compared while whereas at by from above below threshold level rate target`)
	ones        = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
		seventeen eighteen nineteen`)
	tens = strings.Fields(`twenty thirty forty fifty sixty seventy eighty ninety`)
)

func indexOf(words []string, t *tex.Token) int {
	return slices.IndexFunc(words, func(word string) bool { return len(word) == len(t.Key) && strings.EqualFold(word, t.Key) })
}

// countAt reads a count in figures, or one below a hundred in words.
func countAt(t printed.Text, i int) (amount, bool) {
	n, ok := t.Number(i)
	if ok {
		return withHedge(t, n), !n.Percent && n.Value >= 0 && !t.At(n.From).IsOneOf("+-") && t.Exemption(n.Digits) == ""
	}
	i = t.Next(i)
	n = printed.Number{From: i, To: i + 1, Digits: i, Half: 0.5, Whole: true, Value: float64(indexOf(ones, t.At(i)))}
	if ten := indexOf(tens, t.At(i)); ten >= 0 {
		n.Value = float64(20 + 10*ten)
		if next := t.Skip(n.To, "-"); indexOf(ones[1:10], t.At(next)) >= 0 {
			n.Value, n.To = n.Value+float64(indexOf(ones, t.At(next))), next+1
		}
	} else if t.Is(i, "none") {
		n.Value = 0
	}
	isPart := tex.Scale(t.At(n.To)) > 0 || t.At(n.To).Is("-") || tex.Scale(t.At(i-1)) > 0 || t.Is(i-1, "and") && tex.Scale(t.At(i-2)) > 0 || indexOf(tens, t.At(i-1)) >= 0
	return withHedge(t, n), n.Value >= 0 && !isPart
}

// A fraction is a count and the whole that it is taken from.
type fraction struct {
	part, whole amount
	slashed     bool
}

// fractionAt reads "45/60", "45 of 60" and "45 patients out of a total of 60".
func fractionAt(t printed.Text, i int) (f fraction, ok bool) {
	if f.part, ok = countAt(t, i); !ok || !t.Starts(f.part.From) {
		return f, false
	}
	if i, f.slashed = t.Match(f.part.To, "/"); f.slashed {
		f.whole, ok = countAt(t, i)
	} else {
		f.whole, ok = wholeAt(t, t.SkipWords(i, 2, clauseWords))
	}
	if ok && tex.Scale(t.At(f.whole.Digits+1)) > 0 && f.part.To == f.part.Digits+1 && !f.slashed { // 3 of 4 million
		if scale := math.Pow10(tex.Scale(t.At(f.whole.Digits + 1))); f.part.Value*scale <= f.whole.Value {
			f.part.Value, f.part.Half, f.part.Whole = f.part.Value*scale, f.part.Half*scale, false
		}
	}
	return f, ok && f.isProper() && t.Ends(f.whole.To)
}

func (f fraction) isProper() bool { return f.whole.possible().Lo > 0 && f.part.Value <= f.whole.Value }

// wholeAt reads "of the 60".
func wholeAt(t printed.Text, i int) (amount, bool) {
	i, ok := t.Match(i, "out of", "of", "among")
	if !ok {
		return amount{}, false
	}
	i = t.Skip(i, "the", "these", "those", "all the", "all", "a", "our", "their", "its", "his", "her")
	i = t.Skip(i, "total of", "total", "sample of", "remaining", "original", "first", "last", "other", "possible")
	for hedges.Has(t.At(i)) {
		i++
	}
	return countAt(t, t.Skip(i, "n ="))
}

// judge links the fraction to its percentage. Where words part the two, there is less evidence that they belong together.
func (f fraction) judge(t printed.Text, share amount, parted bool) *check.Link {
	l := calculation{
		from: min(f.part.From, f.whole.From), to: max(f.part.To, f.whole.To), words: f.part.Like(f.part.Value, 0) + " of " + f.whole.Like(f.whole.Value, 0),
		value: 100 * f.part.Value / f.whole.Value, possible: f.part.possible().Over(f.whole.possible()).Scaled(100),
	}.judge(t, share)
	if l.Verdict != result.Fails {
		return l
	}
	computed := 100 * f.part.Value / f.whole.Value
	isSimile := !f.slashed && f.whole.Value <= 10 && f.part.Value > 0 && t.Is(f.whole.From-1, "of") && math.Abs(computed-share.Value) < min(5, 50/f.whole.Value) &&
		(f.whole.Value == 10 || t.At(f.whole.From).Kind == tex.Word) // nine out of ten (88%)
	isRest := share.Range().Meets(printed.Exactly(100 - computed))
	singlesOut := f.part.Value <= 2 && t.At(f.part.From).Kind == tex.Word // one of the 20 largest firms (45%)
	if isSimile || share.Value < 0 || f.mayBeName(t) || parted && (isRest || singlesOut || f.whole.Value <= 10 && math.Abs(computed-share.Value) > 5) {
		return nil
	}
	return l
}

var labelWords = tex.Words(`on a an stage stages grade grades type types phase phases class level score scored genotype genotypes season year`)

// mayBeName reports whether a slash may join two labels, as in "stage 3/4", "HPV 16/18" and "2019/2020", or be that of a date.
func (f fraction) mayBeName(t printed.Text) bool {
	before := t.At(t.Previous(f.part.From))
	isAcronym := before.Kind == tex.Word && len(before.Key) > 1 && before.Key == strings.ToUpper(before.Key)
	return f.slashed && (labelWords.Has(before) && f.whole.Value <= 50 || isAcronym && f.whole.Value < 60 || f.part.Value > 1900 && f.whole.Value == f.part.Value+1)
}

// closes reports whether the clause of a percentage or a count ends at i.
func closes(t printed.Text, i int) bool {
	return t.Is(t.Next(i), ")", "]", ",", ";", "[", "(", "—") || t.EndsSentence(t.Next(i))
}

// countThenShare reads "45 of 60 patients (75%)", "45/60, or 75%" and "(45 of 60; 75%)".
func countThenShare(t printed.Text, share amount) *check.Link {
	end := t.Previous(share.start)
	said := t.Is(end, "or", "is", "=", "representing") || t.Is(end, ".", ",") && (t.Is(end-1, "e") || t.Is(end-2, "e"))
	if t.Is(end, "of") && t.Is(end-1, "rate", "share", "proportion", "accuracy") { // ", a success rate of"
		for article := end - 2; article >= end-4 && !said; article-- {
			if t.Is(article, "a", "an") && t.Is(article-1, ",", "(", "for") {
				end, said = article, true
			}
		}
	}
	shareEnd := t.Skip(share.To, "of the total", "of them", "of the sample")
	switch {
	case said:
		for t.Is(t.Previous(end), ",", "(", "—", "that", "which", "for", ".", "i", "e") {
			end = t.Previous(end)
		}
	case !t.Is(end, "(", "[", ",", ";", "—", ":") || !closes(t, shareEnd):
		return nil
	}
	for i := max(end-maxTokens, 0); i < end; i++ {
		f, ok := fractionAt(t, i)
		if !ok || t.Next(t.SkipWords(f.whole.To, maxWords, clauseWords)) != end {
			continue
		}
		parted := t.Next(f.whole.To) != end
		switch joint := t.At(t.Previous(share.start)); {
		case joint.Key == "=" && f.slashed, parted && t.Is(end, "is", "="): // arithmetic, or a verb
			return nil
		case !said && !joint.IsOneOf("([—") && !t.Is(t.Previous(f.part.start), "(", "[", "=") && (parted || !joint.Is(",")):
			return nil
		case said && !closes(t, share.To) && !t.Is(share.To, "of"):
			return nil
		}
		// In "17 of 96 runs the CPU was full (100%)", the bracket explains the verb's complement.
		isFar := math.Abs(100*f.part.Value/f.whole.Value-share.Value) > 25
		if isFar && (share.hedged || slices.ContainsFunc(t.Tokens[f.whole.To:end], func(word tex.Token) bool { return verbs.Has(&word) })) && parted {
			return nil
		}
		return f.judge(t, share, parted)
	}
	return nil
}

// shareThenCount reads "75% (45/60)", "75% of patients (45 of 60)" and "(75%, n = 45/60)".
func shareThenCount(t printed.Text, share amount) *check.Link {
	words := t.SkipWords(t.Skip(share.To, "of"), maxWords, clauseWords)
	i, ok := t.Match(words, "(", "[")
	if !ok && words == share.To {
		if i, ok = t.Match(words, ", or", ", i . e . ,", ", i . e .", ", that is ,"); !ok && t.Is(t.Previous(share.start), "(", "[") {
			i, ok = t.Match(words, ",", ";")
		}
	}
	f, isFraction := fractionAt(t, t.Skip(i, "n =", "n / n =", "or", "i . e . ,"))
	if !ok || !isFraction || !closes(t, t.SkipWords(f.whole.To, 3, clauseWords)) || t.Is(t.Previous(share.start), "by") && f.slashed {
		return nil
	}
	return f.judge(t, share, words != share.To)
}

// countBefore reads the count whose percentage follows in brackets, as in "45 patients (75%)".
func countBefore(t printed.Text, share amount) (amount, bool) {
	open := t.Previous(share.start)
	if t.Is(open, "or") && t.Is(open-1, ",") && t.Is(share.To, ",") {
		open--
	} else if !t.Is(open, "(", "[") || !t.Is(t.Next(share.To), ")", "]") {
		return amount{}, false
	}
	for i := max(open-maxWords, 0); i < open; i++ {
		if count, ok := countAt(t, i); ok && t.Starts(count.From) && t.Next(t.SkipWords(count.To, 4, clauseWords)) == open {
			return count, true
		}
	}
	return amount{}, false
}

// shareWithin reads "45 (75%) of the 60".
func shareWithin(t printed.Text, share amount) *check.Link {
	part, ok := countBefore(t, share)
	if !ok {
		return nil
	}
	whole, ok := wholeAt(t, t.SkipWords(t.Next(share.To)+1, 1, clauseWords))
	if f := (fraction{part: part, whole: whole}); ok && f.isProper() && t.Ends(whole.To) {
		return f.judge(t, share, false)
	}
	return nil
}

var verbs = tex.Words(`was were is are had has have did met`)

// wholeFirst reads "Of the 60 patients, 45 (75%) were women and 15 (25%) men".
// A later count may be of another whole, so it is checked only if the counts add up to this one.
func wholeFirst(t printed.Text, share amount) *check.Link {
	part, ok := countBefore(t, share)
	if !ok || t.Is(t.Next(share.To)+1, "of", "out") {
		return nil
	}
	const longest = 120
	start := part.start
	for start > part.start-longest && !t.EndsSentence(start-1) && !t.Is(start-1, ";") {
		start--
	}
	whole, ok := wholeAt(t, start)
	f := fraction{part: part, whole: whole}
	if !ok || !f.isProper() || !t.Ends(whole.To) || whole.To > part.From {
		return nil
	}
	first := t.Skip(t.SkipWords(whole.To, 2*maxWords, nil), ",")
	l := f.judge(t, share, false)
	noun := t.At(part.To) // "Of 50 schools, 20 pupils" counts something else
	isSameKind := noun.Kind != tex.Word || verbs.Has(noun) || strings.HasSuffix(noun.Key, "ed") || noun.Key == t.At(whole.To).Key
	if l == nil || l.Verdict != result.Fails || t.Next(first) == part.start && first > whole.To && isSameKind {
		return l
	}
	sum := 0.0
	for i := whole.To; i < start+longest && !t.EndsSentence(i); i++ {
		if n, ok := t.Number(i); ok && n.Percent && n.From == i {
			count, _ := countBefore(t, withHedge(t, n))
			sum += count.Value
		}
	}
	if sum != whole.Value {
		return nil
	}
	return l
}
