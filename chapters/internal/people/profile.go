package people

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/reckon/reckon/chapters/internal/linear"
)

// ErrAbsent marks a person who has no profile. That is not a profile of zeros,
// and no row is returned with it.
var ErrAbsent = errors.New("no profile")

// A Contrast is how a person's articles in one cell differ from its background.
type Contrast struct {
	Cell  string
	Count int        // the person's articles in the cell
	Row   linear.Row // m_pg − q_g
}

// Contrasts lists a person's contrasts by cell, supported or not.
func (s *Summary) Contrasts(person string) []Contrast {
	var contrasts []Contrast
	for _, cell := range slices.Sorted(maps.Keys(s.people[person])) {
		own, q := s.Personal(person, cell), s.Background(cell).Mean()
		row := linear.Minus(own.Mean(), q)
		if linear.Length(row) <= linear.Noise*linear.Length(q) {
			clear(row) // or rounding error would be scaled up into a profile
		}
		contrasts = append(contrasts, Contrast{cell, own.Count, row})
	}
	return contrasts
}

// A Rule makes a profile of a person's contrasts.
type Rule struct {
	PerCell int  // a cell with fewer of the person's articles is dropped
	InAll   int  // the cells that remain must hold this many
	ByCount bool // weight the cells by their articles, not equally
}

var (
	// Balanced is the book's rule, with one vote for each cell.
	Balanced = Rule{PerCell: 5, InAll: 10}
	// Pooled has the same gates, and one vote for each article.
	Pooled = Rule{PerCell: Balanced.PerCell, InAll: Balanced.InAll, ByCount: true}
)

// Profile applies the support gates, averages the contrasts that pass, and
// scales the average to unit length.
func (r Rule) Profile(contrasts []Contrast) (linear.Row, error) {
	var weighted []linear.Row
	articles, scale := 0, 0.0
	for _, c := range contrasts {
		if c.Count < r.PerCell {
			continue
		}
		row := c.Row
		if r.ByCount {
			row = linear.Scaled(float64(c.Count), row)
		}
		weighted = append(weighted, row)
		articles += c.Count
		scale += linear.Length(row)
	}
	if need := max(r.InAll, 1); articles < need {
		return nil, fmt.Errorf("%w: supported cells hold %d articles of the %d needed", ErrAbsent, articles, need)
	}
	// The sum points where the average does.
	sum := linear.Sum(linear.Matrix(weighted...))
	if linear.Length(sum) <= linear.Noise*scale {
		return nil, fmt.Errorf("%w: the contrasts average to zero", ErrAbsent)
	}
	return linear.Unit(sum)
}

// Profile returns a person's unit profile under the book's rule.
func (s *Summary) Profile(person string) (linear.Row, error) {
	return Balanced.Profile(s.Contrasts(person))
}

// Profiles returns the profile of everyone who has one.
func (s *Summary) Profiles() map[string]linear.Row {
	profiles := map[string]linear.Row{}
	for person := range s.people {
		if b, err := s.Profile(person); err == nil {
			profiles[person] = b
		}
	}
	return profiles
}
