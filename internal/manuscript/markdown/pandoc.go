package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/formula"
	"github.com/reckon/reckon/internal/manuscript/latex"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// An item is one of a list that CommonMark lacks, such as "(a)" or "ii.", or the definition of a term.
type item struct {
	part
	indent   int // of its later lines
	isListed bool
}

// A capital and a full stop need two spaces, or every initial would start a list.
var itemMarker = lazy(`^(\(?([a-zA-Z#]|[ivx]+|[IVX]+|@[\w-]*)\)|\(\d{1,3}\)|([a-z#]|[ivx]+|[IVX]{2,}|@[\w-]*)\.|[A-Z]\.[ \t]|[:~])[ \t]+\S`)

type itemParser struct {
	interrupter
	m *markdown
}

func (itemParser) Trigger() []byte {
	return []byte("(#@:~abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
}

func (p itemParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	m, s := p.m, p.m.src.S
	from, to := m.restOfLine(reader)
	end := scan.Skip(s[:to], from, func(c byte) bool { return !scan.IsBlank(c) })
	if end == from || !scan.OneOf(s[end-1], ".):~") || !itemMarker().MatchString(scan.Window(s[:to], from, 80)) {
		return nil, parser.NoChildren
	}
	content := scan.Skip(s, end, scan.IsBlank)
	isDefinition := end == from+1
	isPage := s[from:end] == "p." && scan.IsDigit(s[content])
	isNumber := scan.IsDigit(s[from+1]) && m.dialect != Pandoc // which may start a sum
	if isPage || isNumber || isDefinition && parent.LastChild() == nil || s[from] == '~' && scan.IsDigit(s[content]) {
		return nil, parser.NoChildren
	}
	if last := pc.LastOpenedBlock().Node; ast.IsParagraph(last) && last.Parent() == parent {
		_, inList := parent.(*item)
		if isDefinition && last.Lines().Len() > 1 || !isDefinition && !inList && parent.Kind() != ast.KindListItem {
			return nil, parser.NoChildren
		}
	}
	node := &item{indent: min(4, max(pc.BlockIndent(), 0)+content-from), isListed: !isDefinition}
	node.convert = func(ast.Node) { m.item(node, from, end) }
	_, line := reader.Position()
	reader.Advance(content - line.Start + line.Padding)
	return node, parser.HasChildren
}

func (itemParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	return continueIndented(reader, node.(*item).indent)
}

// item converts an item whose marker, src.S[from:to], stays as its label.
func (m *markdown) item(n *item, from, to int) {
	if !n.isListed {
		m.blocks(n)
		return
	}
	listed := func(n ast.Node) bool { i, ok := n.(*item); return ok && i.isListed }
	if !listed(n.PreviousSibling()) {
		m.Open(manuscript.List, "")
	}
	depth := len(m.Stack)
	m.Open(manuscript.Item, "")
	m.literal(manuscript.Label, from, to)
	m.Space()
	m.blocks(n)
	if !listed(n.NextSibling()) {
		depth--
	}
	m.CloseTo(depth)
}

// A rawBlock is lines that goldmark does not parse, up to an offset that is known from the start.
type rawBlock struct {
	part
	body text.Segments
	end  int
}

// rawBlockParser reads Pandoc's tables, whose columns are found by position, and its raw LaTeX.
type rawBlockParser struct {
	interrupter
	m *markdown
}

// Trigger has every byte, since a table's header may start with any and goldmark tries parsers with no trigger last.
func (rawBlockParser) Trigger() []byte {
	all := make([]byte, 256)
	for i := range all {
		all[i] = byte(i)
	}
	return all
}

func (rawBlockParser) CanAcceptIndentedLine() bool { return true }

func (p rawBlockParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	m := p.m
	from, to := m.restOfLine(reader)
	if from == to || parent.Kind() == ast.KindList {
		return nil, parser.NoChildren
	}
	inParagraph := ast.IsParagraph(pc.LastOpenedBlock().Node)
	var convert func(traced.Text)
	end := 0
	if m.src.S[from] == '\\' && (pc.BlockIndent() < 4 || inParagraph) {
		end, convert = m.latexEnd(from, to), func(raw traced.Text) { latex.ReadRaw(m.State, printedTeX(raw), false) }
	}
	if _, line := reader.Position(); end == 0 && !inParagraph && strings.TrimSpace(m.src.S[scan.LineStart(m.src.S, line.Start):from]) == "" {
		if end, convert = gridTableEnd(m.src.S, from), m.gridTable; end == 0 {
			end, convert = ruledTableEnd(m.src.S, from), m.ruledTable
		}
	}
	if end == 0 {
		return nil, parser.NoChildren
	}
	node := &rawBlock{end: end}
	node.convert = func(ast.Node) { convert(m.join(&node.body)) }
	p.Continue(node, reader, pc)
	return node, parser.NoChildren
}

func (rawBlockParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	block := node.(*rawBlock)
	_, line := reader.Position()
	if line.Start >= block.end {
		return parser.Close
	}
	block.body.Append(text.NewSegment(line.Start, line.Stop))
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

var inputLine = lazy(`^\\(input|include)\{[^{}]+\}$`)

// latexEnd returns the end of the LaTeX that the line src.S[from:to] starts, or 0: an included file, or an environment that is no formula.
func (m *markdown) latexEnd(from, to int) (end int) {
	s := m.src.S
	if (m.dialect == Pandoc || m.dialect == Plain) && inputLine().MatchString(s[from:to]) {
		return to
	}
	name, at := scan.EnvironmentAt(s, from)
	if m.dialect != Pandoc || name == "" || formula.IsMathEnvironment(name) {
		return 0
	}
	const maxNames = 1000 // each new one may cost a search of the whole text
	closer := `\end{` + name + `}`
	if _, known := m.ends[closer]; !known && len(m.ends) > maxNames {
		return 0
	}
	for open := 1; open > 0; open-- {
		next := m.ends.Next(s, at, closer)
		if next == len(s) {
			break
		}
		open += strings.Count(s[at:next], `\begin{`+name+`}`)
		at = next + len(closer)
		end = at
	}
	return end
}
