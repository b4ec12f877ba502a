package manuscript

import (
	"html"
	"regexp"
	"strconv"
	"strings"
)

// A tag is an HTML tag, which ends at end.
type tag struct {
	name       string
	closing    bool
	attributes Range
	end        int
}

var (
	tagAttributes = regexp.MustCompile(`^(\s+[A-Za-z_:][\w:.-]*(\s*=\s*("[^"]*"|'[^']*'|[^\s"'=<>]+))?)*\s*/?>`)
	tagAttribute  = regexp.MustCompile(`([\w:.-]+)\s*=\s*("[^"]*"|'[^']*'|[^\s"'>]+)`)
	autolink      = regexp.MustCompile(`^<([A-Za-z][\w+.-]+:[^\s<>]*|[\w.+-]+@[\w.-]+)>`)
)

func tagAt(s string, i int) (t tag, ok bool) {
	if byteAt(s, i) != '<' {
		return t, false
	}
	t.closing = byteAt(s, i+1) == '/'
	if i++; t.closing {
		i++
	}
	end := skip(s, i, func(c byte) bool { return isAlnum(c) || c == '-' })
	if !isLetter(byteAt(s, i)) {
		return tag{}, false
	}
	t.end = end + 1
	if byteAt(s, end) != '>' {
		if t.end = end + len(tagAttributes.FindString(s[end:indexFrom(s, end, "<")])); t.end == end {
			return tag{}, false
		}
	}
	t.name, t.attributes = strings.ToLower(s[i:end]), Range{end, t.end - 1}
	return t, true
}

// attribute returns where the value of an attribute stands in s. It is empty if there is none.
func (t tag) attribute(s, name string) (from, to int) {
	list := s[t.attributes.Start:t.attributes.End]
	if list == "" {
		return 0, 0
	}
	for _, at := range tagAttribute.FindAllStringSubmatchIndex(list, -1) {
		if strings.EqualFold(list[at[2]:at[3]], name) {
			return unquote(s, t.attributes.Start+at[4], t.attributes.Start+at[5])
		}
	}
	return 0, 0
}

func (t tag) value(s, name string) string {
	from, to := t.attribute(s, name)
	return html.UnescapeString(s[from:to])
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
		e.name, e.from, closer = t.name, t.end, "</"+s[i+1:t.attributes.Start]+">"
	} else {
		return e, false
	}
	e.to = m.ends.next(s, e.from, closer)
	e.end = e.to + len(closer)
	return e, e.to < len(s)
}

var rawTags = set("pre code script style")

func (m *markdown) htmlMark(s string, i int) mark {
	if e, ok := m.rawElementAt(i); ok && e.end <= len(s) {
		return newMark(rawMark, Code, i, i, i, e.end)
	}
	if t, ok := tagAt(s, i); ok {
		return newMark(tagMark, Prose, i, i, i, t.end)
	}
	if link := autolink.FindString(window(s, i, maxMark)); link != "" {
		return newMark(addressMark, Label, i, i+1, i+len(link)-1, i+len(link))
	}
	return mark{}
}

func (m *markdown) rawElement(start int) {
	switch e, _ := m.rawElementAt(start); e.name {
	case "":
		m.comment(m.src, start, e.from, e.to)
	case "code":
		m.literal(Code, e.from, e.to)
	case "pre":
		if inner, ok := m.rawElementAt(e.from); ok && inner.end <= e.to {
			e = inner
		}
		m.verbatim(m.within(e.from, e.to))
	}
}

var (
	tagStyles = map[string]Style{
		"em": Emphasis, "i": Emphasis, "var": Emphasis, "cite": Emphasis,
		"strong": Strong, "b": Strong, "sup": Superscript, "sub": Subscript,
	}
	tagContainers = map[string]BlockKind{
		"table": Table, "tr": Row, "td": Cell, "th": Cell,
		"ul": List, "ol": List, "li": Item, "blockquote": Quote, "aside": Quote,
	}
	paragraphTags = set("p div section article center figure figcaption caption details summary dl dt dd header footer")
	// Other tags, those of MathML and SVG among them, keep their texts apart.
	inlineTags = set("span font u s small big mark abbr ins nobr tt kbd q time wbr")
)

// tag converts the HTML tag at an offset.
func (m *markdown) tag(start int) {
	s := m.src.S
	t, _ := tagAt(s, start)
	kind, isContainer := tagContainers[t.name]
	switch style := tagStyles[t.name]; {
	case style != 0 && t.closing:
		m.style &^= style
	case style != 0:
		m.style |= style
	case isContainer:
		m.containerTag(t, kind)
	case len(t.name) == 2 && t.name[0] == 'h' && oneOf(t.name[1], "123456") && !t.closing:
		m.startHeading(int(t.name[1]-'0'), origin(m.src, start, start).Start)
	case t.name == "hr":
		m.rule()
	case paragraphTags[t.name] && !m.inHeading(), len(t.name) == 2 && t.name[0] == 'h':
		m.endLeaf()
	case t.name == "a":
		m.target = t.value(s, "href")
	case t.name == "br":
		m.spell("\n", m.src, start, t.end)
	case t.name == "img":
		m.addImage(m.within(t.attribute(s, "alt")), origin(m.src, start, t.end), t.value(s, "src"))
		return
	case !inlineTags[t.name]:
		m.space()
	}
	for _, key := range []string{"id", "name"} {
		if name := t.value(s, key); name != "" {
			m.anchor(name)
		}
	}
}

// containerTag opens or closes a table, list or quotation. HTML lets a row, cell or item end unannounced.
func (m *markdown) containerTag(t tag, kind BlockKind) {
	name := t.name
	if kind == Cell {
		name = "td"
	}
	scope := m.floor
	switch kind {
	case Row, Cell:
		scope = max(scope, m.find("table"))
	case Item:
		scope = max(scope, m.find("ul", "ol"))
	}
	if depth := m.find(name); depth >= scope && (t.closing || kind == Row || kind == Cell || kind == Item) {
		m.closeTo(depth)
	}
	if t.closing {
		return
	}
	if len(m.stack) > maxDepth {
		m.tooDeep(origin(m.src, t.end-1, t.end))
		m.space()
		return
	}
	if b := m.open(kind, name); name == "ol" {
		first, _ := strconv.Atoi(t.value(m.src.S, "start"))
		b.First = max(first, 1)
	}
}
