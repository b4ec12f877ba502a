package manuscript

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

// A reader holds what the readers of all formats share while they read one document.
type reader struct {
	tree
	doc      *Document
	macros   macros
	silences []silenceComment
	limits   map[string]bool // the limits already reported
}

func newReader(d *Document) *reader {
	r := &reader{tree: newTree(), doc: d, limits: map[string]bool{}}
	r.macros.allowance = expansionAllowance(len(d.text))
	return r
}

func origin(t traced.Text, from, to int) Range {
	start, end := t.Origin(from, to)
	return Range{start, end}
}

func (r *reader) problem(at Range, format string, args ...any) {
	r.doc.Problems = append(r.doc.Problems, Problem{at, fmt.Sprintf(format, args...)})
}

// limit reports a limit where the document first passes it.
func (r *reader) limit(at Range, format string, args ...any) {
	if !r.limits[format] {
		r.limits[format] = true
		r.problem(at, format, args...)
	}
}

func (r *reader) tooDeep(at Range) {
	r.limit(at, "markup is nested more than %d deep; the inner part is read as plain text", maxDepth)
}

// formula adds the body of a Markdown or plain-text formula, which stands at extent.
func (r *reader) formula(kind SpanKind, body traced.Text, extent Range) {
	r.addFormula(kind, r.expand(body, false), extent)
}

func (r *reader) finish() {
	r.closeTo(1)
	d := r.doc
	d.Blocks = r.stack[0].block.Children
	r.resolveSilences()
	slices.SortStableFunc(d.Problems, func(a, b Problem) int { return cmp.Compare(a.Start, b.Start) })
	d.Problems = slices.Compact(d.Problems)
}
