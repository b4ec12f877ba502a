package ontology

import (
	"errors"
	"fmt"
	"slices"
)

// ErrOtherBasis marks an axis that belongs to another fit. Its name may be the
// same, but its direction is not.
var ErrOtherBasis = errors.New("axis of another basis")

// An Axis is one direction of one fitted basis.
type Axis struct{ Basis, Name string }

// A Pole is one end of an axis. Neither end is the negation of the other.
type Pole struct {
	Axis
	Negative bool
}

// Plus returns the positive pole.
func (a Axis) Plus() Pole { return Pole{a, false} }

// Minus returns the negative pole.
func (a Axis) Minus() Pole { return Pole{a, true} }

// A Link says that a pole is evidence for a concept.
type Link struct {
	Pole     Pole
	Concept  string
	Reviewed bool // until it is, the link is a proposal, and no query uses it
}

// A Crosswalk links the poles of one basis to concepts, many to many.
type Crosswalk struct {
	basis    string
	concepts Hierarchy
	reviewed []Link
}

// NewCrosswalk refuses a link from another basis, or to an unknown concept.
func NewCrosswalk(basis string, concepts Hierarchy, links []Link) (Crosswalk, error) {
	c := Crosswalk{basis: basis, concepts: concepts}
	for _, link := range links {
		if err := errors.Join(c.checkAxis(link.Pole.Axis), c.checkConcept(link.Concept)); err != nil {
			return Crosswalk{}, err
		}
		if link.Reviewed {
			c.reviewed = append(c.reviewed, link)
		}
	}
	return c, nil
}

// Concepts lists, in order, those for which the pole is evidence.
func (c Crosswalk) Concepts(pole Pole) ([]string, error) {
	if err := c.checkAxis(pole.Axis); err != nil {
		return nil, err
	}
	var concepts []string
	for _, link := range c.reviewed {
		if link.Pole == pole {
			concepts = append(concepts, link.Concept)
		}
	}
	return distinct(concepts), nil
}

// Poles lists those that lead to the concept or to one under it, in the links' order.
func (c Crosswalk) Poles(concept string) ([]Pole, error) {
	if err := c.checkConcept(concept); err != nil {
		return nil, err
	}
	var poles []Pole
	for _, link := range c.reviewed {
		leads := link.Concept == concept || slices.Contains(c.concepts.broader[link.Concept], concept)
		if leads && !slices.Contains(poles, link.Pole) {
			poles = append(poles, link.Pole)
		}
	}
	return poles, nil
}

func (c Crosswalk) checkAxis(a Axis) error {
	if a.Basis != c.basis {
		return fmt.Errorf("%w: %s belongs to %q, and the crosswalk to %q", ErrOtherBasis, a.Name, a.Basis, c.basis)
	}
	return nil
}

func (c Crosswalk) checkConcept(concept string) error {
	if !c.concepts.has(concept) {
		return fmt.Errorf("the hierarchy has no concept %q", concept)
	}
	return nil
}
