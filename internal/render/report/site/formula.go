package site

import (
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/render/typeset"
	"github.com/reckon/reckon/internal/result"
)

func (p *proofPage) formula(s *manuscript.Span, marked []*result.Number) {
	printed := AsPrinted(p.text.Part, s)
	numbers, marks := map[tex.Extent]*result.Number{}, []tex.Extent(nil)
	role := markup("img") // which would hide any number in it from a screen reader
	for _, n := range marked {
		mark := printed.extent(n.From, n.To)
		numbers[mark], marks = n, append(marks, mark)
		if !ignoredByRule(n) {
			role = "group"
		}
	}
	f := p.Typesetter.Formula(printed.Source, printed.Display, marks)
	if f.Failure != "" {
		p.printf(`<code class="untypeset" title="Not typeset: %s">`, f.Failure)
		if marked == nil {
			p.printf("%s", s.Text)
		} else {
			p.marked(s, 0)
		}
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
