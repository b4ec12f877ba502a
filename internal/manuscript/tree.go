package manuscript

import (
	"bytes"
	"slices"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

// maxDepth bounds the nesting of lists, quotations, environments and groups.
const maxDepth = 100

// A tree assembles blocks from a stream of text and of openings and closings.
// It keeps the shape that BlockKind promises, however ill-formed the stream.
type tree struct {
	stack []container // the document, then the open containers
	leaf  *Block      // the open block that takes spans, if any
	pen               // of the text to come

	run      traced.Builder // prose that is not yet a span
	runPen   pen
	spare    []Span
	rejoined int      // bytes that rejoinPoint has copied
	anchors  []string // for the next heading, if no text comes first
}

// A container is an open block. Its name is the markup's, for closing it.
type container struct {
	block *Block
	name  string
}

func newTree() tree { return tree{stack: []container{{block: &Block{}}}} }

func (t *tree) top() *Block  { return t.stack[len(t.stack)-1].block }
func (t *tree) inCell() bool { return t.top().Kind == Cell }

func (t *tree) inHeading() bool { return t.leaf != nil && t.leaf.heading != nil }

// open starts a container. In a cell, which holds only spans, it just separates words.
func (t *tree) open(kind BlockKind, name string) *Block {
	t.endLeaf()
	b := &Block{Kind: kind}
	top := t.top()
	switch {
	case top.Kind == Cell:
		t.stack = append(t.stack, container{top, name})
		return b
	case kind == Item && top.Kind != List:
		t.open(List, "")
	case kind == Row && top.Kind != Table:
		t.open(Table, "")
	case kind == Cell && top.Kind != Row:
		t.open(Row, "")
	}
	t.attach(b)
	t.stack = append(t.stack, container{b, name})
	if kind == Cell {
		t.leaf = b
	}
	return b
}

// attach puts b in the innermost container that can hold it.
func (t *tree) attach(b *Block) {
	if t.top().Kind == List && b.Kind != Item {
		t.open(Item, "")
	}
	depth := len(t.stack) - 1
	if b.Kind != Row && b.Kind != Cell {
		for k := t.stack[depth].block.Kind; k == Table || k == Row; k = t.stack[depth].block.Kind {
			depth--
		}
	}
	parent := t.stack[depth].block
	at := len(parent.Children)
	if depth < len(t.stack)-1 && at > 0 && parent.Children[at-1].Kind == Table && len(parent.Children[at-1].Children) == 0 {
		at-- // a caption, ahead of the rows
	}
	parent.Children = slices.Insert(parent.Children, at, b)
}

// find returns the depth of the innermost container with one of the names, or 0.
func (t *tree) find(names ...string) int {
	for i := len(t.stack) - 1; i > max(0, len(t.stack)-maxDepth); i-- {
		if slices.Contains(names, t.stack[i].name) {
			return i
		}
	}
	return 0
}

// closeTo closes the container at a depth and all within it.
func (t *tree) closeTo(depth int) {
	t.endLeaf()
	for len(t.stack) > depth {
		b := t.top()
		t.stack = t.stack[:len(t.stack)-1]
		if b == t.top() {
			continue
		}
		if b.Kind == Cell {
			t.endLeaf()
		}
		if siblings := t.top().Children; b.Kind == Row && !slices.ContainsFunc(b.Children, hasSpans) {
			t.top().Children = siblings[:len(siblings)-1]
		}
	}
}

func hasSpans(b *Block) bool { return len(b.Spans) > 0 }

// startLeaf starts a block of spans.
func (t *tree) startLeaf(kind BlockKind) *Block {
	t.endLeaf()
	b := &Block{Kind: kind}
	if !t.inCell() {
		t.attach(b)
		t.leaf = b
	}
	if kind != Heading {
		t.anchors = nil
	}
	return b
}

// endLeaf ends the paragraph or heading, if one is open.
func (t *tree) endLeaf() {
	if t.leaf == nil {
		return
	}
	if t.inCell() {
		t.space()
		return
	}
	t.trimRun()
	t.flush()
	t.leaf = nil
}

// startHeading starts a heading whose markup begins at an offset.
func (t *tree) startHeading(level, start int) *heading {
	h := &heading{start: start, anchors: t.anchors}
	t.anchors = nil
	b := t.startLeaf(Heading)
	b.Level, b.heading = level, h
	return h
}

// anchor names the open heading, or else the next.
func (t *tree) anchor(name string) {
	if t.inHeading() {
		t.leaf.heading.anchors = append(t.leaf.heading.anchors, name)
	} else {
		t.anchors = append(t.anchors, name)
	}
}

func (t *tree) rule() {
	t.startLeaf(Rule)
	t.endLeaf()
}

func (t *tree) verbatim(code traced.Text) {
	if code.S == "" {
		return
	}
	t.startLeaf(Verbatim)
	t.addSpan(Code, code, origin(code, 0, len(code.S)))
	t.endLeaf()
}

func (t *tree) trimRun() { t.run.Truncate(len(bytes.TrimRight(t.run.Bytes(), whitespace))) }
