package congruence

import (
	"math/big"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/math/tex"
)

// A numeral is one that shows its base, as 1011₂ and 0xFF do.
type numeral struct {
	to     int
	digits string
	base   int
	value  *big.Rat
	unit   *big.Rat // the place value of its last digit
}

const maxDigits = 256

var (
	prefixes  = map[byte]int{'x': 16, 'b': 2, 'o': 8}
	baseNames = map[string]int{
		"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10, "twelve": 12, "sixteen": 16,
		"bin": 2, "oct": 8, "dec": 10, "hex": 16,
	}
)

func hasBasePrefix(t printed.Text, i int) bool {
	next := t.At(i + 1)
	return t.At(i).Key == "0" && !next.Spaced && next.Key != "" && prefixes[next.Key[0]] != 0 && next.Kind == tex.Word
}

func isHexadecimal(s string) bool { return s != "" && strings.Trim(s, "0123456789ABCDEFabcdef") == "" }

func isSubscriptDigit(t *tex.Token) bool {
	r, _ := utf8.DecodeRuneInString(t.Key)
	return '₀' <= r && r <= '₉'
}

// readNumeral reads a numeral with its base that starts at i.
func readNumeral(t printed.Text, i int) (n numeral, ok bool) {
	if before := t.At(i - 1); !t.At(i).Spaced && before.Kind <= tex.Letter || before.Is("_") || before.Kind == tex.Accent {
		return n, false
	}
	prefixed, bracketed := hasBasePrefix(t, i), t.At(i).Is("(")
	if bracketed {
		i++
	}
	if n.digits, n.to = readDigits(t, i); n.digits == "" || bracketed && !t.At(n.to).Is(")") {
		return n, false
	}
	if bracketed {
		n.to++
	}
	if prefixed {
		n.base, n.digits = prefixes[n.digits[1]], n.digits[2:]
	} else if n.base, n.to = readBase(t, n.to); n.base != 16 && strings.ContainsAny(n.digits, "ABCDEFabcdef") && n.base != 12 {
		return n, false
	}
	n.value, n.unit = valueIn(n.digits, n.base)
	return n, n.value != nil
}

// valueIn returns what digits, with any point, stand for in a base, and the place value of the last; or nil.
func valueIn(digits string, base int) (value, unit *big.Rat) {
	whole, fraction, _ := strings.Cut(digits, ".")
	if base < 2 || base > 36 {
		return nil, nil
	}
	top, ok := new(big.Int).SetString(whole+fraction, base)
	if !ok {
		return nil, nil
	}
	bottom := new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(len(fraction))), nil)
	return new(big.Rat).SetFrac(top, bottom), new(big.Rat).SetFrac(big.NewInt(1), bottom)
}

// readDigits joins the figures and letters that touch, and groups of figures that only a space parts.
func readDigits(t printed.Text, from int) (digits string, end int) {
	depth := 0
	for end = from; len(digits) < maxDigits; end++ {
		switch token := t.At(end); {
		case token.Kind == tex.Open && !t.At(end-1).IsOneOf("^_") && (end == from && t.At(end-1).Kind != tex.Command && t.At(end-1).Kind != tex.Close || end > from):
			depth++
		case token.Kind == tex.Close && depth > 0:
			depth--
		case token.Role == tex.Index, token.Kind > tex.Letter, token.Kind == tex.Letter && (token.Key < "A" || token.Key > "F"),
			digits != "" && token.Spaced && (token.Kind != tex.Number || len(token.Key) < 3 || t.At(end-1).Kind != tex.Number):
			if depth > 0 || len(digits) == 1 && t.At(from).Kind == tex.Letter {
				return "", from
			}
			return digits, end
		default:
			digits += token.Key
		}
	}
	return "", from
}

// readBase reads a subscript, in any of its spellings.
func readBase(t printed.Text, i int) (base, end int) {
	switch token := t.At(i); {
	case token.Is("_"):
		end = max(i+1, t.Partner(i+1)) + 1
	case token.Role == tex.Index:
		end, i = i+1, i-1
	default:
		for end = i; isSubscriptDigit(t.At(end)) && end < i+2; end++ {
			r, _ := utf8.DecodeRuneInString(t.At(end).Key)
			base = 10*base + int(r-'₀')
		}
		return base, end
	}
	name := strings.Trim(tex.Spelling(t.Tokens[i+1:min(end, len(t.Tokens))]), "()")
	if base, err := strconv.Atoi(name); err == nil {
		return base, end
	}
	return baseNames[name], end
}
