package pretext

import (
	"cmp"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

func (p *parser) formula(kind manuscript.SpanKind, n node) {
	body := p.tex()
	p.Formula(kind, body, p.extent(n))
}

// tex returns the LaTeX within the innermost open element.
func (p *parser) tex() traced.Text {
	p.appendTeX(&p.scratch)
	return withSigns(p.scratch.Take())
}

// appendTeX appends the LaTeX within the innermost open element. Rows become an align environment.
func (p *parser) appendTeX(b *traced.Builder) {
	previous := "" // the last row or text between rows
	for n := range p.content() {
		switch {
		case previous != "" && p.isBlank(n):
		case n.kind != elementNode:
			p.appendText(b, n)
		case n.name == "mrow", n.name == "intertext":
			if previous == "" {
				p.appendMade(b, "\\begin{align*}\n", n)
			} else if previous == "mrow" {
				p.appendMade(b, "\\\\\n", n)
			}
			if previous = n.name; n.name == "mrow" {
				p.appendTeX(b)
			} else {
				p.appendMade(b, `\intertext{`, n)
				p.appendWords(b)
				p.appendMade(b, "}", p.closer())
			}
			p.appendMade(b, "\n", p.closer()) // which also ends a comment
		case n.name == "include":
			text := p.includedText(n, false)
			b.Copy(text, 0, len(text.S))
		case roles()[n.name] == blank:
			p.appendMade(b, `\square `, n)
		case roles()[n.name] == reference:
			p.appendMade(b, `\ref{`+n.attribute("ref")+`}`, n)
		case roles()[n.name] != unprinted:
			p.appendMade(b, characters()[n.name], n)
			p.appendTeX(b)
		}
	}
	if previous != "" {
		p.appendMade(b, `\end{align*}`, p.closer())
	}
}

// appendWords appends the prose within the innermost open element, as LaTeX's text.
func (p *parser) appendWords(b *traced.Builder) {
	for n := range p.content() {
		switch role := roles()[n.name]; {
		case n.kind != elementNode:
			var words traced.Builder
			p.appendText(&words, n)
			appendEscaped(b, words.Take())
		case role == inlineMath:
			p.appendMade(b, "$", n)
			p.appendTeX(b)
			p.appendMade(b, "$", p.closer())
		case role == reference:
			p.appendMade(b, `\ref{`+n.attribute("ref")+`}`, n)
		case role != unprinted:
			appendEscaped(b, p.made(characters()[n.name], n))
			p.appendWords(b)
		}
	}
}

// appendEscaped appends text so that LaTeX prints it as it is.
func appendEscaped(b *traced.Builder, text traced.Text) {
	for at := 0; at < len(text.S); at++ {
		from := at
		at = scan.Skip(text.S, from, func(c byte) bool { return !scan.OneOf(c, `%$#&_{}\`) })
		if b.Copy(text, from, at); at == len(text.S) {
			return
		}
		if text.S[at] == '\\' {
			b.Spell(`\textbackslash `, text, at, at+1)
		} else {
			b.Spell(`\`+text.S[at:at+1], text, at, at+1)
		}
	}
}

// withSigns replaces the commands that stand for the characters which XML reserves.
func withSigns(body traced.Text) traced.Text {
	var b traced.Builder
	s, done := body.S, 0
	for at := scan.IndexFrom(s, 0, `\`); at < len(s); {
		name, end := scan.CommandAt(s, at)
		if sign := reservedSigns()[name]; sign != "" {
			b.Copy(body, done, at)
			b.Spell(sign, body, at, end)
			done = end
		}
		at = scan.IndexFrom(s, end, `\`)
	}
	if done == 0 {
		return body
	}
	b.Copy(body, done, len(s))
	return b.Take()
}

var reservedSigns = pairs(`amp=& lt=< gt=>`)

// quantity reads a magnitude and its units as a formula.
func (p *parser) quantity(n node) {
	b := &p.scratch
	for part := range p.content() {
		switch part.name {
		case "mag":
			p.appendTeX(b)
		case "unit", "per":
			p.appendMade(b, unitTeX(part, b.Len() > 0), part)
		}
	}
	p.Formula(manuscript.Math, withSigns(b.Take()), p.extent(n))
}

// unitTeX sets a unit, which may follow a magnitude or another unit.
func unitTeX(n node, follows bool) string {
	var symbol string
	for _, name := range []string{n.attribute("prefix"), n.attribute("base")} {
		symbol += cmp.Or(unitSymbols()[name], name)
	}
	tex := `\text{` + symbol + `}`
	switch {
	case symbol == "%":
		tex = `\%`
	case strings.HasPrefix(symbol, "°"):
		tex = strings.TrimSuffix(`^\circ\text{`+strings.TrimPrefix(symbol, "°")+`}`, `\text{}`)
	case n.name == "per":
		tex = `\text{/` + symbol + `}`
	case follows:
		tex = `\,` + tex
	}
	if exponent := n.attribute("exp"); exponent != "" {
		tex += `^{` + exponent + `}`
	}
	return tex
}
