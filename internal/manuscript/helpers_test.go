package manuscript

import (
	"fmt"
	"strings"
	"testing"
)

// parse reads a text and checks what must hold of every document.
func parse(t testing.TB, name, text string) *Document {
	t.Helper()
	d, err := Parse(name, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	checkInvariants(t, d)
	return d
}

// sketch draws blocks on one line: P(prose‹kind:text›) and so on.
func sketch(blocks []*Block) string {
	var parts []string
	for _, b := range blocks {
		name := [...]string{"P", "H", "V", "Q", "L", "I", "T", "R", "C", "Rule"}[b.Kind]
		if n := b.Level + b.First; n > 0 {
			name += fmt.Sprint(n)
		}
		var text strings.Builder
		for _, s := range b.Spans {
			text.WriteString(sketchSpan(s))
		}
		parts = append(parts, name+"("+text.String()+sketch(b.Children)+")")
	}
	return strings.Join(parts, " ")
}

func sketchSpan(s *Span) string {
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

func spansOf(blocks []*Block) (spans []*Span) {
	for _, b := range blocks {
		spans = append(append(spans, b.Spans...), spansOf(b.Children)...)
	}
	return spans
}

// find returns an edit, as yet with no new text, for the first place where a span holds text.
func find(t testing.TB, d *Document, text string) Edit {
	t.Helper()
	for _, s := range spansOf(d.Blocks) {
		if i := strings.Index(s.Text, text); i >= 0 {
			return Edit{Span: s, From: i, To: i + len(text)}
		}
	}
	t.Fatalf("no span holds %q in %s", text, sketch(d.Blocks))
	return Edit{}
}

func problems(d *Document) string {
	var list []string
	for _, p := range d.Problems {
		at := d.Position(p.Start)
		list = append(list, fmt.Sprintf("%d:%d: %s", at.Line, at.Column, p.Message))
	}
	return strings.Join(list, "\n")
}

func checkInvariants(t testing.TB, d *Document) {
	t.Helper()
	checkShape(t, &Block{Kind: Quote, Children: d.Blocks})
	inRange := func(r Range) {
		if r.Start < 0 || r.End < r.Start || r.End > len(d.text) {
			t.Fatalf("%v is not within %d bytes", r, len(d.text))
		}
	}
	for _, p := range d.Problems {
		inRange(p.Range)
	}
	for _, s := range d.Silences {
		inRange(s.Range)
	}
	mayReorder := strings.Contains(d.text, "#") && (strings.Contains(d.text, "command") || strings.Contains(d.text, "def"))
	for _, s := range spansOf(d.Blocks) {
		inRange(s.Origin(0, len(s.Text)))
		last := -1
		for i := range len(s.Text) {
			if !isDigit(s.Text[i]) || !s.Literal(i, i+1) {
				continue
			}
			at := s.Origin(i, i+1)
			if written := d.text[at.Start:at.End]; written != s.Text[i:i+1] && !strings.ContainsAny(written, `&\`) {
				t.Fatalf("byte %d of %q is literal, but the file has %q", i, s.Text, written)
			}
			if at.Start < last && !mayReorder {
				t.Fatalf("the origins of %q are out of order", s.Text)
			}
			last = at.Start
		}
	}
}

func checkShape(t testing.TB, b *Block) {
	t.Helper()
	holdsSpans := b.Kind == Paragraph || b.Kind == Heading || b.Kind == Verbatim || b.Kind == Cell
	if holdsSpans && len(b.Children) > 0 || !holdsSpans && len(b.Spans) > 0 {
		t.Fatalf("a block holds the wrong things: %s", sketch([]*Block{b}))
	}
	for i, s := range b.Spans {
		if i > 0 && s.Kind == Prose && b.Spans[i-1].Kind == Prose && s.Style == b.Spans[i-1].Style && s.Target == b.Spans[i-1].Target {
			t.Fatalf("prose is split: %s", sketch([]*Block{b}))
		}
	}
	for _, child := range b.Children {
		for parent, kind := range map[BlockKind]BlockKind{List: Item, Table: Row, Row: Cell} {
			if (b.Kind == parent) != (child.Kind == kind) {
				t.Fatalf("a block is misplaced: %s", sketch([]*Block{b}))
			}
		}
		checkShape(t, child)
	}
}
