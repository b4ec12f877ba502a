// Package result is what the judge tells the renderers: plain data, with every
// verdict already reached and every value already free of rounding noise.
package result

import (
	"slices"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/manuscript"
)

// An Outcome is the verdict on one chapter, on one linted file, or on another [Subject].
type Outcome struct {
	Name     string  // the chapter's folder name, or the linted file's path
	Texts    []*Text // the manuscript, then the notes; none if they could not be read
	Checks   []Check
	Figures  []Figure
	Findings []Finding // faults first, then by position
	Subject  Subject
}

// Text is the verdict on one manuscript.
type Text struct {
	*manuscript.Part
	Numbers     []Number      // in reading order; none for a linted file
	Comparisons []*Comparison // in reading order; none for a linted file
	Links       []Link
	Notebook    *Notebook // nil unless the text is a notebook with code
}

// Traces lists the numbers that were held to a notebook's outputs.
func (t *Text) Traces() []Trace {
	if t.Notebook == nil {
		return nil
	}
	return t.Notebook.Traces
}

// Passed reports whether no finding fails the run.
func (c *Outcome) Passed() bool {
	return !slices.ContainsFunc(c.Findings, func(f Finding) bool { return f.Severity == Error })
}

// Count returns how many numbers have each status.
func (c *Outcome) Count() map[Status]int {
	count := map[Status]int{}
	for _, t := range c.Texts {
		for i := range t.Numbers {
			count[t.Numbers[i].Status]++
		}
	}
	return count
}

// Status is what is known of a printed number.
type Status string

const (
	Verified   Status = "verified"   // recomputed, and a misprint would be reported
	Input      Status = "input"      // equal to an input of the program
	Consistent Status = "consistent" // in arithmetic that holds, but a misprint might not show
	Cited      Status = "cited"      // cannot be recomputed
	Ignored    Status = "ignored"    // not a quantity
	Wrong      Status = "wrong"      // disagrees, or is part of something that does
	Unchecked  Status = "unchecked"  // none of these
)

// Statuses lists every status, in the order that reports show them.
var Statuses = []Status{Verified, Input, Consistent, Cited, Ignored, Wrong, Unchecked}

// A Mark is a stretch of a span: Span.Text[From:To].
type Mark struct {
	manuscript.Position
	Span     *manuscript.Span
	From, To int
}

// A Number is a numeral, without its sign, or a number word that a hole took.
type Number struct {
	Mark
	Text       string // as it stands in the file
	Section    *manuscript.Section
	Status     Status
	Reason     string       // why it is cited, ignored or only consistent
	Source     claim.Source // the line of code that gave the status, if one did
	Comparison *Comparison  // the comparison that gave the status, if one did
	Locator    string       // for an unchecked number, a locator whose one {} takes it; shared by the numbers of one quantity
	Table      *claim.Table // for an unchecked number of a labelled table, the labels of a claim that takes it
}

// Arithmetic is the Kind of a comparison between two printed sides.
const Arithmetic claim.Kind = "arithmetic"

// A Comparison holds one printed scalar, matrix entry, formula or word to what it should be.
type Comparison struct {
	manuscript.Position
	Section *manuscript.Section
	Kind    claim.Kind
	Source  claim.Source // zero for Arithmetic
	Locator string       // empty for Arithmetic and for a table's cell
	Entry   string       // "row 2, column 1"; empty for a scalar
	Holds   bool

	// For people. Stated is LaTeX if Math is set.
	Stated, Computed, Allowed string
	Math                      bool
	Reason                    string // for a tolerance looser than rounding

	// For plots: set when both values are finite numbers. Share is the error
	// as a share of the allowed error: 0 for noise, over 1 for a miss.
	Numeric                    bool
	StatedValue, ComputedValue float64
	Share                      float64
}

// Verdict is the outcome of a check or of a link of arithmetic.
type Verdict string

const (
	Holds        Verdict = "holds"
	Fails        Verdict = "fails"
	Inconclusive Verdict = "inconclusive" // a check whose estimate cannot tell; not a pass
	Loose        Verdict = "loose"        // a link that holds only if its inputs were rounded
	Skipped      Verdict = "skipped"      // a link that cannot be read with confidence
)

// A Check is the verdict on a property or a derivative.
type Check struct {
	Name    string
	Kind    claim.CheckKind
	Section *manuscript.Section // nil if the text has no such section
	Source  claim.Source
	Verdict Verdict
	Detail  string // what agrees, or what does not; empty for a plain statement
	Curve   []claim.Step
}

// A Figure is a chapter's figure and the section that it stands in.
type Figure struct {
	Name, Caption string
	Section       *manuscript.Section // nil if the text has no such section
	Images        map[string][]byte   // by format; empty if it was not drawn
}
