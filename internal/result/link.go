package result

import "github.com/reckon/reckon/internal/manuscript"

// LinkKind says what a link asserts.
type LinkKind string

const (
	ArithmeticLink LinkKind = "arithmetic" // = or ≈ between sides that are spelled out in numbers
	IdentityLink   LinkKind = "identity"   // between sides with variables
	ComplexLink    LinkKind = "complex"
	DerivativeLink LinkKind = "derivative"
	IntegralLink   LinkKind = "integral"
	SeriesLink     LinkKind = "series" // a sum or a product
	LimitLink      LinkKind = "limit"
	NamedLink      LinkKind = "named"    // it uses what the text has defined
	SolutionLink   LinkKind = "solution" // a step of solving an equation, or its solution
	InequalityLink LinkKind = "inequality"
	CongruenceLink LinkKind = "congruence"
	MatrixLink     LinkKind = "matrix" // row operations, ranks and eigenpairs
	TotalLink      LinkKind = "total"  // of a table
	ShareLink      LinkKind = "share"  // a count and its percentage
	IntervalLink   LinkKind = "interval"
	TestLink       LinkKind = "test" // a statistic and its p-value
)

// A Link is one thing that a text asserts of two sides, such as that they are equal.
type Link struct {
	manuscript.Position
	Kind    LinkKind
	Text    string // both sides, shortened
	Verdict Verdict
	Excuse  string // the name of the excuse under which it was skipped
	Reason  string // why it was skipped, or is loose
	Command string // the unknown command that made it unreadable, if one did

	Detail *LinkDetail // nil unless a page is to show the link
}

// A LinkDetail is what a page needs to mark a link and explain it.
type LinkDetail struct {
	Mark             // of its relation, or of the token that stands for one
	Finding *Finding // nil unless it has one of its own
	Uses    []string // the definitions on which it rests, each with its place
}

// A Linted is what was found in one document, before a place that several documents read is reported once.
type Linted struct {
	Document *manuscript.Document
	Blocks   []*manuscript.Block // those that were checked
	Links    []Link              // with their details
	Findings []Finding
	Notebook *Notebook
}
