package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/formula"
	"github.com/reckon/reckon/internal/manuscript/scan"
)

// blockParsers leaves out goldmark's HTML blocks, whose text it does not parse:
// tags are read where they stand in paragraphs.
func (m *markdown) blockParsers() []any {
	var parsers []any
	for _, p := range []parser.BlockParser{
		bareHeadingParser{m: m},
		lineParser{m: m},
		rawBlockParser{m: m},
		parser.NewSetextHeadingParser(),
		parser.NewThematicBreakParser(),
		listParser{parser.NewListParser(), m},
		parser.NewListItemParser(),
		indentedCode{parser.NewCodeBlockParser(), m},
		parser.NewATXHeadingParser(),
		fenceParser{m: m},
		parser.NewBlockquoteParser(),
		footnoteParser{m: m},
		itemParser{m: m},
	} {
		parsers = append(parsers, guardedBlock{p, m})
	}
	return append(parsers, paragraphParser{parser.NewParagraphParser(), m})
}

var kindPart = ast.NewNodeKind("Part")

// A part is a block of our own, which knows how to convert itself.
type part struct {
	ast.BaseBlock
	convert func(ast.Node)
}

func (*part) Kind() ast.NodeKind { return kindPart }

func (p *part) converter() func(ast.Node) { return p.convert }

func (p *part) Dump(src []byte, level int) { ast.DumpHelper(p, src, level, nil, nil) }

// interrupter supplies the methods that our block parsers have in common.
type interrupter struct{}

func (interrupter) Close(ast.Node, text.Reader, parser.Context) {}

func (interrupter) CanInterruptParagraph() bool { return true }

func (interrupter) CanAcceptIndentedLine() bool { return false }

// restOfLine returns what is left of the reader's line, without white space at its ends.
func (m *markdown) restOfLine(reader text.Reader) (from, to int) {
	_, line := reader.Position()
	return scan.Trim(m.src.S, line.Start, line.Stop)
}

// paragraphParser keeps a paragraph open to the end of a formula or comment,
// whatever its lines look like.
type paragraphParser struct {
	parser.BlockParser
	m *markdown
}

func (paragraphParser) CanAcceptIndentedLine() bool { return true }

func (p paragraphParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	p.m.hold(parent, reader)
	return p.BlockParser.Open(parent, reader, pc)
}

func (p paragraphParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	if from, to := p.m.restOfLine(reader); from == to && from < p.m.held {
		return parser.Continue | parser.NoChildren
	}
	p.m.hold(node.Parent(), reader)
	return p.BlockParser.Continue(node, reader, pc)
}

var mayOpen = scan.ByteSet("`<$\\")

// hold finds a formula or comment that runs past the end of the reader's line.
func (m *markdown) hold(parent ast.Node, reader text.Reader) {
	s := m.src.S
	from, to := m.restOfLine(reader)
	for i := max(from, m.held); i < to; i++ {
		if !mayOpen[s[i]] {
			continue
		}
		end := i + 1
		switch s[i] {
		case '`':
			end = codeSpanEnd(s[:to], i)
		case '<':
			if raw, ok := m.rawElementAt(i); ok && (raw.end <= to || i == from && raw.name != "code") {
				end = raw.end
			}
		case '$', '\\':
			f, state := formula.At(m.masked, i)
			// A price in one item of a list does not pair with a dollar in the next.
			price := f.Kind == manuscript.Math && f.End > to && scan.IsDigit(scan.ByteAt(s, f.From)) && parent.Kind() == ast.KindListItem
			if state == formula.Closed && !price {
				end = f.End
			} else if s[i] == '\\' || scan.ByteAt(s, end) == '$' {
				end++
			}
		}
		if i = end - 1; end > to+1 {
			m.held = end
		}
	}
}

// codeSpanEnd returns the end of the code span that opens at s[i], or else of its backticks.
func codeSpanEnd(s string, i int) int {
	end := scan.SkipByte(s, i, '`')
	if closer := scan.IndexFrom(scan.Window(s, end, 1<<12), 0, s[i:end]); strings.HasPrefix(s[end+closer:], s[i:end]) {
		return end + closer + end - i
	}
	return end
}

// listParser does not take the "1." that ends a wrapped sentence for a list of one item.
type listParser struct {
	parser.BlockParser
	m *markdown
}

func (p listParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	s := p.m.src.S
	from, _ := p.m.restOfLine(reader)
	if last := pc.LastOpenedBlock().Node; ast.IsParagraph(last) && parent.Kind() == ast.KindDocument &&
		last.Parent() == parent && strings.HasPrefix(s[from:], "1") {
		before := strings.TrimRight(s[:from], scan.Whitespace)
		rest := scan.Window(s, from, 1<<12)
		if !scan.OneOf(scan.ByteAt(before, len(before)-1), ".:*>") && !strings.Contains(rest, "\n2"+scan.Window(rest, 1, 2)) &&
			!strings.Contains(rest[:scan.IndexFrom(rest, 0, "\n\n")], "\n"+scan.Window(rest, 0, 3)) {
			return nil, parser.NoChildren
		}
	}
	return p.BlockParser.Open(parent, reader, pc)
}

// indentedCode passes over indented text that its author does not mean as code,
// and whose numbers would go unseen: a formula, HTML, or the body of a construct
// that CommonMark lacks.
type indentedCode struct {
	parser.BlockParser
	m *markdown
}

func (p indentedCode) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if pc.BlockIndent() < 4 {
		return nil, parser.NoChildren
	}
	s := p.m.src.S
	from, _ := p.m.restOfLine(reader)
	name, _ := scan.EnvironmentAt(s, from)
	t, _ := tagAt(s, from)
	if strings.HasPrefix(s[from:], "$$") || formula.IsMathEnvironment(name) || innerTags[t.name] || p.continuesProse(parent.LastChild(), from) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}

var (
	innerTags = scan.Words("thead tbody tr td th li")
	// MkDocs' admonitions and tabs, items such as "(1)", and their later paragraphs.
	takesIndentedBody = lazy(`^(!!! |\?\?\?\+? |=== "|\(\d+\) |    |\t)`)
)

func (p indentedCode) continuesProse(previous ast.Node, from int) bool {
	s := p.m.src.S
	if previous == nil {
		return false
	}
	if previous.Kind() == ast.KindThematicBreak {
		return !scan.AfterBlankLine(s, scan.LineStart(s, from)) // the rows of Pandoc's simple table
	}
	if !ast.IsParagraph(previous) || previous.Lines().Len() == 0 {
		return false
	}
	return takesIndentedBody().MatchString(scan.Window(s, scan.LineStart(s, previous.Lines().At(0).Start), 16))
}
