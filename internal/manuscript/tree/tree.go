// Package tree assembles a document's blocks and spans for the readers.
package tree

import (
	"bytes"
	"slices"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// A Builder assembles blocks from a stream of text and of openings and closings.
// It keeps the shape that BlockKind promises, however ill-formed the stream.
type Builder struct {
	Stack []container       // the document, then the open containers
	Leaf  *manuscript.Block // the open block that takes spans, if any
	Pen                     // of the text to come

	Run      traced.Builder // prose that is not yet a span
	runPen   Pen
	spare    []manuscript.Span
	rejoined int      // bytes that rejoinPoint has copied
	anchors  []string // for the next heading, if no text comes first
}

// A container is an open block. Its name is the markup's, for closing it.
type container struct {
	Block *manuscript.Block
	Name  string
}

// New returns a builder with no blocks.
func New() Builder { return Builder{Stack: []container{{Block: &manuscript.Block{}}}} }

// Top returns the innermost open container.
func (t *Builder) Top() *manuscript.Block { return t.Stack[len(t.Stack)-1].Block }

func (t *Builder) InCell() bool { return t.Top().Kind == manuscript.Cell }

func (t *Builder) InHeading() bool { return t.Leaf != nil && t.Leaf.Markup != nil }

// Open starts a container. In a cell, which holds only spans, it just separates words.
func (t *Builder) Open(kind manuscript.BlockKind, name string) *manuscript.Block {
	t.EndLeaf()
	b := &manuscript.Block{Kind: kind}
	top := t.Top()
	switch {
	case top.Kind == manuscript.Cell:
		t.Stack = append(t.Stack, container{top, name})
		return b
	case kind == manuscript.Item && top.Kind != manuscript.List:
		t.Open(manuscript.List, "")
	case kind == manuscript.Row && top.Kind != manuscript.Table:
		t.Open(manuscript.Table, "")
	case kind == manuscript.Cell && top.Kind != manuscript.Row:
		t.Open(manuscript.Row, "")
	}
	t.attach(b)
	t.Stack = append(t.Stack, container{b, name})
	if kind == manuscript.Cell {
		t.Leaf = b
	}
	return b
}

// attach puts b in the innermost container that can hold it.
func (t *Builder) attach(b *manuscript.Block) {
	if t.Top().Kind == manuscript.List && b.Kind != manuscript.Item {
		t.Open(manuscript.Item, "")
	}
	depth := len(t.Stack) - 1
	if b.Kind != manuscript.Row && b.Kind != manuscript.Cell {
		for k := t.Stack[depth].Block.Kind; k == manuscript.Table || k == manuscript.Row; k = t.Stack[depth].Block.Kind {
			depth--
		}
	}
	parent := t.Stack[depth].Block
	at := len(parent.Children)
	if depth < len(t.Stack)-1 && at > 0 && parent.Children[at-1].Kind == manuscript.Table && len(parent.Children[at-1].Children) == 0 {
		at-- // a caption, ahead of the rows
	}
	parent.Children = slices.Insert(parent.Children, at, b)
}

// Find returns the depth of the innermost container with one of the names, or 0.
func (t *Builder) Find(names ...string) int {
	for i := len(t.Stack) - 1; i > max(0, len(t.Stack)-scan.MaxDepth); i-- {
		if slices.Contains(names, t.Stack[i].Name) {
			return i
		}
	}
	return 0
}

// CloseTo closes the container at a depth and all within it.
func (t *Builder) CloseTo(depth int) {
	t.EndLeaf()
	for len(t.Stack) > depth {
		b := t.Top()
		t.Stack = t.Stack[:len(t.Stack)-1]
		if b == t.Top() {
			continue
		}
		if b.Kind == manuscript.Cell {
			t.EndLeaf()
		}
		if siblings := t.Top().Children; b.Kind == manuscript.Row && !slices.ContainsFunc(b.Children, HasSpans) {
			t.Top().Children = siblings[:len(siblings)-1]
		}
	}
}

func HasSpans(b *manuscript.Block) bool { return len(b.Spans) > 0 }

// StartLeaf starts a block of spans.
func (t *Builder) StartLeaf(kind manuscript.BlockKind) *manuscript.Block {
	t.EndLeaf()
	b := &manuscript.Block{Kind: kind}
	if !t.InCell() {
		t.attach(b)
		t.Leaf = b
	}
	if kind != manuscript.Heading {
		t.anchors = nil
	}
	return b
}

// EndLeaf ends the paragraph or heading, if one is open.
func (t *Builder) EndLeaf() {
	if t.Leaf == nil {
		return
	}
	if t.InCell() {
		t.Space()
		return
	}
	t.trimRun()
	t.flush()
	t.Leaf = nil
}

// StartHeading starts a heading whose markup begins at an offset.
func (t *Builder) StartHeading(level, start int) *manuscript.HeadingMarkup {
	h := &manuscript.HeadingMarkup{Start: start, Anchors: t.anchors}
	t.anchors = nil
	b := t.StartLeaf(manuscript.Heading)
	b.Level, b.Markup = level, h
	return h
}

// Anchor names the open heading, or else the next.
func (t *Builder) Anchor(name string) {
	if t.InHeading() {
		t.Leaf.Markup.Anchors = append(t.Leaf.Markup.Anchors, name)
	} else {
		t.anchors = append(t.anchors, name)
	}
}

// Rule adds a horizontal rule.
func (t *Builder) Rule() {
	t.StartLeaf(manuscript.Rule)
	t.EndLeaf()
}

// Verbatim adds a block of code.
func (t *Builder) Verbatim(code traced.Text) {
	if code.S == "" {
		return
	}
	t.StartLeaf(manuscript.Verbatim)
	t.AddSpan(manuscript.Code, code, code.Origin(0, len(code.S)))
	t.EndLeaf()
}

func (t *Builder) trimRun() { t.Run.Truncate(len(bytes.TrimRight(t.Run.Bytes(), scan.Whitespace))) }
