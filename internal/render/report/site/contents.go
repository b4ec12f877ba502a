package site

import (
	"slices"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/render/report/outline"
)

// bar stays in view, so that the verdict does.
func (p *proofPage) bar() {
	c, target := p.outline, "top"
	if len(c.Findings) > 0 {
		target = "findings"
	}
	p.printf(`<header class="bar"><a href="../index.html">‹ All chapters</a><button popovertarget="contents">Contents</button>`+
		`<a class="state %s" href="#%s">%s</a></header>`+"\n", c.State, target, c.Verdict())
}

// contents stands beside the text in a wide window, and opens from the bar in any other.
func (p *proofPage) contents() {
	p.put(`<nav id="contents" class="contents" popover aria-label="Sections"><ol>`)
	for i, t := range p.outline.Texts {
		p.open(t)
		title := titleOf(t)
		if i > 0 {
			p.put(`<li class="part"><a href="#notes">Notes</a></li>`)
		}
		for _, s := range t.Sections {
			if s.Heading == nil || s == title && len(s.Blocks) == 0 {
				continue
			}
			flag := markup("")
			if p.fails(s) {
				flag = `<b role="img" aria-label="needs attention">✗</b>`
			}
			p.printf(`<li><a href="#%s">%s`, s.ID, flag)
			p.sectionLabel(s)
			p.put("</a></li>")
		}
	}
	if len(p.outline.Charts) > 0 {
		p.put(`<li class="part"><a href="#agreement">Agreement</a></li>`)
	}
	p.put("</ol></nav>\n")
}

// fails reports whether a section holds anything that needs the author.
func (p *proofPage) fails(s *outline.Section) bool {
	if len(p.targets.faulty) > 0 {
		for span := range Spans(&manuscript.Part{Sections: []*manuscript.Section{s.Section}}) {
			if p.targets.faulty[span] {
				return true
			}
		}
	}
	return s.Fails()
}

// sectionLabel writes a section's number and title, with its formulas typeset and nothing marked.
func (p *proofPage) sectionLabel(s *outline.Section) {
	if !slices.ContainsFunc(s.Heading.Spans, (*manuscript.Span).IsFormula) {
		p.printf("%s", s.Label())
		return
	}
	p.position(s.Heading, s.Number)
	for _, span := range s.Heading.Spans {
		if span.IsFormula() {
			p.formula(span, nil)
		} else {
			p.printf("%s", span.Text)
		}
	}
}
