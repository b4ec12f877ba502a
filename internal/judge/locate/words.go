package locate

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/math/tex"
)

// A NumberWord is a whole number that is written out, such as "minus two" or "fifty-nine".
type NumberWord struct{ Value int }

var (
	ones = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
		fifteen sixteen seventeen eighteen nineteen`)
	tens   = strings.Fields(`twenty thirty forty fifty sixty seventy eighty ninety`)
	scales = map[string]int{"thousand": 1e3, "million": 1e6, "billion": 1e9}
)

// InWords writes out a number from 0 to 99, and returns nothing for another.
func InWords(n int) string {
	switch {
	case n < 0 || n > 99:
		return ""
	case n < 20:
		return ones[n]
	case n%10 == 0:
		return tens[n/10-2]
	}
	return tens[n/10-2] + "-" + ones[n%10]
}

// numberWord reads the whole of the number that is written out from token i, if one starts there.
func numberWord(p *passage.Passage, i int) (*NumberWord, int) {
	if !startWords.Has(&p.Tokens[i]) {
		return nil, i
	}
	word, end := readWords(p, i)
	// The "nine" of "fifty-nine" is no number of its own.
	for back := max(i-2, 0); word != nil && back < i; back++ {
		if _, reach := readWords(p, back); reach > i {
			return nil, i
		}
	}
	return word, end
}

var afterPart = tex.Words(`half halves third thirds quarter quarters fourth fourths fifth fifths sixths eighths tenth tenths
	hundredths dozen point percent`)

// isPartOfPhrase reports whether the number word at the tokens from up to to is only part of
// the amount, as in "non-zero" and "two thirds", on a side that the locator does not spell out.
func isPartOfPhrase(p *passage.Passage, from, to int, spelledBefore, spelledAfter bool) bool {
	next := p.Tokens[to:min(to+3, len(p.Tokens))]
	if len(next) > 1 && next[0].Is("-") {
		next = next[1:]
	}
	return !spelledBefore && from > 1 && strings.EqualFold(tex.Spelling(p.Tokens[from-2:from]), "non-") ||
		!spelledAfter && len(next) > 0 && (afterPart.Has(&next[0]) || tex.Spelling(next) == "andahalf")
}

// endsNumber reports whether a number may end with t.
func endsNumber(t *tex.Token) bool {
	word := strings.ToLower(t.Key)
	return t.Kind == tex.Number || slices.Contains(ones, word) || slices.Contains(tens, word) || word == "hundred" || scales[word] > 0
}

// startWords has every word with which a number can begin.
var startWords = tex.Words(strings.Join(slices.Concat(ones, tens), " ") + " minus negative hundred thousand million billion")

func readWords(p *passage.Passage, start int) (*NumberWord, int) {
	word := func(i int) string {
		if i >= len(p.Tokens) {
			return ""
		}
		return strings.ToLower(p.Tokens[i].Key)
	}
	belowHundred := func(i int) (value, end int) {
		if n := slices.Index(ones, word(i)); n >= 0 {
			return n, i + 1
		}
		n := slices.Index(tens, word(i))
		if n < 0 {
			return 0, i
		}
		next := i + 1
		if word(next) == "-" {
			next++
		}
		if unit := slices.Index(ones[:10], word(next)); unit > 0 {
			return 20 + 10*n + unit, next + 1
		}
		return 20 + 10*n, i + 1
	}
	sign, i := 1, start
	if word(i) == "negative" || word(i) == "minus" && !(i > 0 && endsNumber(&p.Tokens[i-1])) {
		sign, i = -1, i+1
	}
	total, group, end := 0, 0, start
	for {
		n, next := belowHundred(i)
		if next == i && i == start && i > 0 && word(i-1) == "a" && (word(i) == "hundred" || scales[word(i)] > 0) {
			n = 1 // a hundred
		} else if next == i {
			break
		}
		group, end = group+n, next
		if word(end) == "hundred" {
			group, end = 100*group, end+1
		}
		if scale := scales[word(end)]; scale > 0 {
			total, group, end = total+scale*group, 0, end+1
		}
		if i = end; end == next {
			break
		} else if word(i) == "and" {
			i++
		}
	}
	if end == start {
		return nil, start
	}
	return &NumberWord{sign * (total + group)}, end
}
