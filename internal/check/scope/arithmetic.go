package scope

import (
	"slices"
	"strconv"
	"strings"
)

// Moduli returns the numbers that the text around the statement says it works modulo.
func (s *Scope) Moduli() (moduli []int64) {
	words := s.nearby(ofModulus)
	for i, word := range words {
		switch rest := words[i+1:]; word {
		case "mod", "modulo", "modulus", `\pmod`, `\bmod`, `\mod`, "gf":
			moduli = append(moduli, numberAt(rest, words))
		case "z", "f", `\z`, `\f`, `\zz`, `\ff`, "ℤ", "𝔽":
			// A bare f_2 or z_2 is a variable.
			if isSet := len(word) > 1 || i > 0 && strings.HasPrefix(words[i-1], `\math`); isSet && len(rest) > 0 && (rest[0] == "_" || rest[0] == "/") {
				moduli = append(moduli, numberAt(rest[1:], words))
			}
		case "field":
			if len(rest) > 1 && (rest[0] == "with" || rest[0] == "of") {
				moduli = append(moduli, numberAt(rest[1:], words))
			}
		case "clock":
			moduli = append(moduli, 12, 24)
		case "bit":
			if bits := numberAt(words[max(i-1, 0):], nil); bits < 63 && bits > 1 {
				moduli = append(moduli, 1<<bits)
			}
		}
	}
	return distinct(moduli)
}

// Bases returns the bases, other than ten, in which the text around the statement may say that numerals are written.
// A triangle has a "base 6" too, so a base is a reason to accept a link that holds in it, and never to reject one.
func (s *Scope) Bases() (bases []int64) {
	words := s.nearby(ofBase)
	for i, word := range words {
		switch word {
		case "base", "radix":
			bases = append(bases, numberAt(words[i+1:], words))
		case "binary":
			bases = append(bases, 2)
		case "ternary":
			bases = append(bases, 3)
		case "octal":
			bases = append(bases, 8)
		case "duodecimal":
			bases = append(bases, 12)
		case "hex", "hexadecimal":
			bases = append(bases, 16)
		}
	}
	return slices.DeleteFunc(distinct(bases), func(base int64) bool { return base == 10 || base > 36 })
}

// One of these is in any text that states a modulus, or a base.
var (
	ofModulus = Phrases{"mod", " gf ", "z _ ", "z / ", "f _ ", "ℤ", "𝔽", " field ", " clock ", " bit "}
	ofBase    = Phrases{" base ", " radix ", "nary ", " octal ", "decimal ", " hex "}
)

// nearby returns the words before the statement and the rest of its sentence, if they have one of the signs.
func (s *Scope) nearby(signs Phrases) []string {
	words := s.Words(Exercise)
	if !words.Mention(signs) {
		return nil
	}
	rest, _ := words.After.Cut()
	return strings.Fields(string(words.Before + rest))
}

func distinct(numbers []int64) []int64 {
	slices.Sort(numbers)
	return slices.DeleteFunc(slices.Compact(numbers), func(n int64) bool { return n < 2 })
}

var numberWords = [...]string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
	"eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"}

// numberAt returns the whole number that words begin with, or 0. A letter has the value that the text gives it, as in "p = 7".
func numberAt(words, text []string) int64 {
	for len(words) > 0 && (words[0] == "(" || words[0] == "is" || words[0] == `\` || words[0] == ",") {
		words = words[1:]
	}
	if len(words) == 0 {
		return 0
	}
	if n, err := strconv.ParseInt(strings.TrimSuffix(words[0], "z"), 10, 64); err == nil {
		return n
	}
	for i := len(text) - 3; i >= 0 && len(words[0]) == 1; i-- {
		if text[i] == words[0] && text[i+1] == "=" {
			return numberAt(text[i+2:], nil)
		}
	}
	return int64(max(slices.Index(numberWords[:], words[0]), 0))
}
