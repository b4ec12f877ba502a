// Package letters tells vowels from consonants by which letters follow which,
// after Moler and Morrison.
package letters

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"gonum.org/v1/gonum/mat"
)

// Alphabet has the symbols of a bigram table. The last stands for whatever is not a letter.
const Alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ_"

// Count returns the table whose entry (i, j) counts symbol i directly followed
// by symbol j. Case, accents and digits are dropped, and a line end is one symbol.
func Count(text string) *mat.Dense {
	const n = len(Alphabet)
	counts := make([]float64, n*n)
	previous := -1
	for _, char := range norm.NFD.String(strings.ReplaceAll(text, "\r\n", "\n")) {
		if unicode.IsDigit(char) || unicode.Is(unicode.Mn, char) {
			continue
		}
		symbol := n - 1
		if capital := unicode.ToUpper(char); 'A' <= capital && capital <= 'Z' {
			symbol = int(capital - 'A')
		}
		if previous >= 0 {
			counts[previous*n+symbol]++
		}
		previous = symbol
	}
	return mat.NewDense(n, n, counts)
}

// A Cipher is a simple substitution, which writes symbol i as symbol Cipher[i].
type Cipher []int

// Encipher returns the bigram table that the enciphered text would have.
func (key Cipher) Encipher(counts mat.Matrix) *mat.Dense {
	enciphered := mat.NewDense(len(key), len(key), nil)
	for i, first := range key {
		for j, second := range key {
			enciphered.Set(first, second, counts.At(i, j))
		}
	}
	return enciphered
}

// Decipher takes the classes of the enciphered symbols back to the plain ones.
func (key Cipher) Decipher(classes []string) []string {
	plain := make([]string, len(key))
	for i, symbol := range key {
		plain[i] = classes[symbol]
	}
	return plain
}
