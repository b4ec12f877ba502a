package manuscript

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

func (m *markdown) inlineParsers() []any {
	return []any{
		markParser{m},
		guardedInline{parser.NewCodeSpanParser(), m},
		guardedInline{parser.NewLinkParser(), m},
		guardedInline{parser.NewEmphasisParser(), m},
	}
}

// A stretch is text with marks in it, up to the next markup that is goldmark's.
// One node for it all, in place of two for each formula, halves the cost of parsing.
type stretch struct {
	ast.BaseInline
	marks []mark
	end   int
}

var kindStretch = ast.NewNodeKind("Stretch")

func (*stretch) Kind() ast.NodeKind           { return kindStretch }
func (n *stretch) Dump(src []byte, level int) { ast.DumpHelper(n, src, level, nil, nil) }

const markTriggers = `$\<{[@^~`

var endsPlainText = byteSet(markTriggers + "*_]!`")

type markParser struct{ m *markdown }

func (markParser) Trigger() []byte { return []byte(markTriggers) }

func (p markParser) Parse(parent ast.Node, block text.Reader, _ parser.Context) ast.Node {
	m, lines := p.m, parent.Lines()
	s := m.src.S[:lines.At(lines.Len()-1).Stop]
	n, line := block.Position()
	m.marks = m.marks[:0]
	i := line.Start
	for i < len(s) {
		k := m.markAt(s, i, parent)
		if k.role == noMark {
			break
		}
		m.marks = append(m.marks, k)
		for i = k.end; i < len(s) && !endsPlainText[s[i]]; {
			i++
		}
	}
	if len(m.marks) == 0 {
		return nil
	}
	for ; i >= line.Stop && n+1 < lines.Len(); n, line = block.Position() {
		block.AdvanceLine()
	}
	block.Advance(max(0, i-line.Start))
	return &stretch{marks: slices.Clone(m.marks), end: i}
}

// stretch converts marks and the text after each.
func (m *markdown) stretch(n *stretch) {
	at := n.marks[0].start
	for _, k := range n.marks {
		m.eachLine(at, k.start, m.gather)
		m.flushText()
		m.mark(k)
		at = k.end
	}
	m.eachLine(at, n.end, m.gather)
}

// mark converts inline markup of our own.
func (m *markdown) mark(k mark) {
	s := m.src.S
	switch k.role {
	case spanMark:
		content := m.within(k.from, k.to)
		switch k.kind {
		case Prose:
			m.prose(content, 0, len(content.S))
		case Math, Display:
			m.formula(k.kind, content, origin(m.src, k.start, k.end))
		default:
			if k.kind == Code && strings.HasPrefix(strings.TrimLeft(content.S, "{<% "), "include ") {
				m.doc.Includes = append(m.doc.Includes, origin(m.src, k.start, k.end))
			}
			m.addSpan(k.kind, content, origin(m.src, k.start, k.end))
		}
	case unclosedMark:
		m.unclosed(s[k.from:k.to], origin(m.src, k.from, k.to))
		m.prose(m.src, k.from, k.to)
	case addressMark:
		address := s[k.from:k.to]
		if !strings.Contains(address, ":") {
			address = "mailto:" + address
		}
		m.literal(Label, k.from, k.to).Target = address
	case footnoteMark:
		m.footnoteMark(k.from, k.to)
	case superscriptMark:
		m.script(Superscript, k)
	case subscriptMark:
		m.script(Subscript, k)
	case attributeMark:
		m.attributes(s[k.from:k.to])
	case tagMark:
		m.tag(k.start)
	case rawMark:
		m.rawElement(k.start)
	}
}

func (m *markdown) script(style Style, k mark) {
	outer := m.style
	m.style |= style
	m.prose(m.src, k.from, k.to)
	m.style = outer
}

func (m *markdown) footnoteMark(from, to int) {
	m.literal(Label, from, to).Style |= Superscript
}

// attributes applies Pandoc's attributes to the open heading, if there is one.
func (m *markdown) attributes(list string) {
	for attribute := range strings.FieldsSeq(list) {
		if name, ok := strings.CutPrefix(attribute, "#"); ok && m.inHeading() {
			m.anchor(name)
		} else if (attribute == "-" || attribute == ".unnumbered") && m.inHeading() {
			m.leaf.heading.unnumbered = true
		}
	}
}
