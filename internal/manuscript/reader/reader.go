// Package reader holds what the readers of all formats share while they read one
// document: its tree, macros, problems and silences, and the way to include a file.
package reader

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/macro"
	"github.com/reckon/reckon/internal/manuscript/numbering"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/manuscript/traced"
	"github.com/reckon/reckon/internal/manuscript/tree"
)

// A Format reads one of the document's files into the tree, at the point that reading has reached.
// It returns an error, which names the file, only if the file as a whole is not in its format.
type Format func(r *State, file *source.File) error

// An Environment is how a State reaches other files.
type Environment struct {
	Format func(name string) Format
	Book   func() string // the folder outside which nothing is included
	Base   string        // the folder of the book's root, if that is not the document's own
	Open   func(path string) (*source.File, error)
	OnLoad func(*State, *source.File) // may be nil
}

// A State is a document that is being read.
type State struct {
	tree.Builder
	Doc      *manuscript.Document
	Macros   macro.Table
	Counters *numbering.Counters

	env      Environment
	silences []silenceComment
	reprints []pendingReprint
	limits   map[string]bool // those already reported

	inclusions     int
	includedEnough bool // their limit is reported
}

// New starts a document.
func New(root *source.File, env Environment) *State {
	d := &manuscript.Document{Path: root.Name, Files: source.Set{root}}
	return &State{Builder: tree.New(), Doc: d, Counters: numbering.New(&d.Print), env: env, limits: map[string]bool{}}
}

// Problem reports markup that cannot be read.
func (r *State) Problem(at manuscript.Range, format string, args ...any) {
	r.Doc.Problems = append(r.Doc.Problems, manuscript.Problem{Range: at, Message: fmt.Sprintf(format, args...)})
}

// Limit reports a limit where the document first passes it.
func (r *State) Limit(at manuscript.Range, format string, args ...any) {
	if !r.limits[format] {
		r.limits[format] = true
		r.Problem(at, format, args...)
	}
}

// TooDeep reports nesting past scan.MaxDepth.
func (r *State) TooDeep(at manuscript.Range) {
	r.Limit(at, "markup is nested more than %d deep; the inner part is read as plain text", scan.MaxDepth)
}

// Formula adds the body of a Markdown or plain-text formula, which stands at extent.
func (r *State) Formula(kind manuscript.SpanKind, body traced.Text, extent manuscript.Range) {
	r.AddFormula(kind, r.Macros.ExpandFormula(body, r), extent)
}

// Size returns the length of all the text so far, in bytes.
func (r *State) Size() int { return r.Doc.Files.End() }

// Finish closes what is open and returns the document.
func (r *State) Finish() *manuscript.Document {
	r.CloseTo(1)
	d := r.Doc
	d.Blocks = r.Stack[0].Block.Children
	r.resolveSilences()
	r.placeReprints()
	slices.SortStableFunc(d.Problems, func(a, b manuscript.Problem) int { return cmp.Compare(a.Start, b.Start) })
	d.Problems = slices.Compact(d.Problems)
	return d
}

// Unclosed reports an opener that has no closer.
func (r *State) Unclosed(opener string, at manuscript.Range) {
	if opener == "$" {
		r.Problem(at, `this $ opens a formula that is never closed; for a dollar sign, write \$`)
		return
	}
	r.Problem(at, "this %s is never closed", opener)
}
