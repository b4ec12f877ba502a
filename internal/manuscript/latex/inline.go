package latex

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/formula"
	"github.com/reckon/reckon/internal/manuscript/macro"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// math reads a formula from its opener, which starts at start and ends at l.at.
func (l *parser) math(kind manuscript.SpanKind, start int, closer string) {
	opener := l.s[start:l.at]
	to, ok := l.mathEnd(opener, closer)
	if !ok {
		l.Unclosed(opener, l.src.Origin(start, l.at))
		l.Space()
		return
	}
	from, end := l.at, to+len(closer)
	if strings.HasPrefix(closer, `\end`) && closer != `\end{math}` && closer != `\end{displaymath}` {
		from, to = start, end
	}
	if formula := l.AddFormula(kind, l.formulaText(from, to), l.src.Origin(start, end)); formula != nil && kind == manuscript.Display {
		l.numberEquations(formula)
	}
	l.at = end
}

// formulaText returns a formula without the commands that let a macro serve in prose too.
func (l *parser) formulaText(from, to int) traced.Text {
	var b traced.Builder
	s := l.s[:to]
	for at := scan.IndexFrom(s, from, `\`); at < to; at = scan.IndexFrom(s, at, `\`) {
		name, end := scan.CommandAt(s, at)
		if name == "ensuremath" || name == "xspace" {
			macro.AppendApart(&b, l.src, from, at)
			from = end
		}
		at = end
	}
	if b.Len() == 0 {
		return l.src.Slice(from, to)
	}
	macro.AppendApart(&b, l.src, from, to)
	return b.Take()
}

// mathEnd finds a formula's closer.
func (l *parser) mathEnd(opener, closer string) (int, bool) {
	if closer == "$" {
		end := formula.ClosingDollar(l.s, l.at)
		return end, end >= 0
	}
	f := formula.Delimited{Kind: manuscript.Display, From: l.at}
	ok := f.CloseAt(l.s, opener, closer)
	return f.To, ok
}

// character reads a command that prints one character.
func (l *parser) character(name string, start int) bool {
	if symbol, ok := symbols[name]; ok {
		l.Spell(symbol, l.src, start, l.at)
		return true
	}
	mark, ok := accents[name]
	if !ok {
		return false
	}
	letter, end, ok := scan.Group(l.s, l.at, '{')
	if !ok {
		letter = scan.Token(l.s, l.at)
		end = letter.End
	}
	base := strings.TrimPrefix(l.s[letter.Start:letter.End], `\`)
	if len(base) != 1 || !scan.IsLetter(base[0]) {
		if name == "^" || name == "~" {
			l.Spell(name, l.src, start, l.at)
		}
		return !scan.IsLetter(name[0])
	}
	l.at = end
	l.Spell(norm.NFC.String(base+mark), l.src, start, end)
	return true
}

func (l *parser) verbatimText(v scan.Verbatim, start int) {
	l.at = v.End
	switch extent := l.src.Origin(start, v.End); v.Name {
	case "href":
		outer := l.Target
		l.Target = l.s[v.From:v.To]
		if text, ok := l.argument('{'); ok {
			l.within(text, 0)
		}
		l.Target = outer
	case "url", "nolinkurl":
		l.AddSpan(manuscript.Label, l.src.Slice(v.From, v.To), extent).Target = l.s[v.From:v.To]
	case "comment", "filecontents", "filecontents*":
	default:
		if !scan.VerbatimEnvironments[v.Name] {
			l.AddSpan(manuscript.Code, l.src.Slice(v.From, v.To), extent)
			return
		}
		if first := scan.LineEnd(l.s[:v.To], v.From); first < v.To && scan.OneOf(l.s[v.From], "[{\n") {
			v.From = first + 1 // options
		}
		l.endParagraph()
		l.Verbatim(l.src.Slice(v.From, v.To))
	}
}
