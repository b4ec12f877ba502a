package pretext

import (
	"net/url"

	"github.com/reckon/reckon/internal/manuscript/reader"
	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// load finds the file of an xi:include.
func (p *parser) load(n node, optional bool) *source.File {
	name := n.attribute("href")
	if decoded, err := url.PathUnescape(name); err == nil {
		name = decoded
	}
	return p.Load(reader.Inclusion{At: p.src.Origin(n.from, n.to), Name: name, Optional: optional})
}

// includedText returns the text of an xi:include, as it stands.
func (p *parser) includedText(n node, optional bool) traced.Text {
	if file := p.load(n, optional); file != nil {
		return file.Lines()
	}
	return traced.Text{}
}

func (p *parser) include(n node) {
	if n.attribute("parse") == "text" {
		p.prose(p.includedText(n, false))
		return
	}
	hasFallback := false
	for child := range p.content() {
		if child.name == "fallback" {
			if hasFallback = true; !p.includeXML(n, true) {
				p.children()
			}
		}
	}
	if !hasFallback {
		p.includeXML(n, false)
	}
}

// includeXML reads an included file in place, and reports whether there was one.
func (p *parser) includeXML(n node, optional bool) bool {
	file := p.load(n, optional)
	if file == nil {
		return false
	}
	inner := parser{cursor: cursor{State: p.State, outer: p.outer + len(p.open)}, place: p.place}
	if err := inner.read(file); err != nil {
		p.Problem(p.extent(n), "cannot read the included file: %v", err)
	}
	return true
}
