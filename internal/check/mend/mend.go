// Package mend lists the small edits that may undo a misprint, and words the one that does.
package mend

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/math/tex"
)

// An Edit replaces some tokens of a side, counted from its start.
type Edit struct {
	From, To int
	tokens   []tex.Token
	Sort     Sort
}

// Apply appends the edited tokens of a side to a buffer.
func (e Edit) Apply(buffer, tokens []tex.Token) []tex.Token {
	return append(append(append(buffer, tokens[:e.From]...), e.tokens...), tokens[e.To:]...)
}

// Place returns the tokens of the printed side at which a finding about the edit stands.
func (e Edit) Place(side *tex.Side) (from, to int) {
	from = min(side.From+e.From, side.To-1)
	return from, max(side.From+e.To, from+1)
}

// A Sort is a kind of misprint. The likelier ones come first.
type Sort uint8

const (
	OfDigit Sort = iota // one digit is one off
	OfSign
	OfNumeral
	OfExponent // one is added or taken away
	OfFactor   // likewise a coefficient
	OfLetter
	OfFunction
)

// Sorts is a set of sorts.
type Sorts uint8

const (
	Any          Sorts = 1<<(OfFunction+1) - 1
	Slight       Sorts = 1<<OfDigit | 1<<OfSign
	KeepsLetters Sorts = 1<<OfLetter - 1
)

func numeral(key string) tex.Token { return tex.Token{Kind: tex.Number, Key: key} }
func sign(key string) tex.Token    { return tex.Token{Kind: tex.Sign, Key: key} }

// Edits yields the edits of one sort that a side admits. The other side lends its numerals and letters.
func Edits(sort Sort, tokens, other []tex.Token) iter.Seq[Edit] {
	return func(yield func(Edit) bool) {
		for i := range tokens {
			for _, e := range editsAt(sort, tokens, other, i) {
				if e.Sort = sort; !yield(e) {
					return
				}
			}
		}
	}
}

func editsAt(sort Sort, tokens, other []tex.Token, i int) (all []Edit) {
	t := &tokens[i]
	put := func(from, to int, with ...tex.Token) { all = append(all, Edit{From: from, To: to, tokens: with}) }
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
	case OfDigit, OfNumeral:
		for _, key := range otherNumerals(sort, t, other) {
			if key != "1" || !before.Is("^") && (!at(i-2).Is("^") || after.Kind != tex.Close) { // that is for OfExponent
				put(i, i+1, numeral(key))
			}
		}
	case OfSign:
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
	case OfExponent:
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
	case OfFactor:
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
	case OfLetter:
		for _, letter := range otherLetters(t, tokens, other) {
			if !after.Is("(") {
				put(i, i+1, tex.Token{Kind: tex.Letter, Key: letter})
			}
		}
	case OfFunction:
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
func otherNumerals(sort Sort, t *tex.Token, other []tex.Token) (keys []string) {
	if !t.IsQuantity() || len(t.Key) > 12 || strings.ContainsAny(t.Key, "e/") {
		return nil
	}
	add := func(key string) {
		if key != t.Key && strings.Trim(key, "0.") != "" && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	for i := range slices.Backward([]byte(t.Key)) {
		for _, key := range Neighbours(t.Key, i) {
			if key[0] != '0' || strings.HasPrefix(key, "0.") {
				add(key)
			}
		}
	}
	if sort == OfDigit {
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
	} else if n > 9 {
		add(strconv.Itoa(n/2) + ".5")
	}
	for i := range other {
		if other[i].IsInteger() && len(other[i].Key) > 1 && len(keys) < 16 {
			add(other[i].Key)
		}
	}
	return keys[tried:]
}

// Neighbours returns a numeral with its i-th digit one less, and one more, as far as those are digits.
func Neighbours(key string, i int) (keys []string) {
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
