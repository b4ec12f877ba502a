// Vowels guesses which letters of a text, plain or enciphered, are its vowels.
//
//	go run ./chapters/eigenlinguistics/cmd/vowels [-pair N] [FILE]
package main

import (
	"flag"
	"fmt"
	"io"
	"math"
	"os"

	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/letters"
	"github.com/reckon/reckon/internal/manuscript/source"
)

func main() {
	pair := flag.Int("pair", 0, "the singular pair to use (default: the second or third, whichever alternates more)")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: vowels [-pair N] [FILE]\nWith no file, it reads standard input.")
		flag.PrintDefaults()
	}
	if flag.Parse(); flag.NArg() > 1 || *pair < 0 || *pair > len(letters.Alphabet) {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(flag.Arg(0), *pair); err != nil {
		fmt.Fprintln(os.Stderr, "vowels:", err)
		os.Exit(1)
	}
}

func run(path string, pair int) (err error) {
	in := os.Stdin
	if path != "" {
		if in, err = os.Open(path); err != nil {
			return err
		}
		defer in.Close()
	}
	data, err := io.ReadAll(in)
	if err != nil {
		return err
	}
	text, err := source.Decode(data)
	if err != nil {
		return err
	}
	counts := letters.Count(text)
	if pair == 0 {
		pair = letters.AlternatingPair(counts)
	}
	d, err := letters.Diagnose(counts, pair)
	if err != nil {
		return err
	}
	fmt.Printf("%.0f bigrams, singular pair %d\n\nsymbol       u       v  class\n", mat.Sum(counts), pair)
	for i, class := range d.Classes() {
		fmt.Printf("%-6c %7.3f %7.3f  %s\n", letters.Alphabet[i], shown(d.U[i]), shown(d.V[i]), class)
	}
	return nil
}

// shown rounds x as it is printed, so that a zero has no minus sign.
func shown(x float64) float64 { return math.Round(1000*x)/1000 + 0 }
