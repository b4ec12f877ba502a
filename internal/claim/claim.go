// Package claim is what a chapter program tells the judge: plain data, with
// no trace of what the manuscript prints.
package claim

import "fmt"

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
}

// Source is a line of the chapter's Go code.
type Source struct {
	File string
	Line int
}

func (s Source) String() string { return fmt.Sprintf("%s:%d", s.File, s.Line) }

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
