package site

import (
	"cmp"
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/render/typeset"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// maxDetail bounds each detail, as every number of a long formula repeats it.
const maxDetail = 240

// marked writes a span's text from a byte on, with its numbers marked.
func (p *proofPage) marked(s *manuscript.Span, from int) {
	for _, n := range p.numbers[s] {
		if n.From >= from {
			p.put(markup(escape(s.Text[from:n.From])), "<span")
			p.describe(n)
			p.put(">", markup(escape(s.Text[n.From:n.To])), "</span>")
			from = n.To
		}
	}
	p.put(markup(escape(s.Text[from:])))
}

// ignoredByRule reports whether a number was ignored by rule, and so has nothing to show but the rule.
func ignoredByRule(n *result.Number) bool { return n.Status == result.Ignored && n.Source.File == "" }

// describe writes the attributes of a number's element, from which details.js makes its card.
func (p *proofPage) describe(n *result.Number) {
	if p.steps != nil {
		p.describeStep(p.steps.marked[n], p.targets.numbers[n])
		return
	}
	status := markup(n.Status)
	p.put(` class="n `, status, `" data-status="`, status, `"`, attribute("id", p.targets.numbers[n]))
	if !ignoredByRule(n) {
		p.put(` tabindex="0" role="button"`, attribute("aria-label", n.Text+", "+string(n.Status)))
	}
	detail := func(name markup, value string) { p.put(attribute("data-"+name, wording.Clip(value, maxDetail))) }
	reason := n.Reason
	if c := n.Comparison; c != nil {
		detail("entry", c.Entry)
		detail("stated", c.Stated)
		detail("computed", c.Computed)
		detail("allowed", c.Allowed)
		if reason = cmp.Or(reason, c.Reason); c.Kind == result.Arithmetic {
			reason = cmp.Or(reason, "arithmetic that the text spells out")
		}
	} else {
		detail("stated", n.Text)
	}
	if n.Status == result.Wrong {
		detail("finding", p.targets.messages[n])
	}
	detail("reason", reason)
	detail("locator", n.Locator)
	if n.Source.File != "" {
		detail("source", n.Source.String())
		detail("code", p.line(n.Source))
	}
}

// line returns the text of a line of a program, or nothing if it cannot be read.
func (s *Site) line(at claim.Source) string {
	if at.Line < 1 || !filepath.IsLocal(at.File) && path.Ext(at.File) != ".go" {
		return ""
	}
	read, ok := s.sources.Load(at.File)
	if !ok {
		read, _ = s.sources.LoadOrStore(at.File, sync.OnceValue(func() []string {
			data, _ := os.ReadFile(s.Path(at.File))
			return strings.Split(string(data), "\n")
		}))
	}
	lines := read.(func() []string)()
	if at.Line > len(lines) {
		return ""
	}
	line := strings.TrimSpace(lines[at.Line-1])
	if path.Ext(at.File) == ".ipynb" { // where a line of code is a JSON string
		var code string
		json.Unmarshal([]byte(strings.TrimSuffix(line, ",")), &code) // any other line is left out
		return strings.TrimSpace(code)
	}
	return line
}

func (p *proofPage) formula(s *manuscript.Span) {
	numbers, marks := map[tex.Extent]*result.Number{}, []tex.Extent(nil)
	role := markup("img") // which would hide any number in it from a screen reader
	for _, n := range p.numbers[s] {
		mark := tex.Extent{From: n.From, To: n.To}
		numbers[mark], marks = n, append(marks, mark)
		if !ignoredByRule(n) {
			role = "group"
		}
	}
	f := p.Typesetter.Formula(s.Text, s.Kind == manuscript.Display, marks)
	if f.Failure != "" {
		p.printf(`<code class="untypeset" title="Not typeset: %s">`, f.Failure)
		p.marked(s, 0)
		p.put("</code>")
		return
	}

	for _, g := range f.Glyphs {
		p.glyphs[g.ID] = g.Path
	}
	p.put(`<svg class="math" role="`, role, `"`, attribute("aria-label", s.Text), markup(f.Frame), ">")
	for _, piece := range f.Pieces {
		n := numbers[piece.Extent]
		if n == nil {
			p.put(markup(piece.Markup))
			continue
		}
		delete(numbers, piece.Extent)
		p.put("<g")
		p.describe(n)
		p.put(">")
		p.decorate(piece, n.Status)
		p.put(markup(piece.Markup), "</g>")
	}
	p.put("</svg>")
}

// decorate draws the wash behind a numeral and the lines under it; marks.css styles them.
func (p *page) decorate(numeral typeset.Piece, status result.Status) {
	side, below, above := 60, 170, 790
	if numeral.Small { // its neighbours are close
		side, below, above = 20, 90, 720
	}
	p.printf(`<rect x="%d" y="%d" width="%d" height="%d" rx="110"/>`, -side, -below, numeral.Width+2*side, below+above)
	underline := func(y int) { p.printf(`<path d="M%d %dh%d"/>`, -side/2, y, numeral.Width+side) }
	switch status {
	case result.Cited:
		underline(60 - below)
		underline(-70 - below)
	case result.Verified, result.Input, result.Consistent:
		underline(20 - below)
	}
}
