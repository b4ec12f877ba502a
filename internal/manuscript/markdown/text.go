package markdown

import (
	"strings"

	"golang.org/x/net/html"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// leafText converts the text of a paragraph, heading or cell.
func (m *markdown) leafText(n ast.Node) {
	outer := m.Pen
	m.lines = n.Lines()
	m.inlines(n)
	m.EndLeaf()
	m.Pen = outer
}

func (m *markdown) inlines(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if t, ok := node.(*ast.Text); ok {
			m.text(t)
			continue
		}
		m.flushText()
		outer := m.Pen
		switch n := node.(type) {
		case *ast.Emphasis:
			m.Style |= [...]manuscript.Style{manuscript.Emphasis, manuscript.Strong}[n.Level-1]
			m.inlines(n)
			m.Pen = outer
		case *ast.Link:
			m.Target = unescape(string(n.Destination))
			m.inlines(n)
			m.Pen = outer
		case *ast.Image:
			m.image(n)
		case *ast.CodeSpan:
			if first, ok := n.FirstChild().(*ast.Text); ok {
				m.literal(manuscript.Code, first.Segment.Start, n.LastChild().(*ast.Text).Segment.Stop)
			}
		case *stretch:
			m.stretch(n)
		}
	}
	m.flushText()
}

// literal adds src.S[from:to] as a span in which no markup counts.
func (m *markdown) literal(kind manuscript.SpanKind, from, to int) *manuscript.Span {
	return m.AddSpan(kind, m.within(from, to), m.src.Origin(from, to))
}

// text gathers neighbouring text nodes, which goldmark splits at punctuation.
func (m *markdown) text(t *ast.Text) {
	m.gather(t.Segment.Start, t.Segment.Stop)
	if t.SoftLineBreak() || t.HardLineBreak() {
		if end := scan.LineEnd(m.src.S, t.Segment.Stop); end < len(m.src.S) {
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

var entity = lazy(`^&#?\w{1,31};`)

// flushText adds the gathered text, with its escapes and entities decoded.
func (m *markdown) flushText() {
	from, s := m.pending.Start, m.src.S[:m.pending.End]
	m.pending = manuscript.Range{}
	plain := strings.IndexByte(s[from:], '\\') < 0 && strings.IndexByte(s[from:], '&') < 0
	for i := from; i < len(s) && !plain; i++ {
		var decoded string
		end := i + 2
		if s[i] == '\\' && util.IsPunct(scan.ByteAt(s, i+1)) {
			decoded = s[i+1 : end]
		} else if s[i] == '&' {
			name := entity().FindString(scan.Window(s, i, 40))
			if decoded, end = html.UnescapeString(name), i+len(name); decoded == name {
				continue
			}
		} else {
			continue
		}
		m.Words(m.src, from, i)
		m.Spell(decoded, m.src, i, end)
		from, i = end, end-1
	}
	m.Words(m.src, from, len(s))
}

func unescape(address string) string {
	return html.UnescapeString(string(util.UnescapePunctuations([]byte(address))))
}

// image adds an image. Pandoc prints the description of one that stands alone as its caption.
func (m *markdown) image(n *ast.Image) {
	at := m.src.Origin(max(n.Pos(), 0), max(n.Pos(), 0))
	if _, alone := n.Parent().(*ast.Paragraph); m.dialect == Pandoc && alone && n.PreviousSibling() == nil {
		m.addImage(traced.Text{}, at, unescape(string(n.Destination)))
		m.inlines(n)
		return
	}
	var description traced.Builder
	_ = ast.Walk(n, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if t, ok := node.(*ast.Text); ok && entering {
			description.Copy(m.src, t.Segment.Start, t.Segment.Stop)
		} else if t, ok := node.(*stretch); ok && entering {
			description.Copy(m.src, t.marks[0].Start, t.end)
		}
		return ast.WalkContinue, nil
	})
	at.End = max(at.End, description.End())
	m.addImage(description.Take(), at, unescape(string(n.Destination)))
}

func (m *markdown) addImage(description traced.Text, at manuscript.Range, address string) {
	if attached, ok := m.images[address]; ok {
		address = attached
	}
	m.AddSpan(manuscript.Image, description, at).Target = address
}
