package main

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/plot"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/letters"
	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/fixtures"
	. "github.com/reckon/reckon/verify"
)

// vowels sorts the alphabet by a pair of singular vectors, in plain text and in cipher.
func vowels(c *Chapter) {
	bigrams := Must(fixtures.ConstitutionBigrams())
	A, symbols := bigrams.Table, bigrams.Rows
	at := func(symbol string) int { return slices.Index(symbols, symbol) }
	d := Must(letters.Diagnose(A, vowelPair))

	s := c.Section("1")
	s.Says(`{} symbols`, len(symbols))
	s.Says(`holds {} bigrams`, mat.Sum(A))
	s.Says(`TH occurs {}`, A.At(at("T"), at("H")))
	s.Says(`values are {}`, Rounded(Must(linear.SingularValues(A))[:vowelPair+1]))

	s.Table(symbols, []string{"u", "v"}, Rounded(linear.Matrix(d.U, d.V).T()))
	s.Table(symbols, []string{"class"}, d.Classes())
	s.Says(`{} vowels, {} consonants and {} neutral`, d.Count(letters.Vowel), d.Count(letters.Consonant), d.Count(letters.Neutral))
	s.Says(`Q has u={}`, Rounded(d.U[at("Q")]))
	s.Holds("the sign that makes vowels the smaller class makes v positive at E", d.V[at("E")] > 0)

	key := letters.Cipher(rand.New(rand.NewPCG(seed, 0)).Perm(len(symbols)))
	enciphered := Must(letters.Diagnose(key.Encipher(A), vowelPair))
	s.Holds("a substitution cipher leaves every symbol in its class", slices.Equal(key.Decipher(enciphered.Classes()), d.Classes()))

	s.Figure("letters",
		"The symbols of the Constitution in the (u, v) plane, then two enlargements of the crowd to the right of the origin. The vowels have the upper left quadrant to themselves, and the consonants the lower right.",
		func() *plot.Plot { return letterPlane(symbols, d) })
}
