package algebra

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
)

// An edit replaces some tokens of a form's side, counted from its start.
type edit struct {
	from, to int
	tokens   []tex.Token
	sort     editSort
}

type editSort uint8

const (
	ofDigit editSort = iota // one digit is one off
	ofSign
	ofNumeral
	ofExponent // one is added or taken away
	ofFactor   // likewise a coefficient
	ofLetter
	ofFunction
)

// editSorts is a set of sorts.
type editSorts uint8

const (
	anyEdit      editSorts = 1<<(ofFunction+1) - 1
	slightEdit   editSorts = 1<<ofDigit | 1<<ofSign
	keepsLetters editSorts = 1<<ofLetter - 1
)

// A mend is an edit that makes a step hold.
type mend struct {
	edit
	side   int
	form   *form // as printed
	edited *form
}

func numeral(key string) tex.Token { return tex.Token{Kind: tex.Number, Key: key} }
func sign(key string) tex.Token    { return tex.Token{Kind: tex.Sign, Key: key} }

// findMend looks for one small edit of either side, the right one first, that makes a failed trial agree.
func findMend(t *trial, sides []int, sorts editSorts, budget *int) *mend {
	t.Budget = budget
	reach := tex.Reach(t.Reading / firstReach)
	var buffer []tex.Token
	for sort := ofDigit; sort <= ofFunction; sort++ {
		for _, side := range sides {
			if sorts&(1<<sort) == 0 {
				break
			}
			f := t.forms[side]
			var renumbered *form // another numeral leaves the tree as it is
			for e := range edits(sort, f.tokens(), t.forms[1-side].tokens()) {
				if *budget -= len(f.tokens()); *budget <= 0 {
					return nil
				}
				buffer = append(append(append(buffer[:0], f.tokens()[:e.from]...), e.tokens...), f.tokens()[e.to:]...)
				edited := renumbered
				if edited == nil {
					edited = f.reread(buffer, reach)
				}
				if sort == ofDigit || sort == ofNumeral {
					renumbered = edited
				}
				if t.agreesWith(side, edited, budget) {
					return &mend{e, side, f, edited}
				}
			}
		}
	}
	return nil
}

// agreesWith reports whether the trial would agree with another form on one side.
func (t *trial) agreesWith(side int, f *form, budget *int) bool {
	x := t.expr(side, f)
	if !f.isReadable() || x.Root == nil || t.Witness != nil && !t.AgreesAtWitness(side, x) {
		return false
	}
	forms := t.forms
	forms[side] = f
	m := t.method
	m.known = nil // the edited tokens are about to be reused
	again := m.once(forms, t.Reading, budget)
	return again.Agreement == sample.Agree || again.Agreement == sample.Partly && !again.Counts
}

// edits yields the edits of one sort that a side admits. The other side lends its numerals and letters.
func edits(sort editSort, tokens, other []tex.Token) iter.Seq[edit] {
	return func(yield func(edit) bool) {
		for i := range tokens {
			for _, e := range editsAt(sort, tokens, other, i) {
				if e.sort = sort; !yield(e) {
					return
				}
			}
		}
	}
}

func editsAt(sort editSort, tokens, other []tex.Token, i int) (all []edit) {
	t := &tokens[i]
	put := func(from, to int, with ...tex.Token) { all = append(all, edit{from: from, to: to, tokens: with}) }
	at := func(i int) *tex.Token {
		if i < 0 || i >= len(tokens) {
			return &tex.Token{Kind: tex.Gap}
		}
		return &tokens[i]
	}
	before, after := at(i-1), at(i+1)
	startsTerm := !before.Visible() && before.Kind != tex.Close && before.Kind != tex.End || before.IsOneOf("([⦃")
	isOperand := t.Kind == tex.Letter || t.Kind == tex.Function || t.Kind == tex.Command || t.Is("(")
	switch sort {
	case ofDigit, ofNumeral:
		for _, key := range otherNumerals(sort, t, other) {
			if key != "1" || !before.Is("^") && (!at(i-2).Is("^") || after.Kind != tex.Close) { // that is for ofExponent
				put(i, i+1, numeral(key))
			}
		}
	case ofSign:
		switch {
		case t.Is("+"):
			put(i, i+1, sign("-"))
		case t.Is("-") && startsTerm:
			put(i, i+1)
		case t.Is("-"):
			put(i, i+1, sign("+"))
			if before.IsInteger() && after.IsInteger() && after.Key != "1" && !t.Spaced {
				put(i, i+1, sign("/"))
			}
		case startsTerm && (isOperand || t.IsQuantity()) && !before.Is("_") && !at(i-2).Is("_"):
			put(i, i, sign("-"))
		}
	case ofExponent:
		isCapital := func(t *tex.Token) bool { return t.Kind == tex.Letter && "A" <= t.Key && t.Key <= "Z" }
		switch {
		case isCapital(t) || t.Is("^") && isCapital(before): // a matrix may be its own square
		case t.Is("^") && after.Kind == tex.Number:
			put(i, i+2)
			if before.Kind == tex.Letter { // x^2 for 2x
				put(i-1, i+2, *after, *before)
			}
		case t.Is("^") && after.Kind == tex.Open && at(i+3).Kind == tex.Close:
			put(i, i+4)
		case (t.Kind == tex.Letter || t.Kind == tex.Function || t.Is(")")) && !after.IsOneOf("^_") && !before.IsOneOf("^_") && t.Key != "d" && before.Key != "d":
			put(i+1, i+1, sign("^"), numeral("2"))
			put(i+1, i+1, sign("^"), numeral("3"))
		}
	case ofFactor:
		switch open, shut := (tex.Token{Kind: tex.Open}), (tex.Token{Kind: tex.Close}); {
		case !startsTerm && !before.IsOneOf("+-"):
		case t.IsQuantity() && (after.Kind == tex.Letter || after.Kind == tex.Function || after.Is("(")):
			put(i, i+1)
		case isOperand && !at(i-2).Is("_"):
			for _, key := range [...]string{"2", "3", "4"} {
				put(i, i, numeral(key), sign("·"))
				put(i, i, tex.Token{Kind: tex.Command, Key: `\frac`}, open, numeral("1"), shut, open, numeral(key), shut)
			}
		}
	case ofLetter:
		for _, letter := range otherLetters(t, tokens, other) {
			if !after.Is("(") {
				put(i, i+1, tex.Token{Kind: tex.Letter, Key: letter})
			}
		}
	case ofFunction:
		if twin := twins[t.Key]; twin != "" && t.Kind == tex.Function {
			put(i, i+1, tex.Token{Kind: tex.Function, Key: twin})
		}
	}
	return all
}

var twins = map[string]string{
	"sin": "cos", "cos": "sin", "tan": "cot", "cot": "tan", "sec": "csc", "csc": "sec",
	"sinh": "cosh", "cosh": "sinh", "arcsin": "arccos", "arccos": "arcsin",
}

// otherNumerals returns what a numeral may be a misprint of: one with a neighbouring digit, a small one, its
// double or half, or one that the other side prints. Never 0, which would remove whatever it multiplies.
func otherNumerals(sort editSort, t *tex.Token, other []tex.Token) (keys []string) {
	if !t.IsQuantity() || len(t.Key) > 12 || strings.ContainsAny(t.Key, "e/") {
		return nil
	}
	add := func(key string) {
		if key != t.Key && strings.Trim(key, "0.") != "" && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	for i := range slices.Backward([]byte(t.Key)) {
		for _, key := range neighbours(t.Key, i) {
			if key[0] != '0' || strings.HasPrefix(key, "0.") {
				add(key)
			}
		}
	}
	if sort == ofDigit {
		return keys
	}
	n, err := strconv.Atoi(t.Key)
	if err != nil {
		return nil
	}
	tried := len(keys)
	for small := 1; small <= 9 && n <= 12; small++ {
		add(strconv.Itoa(small))
	}
	if add(strconv.Itoa(2 * n)); n%2 == 0 {
		add(strconv.Itoa(n / 2))
	}
	for i := range other {
		if other[i].IsInteger() && len(other[i].Key) > 1 && len(keys) < 16 {
			add(other[i].Key)
		}
	}
	return keys[tried:]
}

// neighbours returns a numeral with its i-th digit one less, and one more, as far as those are digits.
func neighbours(key string, i int) (keys []string) {
	for _, digit := range [...]byte{key[i] - 1, key[i] + 1} {
		if '0' <= digit && digit <= '9' && key[i] != '/' {
			keys = append(keys, key[:i]+string(digit)+key[i+1:])
		}
	}
	return keys
}

func otherLetters(t *tex.Token, own, other []tex.Token) (letters []string) {
	if t.Kind != tex.Letter || t.Key == "d" || t.Key == "π" || t.Key == "e" {
		return nil
	}
	for _, u := range slices.Concat(other, own) {
		if u.Kind == tex.Letter && u.Key != t.Key && u.Key != "d" && u.Key != "π" && u.Key != "e" && len(letters) < 5 && !slices.Contains(letters, u.Key) {
			letters = append(letters, u.Key)
		}
	}
	return letters
}

// isTrivial reports whether the mended step only says the same thing twice, as 3y² = 3y² does.
// Such an edit is no sign that the step was meant to hold.
func (m *mend) isTrivial(other *form) bool {
	parts := func(f *form) (keys []string) {
		for _, t := range f.tokens() {
			if t.Visible() && !t.IsOneOf("+·×()[]/^") && t.Key != "1" && t.Key != `\frac` {
				keys = append(keys, t.Key)
			}
		}
		slices.Sort(keys)
		return keys
	}
	return slices.Equal(parts(m.edited), parts(other))
}
