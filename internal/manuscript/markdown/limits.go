package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/reckon/reckon/internal/manuscript/scan"
)

// goldmark's time grows with the square of these, in one paragraph.
const (
	maxMarks       = 2000 // brackets, emphasis marks and code spans
	maxFalseStarts = 100  // links and code spans that turn out not to close
)

// Lines that are nested deeper than usual may have this many levels between them.
const (
	usualDepth    = 20
	maxDeepLevels = 1_000_000
)

// guardedBlock starts no block inside a formula or comment, or past the limit of nesting.
type guardedBlock struct {
	parser.BlockParser
	m *markdown
}

func (g guardedBlock) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	_, line := reader.Position()
	if line.Start < g.m.held {
		return nil, parser.NoChildren
	}
	if len(pc.OpenedBlocks()) >= scan.MaxDepth && parent.Kind() != ast.KindList && depthOf(parent) >= scan.MaxDepth {
		g.m.TooDeep(g.m.src.Origin(line.Start, line.Start+1))
		return nil, parser.NoChildren
	}
	return g.BlockParser.Open(parent, reader, pc)
}

// Continue ends deep nesting that goes on for long, since goldmark keeps a record for each level of each line.
func (g guardedBlock) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	if len(pc.OpenedBlocks()) > usualDepth {
		if g.m.deepLevels++; g.m.deepLevels > maxDeepLevels {
			_, line := reader.Position()
			g.m.Limit(g.m.src.Origin(line.Start, line.Start), "too much of the file is nested more than %d deep; such blocks end early", usualDepth)
			return parser.Close
		}
	}
	return g.BlockParser.Continue(node, reader, pc)
}

func depthOf(n ast.Node) (depth int) {
	for ; n.Parent() != nil; n = n.Parent() {
		depth++
	}
	return depth
}

// effort is what goldmark has spent on one block.
type effort struct {
	block              ast.Node
	marks, falseStarts int
}

// guardedInline stops one of goldmark's parsers once a paragraph has passed
// the limits. The marks then stay in the text, and so does every number.
type guardedInline struct {
	parser.InlineParser
	m *markdown
}

func (g guardedInline) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	m, s := g.m, g.m.src.S
	_, at := block.Position()
	i := at.Start
	if isOperator(s, i) {
		return nil
	}
	if m.effort.block != parent {
		m.effort = effort{block: parent}
	}
	if m.effort.marks++; m.effort.marks > maxMarks || m.effort.falseStarts > maxFalseStarts {
		m.Limit(m.src.Origin(i, i+1), "a paragraph has more than %d brackets and emphasis marks, or %d that never close; the rest are read as plain text",
			maxMarks, maxFalseStarts)
		return nil
	}
	node := g.InlineParser.Parse(parent, block, pc)
	if s[i] == ']' && scan.ByteAt(s, i+1) == '(' && node == nil || s[i] == '`' && node.Kind() == ast.KindText {
		m.effort.falseStarts++
	}
	return node
}

func (g guardedInline) CloseBlock(parent ast.Node, block text.Reader, pc parser.Context) {
	if closer, ok := g.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, block, pc)
	}
}

// isOperator reports whether s[i] is an asterisk between numbers, as in 2*3*4 or 3**2, which is no emphasis.
func isOperator(s string, i int) bool {
	before, after := scan.ByteAt(s, i-1), scan.ByteAt(s, i+1)
	if s[i] == '*' && before == '*' {
		return isPower(s, i-1)
	} else if s[i] == '*' && after == '*' {
		return isPower(s, i)
	}
	return s[i] == '*' && (scan.IsDigit(before) || before == ')') && (scan.IsDigit(after) || after == '(')
}

// isPower tells the ** of 3**2, at s[i], from that around some digits of a numeral, as in **0.88**07.
func isPower(s string, i int) bool {
	inNumeral := func(c byte) bool { return scan.IsDigit(c) || c == '.' }
	start, end := i, scan.Skip(s, i+2, inNumeral)
	for inNumeral(scan.ByteAt(s, start-1)) {
		start--
	}
	return (scan.IsDigit(scan.ByteAt(s, i-1)) || scan.ByteAt(s, i-1) == ')') && scan.IsDigit(scan.ByteAt(s, i+2)) &&
		!strings.HasSuffix(s[:start], "**") && !strings.HasPrefix(s[end:], "**")
}

// linkDefinitions reads lines such as "[name]: address".
type linkDefinitions struct{ m *markdown }

func (l linkDefinitions) Transform(paragraph *ast.Paragraph, reader text.Reader, pc parser.Context) {
	lines := paragraph.Lines()
	if lines.Len() == 0 {
		return
	}
	from, _ := scan.Trim(l.m.src.S, lines.At(0).Start, lines.At(0).Stop)
	if scan.ByteAt(l.m.src.S, from) == '[' && lines.Len() <= maxMarks {
		parser.LinkReferenceParagraphTransformer.Transform(paragraph, reader, pc)
	}
}
