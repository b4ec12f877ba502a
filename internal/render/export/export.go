// Package export writes results for other programs: JSON, JUnit XML and
// GitHub Actions annotations.
package export

import "github.com/reckon/reckon/internal/result"

// Options says what the results are, and how to name their files.
type Options struct {
	Lint bool // the results are linted files, not chapters
	Path result.Paths
}
