// Package ontology holds concepts, and the reviewed table that ties them to news axes.
package ontology

import (
	"fmt"
	"maps"
	"slices"
)

// A Hierarchy is a set of concepts, each of which may have several parents.
type Hierarchy struct {
	broader map[string][]string // every ancestor of each concept, in order
}

// NewHierarchy takes each concept's parents. Every parent must be a concept
// too, and none may lie under itself.
func NewHierarchy(parents map[string][]string) (Hierarchy, error) {
	h := Hierarchy{map[string][]string{}}
	entered := map[string]bool{}
	var visit func(concept string) error
	visit = func(concept string) error {
		if h.has(concept) {
			return nil
		}
		if entered[concept] {
			return fmt.Errorf("%q lies under itself", concept)
		}
		entered[concept] = true
		var broader []string
		for _, parent := range parents[concept] {
			if _, known := parents[parent]; !known {
				return fmt.Errorf("%q has the unknown parent %q", concept, parent)
			}
			if err := visit(parent); err != nil {
				return err
			}
			broader = append(append(broader, parent), h.broader[parent]...)
		}
		h.broader[concept] = distinct(broader)
		return nil
	}
	for _, concept := range slices.Sorted(maps.Keys(parents)) {
		if err := visit(concept); err != nil {
			return Hierarchy{}, err
		}
	}
	return h, nil
}

// Broader lists, in order, every concept above this one, by any route.
func (h Hierarchy) Broader(concept string) []string { return slices.Clone(h.broader[concept]) }

func (h Hierarchy) has(concept string) bool {
	_, known := h.broader[concept]
	return known
}

func distinct(names []string) []string {
	slices.Sort(names)
	return slices.Compact(names)
}
