package site

import (
	"bytes"
	"cmp"
	"hash/crc32"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/render/report/outline"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// A proof is a chapter's page, being written.
type proof struct {
	page
	*Site
	chapter *outline.Chapter
	numbers map[*manuscript.Span][]*result.Number
	targets targets
	glyphs  map[string]string // outlines by id

	text       outline.Text // the one being written
	headingsBy int          // what its headings' levels are moved by
	images     map[string]picture
}

// Chapter returns a chapter's page.
func (s *Site) Chapter(c *outline.Chapter) []byte {
	p := &proof{Site: s, chapter: c, numbers: map[*manuscript.Span][]*result.Number{}, glyphs: map[string]string{}}
	for _, t := range c.Texts {
		for i := range t.Numbers {
			n := &t.Numbers[i]
			p.numbers[n.Span] = append(p.numbers[n.Span], n)
		}
	}
	p.aim()

	s.begin(&p.page, c.Title+" · "+c.Verdict())
	p.bar()
	p.contents()
	p.put("<main>\n")
	title := p.masthead()
	p.findings()
	for i, t := range c.Texts {
		p.article(t, i > 0, title)
	}
	if len(c.Unplaced.Checks)+len(c.Unplaced.Figures) > 0 {
		p.put(`<section><h2 class="label">In no section</h2>`)
		p.evidence(&c.Unplaced)
		p.put("</section>\n")
	}
	if len(c.Charts) > 0 {
		p.put(`<section id="agreement"><h2 class="label">Agreement</h2>`)
		p.figures(c.Charts)
		p.put("</section>\n")
	}
	p.put("</main>\n", `<svg class="glyphs" aria-hidden="true"><defs>`)
	for _, id := range slices.Sorted(maps.Keys(p.glyphs)) {
		p.printf("<path id=\"%s\" d=\"%s\"/>\n", id, markup(p.glyphs[id]))
	}
	p.put("</defs></svg>\n")
	return p.end()
}

// bar stays in view, so that the verdict does.
func (p *proof) bar() {
	c, target := p.chapter, "top"
	if len(c.Findings) > 0 {
		target = "findings"
	}
	p.printf(`<header class="bar"><a href="../index.html">‹ All chapters</a><a class="state %s" href="#%s">%s</a></header>`+"\n", c.State, target, c.Verdict())
}

func (p *proof) contents() {
	p.put(`<nav class="contents" aria-label="Sections"><ol>`)
	for i, t := range p.chapter.Texts {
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
	if len(p.chapter.Charts) > 0 {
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

// masthead returns the section whose heading it has used, if any.
func (p *proof) masthead() (title *outline.Section) {
	c := p.chapter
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
	if len(c.Numbers) > 0 {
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

func (p *proof) open(t outline.Text) { p.text, p.images = t, map[string]picture{} }

func (p *proof) article(t outline.Text, notes bool, title *outline.Section) {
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
		p.evidence(s)
		p.put("</section>\n")
	}
	p.put("</article>\n")
}

// evidence writes what the chapter's program adds to a section.
func (p *proof) evidence(s *outline.Section) {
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

func (p *proof) sourceLabel(s claim.Source) markup {
	if s.File == "" {
		return ""
	}
	return format(`<code title="%s">%s</code>`, cmp.Or(p.line(s), s.String()), path.Base(s.String()))
}

var svgSize = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`width="([\d.]+)pt" height="([\d.]+)pt"`) })

func (p *proof) figures(list []outline.Figure) {
	for _, f := range list {
		svg, address := f.Images["svg"], outline.Address(f.Path)+".svg"
		if p.Live != nil {
			address += "?" + strconv.FormatUint(uint64(crc32.ChecksumIEEE(svg)), 36)
		}
		size := markup("") // known in advance, so that the text does not jump
		if m := svgSize().FindSubmatch(svg[:min(len(svg), 400)]); m != nil {
			size = format(` width="%.0f" height="%.0f"`, pixels(m[1]), pixels(m[2]))
		}
		class := "drawing" // which a dark page may invert, as it must not a photograph
		if bytes.Contains(svg, []byte("<image ")) {
			class = "picture"
		}
		p.printf(`<figure><a href="%s"><img class="%s" src="%[1]s" alt="%[3]s"%s></a><figcaption>%s</figcaption></figure>`+"\n",
			address, class, "Figure: "+path.Base(f.Path), size, f.Caption)
	}
}

func pixels(points []byte) float64 {
	n, _ := strconv.ParseFloat(string(points), 64)
	return n * 4 / 3
}
