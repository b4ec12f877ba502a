package tree

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// A Pen is how text is set.
type Pen struct {
	Style  manuscript.Style
	Target string
}

func (p Pen) script() manuscript.Style {
	return p.Style & (manuscript.Superscript | manuscript.Subscript)
}

// Prose adds src.S[from:to] as it stands.
func (t *Builder) Prose(src traced.Text, from, to int) {
	if t.AtStart() {
		from = scan.Skip(src.S[:to], from, scan.IsSpace)
	}
	if from >= to {
		return
	}
	tail := from + t.numeralTail(src.S[from:to])
	t.Run.Copy(src, from, tail)
	if tail < to {
		t.startRun()
		t.Run.Copy(src, tail, to)
	}
}

// Spell adds s, which src.S[from:to] is a way to write.
func (t *Builder) Spell(s string, src traced.Text, from, to int) {
	if s == "" || t.AtStart() && strings.TrimSpace(s) == "" {
		return
	}
	if t.numeralTail(s) == 0 {
		t.startRun()
	}
	t.Run.Spell(s, src, from, to)
}

// Words adds prose in which bare web addresses are labels.
func (t *Builder) Words(src traced.Text, from, to int) {
	s := src.S[:to]
	for at := scan.IndexFrom(s, from, "://"); at < to; at = scan.IndexFrom(s, at, "://") {
		start := at
		for start > from && scan.IsLower(s[start-1]) {
			start--
		}
		if start == at {
			at++
			continue
		}
		end := scan.Skip(s, at, func(c byte) bool { return !scan.OneOf(c, " \t\n<>\"") })
		end = at + max(len("://"), len(strings.TrimRight(s[at:end], ".,;:!?)]'")))
		t.Prose(src, from, start)
		t.AddSpan(manuscript.Label, src.Slice(start, end), src.Origin(start, end)).Target = s[start:end]
		from, at = end, end
	}
	t.Prose(src, from, to)
}

// Space keeps apart the text on either side of some markup.
func (t *Builder) Space() {
	if t.AtStart() {
		return
	}
	if run := t.Run.Bytes(); len(run) > 0 && scan.IsSpace(run[len(run)-1]) {
		return
	}
	end := t.Run.End()
	if t.Run.Len() == 0 {
		end = t.Leaf.Spans[len(t.Leaf.Spans)-1].Extent.End
		t.runPen = t.Pen
	}
	t.Run.Make(" ", end, end)
}

// AtStart reports whether white space would have nothing to separate.
func (t *Builder) AtStart() bool {
	if t.Leaf == nil {
		return true
	}
	spans := t.Leaf.Spans
	return t.Run.Len() == 0 && (len(spans) == 0 || spans[len(spans)-1].Kind == manuscript.Display)
}

// numeralTail returns how much of s continues a numeral that began in another
// style. That much stays in the earlier span, so that no numeral is split.
func (t *Builder) numeralTail(s string) int {
	if t.Pen == t.runPen || t.Run.Len() == 0 || t.script() != t.runPen.script() {
		return 0
	}
	if scan.IsDigit(s[0]) {
		t.rejoinPoint()
	}
	run := t.Run.Bytes()
	last := run[len(run)-1]
	if !scan.IsDigit(last) && (!scan.OneOf(last, ".,") || len(run) < 2 || !scan.IsDigit(run[len(run)-2])) {
		return 0
	}
	n := scan.Skip(s, 0, scan.IsDigit)
	for scan.OneOf(scan.ByteAt(s, n), ".,") && scan.IsDigit(scan.ByteAt(s, n+1)) {
		n = scan.Skip(s, n+1, scan.IsDigit)
	}
	return n
}

// rejoinPoint reopens the previous span if it ends in a digit and the run is only a decimal point.
func (t *Builder) rejoinPoint() {
	spans := t.Leaf.Spans
	if run := t.Run.Bytes(); len(run) != 1 || !scan.OneOf(run[0], ".,") || len(spans) == 0 {
		return
	}
	last := spans[len(spans)-1]
	lastPen := Pen{last.Style, last.Target}
	if last.Kind != manuscript.Prose || !scan.IsDigit(last.Text[len(last.Text)-1]) || lastPen.script() != t.script() {
		return
	}
	if t.rejoined += len(last.Text); t.rejoined > 1<<22 {
		return // no book comes near this, and it keeps the copying linear
	}
	point := t.Run.Take()
	t.Run.Copy(last.Traced, 0, len(last.Text))
	t.Run.Copy(point, 0, 1)
	t.Leaf.Spans, t.runPen = spans[:len(spans)-1], lastPen
}

func (t *Builder) startRun() {
	if t.Leaf == nil {
		t.StartLeaf(manuscript.Paragraph)
	}
	t.anchors = nil
	if t.Pen != t.runPen {
		t.flush()
		t.runPen = t.Pen
	}
}

// flush makes a span of the run.
func (t *Builder) flush() {
	if t.Run.Len() == 0 {
		return
	}
	text := t.Run.Take()
	t.appendSpan(manuscript.Span{Kind: manuscript.Prose, Style: t.runPen.Style, Text: text.S, Target: t.runPen.Target, Traced: text, Extent: text.Origin(0, len(text.S))})
}

// appendSpan allocates spans in batches, since a book has millions.
func (t *Builder) appendSpan(s manuscript.Span) *manuscript.Span {
	if len(t.spare) == 0 {
		t.spare = make([]manuscript.Span, 64)
	}
	stored := &t.spare[0]
	*stored, t.spare = s, t.spare[1:]
	t.Leaf.Spans = append(t.Leaf.Spans, stored)
	return stored
}

// AddSpan adds a span of any kind but Prose.
func (t *Builder) AddSpan(kind manuscript.SpanKind, text traced.Text, extent manuscript.Range) *manuscript.Span {
	if t.Leaf == nil {
		t.StartLeaf(manuscript.Paragraph)
	}
	if kind == manuscript.Display {
		t.trimRun()
	}
	t.flush()
	return t.appendSpan(manuscript.Span{Kind: kind, Style: t.Style, Text: text.S, Target: t.Target, Traced: text, Extent: extent})
}

// AddFormula adds a formula, unless it is empty, as one that only defines macros is.
func (t *Builder) AddFormula(kind manuscript.SpanKind, body traced.Text, extent manuscript.Range) *manuscript.Span {
	from, to := scan.Trim(body.S, 0, len(body.S))
	if from == to {
		t.Space()
		return nil
	}
	if to < len(body.S) && body.S[to-1] == '\\' {
		to++ // a control space
	}
	if to-from < len(body.S) {
		body = body.Slice(from, to)
	}
	return t.AddSpan(kind, body, extent)
}
