package typeset

import "strings"

// textFonts maps each command whose argument is text to the one that sets it.
var textFonts = map[string]string{
	"text": `\text`, "textrm": `\text`, "textnormal": `\text`, "textup": `\text`, "textsc": `\text`,
	"mbox": `\text`, "hbox": `\text`, "intertext": `\text`,
	"textbf": `\textbf`, "textit": `\textit`, "emph": `\textit`, "textsf": `\textsf`, "texttt": `\texttt`,
}

func (a *adapter) textArgument(font string) string {
	if !a.take('{') {
		return `\mathrm`
	}
	return a.group(func() string { return a.text(font) })
}

// text rewrites text up to its closing brace. MathJax-go prints text letter for
// letter, so it is cut into runs around whatever has a meaning.
func (a *adapter) text(font string) string {
	var done, run strings.Builder
	put := func(s string) {
		if run.Len() > 0 {
			done.WriteString(font + "{" + run.String() + "}")
			run.Reset()
		}
		done.WriteString(s)
	}
	for a.pos < len(a.source) && a.deepest <= maxDepth {
		if colour, numeral, ok := a.mark(); ok {
			put("{" + colour + font + "{" + plainNumeral.Replace(numeral) + "}}")
			continue
		}
		c := a.source[a.pos]
		a.pos++
		switch c {
		case '}':
			put("")
			return done.String()
		case '{':
			put(a.group(func() string { return a.text(font) }))
		case '$':
			put(a.group(func() string { return a.math('$') }))
		case '\\':
			switch name := a.name(); name {
			case "%", "&", "#", "_", "$", " ":
				run.WriteString(name)
			default:
				put(a.command(name) + " ")
			}
		case '\n', '\r', '\t':
			run.WriteByte(' ')
		default:
			run.WriteByte(c)
		}
	}
	put("")
	return done.String()
}

var plainNumeral = strings.NewReplacer("{", "", "}", "", `\,`, " ", `\ `, " ", `\!`, "")
