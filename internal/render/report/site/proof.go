package site

import (
	"bytes"
	"cmp"
	"hash/crc32"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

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
	outline *outline.Outline
	numbers map[*manuscript.Span][]*result.Number
	targets targets
	glyphs  map[string]string // outlines by id
	steps   *steps            // set on the page of a linted text

	text       outline.Text // the one being written
	headingsBy int          // what its headings' levels are moved by
	images     map[pictureName]picture
}

// ProofPage returns a chapter's page.
func (s *Site) ProofPage(c *outline.Outline) []byte { return s.proofPage(c, nil) }

func (s *Site) proofPage(c *outline.Outline, steps *steps) []byte {
	p := &proofPage{Site: s, outline: c, steps: steps, numbers: map[*manuscript.Span][]*result.Number{}, glyphs: map[string]string{}}
	for _, t := range c.Texts {
		for i := range t.Numbers {
			n := &t.Numbers[i]
			p.numbers[n.Span] = append(p.numbers[n.Span], n)
		}
	}
	p.findTargets()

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

// bar stays in view, so that the verdict does.
func (p *proofPage) bar() {
	c, target := p.outline, "top"
	if len(c.Findings) > 0 {
		target = "findings"
	}
	p.printf(`<header class="bar"><a href="../index.html">‹ All chapters</a><a class="state %s" href="#%s">%s</a></header>`+"\n", c.State, target, c.Verdict())
}

func (p *proofPage) contents() {
	p.put(`<nav class="contents" aria-label="Sections"><ol>`)
	for i, t := range p.outline.Texts {
		if i > 0 {
			p.put(`<li class="part"><a href="#notes">Notes</a></li>`)
		}
		for _, s := range t.Sections {
			if s.Heading == nil || s == titleOf(t) && len(s.Blocks) == 0 {
				continue
			}
			flag := markup("")
			if s.Fails() {
				flag = `<b role="img" aria-label="needs attention">✗</b>`
			}
			p.printf(`<li><a href="#%s">%s%s</a></li>`, s.ID, flag, s.Label())
		}
	}
	if len(p.outline.Charts) > 0 {
		p.put(`<li class="part"><a href="#agreement">Agreement</a></li>`)
	}
	p.put("</ol></nav>\n")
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

func (p *proofPage) figures(list []outline.Figure) {
	for _, f := range list {
		svg, address := f.Images["svg"], outline.Address(f.Path)+".svg"
		if p.Live != nil {
			address += "?" + strconv.FormatUint(uint64(crc32.ChecksumIEEE(svg)), 36)
		}
		class := "drawing" // which a dark page may invert, as it must not a photograph
		if bytes.Contains(svg, []byte("<image ")) {
			class = "picture"
		}
		p.printf(`<figure><a href="%s"><img class="%s" src="%[1]s" alt="%[3]s"%s></a><figcaption>%s</figcaption></figure>`+"\n",
			address, class, "Figure: "+path.Base(f.Path), sizeOf(svg), f.Caption)
	}
}

// sizeOf returns the attributes that give a drawing's size in pixels, so that the text does not jump as it loads.
func sizeOf(svg []byte) (size markup) {
	tokens := html.NewTokenizer(bytes.NewReader(svg))
	tokens.Next()
	for _, a := range tokens.Token().Attr {
		points, err := strconv.ParseFloat(strings.TrimSuffix(a.Val, "pt"), 64)
		if err == nil && (a.Key == "width" || a.Key == "height") {
			size += format(` %s="%.0f"`, a.Key, points*4/3)
		}
	}
	return size
}
