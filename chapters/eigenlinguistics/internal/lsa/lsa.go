// Package lsa is latent semantic analysis of a table with a row for each term
// and a column for each document.
package lsa

import (
	"errors"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/spectral"
	"github.com/reckon/reckon/chapters/internal/linear"
)

// Query counts the words as a new document over the terms. Other words are ignored.
func Query(terms []string, words ...string) []float64 {
	counts := make([]float64, len(terms))
	for _, word := range words {
		if i := slices.Index(terms, word); i >= 0 {
			counts[i]++
		}
	}
	return counts
}

// A Space is a truncated decomposition of the table, whose left vectors are its axes.
type Space spectral.SVD

// Documents returns the places of the table's own documents, the rows of VΣ.
func (s Space) Documents() []linear.Row {
	return linear.Rows(linear.Product(s.V, linear.Diag(s.Sigma)))
}

// Place returns the place of a new document, qU.
func (s Space) Place(counts []float64) linear.Row { return linear.Times(counts, s.U) }

// Cosines compares a query with each of the table's documents.
func (s Space) Cosines(query []float64) ([]float64, error) {
	q := s.Place(query)
	if linear.Length(q) <= linear.Noise*linear.Length(query) {
		return nil, errors.New("the query has no part in the space")
	}
	var cosines []float64
	for j, d := range s.Documents() {
		if linear.Length(d) <= linear.Noise*s.Sigma[0] {
			return nil, fmt.Errorf("document %d has no part in the space", j+1)
		}
		cosines = append(cosines, floats.Dot(q, d)/(linear.Length(q)*linear.Length(d)))
	}
	return cosines, nil
}

// Oriented returns the space with each axis pointing toward the document that lies furthest along it.
func (s Space) Oriented() Space {
	var signs []float64
	for _, v := range linear.Columns(s.V) {
		signs = append(signs, linear.LeadingSign(v))
	}
	return Space{U: linear.Product(s.U, linear.Diag(signs)), V: linear.Product(s.V, linear.Diag(signs)), Sigma: s.Sigma}
}
