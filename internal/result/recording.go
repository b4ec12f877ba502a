package result

import "github.com/reckon/reckon/internal/claim"

// A Recording is what came of running a chapter's program: its claims, or the
// faults that kept it from making any.
type Recording struct {
	Claims *claim.Set
	Faults []Finding
}
