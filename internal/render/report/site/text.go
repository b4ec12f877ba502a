package site

import (
	"iter"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
)

// Spans yields a text's spans in reading order.
func Spans(text *manuscript.Part) iter.Seq[*manuscript.Span] {
	return func(yield func(*manuscript.Span) bool) {
		var stops func(*manuscript.Block) bool
		stops = func(b *manuscript.Block) bool {
			return slices.ContainsFunc(b.Spans, func(s *manuscript.Span) bool { return !yield(s) }) || slices.ContainsFunc(b.Children, stops)
		}
		for _, s := range text.Sections {
			if s.Heading != nil && stops(s.Heading) || slices.ContainsFunc(s.Blocks, stops) {
				return
			}
		}
	}
}

func (p *proofPage) blocks(list []*manuscript.Block) {
	for _, b := range list {
		p.block(b)
	}
}

func (p *proofPage) block(b *manuscript.Block) {
	wrap := func(open, close markup) {
		p.put(open)
		p.spans(b.Spans)
		p.blocks(b.Children)
		p.put(close, "\n")
	}
	switch b.Kind {
	case manuscript.Heading:
		p.heading(b, "")
	case manuscript.Verbatim:
		wrap("<pre>", "</pre>")
	case manuscript.Quote:
		if len(b.Children)+len(b.Spans) > 0 {
			wrap("<blockquote"+p.unitAttributes(b)+">", "</blockquote>")
		}
	case manuscript.List:
		if b.First > 0 {
			wrap(format(`<ol start="%d">`, b.First), "</ol>")
		} else {
			wrap("<ul>", "</ul>")
		}
	case manuscript.Item:
		wrap("<li>", "</li>")
	case manuscript.Table:
		p.table(b)
	case manuscript.Rule:
		p.put("<hr>\n")
	default:
		wrap("<p>", "</p>")
	}
}

// unitAttributes names and numbers a theorem, a footnote or the like.
func (p *proofPage) unitAttributes(b *manuscript.Block) markup {
	n := p.text.Print.Blocks[b]
	switch {
	case n == nil:
		return attribute("data-name", b.Name)
	case b.Name == "":
		return attribute("id", p.places[n]) + attribute("data-footnote", n.Ordinal)
	}
	return attribute("id", p.places[n]) + attribute("data-name", n.Kind+" "+p.text.Number(n))
}

// position shows a number that a section has only by its position, as the printed book will.
func (p *page) position(heading *manuscript.Block, number string) {
	if number != "" && len(heading.Spans) > 0 && !strings.Contains(heading.Spans[0].Text, number) {
		p.printf(`<span class="position">%s</span> `, number)
	}
}

func (p *proofPage) heading(b *manuscript.Block, number string) {
	level := min(max(b.Level+p.headingsBy, 2), 6)
	p.printf("<h%d>", level)
	p.position(b, number)
	p.spans(b.Spans)
	p.printf("</h%d>\n", level)
}

var styleTags = []struct {
	style manuscript.Style
	tag   markup
}{{manuscript.Strong, "strong"}, {manuscript.Emphasis, "em"}, {manuscript.Superscript, "sup"}, {manuscript.Subscript, "sub"}}

func (p *proofPage) spans(list []*manuscript.Span) {
	written := 0 // bytes at the start of this span that went with the one before
	for i, s := range list {
		// A formula keeps its punctuation, which would otherwise start the next line.
		if punctuation := trailing(list, i); punctuation != "" || s.Kind == manuscript.Display {
			if s.Kind == manuscript.Display {
				p.put(`<span class="display">`)
			} else {
				p.put(`<span class="glued">`)
			}
			p.span(s, 0)
			p.printf("%s</span>", punctuation)
			written = len(punctuation)
		} else {
			p.span(s, written)
			written = 0
		}
	}
}

// trailing returns the punctuation that follows list[i], if that is a formula.
func trailing(list []*manuscript.Span, i int) string {
	if !list[i].IsFormula() || i+1 == len(list) || list[i+1].Kind != manuscript.Prose {
		return ""
	}
	next := list[i+1].Text
	rest := strings.TrimLeft(next, ".,;:!?)’”")
	if rest != "" && '0' <= rest[0] && rest[0] <= '9' { // .5 is a number
		return ""
	}
	return next[:len(next)-len(rest)]
}

func (p *proofPage) span(s *manuscript.Span, from int) {
	before, within, after := p.reprints(s)
	p.reprint(s, before...)
	for _, tag := range p.text.Print.Tags[s] {
		p.printf(`<span id="%s"></span>`, p.places[tag.Numbered])
	}
	var closers markup
	open := func(tag, attributes markup) {
		p.put("<", tag, attributes, ">")
		closers = "</" + tag + ">" + closers
	}
	if id := p.targets.spans[s]; id != "" {
		open("span", attribute("id", id))
	}
	if address := p.address(s.Target); address != "" && s.Kind != manuscript.Image {
		open("a", attribute("href", address)+` rel="noreferrer"`)
	}
	for _, t := range styleTags {
		if s.Style&t.style != 0 {
			open(t.tag, "")
		}
	}
	switch s.Kind {
	case manuscript.Math, manuscript.Display:
		p.formula(s, p.numbers[s])
	case manuscript.Image:
		p.image(s)
	case manuscript.Code:
		open("code", "")
		p.marked(s, 0)
	case manuscript.Label:
		if len(within) == 0 || within[0].Kind == manuscript.AsReference {
			open("span", ` class="reference"`)
		}
		p.marked(s, 0, within...)
	default:
		p.marked(s, from, within...)
	}
	p.put(closers)
	p.reprint(s, after...)
	if p.steps != nil {
		p.signs(p.steps.unmarked[s])
	}
}

// address returns where a link leads, or nothing unless that is the web, mail or this page.
func (p *proofPage) address(target string) string {
	if target == "" {
		return ""
	}
	u, err := url.Parse(target)
	switch {
	case err != nil:
		return ""
	case u.Scheme == "http", u.Scheme == "https", u.Scheme == "mailto":
		return u.String()
	case u.Scheme != "" || u.Host != "":
		return ""
	}
	for _, t := range p.outline.Texts {
		if u.Path == "" && t.Text == p.text.Text || u.Path != "" && t.Path == path.Join(path.Dir(p.text.Path), u.Path) {
			if id := t.IDs[u.Fragment]; id != "" {
				return "#" + id
			}
		}
	}
	return ""
}
