// Package host runs inside a chapter program. It hands the chapter's claims to
// the runner or, when the program runs alone, to the judge.
package host

import "github.com/reckon/reckon/internal/claim"

// A Program records a chapter's claims, drawing its figures in the given formats.
type Program func(formats []string) *claim.Chapter

// Main runs the program whose source is in dir, and returns its exit status.
func Main(dir string, program Program) int { panic("pending") }
