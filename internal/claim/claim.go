// Package claim is what a chapter program tells the judge: plain data, with
// no trace of what the manuscript prints.
package claim

import (
	"fmt"
	"slices"
)

// A Set is everything that one run of a chapter program recorded.
type Set struct {
	Claims  []Claim
	Checks  []Check
	Figures []Figure
	Faults  []Fault
}

// Text names one of a chapter's two texts.
type Text int

const (
	Manuscript Text = iota // README.md, or the text that replaces it
	Notes                  // notes.md, which is never replaced
)

// Place is a section of one of the chapter's texts.
type Place struct {
	Text    Text
	Section string // a number, an anchor or a title
	Chapter string // its name or number; only a program that serves several must give it
}

// Source is a line of the chapter's code.
type Source struct {
	File string
	Line int // of the file; in a notebook's claims as they are handed over, of the cell
	Cell int // of a notebook, counting cells of every kind from 1
}

func (s Source) String() string {
	switch {
	case s.Cell > 0:
		return fmt.Sprintf("%s:%d (cell %d)", s.File, s.Line, s.Cell)
	case s.Line > 0:
		return fmt.Sprintf("%s:%d", s.File, s.Line)
	}
	return s.File
}

// Sources yields the source of everything in the set, to be read or changed.
func (s *Set) Sources(yield func(*Source) bool) {
	var all []*Source
	for i := range s.Claims {
		all = append(all, &s.Claims[i].Source)
	}
	for i := range s.Checks {
		all = append(all, &s.Checks[i].Source)
	}
	for i := range s.Figures {
		all = append(all, &s.Figures[i].Source)
	}
	for i := range s.Faults {
		all = append(all, &s.Faults[i].Source)
	}
	slices.Values(all)(yield)
}

// A Claim ties computed values to places in the text. It finds them by a
// Locator, with one value for each hole, or by the labels of a Table, with one
// value for all its cells.
type Claim struct {
	Place
	Source  Source
	Locator string
	Table   *Table
	Values  []Value
}

// Table labels the rows and columns of a printed table.
type Table struct {
	Rows, Columns []string
}

// A Fault is an example that could not finish, or a misuse of the API.
type Fault struct {
	Source  Source
	Message string
}

// A Figure is a plot that stands in a section.
type Figure struct {
	Place
	Source  Source
	Name    string
	Caption string
	Images  map[string][]byte // by format: "svg", "png", "pdf"; empty unless drawing was asked for
	Failure string            // why it could not be drawn
}
