package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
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

func (*stretch) Kind() ast.NodeKind { return kindStretch }

func (n *stretch) Dump(src []byte, level int) { ast.DumpHelper(n, src, level, nil, nil) }

const markTriggers = `$\<{[@^~`

var endsPlainText = scan.ByteSet(markTriggers + "*_]!`")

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
		for i = k.End; i < len(s) && !endsPlainText[s[i]]; {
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
	at := n.marks[0].Start
	for _, k := range n.marks {
		m.eachLine(at, k.Start, m.gather)
		m.flushText()
		m.mark(k)
		at = k.End
	}
	m.eachLine(at, n.end, m.gather)
}

// mark converts inline markup of our own.
func (m *markdown) mark(k mark) {
	s := m.src.S
	switch k.role {
	case spanMark:
		content := m.within(k.From, k.To)
		switch k.Kind {
		case manuscript.Prose:
			m.Prose(content, 0, len(content.S))
		case manuscript.Math, manuscript.Display:
			m.Formula(k.Kind, printedTeX(content), m.src.Origin(k.Start, k.End))
		default:
			m.AddSpan(k.Kind, content, m.src.Origin(k.Start, k.End))
		}
	case unclosedMark:
		m.Unclosed(s[k.From:k.To], m.src.Origin(k.From, k.To))
		m.Prose(m.src, k.From, k.To)
	case addressMark:
		address := s[k.From:k.To]
		if !strings.Contains(address, ":") {
			address = "mailto:" + address
		}
		m.literal(manuscript.Label, k.From, k.To).Target = address
	case footnoteMark:
		m.footnoteMark(k.From, k.To)
	case superscriptMark:
		m.script(manuscript.Superscript, k)
	case subscriptMark:
		m.script(manuscript.Subscript, k)
	case attributeMark:
		m.attributes(s[k.From:k.To])
	case shortcodeMark:
		m.shortcode(k)
	case tagMark:
		m.tag(k.Start)
	case rawMark:
		m.rawElement(k.Start)
	}
}

func (m *markdown) script(style manuscript.Style, k mark) {
	outer := m.Style
	m.Style |= style
	m.Prose(m.src, k.From, k.To)
	m.Style = outer
}

func (m *markdown) footnoteMark(from, to int) {
	m.literal(manuscript.Label, from, to).Style |= manuscript.Superscript
}

// attributes applies Pandoc's attributes to the open heading, if there is one.
func (m *markdown) attributes(list string) {
	for attribute := range strings.FieldsSeq(list) {
		if name, ok := strings.CutPrefix(attribute, "#"); ok && m.InHeading() {
			m.Anchor(name)
		} else if (attribute == "-" || attribute == ".unnumbered") && m.InHeading() {
			m.Leaf.Markup.Unnumbered = true
		}
	}
}
