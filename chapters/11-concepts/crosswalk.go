package main

import (
	"errors"
	"slices"

	"github.com/reckon/reckon/chapters/11-concepts/internal/ontology"
	. "github.com/reckon/reckon/verify"
)

// crosswalk ties the poles of an invented basis to an invented polyhierarchy.
func crosswalk(c *Chapter) {
	s := c.Section("11.1")
	s.Cites(`{} concepts in {} areas`, "the size of the production ontology")
	s.Cites(`{} concepts have`, "a count in the production ontology")

	concepts := Must(ontology.NewHierarchy(map[string][]string{
		"computing":             nil,
		"start-ups":             nil,
		"databases":             {"computing"},
		"distributed systems":   {"computing"},
		"distributed databases": {"databases", "distributed systems"},
	}))
	s.Holds("a concept can lie under several others",
		slices.Equal(concepts.Broader("distributed databases"), []string{"computing", "databases", "distributed systems"}))

	N7, N24 := ontology.Axis{Basis: "hacks", Name: "N7"}, ontology.Axis{Basis: "hacks", Name: "N24"}
	bridge := Must(ontology.NewCrosswalk("hacks", concepts, []ontology.Link{
		{Pole: N7.Plus(), Concept: "databases", Reviewed: true},
		{Pole: N7.Plus(), Concept: "start-ups", Reviewed: true},
		{Pole: N24.Minus(), Concept: "distributed databases", Reviewed: true},
		{Pole: N24.Plus(), Concept: "start-ups"},
	}))
	s = c.Section("11.2")
	s.Holds("one pole can lead to several concepts", slices.Equal(Must(bridge.Concepts(N7.Plus())), []string{"databases", "start-ups"}))
	s.Holds("several poles can lead to one concept", slices.Equal(Must(bridge.Poles("databases")), []ontology.Pole{N7.Plus(), N24.Minus()}))

	s = c.Notes("A small crosswalk")
	s.Holds("a link says nothing of the opposite pole", len(Must(bridge.Concepts(N7.Minus()))) == 0)
	s.Holds("a proposal is not used before review", len(Must(bridge.Concepts(N24.Plus()))) == 0)
	_, err := bridge.Concepts(ontology.Axis{Basis: "times", Name: "N7"}.Plus())
	s.Holds("an axis of another basis is refused", errors.Is(err, ontology.ErrOtherBasis))
}
