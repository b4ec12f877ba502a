package main

import (
	"gonum.org/v1/gonum/floats"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/fixtures"
	. "github.com/reckon/reckon/verify"
)

// roundTrip builds an embedding for every article of the fixture, and measures it again.
func roundTrip(c *Chapter) {
	s := c.Notes("There and back")
	m, articles := toyMap(), Must(fixtures.Articles())

	var declared, recovered []linear.Row
	for _, a := range articles {
		declared = append(declared, a.Z)
		recovered = append(recovered, m.Standardized(m.Embedding(a.Z)))
	}
	s.Says(`declares {} ... embedding is {}`, Given(declared[0]), m.Embedding(declared[0]))
	s.Says(`all {} rows`, len(articles))
	s.Equal("every article's row comes back", recovered, declared)

	m, x := tiltedMap()
	z := m.Standardized(x)
	s.Says(`x={}`, Formula(m.Embedding(z),
		Let(`\mu`, m.Mu), Let(`z`, z), Let(`D`, linear.Diag(m.Sigma)), Let(`R`, m.R), Let(`V`, m.V)))
	s.Equal("a row comes back through a tilted map", m.Standardized(m.Embedding(z)), z)
	s.Holds("an embedding does not, once a direction is dropped", !floats.EqualApprox(m.Embedding(z), x, linear.Noise))
}
