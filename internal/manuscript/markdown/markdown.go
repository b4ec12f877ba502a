// Package markdown reads Markdown, with MyST, Quarto and R Markdown.
package markdown

import (
	"sort"
	"strings"
	"sync"

	"github.com/reckon/reckon/internal/manuscript/source"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/formula"
	"github.com/reckon/reckon/internal/manuscript/plain"
	"github.com/reckon/reckon/internal/manuscript/reader"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// A Dialect is a kind of Markdown.
type Dialect int

const (
	Plain  Dialect = iota // CommonMark, or MyST if it looks like it
	Pandoc                // Quarto and R Markdown, where ```{name} opens code
	MyST
	jupyter
)

// Read reads a file in this dialect.
func (d Dialect) Read(r *reader.State, file *source.File) error {
	m := newMarkdown(r, d)
	m.bookSettings(file)
	m.readFile(file.Lines())
	return nil
}

// Cells reads the Markdown cells of one notebook.
type Cells struct{ m *markdown }

// NewCells starts a notebook.
func NewCells(r *reader.State) Cells {
	m := newMarkdown(r, jupyter)
	m.bookSettings(r.Doc.Files[len(r.Doc.Files)-1])
	return Cells{m}
}

// FrontMatter reads the YAML block that opens a notebook's first cell, if there is one, and returns the rest.
func (c Cells) FrontMatter(src traced.Text) traced.Text { return c.m.frontMatter(src) }

// Read reads a cell. Images gives the address of each of its attachments.
func (c Cells) Read(src traced.Text, images map[string]string) {
	c.m.images = images
	c.m.read(src)
}

// markdown reads Markdown and its dialects: goldmark parses, with our own
// parsers added, and its syntax tree is then turned into ours.
type markdown struct {
	*reader.State
	dialect      Dialect
	parser       parser.Parser
	inlineParser parser.Parser     // for text in which no block starts
	images       map[string]string // the addresses of a notebook cell's attachments

	substitutions map[string]value // MyST's
	metadata      value            // the front matter
	variables     func() value     // Quarto's
	substituted   int              // bytes, by all three so far

	deepLevels int // see maxDeepLevels
	depth      int // of texts within texts
	floor      int // HTML closes no container below this depth
	fragment
}

// A fragment is the text being read: a file, or a cell, caption or substitution within another text.
type fragment struct {
	src     traced.Text
	masked  string // src.S, for finding formulas in: see maskCode
	ends    scan.Seeker
	bare    map[int]plain.Heading // by where they start
	held    int                   // no block starts before this, since a formula or comment is open
	effort  effort
	marks   []mark           // room for those of a stretch
	lines   *text.Segments   // of the block being converted
	pending manuscript.Range // its text that is not yet in the tree
}

func newMarkdown(r *reader.State, f Dialect) *markdown {
	m := &markdown{State: r, dialect: f, substitutions: map[string]value{}}
	m.variables = sync.OnceValue(func() value { return m.projectFile("_variables.yml", ":") })
	m.parser = parser.NewParser(
		parser.WithBlockParsers(inOrder(m.blockParsers())...),
		parser.WithInlineParsers(inOrder(m.inlineParsers())...),
		parser.WithParagraphTransformers(inOrder([]any{linkDefinitions{m}, pipeTables{m}})...),
	)
	m.inlineParser = parser.NewParser(
		parser.WithBlockParsers(inOrder([]any{paragraphParser{parser.NewParagraphParser(), m}})...),
		parser.WithInlineParsers(inOrder(m.inlineParsers())...),
	)
	return m
}

func inOrder(parsers []any) []util.PrioritizedValue {
	values := make([]util.PrioritizedValue, len(parsers))
	for i, p := range parsers {
		values[i] = util.Prioritized(p, i)
	}
	return values
}

// readFile reads a whole file. If it marks no headings, bare numbered lines are its headings.
func (m *markdown) readFile(src traced.Text) {
	src = m.frontMatter(src)
	if m.dialect == Plain && looksLikeMyST(src.S) {
		m.dialect = MyST
	}
	bare := map[int]plain.Heading{}
	if !hasHashHeading(src.S) {
		for _, h := range plain.Headings(src.S) {
			bare[h.Start] = h
		}
	}
	m.parse(fragment{src: src, bare: bare}, m.parser, m.blocks)
}

// read reads a text of blocks.
func (m *markdown) read(src traced.Text) { m.parse(fragment{src: src}, m.parser, m.blocks) }

// readInline reads a text as part of the open paragraph or cell.
func (m *markdown) readInline(src traced.Text) {
	if !strings.ContainsAny(src.S, markTriggers+"*_&") {
		from, to := scan.Trim(src.S, 0, len(src.S))
		m.Words(src, from, to)
		return
	}
	m.parse(fragment{src: src}, m.inlineParser, func(document ast.Node) {
		outer := m.Pen
		for n := document.FirstChild(); n != nil; n = n.NextSibling() {
			if m.lines = n.Lines(); n.PreviousSibling() != nil {
				m.Space()
			}
			m.inlines(n)
		}
		m.Pen = outer
	})
}

// paragraph reads a text as a paragraph of its own.
func (m *markdown) paragraph(src traced.Text) {
	m.EndLeaf()
	m.readInline(src)
	m.EndLeaf()
}

// parse reads a fragment, and then goes back to the one that it is within.
func (m *markdown) parse(f fragment, p parser.Parser, convert func(document ast.Node)) {
	if f.src.S == "" {
		return
	}
	if m.depth >= scan.MaxDepth || m.depth > 0 && len(m.Stack) > scan.MaxDepth {
		m.TooDeep(f.src.Origin(0, 1))
		m.Prose(f.src, 0, len(f.src.S))
		return
	}
	if f.ends, f.masked = (scan.Seeker{}), f.src.S; m.dialect == Pandoc {
		f.masked = maskCode(f.src.S)
	}
	outer := m.fragment
	m.fragment = f
	m.depth++
	convert(p.Parse(text.NewReader([]byte(f.src.S))))
	m.depth--
	m.fragment = outer
}

// looksLikeMyST reports whether a text has a directive, a target or a common role.
func looksLikeMyST(s string) bool {
	for i := scan.IndexFrom(s, 0, "`"); i < len(s); i = scan.IndexFrom(s, i+1, "`") {
		before := s[:i]
		if strings.HasPrefix(s[i:], "```{") && scan.IsLetter(scan.ByteAt(s, i+len("```{"))) ||
			strings.HasSuffix(before, "ref}") || strings.HasSuffix(before, "{math}") || strings.HasSuffix(before, "{eq}") {
			return true
		}
	}
	return scan.IsLetter(scan.ByteAt(s, scan.IndexFrom(s, 0, ":::{")+len(":::{"))) || strings.Contains(s, ")=\n")
}

// hasHashHeading reports whether a line outside code starts with # marks.
func hasHashHeading(s string) bool {
	inCode := false
	for line := range strings.Lines(s) {
		if formula.StartsBlock(line) {
			if line[0] == '#' && !inCode {
				return true
			}
			inCode = inCode != scan.OneOf(line[0], "`~")
		}
	}
	return false
}

// blocks converts the children of a container.
func (m *markdown) blocks(parent ast.Node) {
	floor := m.floor
	m.floor = len(m.Stack)
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		m.block(n)
	}
	m.CloseTo(m.floor)
	m.floor = floor
}

// container converts n to a block of blocks.
func (m *markdown) container(kind manuscript.BlockKind, n ast.Node) *manuscript.Block {
	depth := len(m.Stack)
	b := m.Open(kind, "")
	m.blocks(n)
	m.CloseTo(depth)
	return b
}

func (m *markdown) block(node ast.Node) {
	switch n := node.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		m.leafText(n)
	case *ast.Heading:
		start := max(n.Pos(), 0)
		if n.Lines().Len() > 0 {
			start = scan.LineStart(m.src.S, n.Lines().At(0).Start)
		}
		m.CloseTo(m.floor) // an HTML table that was left open
		m.StartHeading(n.Level, m.src.Origin(start, start).Start)
		m.leafText(n)
	case *ast.ThematicBreak:
		m.Rule()
	case *ast.CodeBlock:
		m.Verbatim(m.join(n.Lines()))
	case *ast.Blockquote:
		m.container(manuscript.Quote, n)
	case *ast.List:
		if b := m.container(manuscript.List, n); n.IsOrdered() {
			b.First = max(n.Start, 1)
		}
	case *ast.ListItem:
		m.container(manuscript.Item, n)
	case interface{ converter() func(ast.Node) }:
		n.converter()(node)
	case *fence:
		m.fence(n)
	}
}

// join returns the text of lines, without the prefixes of their containers.
func (m *markdown) join(lines *text.Segments) traced.Text {
	var b traced.Builder
	for _, line := range lines.Sliced(0, lines.Len()) {
		b.Copy(m.src, line.Start, line.Stop)
	}
	return b.Take()
}

// within returns the part of the current block that lies in src.S[from:to].
func (m *markdown) within(from, to int) traced.Text {
	if !strings.Contains(m.src.S[from:to], "\n") {
		return m.src.Slice(from, to)
	}
	var b traced.Builder
	m.eachLine(from, to, func(from, to int) { b.Copy(m.src, from, to) })
	return b.Take()
}

// eachLine visits the parts of the current block's lines that lie in src.S[from:to].
func (m *markdown) eachLine(from, to int, visit func(from, to int)) {
	i := sort.Search(m.lines.Len(), func(i int) bool { return m.lines.At(i).Stop > from })
	for ; i < m.lines.Len() && max(from, m.lines.At(i).Start) < to; i++ {
		line := m.lines.At(i)
		visit(max(from, line.Start), min(to, line.Stop))
	}
}
