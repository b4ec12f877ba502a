package site

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/render/typeset"
	"github.com/reckon/reckon/internal/result"
)

// reprints divides a span's reprints into those that stand before it, in it and after it.
// One that would hide a number's mark is left out.
func (p *proofPage) reprints(s *manuscript.Span) (before, within, after []manuscript.Reprint) {
	for _, r := range p.text.Print.Reprints[s] {
		switch {
		case r.To == 0:
			before = append(before, r)
		case r.From == len(s.Text):
			after = append(after, r)
		case !slices.ContainsFunc(p.covered(result.Mark{Span: s, From: r.From, To: r.To}), func(n *result.Number) bool { return !ignoredByRule(n) }):
			within = append(within, r)
		}
	}
	return before, within, after
}

func (p *proofPage) reprint(s *manuscript.Span, list ...manuscript.Reprint) {
	for _, r := range list {
		switch r.Kind {
		case manuscript.AsText:
			p.printf("%s", r.Text)
		case manuscript.AsUnit:
			p.unit(r.Text)
		case manuscript.AsReference:
			p.put(reference(p.text.Part, r.Text, s.Text, p.linkTo))
		case manuscript.AsCaption:
			p.printf(`<b class="caption"%s>%s %s:</b> `, attribute("id", p.places[r.Of]), r.Of.Kind, p.text.Number(r.Of))
		case manuscript.AsFootnote:
			p.printf("<sup>%s</sup>", p.linkTo(r.Of, r.Of.Ordinal))
		}
	}
}

func (p *page) unit(source string) {
	for i, f := range typeset.Unit(source) {
		if i > 0 {
			p.put("\u202f")
		}
		if p.printf("%s", f.Symbol); f.Power != "" {
			p.printf("<sup>%s</sup>", strings.Replace(f.Power, "-", "−", 1))
		}
	}
}

// A PrintedFormula is a formula's source with its rows numbered and its references resolved.
type PrintedFormula struct {
	typeset.Request
	changes []manuscript.Reprint
}

// AsPrinted returns what is typeset for one of a text's formulas.
func AsPrinted(text *manuscript.Part, s *manuscript.Span) PrintedFormula {
	var changes []manuscript.Reprint
	for _, tag := range text.Print.Tags[s] {
		changes = append(changes, manuscript.Reprint{From: tag.At, To: tag.At, Text: ` \tag{` + text.Number(tag.Numbered) + "}"})
	}
	for _, command := range []string{"ref", "eqref"} {
		opener := `\` + command + "{"
		for at := scan.IndexFrom(s.Text, 0, opener); at < len(s.Text); at = scan.IndexFrom(s.Text, at+1, opener) {
			if key, end, ok := scan.Group(s.Text, at+len(opener)-1, '{'); ok && text.Print.Labelled(s.Text[key.Start:key.End]) != nil {
				printed := reference(text, command, s.Text[key.Start:key.End], func(_ *manuscript.Numbered, printed string) string { return printed })
				changes = append(changes, manuscript.Reprint{From: at, To: end, Text: `\text{` + printed + "}"})
			}
		}
	}
	slices.SortFunc(changes, func(a, b manuscript.Reprint) int { return a.From - b.From })
	source, at := "", 0
	for _, c := range changes {
		source, at = source+s.Text[min(at, c.From):c.From]+c.Text, c.To
	}
	return PrintedFormula{typeset.Request{Source: source + s.Text[at:], Display: s.Kind == manuscript.Display}, changes}
}

// extent returns where a stretch of the span's text lies in the source.
func (f PrintedFormula) extent(from, to int) tex.Extent {
	by := 0
	for _, c := range f.changes {
		if c.To <= from {
			by += len(c.Text) - (c.To - c.From)
		}
	}
	return tex.Extent{From: from + by, To: to + by}
}
