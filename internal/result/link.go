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
}
