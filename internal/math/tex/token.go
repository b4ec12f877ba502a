// Package tex reads the mathematics of a manuscript, in LaTeX or in prose:
// text to tokens, tokens to chains of sides, and a side to a tree.
package tex

import "strings"

// Kind tells tokens apart.
type Kind uint8

const (
	Number   Kind = iota
	Word          // of prose, or of \text
	Letter        // of a formula, Latin or Greek
	Function      // one that the evaluator knows
	Accent        // \bar, \mathbf: part of a symbol's name
	Command       // any other
	Relation      // =, ≈, <, ...
	Sign          // an operator, a bracket or punctuation

	// The rest only lay a formula out.
	Open    // { of an argument
	Close   // its }
	Begin   // Key is the environment
	End     // likewise
	Tab     // &
	Newline // \\
	Gap     // \quad
	dropped
)

// Role is what the shape of the text alone tells of a numeral.
type Role uint8

const (
	Quantity Role = iota
	Index         // in a subscript
	Name          // N24, \mathbf1, 1.2.3
	Quoted        // in code, a reference or an image's description
)

// A Token is one numeral, word, letter, command or sign.
type Token struct {
	// Key is the same for all spellings: "σ" for \sigma, "2000" for 2{,}000.
	Key      string
	From, To int32 // bytes of the source
	Span     int32 // which source, for callers that lex several into one slice
	Kind     Kind
	Role     Role
	Spaced   bool // white space comes before it
	Minus    bool // it is a true minus sign, which is never a dash
}

// Visible reports whether a reader sees the token as more than layout.
func (t *Token) Visible() bool { return t.Kind < Open && !t.IsOneOf("$&") }

// Is reports whether the token is the given sign.
func (t *Token) Is(sign string) bool { return t.Kind == Sign && t.Key == sign }

// IsOneOf reports whether the token is a sign in the list of single characters.
func (t *Token) IsOneOf(signs string) bool { return t.Kind == Sign && strings.Contains(signs, t.Key) }

// IsOperator reports whether the token joins two operands.
func (t *Token) IsOperator() bool { return t.IsOneOf("+-×·*/÷±∓^") }

// IsQuantity reports whether the token is a numeral that may stand for an amount.
func (t *Token) IsQuantity() bool { return t.Kind == Number && t.Role == Quantity }

// IsInteger reports whether the token is a numeral with no fractional part or exponent.
func (t *Token) IsInteger() bool { return t.Kind == Number && skipDigits(t.Key, 0) == len(t.Key) }

// Equates reports whether the token is = or ≈.
func (t *Token) Equates() bool { return t.Kind == Relation && (t.Key == "=" || t.Key == "≈") }

// Spelling joins the keys of the visible tokens, so that all ways to type one thing agree.
func Spelling(tokens []Token) string {
	if len(tokens) == 1 && tokens[0].Visible() {
		return tokens[0].Key
	}
	var b strings.Builder
	for i := range tokens {
		if tokens[i].Visible() {
			b.WriteString(tokens[i].Key)
		}
	}
	return b.String()
}

// Extent is a half-open range of bytes in a source.
type Extent struct{ From, To int }

// Numerals returns where the numerals of a formula stand.
func Numerals(source string) []Extent {
	var found []Extent
	for _, t := range LexMath(nil, source, 0) {
		if t.Kind == Number {
			found = append(found, Extent{int(t.From), int(t.To)})
		}
	}
	return found
}
