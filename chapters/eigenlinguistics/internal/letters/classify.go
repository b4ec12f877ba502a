package letters

import (
	"fmt"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/spectral"
	"github.com/reckon/reckon/chapters/internal/linear"
)

// The classes of a symbol.
const (
	Vowel     = "vowel"
	Consonant = "consonant"
	Neutral   = "neutral"
)

// A Diagnosis places each symbol by a pair of singular vectors of the bigram table.
type Diagnosis struct{ U, V []float64 }

// Diagnose returns a singular pair of a square table, counting from 1. Its sign
// makes the vowels the smaller class, a rule that needs no letter's name.
func Diagnose(counts mat.Matrix, pair int) (Diagnosis, error) {
	if rows, cols := counts.Dims(); rows != cols {
		return Diagnosis{}, fmt.Errorf("the bigram table is %d by %d; it must be square", rows, cols)
	}
	svd, err := spectral.Decompose(counts)
	if err != nil {
		return Diagnosis{}, err
	}
	u, v, err := svd.Pair(pair - 1)
	if err != nil {
		return Diagnosis{}, fmt.Errorf("the text, in the letters A to Z, is too short or too regular: %w", err)
	}
	d := Diagnosis{u, v}
	surplus := d.Count(Vowel) - d.Count(Consonant)
	if surplus > 0 || surplus == 0 && floats.Max(v) < -floats.Min(v) {
		d = Diagnosis{linear.Scaled(-1, u), linear.Scaled(-1, v)}
	}
	return d, nil
}

// Classes returns each symbol's class: a vowel has u < 0 < v, and a consonant
// v < 0 < u. A symbol that the text lacks has both zero, and is neutral.
func (d Diagnosis) Classes() []string {
	classes := make([]string, len(d.U))
	for i, u := range d.U {
		switch v := d.V[i]; {
		case min(-u, v) > linear.Noise:
			classes[i] = Vowel
		case min(u, -v) > linear.Noise:
			classes[i] = Consonant
		default:
			classes[i] = Neutral
		}
	}
	return classes
}

// Count returns the size of a class.
func (d Diagnosis) Count(class string) (n int) {
	for _, c := range d.Classes() {
		if c == class {
			n++
		}
	}
	return n
}

// AlternatingPair returns 2 or 3, whichever pair's vowels more often stand next
// to other letters. The first pair only follows frequency, and in some texts the
// second is taken up by the spaces, which are the table's last symbol.
func AlternatingPair(counts mat.Matrix) int {
	alternations := func(pair int) (n float64) {
		d, err := Diagnose(counts, pair)
		if err != nil {
			return -1
		}
		classes := d.Classes()[:len(d.U)-1]
		for i, first := range classes {
			for j, second := range classes {
				if (first == Vowel) != (second == Vowel) {
					n += counts.At(i, j)
				}
			}
		}
		return n
	}
	if alternations(3) > alternations(2) {
		return 3
	}
	return 2
}
