package pretext

import (
	"cmp"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
	"github.com/reckon/reckon/internal/manuscript/tree"
)

// inline reads an element that stands within a paragraph.
func (p *parser) inline(n node, role role) {
	switch role {
	case inlineMath:
		p.formula(manuscript.Math, n)
	case displayMath:
		p.formula(manuscript.Display, n)
	case quantity:
		p.quantity(n)
	case inline:
		p.children()
	case emphasis:
		p.styled(manuscript.Emphasis)
	case strong:
		p.styled(manuscript.Strong)
	case quoted:
		p.quoted(n)
	case character:
		p.Spell(characters()[n.name], p.src, n.from, n.to)
		p.children()
	case inlineCode:
		var code traced.Builder
		p.appendCode(&code)
		p.AddSpan(manuscript.Code, code.Take(), p.extent(n))
	case reference:
		p.label(cmp.Or(n.attribute("ref"), n.attribute("first"), n.attribute("provisional"), n.name), n)
	case blank:
		p.label("____", n)
	case address:
		p.address(n)
	case image:
		p.image(n)
	case footnote:
		p.footnote(n)
	default:
		p.Space()
		p.children()
		p.Space()
	}
}

// prose adds text, in which any run of white space is one space.
func (p *parser) prose(text traced.Text) {
	s, from := text.S, 0
	for at := 0; at < len(s); at++ {
		if !scan.IsSpace(s[at]) || s[at] == ' ' && at > 0 && !scan.IsSpace(scan.ByteAt(s, at+1)) {
			continue
		}
		p.Words(text, from, at)
		from = scan.Skip(s, at, scan.IsSpace)
		if run := p.Run.Bytes(); s[at] == ' ' && (len(run) == 0 || run[len(run)-1] != ' ') {
			p.Prose(text, at, at+1)
		} else {
			p.Space()
		}
		at = from
	}
	p.Words(text, from, len(s))
}

// made returns text that an element calls for but does not hold.
func (p *parser) made(s string, n node) traced.Text {
	var b traced.Builder
	p.appendMade(&b, s, n)
	return b.Take()
}

func (p *parser) appendMade(b *traced.Builder, s string, n node) {
	tag := p.src.Origin(n.from, n.to)
	b.Make(s, tag.Start, tag.End)
}

// closer returns an empty node at the end of the element that was just read.
func (p *parser) closer() node { return node{from: p.at, to: p.at} }

func (p *parser) styled(style manuscript.Style) {
	outer := p.Pen
	p.Style |= style
	p.children()
	p.Pen = outer
}

func (p *parser) quoted(n node) {
	opener, closer := "“", "”"
	if n.name == "sq" {
		opener, closer = "‘", "’"
	}
	p.prose(p.made(opener, n))
	p.children()
	p.prose(p.made(closer, p.closer()))
}

// label reads an element that prints what the source does not say. Its own text, if it has any, stands for that.
func (p *parser) label(otherwise string, n node) *manuscript.Span {
	var b traced.Builder
	p.appendCode(&b)
	text := trimmed(b.Take())
	if text.S == "" || roles()[n.name] == blank {
		text = p.made(otherwise, n)
	}
	return p.AddSpan(manuscript.Label, text, p.extent(n))
}

func (p *parser) address(n node) {
	target := n.attribute("href")
	if n.empty || target == "" {
		p.label(cmp.Or(n.attribute("visual"), target), n).Target = target
		return
	}
	outer := p.Pen
	p.Target = target
	p.children()
	p.Pen = outer
}

// image reads a picture. One that is drawn from source has no file.
func (p *parser) image(n node) {
	var description traced.Builder
	for child := range p.content() {
		if child.name == "shortdescription" {
			p.appendCode(&description)
		} else if child.kind == elementNode {
			p.passOver()
		}
	}
	if file := n.attribute("source"); file != "" {
		p.endParagraph()
		p.AddSpan(manuscript.Image, trimmed(description.Take()), p.extent(n)).Target = file
		p.endParagraph()
	}
}

// appendCode appends all the text within the innermost open element, as it stands.
func (p *parser) appendCode(b *traced.Builder) {
	for n := range p.content() {
		switch {
		case n.kind != elementNode:
			p.appendText(b, n)
		case n.name == "include":
			text := p.includedText(n, false)
			b.Copy(text, 0, len(text.S))
		default:
			p.appendMade(b, characters()[n.name], n)
			p.appendCode(b)
		}
	}
}

func trimmed(text traced.Text) traced.Text { return text.Slice(scan.Trim(text.S, 0, len(text.S))) }

// A footnoteAt is a footnote's start tag, and where the footnote ends.
type footnoteAt struct {
	node
	end  int
	mark *manuscript.Numbered
}

// footnote keeps a footnote for the end of the paragraph, so that it does not interrupt its sentence.
func (p *parser) footnote(n node) {
	if p.inFootnote {
		p.inline(n, unknown)
		return
	}
	p.skip()
	p.footnotes = append(p.footnotes, footnoteAt{n, p.at, p.MarkFootnote()})
	if scan.IsDigit(scan.ByteAt(p.src.S, p.at)) {
		p.Space()
	}
}

// endParagraph ends a paragraph and prints its footnotes after it. Those of a table follow the table.
func (p *parser) endParagraph() {
	p.EndLeaf()
	if kind := p.Top().Kind; kind != manuscript.Cell && kind != manuscript.Row && kind != manuscript.Table {
		p.printFootnotes()
	}
}

func (p *parser) printFootnotes() {
	notes := p.footnotes
	if len(notes) == 0 {
		return
	}
	at, open, pen := p.at, p.open, p.Pen
	p.footnotes, p.inFootnote, p.Pen = nil, true, tree.Pen{}
	for _, note := range notes {
		p.at, p.stop, p.open = note.to, note.end, []node{note.node}
		p.container(manuscript.Quote, func(b *manuscript.Block) { p.Doc.Print.Blocks[b] = note.mark })
	}
	p.at, p.stop, p.open, p.inFootnote, p.Pen = at, len(p.src.S), open, false, pen
}
