package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
)

// bareHeadingParser makes headings of the lines that bareHeadings found.
type bareHeadingParser struct {
	interrupter
	m *markdown
}

func (bareHeadingParser) Trigger() []byte { return []byte("0123456789CS") }

func (p bareHeadingParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	_, line := reader.Position()
	h, ok := p.m.bare[line.Start]
	if !ok || h.ListLike {
		return nil, parser.NoChildren
	}
	node := ast.NewHeading(h.Level)
	for at := h.Start; at < h.End; at = scan.LineEnd(p.m.src.S, at) + 1 {
		node.Lines().Append(text.NewSegment(at, min(h.End, scan.LineEnd(p.m.src.S, at)+1)))
	}
	reader.AdvanceToEOL()
	return node, parser.NoChildren
}

func (bareHeadingParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	if _, line := reader.Position(); line.Start >= node.Lines().At(node.Lines().Len()-1).Stop {
		return parser.Close
	}
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

// lineParser reads the lines of MyST that print nothing: "(target)=", "% comment" and "+++".
type lineParser struct {
	interrupter
	m *markdown
}

func (lineParser) Trigger() []byte { return []byte("(%+") }

func (lineParser) Continue(ast.Node, text.Reader, parser.Context) parser.State { return parser.Close }

func (p lineParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	m := p.m
	from, to := m.restOfLine(reader)
	line := m.src.S[from:to]
	node := &part{convert: func(ast.Node) {}}
	switch {
	case strings.HasPrefix(line, "%") && (m.Comment(m.src, from, from+1, to) || m.dialect == MyST):
	case strings.HasPrefix(line, "+++") && m.dialect == MyST:
	case len(line) > 3 && line[0] == '(' && strings.HasSuffix(line, ")=") && isLabel(line[1:len(line)-2], m.dialect == MyST):
		node.convert = func(ast.Node) { m.Anchor(line[1 : len(line)-2]) }
	default:
		return nil, parser.NoChildren
	}
	reader.AdvanceToEOL()
	return node, parser.NoChildren
}

// isLabel reports whether s is a name rather than a sum.
func isLabel(s string, allowSpaces bool) bool {
	return !strings.ContainsAny(s, "()+*/=,$") && (allowSpaces || !strings.Contains(s, " ")) &&
		strings.ContainsFunc(s, func(c rune) bool { return c > 0x7f || scan.IsLetter(byte(c)) })
}

// footnoteParser reads "[^1]: text" where it stands, whether or not anything refers to it.
type footnoteParser struct {
	interrupter
	m *markdown
}

func (footnoteParser) Trigger() []byte { return []byte("[") }

func (p footnoteParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	m := p.m
	from, to := m.restOfLine(reader)
	end := footnoteMarkEnd(m.src.S[:to], from)
	if end == from || scan.ByteAt(m.src.S, end) != ':' {
		return nil, parser.NoChildren
	}
	_, line := reader.Position()
	reader.Advance(scan.Skip(m.src.S, end+1, scan.IsBlank) - line.Start + line.Padding)
	return &part{convert: func(n ast.Node) {
		depth := len(m.Stack)
		m.Open(manuscript.Quote, "")
		m.footnoteMark(from+len("[^"), end-len("]"))
		m.Space()
		m.blocks(n)
		m.CloseTo(depth)
	}}, parser.HasChildren
}

func (footnoteParser) Continue(_ ast.Node, reader text.Reader, _ parser.Context) parser.State {
	return continueIndented(reader, 4)
}

// continueIndented continues a container whose lines are blank or indented.
func continueIndented(reader text.Reader, indent int) parser.State {
	line, _ := reader.PeekLine()
	if !util.IsBlank(line) {
		at, padding := util.IndentPosition(line, reader.LineOffset(), indent)
		if at < 0 {
			return parser.Close
		}
		reader.AdvanceAndSetPadding(at, padding)
	}
	return parser.Continue | parser.HasChildren
}

// footnoteMarkEnd returns the end of the "[^name]" at s[i], or i.
func footnoteMarkEnd(s string, i int) int {
	if !strings.HasPrefix(s[i:], "[^") {
		return i
	}
	end := scan.Skip(s, i+2, func(c byte) bool { return !scan.OneOf(c, " \t\n[]") })
	if end == i+2 || scan.ByteAt(s, end) != ']' {
		return i
	}
	return end + 1
}
