package manuscript

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

// math reads a formula from its opener, which starts at start and ends at l.at.
func (l *latex) math(kind SpanKind, start int, closer string) {
	opener := l.s[start:l.at]
	to, ok := l.mathEnd(opener, closer)
	if !ok {
		l.unclosed(opener, origin(l.src, start, l.at))
		l.space()
		return
	}
	from, end := l.at, to+len(closer)
	if strings.HasPrefix(closer, `\end`) && closer != `\end{math}` && closer != `\end{displaymath}` {
		from, to = start, end
	}
	l.addFormula(kind, l.formulaText(from, to), origin(l.src, start, end))
	l.at = end
}

// formulaText returns a formula without the commands that let a macro serve in prose too.
func (l *latex) formulaText(from, to int) traced.Text {
	var b traced.Builder
	s := l.s[:to]
	for at := indexFrom(s, from, `\`); at < to; at = indexFrom(s, at, `\`) {
		name, end := commandAt(s, at)
		if name == "ensuremath" || name == "xspace" {
			appendApart(&b, l.src, from, at)
			from = end
		}
		at = end
	}
	if b.Len() == 0 {
		return l.src.Slice(from, to)
	}
	appendApart(&b, l.src, from, to)
	return b.Take()
}

// mathEnd finds a formula's closer.
func (l *latex) mathEnd(opener, closer string) (int, bool) {
	if closer == "$" {
		end := closingDollar(l.s, l.at)
		return end, end >= 0
	}
	f := delimited{kind: Display, from: l.at}
	ok := f.closeAt(l.s, opener, closer)
	return f.to, ok
}

// character reads a command that prints one character.
func (l *latex) character(name string, start int) bool {
	if symbol, ok := symbols[name]; ok {
		l.spell(symbol, l.src, start, l.at)
		return true
	}
	mark, ok := accents[name]
	if !ok {
		return false
	}
	letter, end, ok := group(l.s, l.at, '{')
	if !ok {
		letter = token(l.s, l.at)
		end = letter.End
	}
	base := strings.TrimPrefix(l.s[letter.Start:letter.End], `\`)
	if len(base) != 1 || !isLetter(base[0]) {
		if name == "^" || name == "~" {
			l.spell(name, l.src, start, l.at)
		}
		return !isLetter(name[0])
	}
	l.at = end
	l.spell(norm.NFC.String(base+mark), l.src, start, end)
	return true
}

func (l *latex) verbatimText(v verbatim, start int) {
	l.at = v.end
	switch extent := origin(l.src, start, v.end); v.name {
	case "href":
		outer := l.target
		l.target = l.s[v.from:v.to]
		if text, ok := l.argument('{'); ok {
			l.within(text, 0)
		}
		l.target = outer
	case "url", "nolinkurl":
		l.addSpan(Label, l.src.Slice(v.from, v.to), extent).Target = l.s[v.from:v.to]
	case "comment", "filecontents", "filecontents*":
	default:
		if !verbatimEnvironments[v.name] {
			l.addSpan(Code, l.src.Slice(v.from, v.to), extent)
			return
		}
		if first := lineEnd(l.s[:v.to], v.from); first < v.to && oneOf(l.s[v.from], "[{\n") {
			v.from = first + 1 // options
		}
		l.endParagraph()
		l.verbatim(l.src.Slice(v.from, v.to))
	}
}
