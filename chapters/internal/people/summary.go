// Package people turns articles into people's profiles, and profiles into
// scores, by the rules of the book's chapters 4 and 5.
package people

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/fixtures"
)

// A Summary is all that profiles need of a set of articles: a count and a sum
// for each cell's background, and for each person in each cell. The zero
// Summary has no articles.
type Summary struct {
	axes        int
	backgrounds byCell
	people      map[string]byCell
}

// A Tally is the number of some articles, and the sum of their rows.
type Tally struct {
	Count int
	Sum   linear.Row
}

// Mean returns the average row, or nil if there are no articles.
func (t Tally) Mean() linear.Row {
	var mean linear.Row
	for _, sum := range t.Sum {
		mean = append(mean, sum/float64(t.Count))
	}
	return mean
}

// Summarize counts distinct articles from scratch.
func Summarize(articles []fixtures.Article) (*Summary, error) {
	var s Summary
	seen := make(map[string]bool, len(articles))
	for _, a := range articles {
		if seen[a.ID] {
			return nil, fmt.Errorf("article %s is listed twice", a.ID)
		}
		seen[a.ID] = true
		if err := s.Add(a); err != nil {
			return nil, err
		}
	}
	return &s, nil
}

// Add counts an article once in its cell's background, and once for each of its people.
func (s *Summary) Add(a fixtures.Article) error {
	switch {
	case len(a.Z) == 0:
		return fmt.Errorf("article %s has no coordinates", a.ID)
	case s.axes != 0 && len(a.Z) != s.axes:
		return fmt.Errorf("article %s has %d coordinates; the others have %d", a.ID, len(a.Z), s.axes)
	}
	if err := linear.CheckFinite("article "+a.ID, linear.Matrix(a.Z)); err != nil {
		return err
	}
	if s.axes == 0 {
		*s = Summary{len(a.Z), byCell{}, map[string]byCell{}}
	}
	s.count(a, +1)
	return nil
}

// Remove takes back an article that [Summary.Add] accepted.
func (s *Summary) Remove(a fixtures.Article) { s.count(a, -1) }

func (s *Summary) count(a fixtures.Article, sign int) {
	s.backgrounds.count(a, sign)
	for _, person := range slices.Compact(slices.Sorted(slices.Values(a.People))) {
		if s.people[person] == nil {
			s.people[person] = byCell{}
		}
		if s.people[person].count(a, sign); len(s.people[person]) == 0 {
			delete(s.people, person)
		}
	}
}

// Background tallies the distinct articles of a cell.
func (s *Summary) Background(cell string) Tally { return s.backgrounds.tally(cell) }

// Personal tallies one person's articles in a cell.
func (s *Summary) Personal(person, cell string) Tally { return s.people[person].tally(cell) }

// exactBits holds any sum of float64 values without rounding. In a float64
// sum, an article that had been added and removed would leave a trace.
const exactBits = 1074 + 1024 + 64

type byCell map[string]*exactTally

type exactTally struct {
	count int
	sum   []big.Float
}

func (cells byCell) count(a fixtures.Article, sign int) {
	t := cells[a.Cell]
	if t == nil {
		t = &exactTally{sum: make([]big.Float, len(a.Z))}
		cells[a.Cell] = t
	}
	for j, z := range a.Z {
		t.sum[j].SetPrec(exactBits).Add(&t.sum[j], big.NewFloat(float64(sign)*z))
	}
	if t.count += sign; t.count == 0 {
		delete(cells, a.Cell)
	}
}

func (cells byCell) tally(cell string) Tally {
	t := cells[cell]
	if t == nil {
		return Tally{}
	}
	sum := make(linear.Row, len(t.sum))
	for j := range sum {
		sum[j], _ = t.sum[j].Float64()
	}
	return Tally{t.count, sum}
}
