package manuscript

import (
	"html"
	"regexp"
	"sort"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

// markdown reads Markdown and its dialects: goldmark parses, with our own
// parsers added, and its syntax tree is then turned into ours.
type markdown struct {
	*reader
	format format
	parser parser.Parser
	images map[string]string // the addresses of a notebook cell's attachments

	// Of the text being read.
	src     traced.Text
	ends    seeker
	bare    map[int]bareHeading // by where they start
	held    int                 // no block starts before this, since a formula or comment is open
	effort  effort
	marks   []mark         // room for those of a stretch
	lines   *text.Segments // of the block being converted
	pending Range          // its text that is not yet in the tree
	floor   int            // HTML closes no container below this depth
}

func newMarkdown(r *reader, f format) *markdown {
	m := &markdown{reader: r, format: f}
	m.parser = parser.NewParser(
		parser.WithBlockParsers(inOrder(m.blockParsers())...),
		parser.WithInlineParsers(inOrder(m.inlineParsers())...),
		parser.WithParagraphTransformers(inOrder([]any{linkDefinitions{m}, pipeTables{m}})...),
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
	if m.format == markdownFormat && looksLikeMyST(src.S) {
		m.format = mystFormat
	}
	if !hasHashHeading(src.S) {
		m.bare = map[int]bareHeading{}
		for _, h := range bareHeadings(src.S) {
			m.bare[h.start] = h
		}
	}
	m.read(src)
}

func (m *markdown) read(src traced.Text) {
	m.src, m.ends, m.held = src, seeker{}, 0
	m.blocks(m.parser.Parse(text.NewReader([]byte(src.S))))
}

// looksLikeMyST reports whether a text has a directive, a target or a common role.
func looksLikeMyST(s string) bool {
	for i := indexFrom(s, 0, "`"); i < len(s); i = indexFrom(s, i+1, "`") {
		before := s[:i]
		if strings.HasPrefix(s[i:], "```{") && isLetter(byteAt(s, i+len("```{"))) ||
			strings.HasSuffix(before, "ref}") || strings.HasSuffix(before, "{math}") || strings.HasSuffix(before, "{eq}") {
			return true
		}
	}
	return isLetter(byteAt(s, indexFrom(s, 0, ":::{")+len(":::{"))) || strings.Contains(s, ")=\n")
}

// hasHashHeading reports whether a line outside code starts with # marks.
func hasHashHeading(s string) bool {
	inCode := false
	for line := range strings.Lines(s) {
		if startsBlock(line) {
			if line[0] == '#' && !inCode {
				return true
			}
			inCode = inCode != oneOf(line[0], "`~")
		}
	}
	return false
}

// blocks converts the children of a container.
func (m *markdown) blocks(parent ast.Node) {
	floor := m.floor
	m.floor = len(m.stack)
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		m.block(n)
	}
	m.closeTo(m.floor)
	m.floor = floor
}

// container converts n to a block of blocks.
func (m *markdown) container(kind BlockKind, n ast.Node) *Block {
	depth := len(m.stack)
	b := m.open(kind, "")
	m.blocks(n)
	m.closeTo(depth)
	return b
}

func (m *markdown) block(node ast.Node) {
	switch n := node.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		m.leafText(n)
	case *ast.Heading:
		start := max(n.Pos(), 0)
		if n.Lines().Len() > 0 {
			start = lineStart(m.src.S, n.Lines().At(0).Start)
		}
		m.closeTo(m.floor) // an HTML table that was left open
		m.startHeading(n.Level, origin(m.src, start, start).Start)
		m.leafText(n)
	case *ast.ThematicBreak:
		m.rule()
	case *ast.CodeBlock:
		m.verbatim(m.join(n.Lines()))
	case *ast.Blockquote:
		m.container(Quote, n)
	case *ast.List:
		if b := m.container(List, n); n.IsOrdered() {
			b.First = max(n.Start, 1)
		}
	case *ast.ListItem:
		m.container(Item, n)
	case *part:
		n.convert(n)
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

// leafText converts the text of a paragraph, heading or cell.
func (m *markdown) leafText(n ast.Node) {
	outer := m.pen
	m.lines = n.Lines()
	m.inlines(n)
	m.endLeaf()
	m.pen = outer
}

func (m *markdown) inlines(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if t, ok := node.(*ast.Text); ok {
			m.text(t)
			continue
		}
		m.flushText()
		outer := m.pen
		switch n := node.(type) {
		case *ast.Emphasis:
			m.style |= [...]Style{Emphasis, Strong}[n.Level-1]
			m.inlines(n)
			m.pen = outer
		case *ast.Link:
			m.target = unescape(string(n.Destination))
			m.inlines(n)
			m.pen = outer
		case *ast.Image:
			m.image(n)
		case *ast.CodeSpan:
			if first, ok := n.FirstChild().(*ast.Text); ok {
				m.literal(Code, first.Segment.Start, n.LastChild().(*ast.Text).Segment.Stop)
			}
		case *stretch:
			m.stretch(n)
		}
	}
	m.flushText()
}

// literal adds src.S[from:to] as a span in which no markup counts.
func (m *markdown) literal(kind SpanKind, from, to int) *Span {
	return m.addSpan(kind, m.within(from, to), origin(m.src, from, to))
}

// text gathers neighbouring text nodes, which goldmark splits at punctuation.
func (m *markdown) text(t *ast.Text) {
	m.gather(t.Segment.Start, t.Segment.Stop)
	if t.SoftLineBreak() || t.HardLineBreak() {
		if end := lineEnd(m.src.S, t.Segment.Stop); end < len(m.src.S) {
			m.gather(end, end+1)
		}
	}
}

func (m *markdown) gather(from, to int) {
	if from != m.pending.End {
		m.flushText()
		m.pending.Start = from
	}
	m.pending.End = to
}

var entity = regexp.MustCompile(`^&#?\w{1,31};`)

// flushText adds the gathered text, with its escapes and entities decoded.
func (m *markdown) flushText() {
	from, s := m.pending.Start, m.src.S[:m.pending.End]
	m.pending = Range{}
	plain := strings.IndexByte(s[from:], '\\') < 0 && strings.IndexByte(s[from:], '&') < 0
	for i := from; i < len(s) && !plain; i++ {
		var decoded string
		end := i + 2
		if s[i] == '\\' && util.IsPunct(byteAt(s, i+1)) {
			decoded = s[i+1 : end]
		} else if s[i] == '&' {
			name := entity.FindString(window(s, i, 40))
			if decoded, end = html.UnescapeString(name), i+len(name); decoded == name {
				continue
			}
		} else {
			continue
		}
		m.words(m.src, from, i)
		m.spell(decoded, m.src, i, end)
		from, i = end, end-1
	}
	m.words(m.src, from, len(s))
}

func unescape(address string) string {
	return html.UnescapeString(string(util.UnescapePunctuations([]byte(address))))
}

// image adds an image. Pandoc prints the description of one that stands alone as its caption.
func (m *markdown) image(n *ast.Image) {
	at := origin(m.src, max(n.Pos(), 0), max(n.Pos(), 0))
	if _, alone := n.Parent().(*ast.Paragraph); m.format == pandocFormat && alone && n.PreviousSibling() == nil {
		m.addImage(traced.Text{}, at, unescape(string(n.Destination)))
		m.inlines(n)
		return
	}
	var description traced.Builder
	_ = ast.Walk(n, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if t, ok := node.(*ast.Text); ok && entering {
			description.Copy(m.src, t.Segment.Start, t.Segment.Stop)
		} else if t, ok := node.(*stretch); ok && entering {
			description.Copy(m.src, t.marks[0].start, t.end)
		}
		return ast.WalkContinue, nil
	})
	at.End = max(at.End, description.End())
	m.addImage(description.Take(), at, unescape(string(n.Destination)))
}

func (m *markdown) addImage(description traced.Text, at Range, address string) {
	if attached, ok := m.images[address]; ok {
		address = attached
	}
	m.addSpan(Image, description, at).Target = address
}
