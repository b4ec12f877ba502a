package manuscript

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

// A pen is how text is set.
type pen struct {
	style  Style
	target string
}

func (p pen) script() Style { return p.style & (Superscript | Subscript) }

// prose adds src.S[from:to] as it stands.
func (t *tree) prose(src traced.Text, from, to int) {
	if t.atStart() {
		from = skip(src.S[:to], from, isSpace)
	}
	if from >= to {
		return
	}
	tail := from + t.numeralTail(src.S[from:to])
	t.run.Copy(src, from, tail)
	if tail < to {
		t.startRun()
		t.run.Copy(src, tail, to)
	}
}

// spell adds s, which src.S[from:to] is a way to write.
func (t *tree) spell(s string, src traced.Text, from, to int) {
	if s == "" || t.atStart() && strings.TrimSpace(s) == "" {
		return
	}
	if t.numeralTail(s) == 0 {
		t.startRun()
	}
	t.run.Spell(s, src, from, to)
}

// words adds prose in which bare web addresses are labels.
func (t *tree) words(src traced.Text, from, to int) {
	s := src.S[:to]
	for at := indexFrom(s, from, "://"); at < to; at = indexFrom(s, at, "://") {
		start := at
		for start > from && isLower(s[start-1]) {
			start--
		}
		if start == at {
			at++
			continue
		}
		end := skip(s, at, func(c byte) bool { return !oneOf(c, " \t\n<>\"") })
		end = at + max(len("://"), len(strings.TrimRight(s[at:end], ".,;:!?)]'")))
		t.prose(src, from, start)
		t.addSpan(Label, src.Slice(start, end), origin(src, start, end)).Target = s[start:end]
		from, at = end, end
	}
	t.prose(src, from, to)
}

// space keeps apart the text on either side of some markup.
func (t *tree) space() {
	if t.atStart() {
		return
	}
	if run := t.run.Bytes(); len(run) > 0 && isSpace(run[len(run)-1]) {
		return
	}
	end := t.run.End()
	if t.run.Len() == 0 {
		end = t.leaf.Spans[len(t.leaf.Spans)-1].extent.End
		t.runPen = t.pen
	}
	t.run.Make(" ", end, end)
}

// atStart reports whether white space would have nothing to separate.
func (t *tree) atStart() bool {
	if t.leaf == nil {
		return true
	}
	spans := t.leaf.Spans
	return t.run.Len() == 0 && (len(spans) == 0 || spans[len(spans)-1].Kind == Display)
}

// numeralTail returns how much of s continues a numeral that began in another
// style. That much stays in the earlier span, so that no numeral is split.
func (t *tree) numeralTail(s string) int {
	if t.pen == t.runPen || t.run.Len() == 0 || t.script() != t.runPen.script() {
		return 0
	}
	if isDigit(s[0]) {
		t.rejoinPoint()
	}
	run := t.run.Bytes()
	last := run[len(run)-1]
	if !isDigit(last) && (!oneOf(last, ".,") || len(run) < 2 || !isDigit(run[len(run)-2])) {
		return 0
	}
	n := skip(s, 0, isDigit)
	for oneOf(byteAt(s, n), ".,") && isDigit(byteAt(s, n+1)) {
		n = skip(s, n+1, isDigit)
	}
	return n
}

// rejoinPoint reopens the previous span if it ends in a digit and the run is only a decimal point.
func (t *tree) rejoinPoint() {
	spans := t.leaf.Spans
	if run := t.run.Bytes(); len(run) != 1 || !oneOf(run[0], ".,") || len(spans) == 0 {
		return
	}
	last := spans[len(spans)-1]
	lastPen := pen{last.Style, last.Target}
	if last.Kind != Prose || !isDigit(last.Text[len(last.Text)-1]) || lastPen.script() != t.script() {
		return
	}
	if t.rejoined += len(last.Text); t.rejoined > 1<<22 {
		return // no book comes near this, and it keeps the copying linear
	}
	point := t.run.Take()
	t.run.Copy(last.traced, 0, len(last.Text))
	t.run.Copy(point, 0, 1)
	t.leaf.Spans, t.runPen = spans[:len(spans)-1], lastPen
}

func (t *tree) startRun() {
	if t.leaf == nil {
		t.startLeaf(Paragraph)
	}
	t.anchors = nil
	if t.pen != t.runPen {
		t.flush()
		t.runPen = t.pen
	}
}

// flush makes a span of the run.
func (t *tree) flush() {
	if t.run.Len() == 0 {
		return
	}
	text := t.run.Take()
	t.appendSpan(Span{Prose, t.runPen.style, text.S, t.runPen.target, text, origin(text, 0, len(text.S))})
}

// appendSpan allocates spans in batches, since a book has millions.
func (t *tree) appendSpan(s Span) *Span {
	if len(t.spare) == 0 {
		t.spare = make([]Span, 64)
	}
	stored := &t.spare[0]
	*stored, t.spare = s, t.spare[1:]
	t.leaf.Spans = append(t.leaf.Spans, stored)
	return stored
}

// addSpan adds a span of any kind but Prose.
func (t *tree) addSpan(kind SpanKind, text traced.Text, extent Range) *Span {
	if t.leaf == nil {
		t.startLeaf(Paragraph)
	}
	if kind == Display {
		t.trimRun()
	}
	t.flush()
	return t.appendSpan(Span{kind, t.style, text.S, t.target, text, extent})
}

// addFormula adds a formula, unless it is empty, as one that only defines macros is.
func (t *tree) addFormula(kind SpanKind, body traced.Text, extent Range) {
	from, to := trim(body.S, 0, len(body.S))
	if from == to {
		t.space()
		return
	}
	if to < len(body.S) && body.S[to-1] == '\\' {
		to++ // a control space
	}
	if to-from < len(body.S) {
		body = body.Slice(from, to)
	}
	t.addSpan(kind, body, extent)
}
