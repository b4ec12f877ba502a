package markdown

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/reckon/reckon/internal/manuscript/traced"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
)

// A tag is an HTML tag, which ends at end.
type tag struct {
	name       string
	closing    bool
	attributes []html.Attribute
	end        int
}

var autolink = lazy(`^<([A-Za-z][\w+.-]+:[^\s<>]*|[\w.+-]+@[\w.-]+)>`)

// tagAt reads the tag at s[i]. A browser would take "<b and 3 > 2" for one too; Markdown wants names for attributes.
func tagAt(s string, i int) (t tag, ok bool) {
	if scan.ByteAt(s, i) != '<' || !scan.IsLetter(scan.ByteAt(s, scan.SkipByte(s, i+1, '/'))) {
		return t, false
	}
	text := s[i:scan.IndexFrom(s, i+1, "<")]
	if !strings.Contains(text, ">") {
		return t, false
	}
	tokens := html.NewTokenizer(strings.NewReader(text))
	kind := tokens.Next()
	end := i + len(tokens.Raw())
	token := tokens.Token()
	if kind != html.StartTagToken && kind != html.EndTagToken && kind != html.SelfClosingTagToken || !isName(token.Data, "-") ||
		slices.ContainsFunc(token.Attr, func(a html.Attribute) bool { return !isName(strings.TrimLeft(a.Key, "_:"), "_:.-") }) {
		return t, false
	}
	return tag{token.Data, kind == html.EndTagToken, token.Attr, end}, true
}

// isName reports whether s is a letter, followed by letters, digits and some marks.
func isName(s, marks string) bool {
	return scan.IsLetter(scan.ByteAt(s, 0)) && scan.Skip(s, 0, func(c byte) bool { return scan.IsAlnum(c) || scan.OneOf(c, marks) }) == len(s)
}

// value returns the value of an attribute, or "".
func (t tag) value(name string) string {
	if i := slices.IndexFunc(t.attributes, func(a html.Attribute) bool { return a.Key == name }); i >= 0 {
		return t.attributes[i].Val
	}
	return ""
}

// description returns the alt text of the image whose tag starts at an offset, with its own origin if it is spelled out.
func (m *markdown) description(t tag, start int) traced.Text {
	s, alt := m.src.S[:t.end], t.value("alt")
	if from := scan.IndexFrom(s, scan.IndexFrom(s, start, "alt="), alt); from < len(s) {
		return m.within(from, from+len(alt))
	}
	return madeAt(alt, m.src.Origin(start, t.end))
}

// A rawElement is a comment, or an element whose content is not prose.
type rawElement struct {
	name          string // empty for a comment
	from, to, end int
}

func (m *markdown) rawElementAt(i int) (e rawElement, ok bool) {
	s, closer := m.src.S, "-->"
	if strings.HasPrefix(s[i:], "<!--") {
		e.from = i + len("<!--")
	} else if t, _ := tagAt(s, i); !t.closing && rawTags[t.name] {
		e.name, e.from, closer = t.name, t.end, "</"+s[i+1:i+1+len(t.name)]+">"
	} else {
		return e, false
	}
	e.to = m.ends.Next(s, e.from, closer)
	e.end = e.to + len(closer)
	return e, e.to < len(s)
}

var rawTags = scan.Words("pre code script style")

func (m *markdown) htmlMark(s string, i int) mark {
	if e, ok := m.rawElementAt(i); ok && e.end <= len(s) {
		return newMark(rawMark, manuscript.Code, i, i, i, e.end)
	}
	if t, ok := tagAt(s, i); ok {
		return newMark(tagMark, manuscript.Prose, i, i, i, t.end)
	}
	if link := autolink().FindString(scan.Window(s, i, scan.MaxMark)); link != "" {
		return newMark(addressMark, manuscript.Label, i, i+1, i+len(link)-1, i+len(link))
	}
	return mark{}
}

func (m *markdown) rawElement(start int) {
	switch e, _ := m.rawElementAt(start); e.name {
	case "":
		m.Comment(m.src, start, e.from, e.to)
	case "code":
		m.literal(manuscript.Code, e.from, e.to)
	case "pre":
		if inner, ok := m.rawElementAt(e.from); ok && inner.end <= e.to {
			e = inner
		}
		m.Verbatim(m.within(e.from, e.to))
	}
}

var (
	tagStyles = map[string]manuscript.Style{
		"em": manuscript.Emphasis, "i": manuscript.Emphasis, "var": manuscript.Emphasis, "cite": manuscript.Emphasis,
		"strong": manuscript.Strong, "b": manuscript.Strong, "sup": manuscript.Superscript, "sub": manuscript.Subscript,
	}
	tagContainers = map[string]manuscript.BlockKind{
		"table": manuscript.Table, "tr": manuscript.Row, "td": manuscript.Cell, "th": manuscript.Cell,
		"ul": manuscript.List, "ol": manuscript.List, "li": manuscript.Item, "blockquote": manuscript.Quote, "aside": manuscript.Quote,
	}
	paragraphTags = scan.Words("p div section article center figure figcaption caption details summary dl dt dd header footer")
	// Other tags, those of MathML and SVG among them, keep their texts apart.
	inlineTags = scan.Words("span font u s small big mark abbr ins nobr tt kbd q time wbr")
)

// tag converts the HTML tag at an offset.
func (m *markdown) tag(start int) {
	s := m.src.S
	t, _ := tagAt(s, start)
	kind, isContainer := tagContainers[t.name]
	switch style := tagStyles[t.name]; {
	case style != 0 && t.closing:
		m.Style &^= style
	case style != 0:
		m.Style |= style
	case isContainer:
		m.containerTag(t, kind)
	case len(t.name) == 2 && t.name[0] == 'h' && scan.OneOf(t.name[1], "123456") && !t.closing:
		m.StartHeading(int(t.name[1]-'0'), m.src.Origin(start, start).Start)
	case t.name == "hr":
		m.Rule()
	case paragraphTags[t.name] && !m.InHeading(), len(t.name) == 2 && t.name[0] == 'h':
		m.EndLeaf()
	case t.name == "a":
		m.Target = t.value("href")
	case t.name == "br":
		m.Spell("\n", m.src, start, t.end)
	case t.name == "img":
		m.addImage(m.description(t, start), m.src.Origin(start, t.end), t.value("src"))
		return
	case !inlineTags[t.name]:
		m.Space()
	}
	for _, key := range []string{"id", "name"} {
		if name := t.value(key); name != "" {
			m.Anchor(name)
		}
	}
}

// containerTag opens or closes a table, list or quotation. HTML lets a row, cell or item end unannounced.
func (m *markdown) containerTag(t tag, kind manuscript.BlockKind) {
	name := t.name
	if kind == manuscript.Cell {
		name = "td"
	}
	scope := m.floor
	switch kind {
	case manuscript.Row, manuscript.Cell:
		scope = max(scope, m.Find("table"))
	case manuscript.Item:
		scope = max(scope, m.Find("ul", "ol"))
	}
	if depth := m.Find(name); depth >= scope && (t.closing || kind == manuscript.Row || kind == manuscript.Cell || kind == manuscript.Item) {
		m.CloseTo(depth)
	}
	if t.closing {
		return
	}
	if len(m.Stack) > scan.MaxDepth {
		m.TooDeep(m.src.Origin(t.end-1, t.end))
		m.Space()
		return
	}
	if b := m.Open(kind, name); name == "ol" {
		first, _ := strconv.Atoi(t.value("start"))
		b.First = max(first, 1)
	}
}
