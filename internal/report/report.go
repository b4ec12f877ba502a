// Package report turns verdicts into a folder of Markdown, HTML and figures.
package report

import (
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// A Renderer makes reports. It is safe for concurrent use.
type Renderer struct{}

// NewRenderer returns a renderer that has typeset nothing yet.
func NewRenderer() *Renderer { return &Renderer{} }

// Prepare typesets a text's formulas ahead of its verdict.
func (r *Renderer) Prepare(text *manuscript.Chapter) {}

// A Book is the subject of a report.
type Book struct {
	Root     string            // absolute; relative paths in Chapters start here
	Names    []string          // of all the book's chapters, in order
	Chapters []*result.Chapter // those that were judged
}

// Target says where a report goes.
type Target struct {
	Dir     string   // empty for the book's own reports folder
	Preview bool     // a manuscript was replaced, so the default folder is one that git ignores
	Formats []string // "png" and "pdf", if they are wanted beside SVG
}

// An Outcome is what Write did.
type Outcome struct {
	Dir                         string
	Written, Unchanged, Removed int
	Notes                       []string
}

// A Difference is a file that Write would change.
type Difference struct {
	Path  string
	State string // "stale", "missing" or "left over"
}

// Write brings the report up to date.
func (r *Renderer) Write(book Book, to Target) (Outcome, error) { panic("pending") }

// Check writes nothing, and lists what is out of date.
func (r *Renderer) Check(book Book, to Target) ([]Difference, error) { panic("pending") }
