package manuscript

import (
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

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
