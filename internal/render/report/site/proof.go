package site

import (
	"cmp"
	"maps"
	"path"
	"slices"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/render/report/outline"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// A proofPage is a chapter's page, being written.
type proofPage struct {
	page
	*Site
	outline    *outline.Outline
	numbers    map[*manuscript.Span][]*result.Number
	targets    targets
	glyphs     map[string]string               // outlines by id
	statements map[claim.Source]markup         // the attribute that quotes each claim
	places     map[*manuscript.Numbered]string // ids
	steps      *steps                          // set on the page of a linted text

	text       outline.Text // the one being written
	headingsBy int          // what its headings' levels are moved by
	images     map[pictureName]picture
}

// ProofPage returns a chapter's page.
func (s *Site) ProofPage(c *outline.Outline) []byte { return s.proofPage(c, nil) }

func (s *Site) proofPage(c *outline.Outline, steps *steps) []byte {
	p := &proofPage{Site: s, outline: c, steps: steps, numbers: map[*manuscript.Span][]*result.Number{}, glyphs: map[string]string{},
		statements: map[claim.Source]markup{}}
	for _, t := range c.Texts {
		for i := range t.Numbers {
			n := &t.Numbers[i]
			p.numbers[n.Span] = append(p.numbers[n.Span], n)
		}
	}
	p.findTargets()
	p.places = places(c.Texts)

	s.begin(&p.page, c.Title+" · "+c.Verdict())
	p.bar()
	p.contents()
	p.put("<main>\n")
	title := p.header()
	p.findings()
	for i, t := range c.Texts {
		p.article(t, i > 0, title)
	}
	if len(c.Unplaced.Checks)+len(c.Unplaced.Figures) > 0 {
		p.put(`<section><h2 class="label">In no section</h2>`)
		p.figuresAndChecks(&c.Unplaced)
		p.put("</section>\n")
	}
	if len(c.Charts) > 0 {
		p.put(`<section id="agreement"><h2 class="label">Agreement</h2>`)
		p.figures(c.Charts)
		p.put("</section>\n")
	}
	if steps != nil {
		p.pager(steps.LintPage)
	}
	p.put("</main>\n", `<svg class="glyphs" aria-hidden="true"><defs>`)
	for _, id := range slices.Sorted(maps.Keys(p.glyphs)) {
		p.printf("<path id=\"%s\" d=\"%s\"/>\n", id, markup(p.glyphs[id]))
	}
	p.put("</defs></svg>\n")
	return p.end()
}

// titleOf returns the section whose heading is above all the others, if there is one.
func titleOf(t outline.Text) *outline.Section {
	if len(t.Sections) == 0 || t.Sections[0].Heading == nil {
		return nil
	}
	for _, s := range t.Sections[1:] {
		if s.Heading != nil && s.Heading.Level <= t.Sections[0].Heading.Level {
			return nil
		}
	}
	return t.Sections[0]
}

// header returns the section whose heading it has used, if any.
func (p *proofPage) header() (title *outline.Section) {
	c := p.outline
	p.printf(`<header><p class="kicker">%s</p><h1>`, c.Name)
	if len(c.Texts) > 0 {
		p.open(c.Texts[0])
		title = titleOf(p.text)
	}
	if title != nil {
		p.spans(title.Heading.Spans)
	} else {
		p.printf("%s", c.Title)
	}
	p.put("</h1>\n")
	if p.steps != nil {
		p.stepHeader(p.steps.LintPage)
	} else if len(c.Numbers) > 0 {
		p.meter(c.Summary)
		p.put(`<details class="legend"><summary>`)
		for _, status := range result.Statuses {
			if n := c.Numbers[status]; n > 0 && status != result.Ignored {
				p.printf(`<span><span class="n %s">%d</span> %[1]s</span> `, status, n)
			}
		}
		if c.Checks > 0 {
			p.printf(`<span>%d of %s held</span> `, c.ChecksHeld, wording.Count(c.Checks, "check"))
		}
		p.put(`<span class="more">Legend</span></summary>`)
		p.meanings()
		p.put(`</details><p class="hint">Point at, tap or tab to a marked number to see what stands behind it.</p>`)
	}
	p.put("</header>\n")
	return title
}

func (p *proofPage) open(t outline.Text) { p.text, p.images = t, map[pictureName]picture{} }

func (p *proofPage) article(t outline.Text, notes bool, title *outline.Section) {
	p.open(t)
	top := 1 << 10
	for _, s := range t.Sections {
		if s.Heading != nil && s != title {
			top = min(top, s.Heading.Level)
		}
	}
	p.headingsBy = 2 - top
	if notes {
		p.printf(`<article id="notes"><p class="label">Notes · %s</p>`+"\n", t.Path)
	} else {
		p.put("<article>\n")
	}
	for _, s := range t.Sections {
		p.printf("<section id=\"%s\">\n", s.ID)
		if s.Heading != nil && s != title {
			p.heading(s.Heading, s.Number)
		}
		p.blocks(s.Blocks)
		p.figuresAndChecks(s)
		p.put("</section>\n")
	}
	p.put("</article>\n")
}

// figuresAndChecks writes what the chapter's program adds to a section.
func (p *proofPage) figuresAndChecks(s *outline.Section) {
	p.figures(s.Figures)
	if len(s.Checks) == 0 {
		return
	}
	p.put(`<ul class="checks" aria-label="Checks">`)
	for _, c := range s.Checks {
		id := p.targets.checks[c.Source]
		if c.Verdict == result.Holds {
			id = ""
		} else {
			delete(p.targets.checks, c.Source) // a line in a loop makes many checks
		}
		p.printf(`<li class="%s"%s><b role="img" aria-label="%[1]s">%[3]s</b><span>%s`, c.Verdict, attribute("id", id), outline.Sign(c.Verdict), c.Name)
		if c.Detail != "" {
			p.printf(" <small>%s</small>", c.Detail)
		}
		p.put("</span>", p.sourceLabel(c.Source), "</li>\n")
	}
	p.put("</ul>\n")
}

func (p *proofPage) sourceLabel(s claim.Source) markup {
	if s.File == "" {
		return ""
	}
	return format(`<code title="%s">%s</code>`, cmp.Or(p.line(s), s.String()), path.Base(s.String()))
}
