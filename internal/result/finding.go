package result

import (
	"cmp"
	"slices"

	"github.com/reckon/reckon/internal/manuscript"
)

// Severity says whether a finding fails the run.
type Severity string

const (
	Error Severity = "error"
	Note  Severity = "note"
)

// Cause sorts findings for the programs that read them.
type Cause string

const (
	WrongNumber     Cause = "wrong"      // the text disagrees with a claim
	WrongArithmetic Cause = "arithmetic" // two printed sides disagree
	RoundedInputs   Cause = "rounding"   // they agree only if the inputs were rounded
	UncheckedNumber Cause = "unchecked"
	BadLocator      Cause = "locator" // it is malformed, or finds nothing
	FailedCheck     Cause = "check"
	FailedFigure    Cause = "figure"
	BadMarkup       Cause = "markup"
	Fault           Cause = "fault" // the chapter did not build or finish, or claims nothing
)

// A Finding is one thing for the author to mend. Its position is in a
// manuscript or in Go code; Line and Column are 0 where they are unknown.
type Finding struct {
	Mark     // Span is nil unless it stands at a number or formula
	Severity Severity
	Cause    Cause
	Message  string // one line
	Excerpt  Excerpt
	Details  []string // context, then advice, a line each

	Statement string   // the text of the link that it is about, if any
	Was       Severity // if the revision of lint --since has it too, its severity before it became a note

	// A WrongNumber or WrongArithmetic finding has either a Fix that is
	// certain, or the reason why there is none.
	Fix     *manuscript.Edit
	Unfixed string
}

// IsOld reports whether the revision of lint --since has the finding too.
func (f Finding) IsOld() bool { return f.Was != "" }

// An Excerpt is a line of source, split around the text at fault.
type Excerpt struct{ Before, Text, After string }

// ProblemFinding reports markup that could not be read.
func ProblemFinding(doc *manuscript.Document, problem manuscript.Problem) Finding {
	f := Finding{Severity: Error, Cause: BadMarkup, Message: problem.Message}
	f.Position = doc.Position(problem.Start)
	f.Excerpt.Before, f.Excerpt.Text, f.Excerpt.After = doc.Excerpt(problem.Range)
	return f
}

// LintProblem is [ProblemFinding] where what could not be read is skipped, not wrong, unless a whole file is lost.
func LintProblem(doc *manuscript.Document, problem manuscript.Problem) Finding {
	f := ProblemFinding(doc, problem)
	if !problem.LosesText {
		f.Severity = Note
	}
	return f
}

// Sort puts faults first, and the other findings by position.
func Sort(findings []Finding) {
	late := func(f Finding) int {
		if f.Cause == Fault {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(late(a)-late(b), cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column)
	})
}

// FaultAt returns the finding for a chapter that cannot be judged.
func FaultAt(file string, line, column int, message string, details ...string) Finding {
	f := Finding{Severity: Error, Cause: Fault, Message: message, Details: details}
	f.Position = manuscript.Position{File: file, Line: line, Column: column}
	return f
}
