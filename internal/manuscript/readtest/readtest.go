// Package readtest helps to test the readers.
package readtest

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/source"
)

// Parse reads a text and checks what must hold of every document.
func Parse(t testing.TB, name, text string) *manuscript.Document {
	t.Helper()
	d, err := read.Bytes(name, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	CheckInvariants(t, d)
	return d
}

// Sketch draws blocks on one line: P(prose‹kind:text›) and so on.
func Sketch(blocks []*manuscript.Block) string {
	var parts []string
	for _, b := range blocks {
		name := [...]string{"P", "H", "V", "Q", "L", "I", "T", "R", "C", "Rule"}[b.Kind]
		if n := b.Level + b.First; n > 0 {
			name += fmt.Sprint(n)
		}
		if b.Name != "" {
			name += ":" + b.Name
		}
		var text strings.Builder
		for _, s := range b.Spans {
			text.WriteString(sketchSpan(s))
		}
		parts = append(parts, name+"("+text.String()+Sketch(b.Children)+")")
	}
	return strings.Join(parts, " ")
}

func sketchSpan(s *manuscript.Span) string {
	label := [...]string{"", "m", "d", "c", "l", "img"}[s.Kind]
	for i, mark := range []string{"/", "*", "^", "_"} {
		if s.Style&(1<<i) != 0 {
			label += mark
		}
	}
	text := strings.ReplaceAll(s.Text, "\n", "⏎")
	if s.Target != "" {
		text += "→" + s.Target
	}
	if label == "" && s.Target == "" {
		return text
	}
	return "‹" + label + ":" + text + "›"
}

// SpansOf lists the spans of blocks in reading order.
func SpansOf(blocks []*manuscript.Block) (spans []*manuscript.Span) {
	for _, b := range blocks {
		spans = append(append(spans, b.Spans...), SpansOf(b.Children)...)
	}
	return spans
}

// Find returns an edit, as yet with no new text, for the first place where a span holds text.
func Find(t testing.TB, d *manuscript.Document, text string) manuscript.Edit {
	t.Helper()
	for _, s := range SpansOf(d.Blocks) {
		if i := strings.Index(s.Text, text); i >= 0 {
			return manuscript.Edit{Span: s, From: i, To: i + len(text)}
		}
	}
	t.Fatalf("no span holds %q in %s", text, Sketch(d.Blocks))
	return manuscript.Edit{}
}

// Problems lists a document's problems, one to a line.
func Problems(d *manuscript.Document) string {
	var list []string
	for _, p := range d.Problems {
		at := d.Position(p.Start)
		list = append(list, fmt.Sprintf("%d:%d: %s", at.Line, at.Column, p.Message))
	}
	return strings.Join(list, "\n")
}

// CheckInvariants checks the tree's shape, and that every literal digit stands at its origin.
func CheckInvariants(t testing.TB, d *manuscript.Document) {
	t.Helper()
	checkShape(t, &manuscript.Block{Kind: manuscript.Quote, Children: d.Blocks})
	inRange := func(r manuscript.Range) {
		if r.Start < 0 || r.End < r.Start || r.End > d.Files.End() {
			t.Fatalf("%v is not within %d bytes", r, d.Files.End())
		}
	}
	for _, p := range d.Problems {
		inRange(p.Range)
	}
	for _, s := range d.Silences {
		inRange(s.Range)
	}
	mayReorder := len(d.Files) > 1 || strings.Contains(d.Files[0].Text, "#") && (strings.Contains(d.Files[0].Text, "command") || strings.Contains(d.Files[0].Text, "def"))
	for _, s := range SpansOf(d.Blocks) {
		inRange(s.Origin(0, len(s.Text)))
		last := -1
		for i := range len(s.Text) {
			if !scan.IsDigit(s.Text[i]) || !s.Literal(i, i+1) {
				continue
			}
			at := s.Origin(i, i+1)
			if written := d.Files.At(at.Start).Written(at); written != s.Text[i:i+1] && !strings.ContainsAny(written, `&\`) {
				t.Fatalf("byte %d of %q is literal, but the file has %q", i, s.Text, written)
			}
			if at.Start < last && !mayReorder {
				t.Fatalf("the origins of %q are out of order", s.Text)
			}
			last = at.Start
		}
	}
}

func checkShape(t testing.TB, b *manuscript.Block) {
	t.Helper()
	holdsSpans := b.Kind == manuscript.Paragraph || b.Kind == manuscript.Heading || b.Kind == manuscript.Verbatim || b.Kind == manuscript.Cell
	if holdsSpans && len(b.Children) > 0 || !holdsSpans && len(b.Spans) > 0 {
		t.Fatalf("a block holds the wrong things: %s", Sketch([]*manuscript.Block{b}))
	}
	for i, s := range b.Spans {
		if i > 0 && s.Kind == manuscript.Prose && b.Spans[i-1].Kind == manuscript.Prose && s.Style == b.Spans[i-1].Style && s.Target == b.Spans[i-1].Target {
			t.Fatalf("prose is split: %s", Sketch([]*manuscript.Block{b}))
		}
	}
	for _, child := range b.Children {
		for parent, kind := range map[manuscript.BlockKind]manuscript.BlockKind{manuscript.List: manuscript.Item, manuscript.Table: manuscript.Row, manuscript.Row: manuscript.Cell} {
			if (b.Kind == parent) != (child.Kind == kind) {
				t.Fatalf("a block is misplaced: %s", Sketch([]*manuscript.Block{b}))
			}
		}
		checkShape(t, child)
	}
}

// A Sample is a text and its sketch. Both write ´ for a backtick.
type Sample [2]string

func (s Sample) Source() string { return strings.ReplaceAll(s[0], "´", "`") }

// CheckSamples reads each sample as the named file, and compares its sketch.
func CheckSamples(t *testing.T, name string, samples []Sample) {
	t.Helper()
	for _, s := range samples {
		d := Parse(t, name, s.Source())
		if got := Sketch(d.Blocks); got != s[1] || len(d.Problems) > 0 {
			t.Errorf("%q\n got %s\nwant %s\n%s", s.Source(), got, s[1], Problems(d))
		}
	}
}

// PositionOf returns the first place where a span holds text.
func PositionOf(t *testing.T, d *manuscript.Document, text string) manuscript.Position {
	t.Helper()
	e := Find(t, d, text)
	return d.Position(e.Span.Origin(e.From, e.To).Start)
}

// Book writes the files of a txtar archive to a new folder, and returns the folder.
func Book(t testing.TB, archive string) string {
	t.Helper()
	folder := t.TempDir()
	if err := txtar.Write(txtar.Parse([]byte(strings.ReplaceAll(archive, "´", "`"))), folder); err != nil {
		t.Fatal(err)
	}
	return folder
}

// ParseBook reads one file of a txtar archive, with those that it includes.
func ParseBook(t testing.TB, name, archive string) *manuscript.Document {
	t.Helper()
	d, err := read.File(filepath.Join(Book(t, archive), name), name)
	if err != nil {
		t.Fatal(err)
	}
	CheckInvariants(t, d)
	return d
}

// Rewrite returns the root file of a document with the edits made.
func Rewrite(d *manuscript.Document, edits []manuscript.Edit) ([]byte, error) {
	splices := make([]source.Splice, len(edits))
	for i, e := range edits {
		var err error
		if _, splices[i], err = d.Splice(e); err != nil {
			return nil, err
		}
	}
	return d.Files[0].Rewrite(splices)
}
