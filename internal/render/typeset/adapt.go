package typeset

import (
	"fmt"
	"strings"

	"github.com/reckon/reckon/internal/math/tex"
)

// An adapter rewrites a formula in the LaTeX that MathJax-go knows, giving each
// mark a colour of its own: the one way to find it again in the output.
type adapter struct {
	source       string
	pos          int
	marks        []tex.Extent
	next         int // the first mark not yet passed
	depth        int // of braces
	deepest      int // of braces, environments and \left together
	environments int
	fences       int
	rows, tabs   bool // it has \\ or & outside any environment
}

// markColour is the colour of mark 0. No author is likely to choose one that follows it.
const markColour = 0x0b0001

func adapt(source string, marks []tex.Extent) (string, error) {
	a := adapter{source: source, marks: marks}
	s := a.math(0)
	switch {
	case a.deepest > maxDepth:
		return "", fmt.Errorf("it is nested more than %d deep", maxDepth)
	case a.tabs || a.rows:
		a = adapter{source: source, marks: marks, environments: 1}
		environment := "gathered"
		if s = a.math(0); strings.Contains(s, "&") {
			environment = "aligned"
		}
		return `\begin{` + environment + `}` + s + `\end{` + environment + `}`, nil
	}
	return s, nil
}

// math rewrites up to the closing character, which it passes, or else to the end.
func (a *adapter) math(closer byte) string {
	var b strings.Builder
	for a.pos < len(a.source) && a.deepest <= maxDepth {
		if a.source[a.pos] == closer {
			a.pos++
			break
		}
		b.WriteString(a.item())
	}
	return b.String()
}

// item rewrites one mark, group, command or byte.
func (a *adapter) item() string {
	if colour, numeral, ok := a.mark(); ok {
		return atomClass(numeral) + "{" + colour + numeral + "}"
	}
	c := a.source[a.pos]
	a.pos++
	switch c {
	case '{':
		return a.group(func() string { return a.math('}') })
	case '\\':
		return a.command(a.name())
	case '%', '#':
		return `\` + string(c)
	case '&':
		a.tabs = a.tabs || a.environments+a.depth == 0
		if a.marksRelationNext() {
			return "&{}" // as TeX puts there, so that the relation has space before it
		}
	}
	return a.source[a.pos-1 : a.pos]
}

// mark passes the mark that starts here, if one does.
func (a *adapter) mark() (colour, text string, ok bool) {
	for a.next < len(a.marks) && a.marks[a.next].From < a.pos {
		a.next++
	}
	if a.next == len(a.marks) || a.marks[a.next].From != a.pos {
		return "", "", false
	}
	m := a.marks[a.next]
	colour = fmt.Sprintf(`\color{#%06x}`, markColour+a.next)
	a.pos, a.next = m.To, a.next+1
	return colour, a.source[m.From:m.To], true
}

func (a *adapter) group(content func() string) string {
	a.nest(&a.depth, 1)
	defer a.nest(&a.depth, -1)
	return "{" + content() + "}"
}

func (a *adapter) nest(level *int, by int) {
	*level = max(*level+by, 0)
	a.deepest = max(a.deepest, a.depth+a.environments+a.fences)
}

// name reads a command's name, after its backslash.
func (a *adapter) name() string {
	start := a.pos
	for a.pos < len(a.source) && 'a' <= a.source[a.pos]|0x20 && a.source[a.pos]|0x20 <= 'z' {
		a.pos++
	}
	if a.pos == start && a.pos < len(a.source) {
		a.pos++
	}
	return a.source[start:a.pos]
}

// take passes spaces and then c, if c comes next.
func (a *adapter) take(c byte) bool {
	rest := strings.TrimLeft(a.source[a.pos:], " \t\r\n")
	if rest == "" || rest[0] != c {
		return false
	}
	a.pos = len(a.source) - len(rest) + 1
	return true
}

// argument rewrites a command's argument as one group.
func (a *adapter) argument() string {
	return a.group(func() string {
		if a.take('{') {
			return a.math('}')
		}
		a.pos = len(a.source) - len(strings.TrimLeft(a.source[a.pos:], " \t\r\n"))
		if a.pos == len(a.source) || a.deepest > maxDepth {
			return ""
		}
		return a.item()
	})
}

// word reads an argument that is a name, not mathematics.
func (a *adapter) word() string {
	if !a.take('{') {
		return ""
	}
	word, rest, _ := strings.Cut(a.source[a.pos:], "}")
	a.pos = len(a.source) - len(rest)
	return word
}

func (a *adapter) command(name string) string {
	if font, ok := textFonts[name]; ok {
		return a.textArgument(font)
	}
	if spelling, ok := respellings[name]; ok {
		return spelling + " "
	}
	switch name {
	case "begin":
		return a.begin(a.word())
	case "end":
		return a.end(a.word())
	case "left":
		a.nest(&a.fences, 1)
	case "right":
		a.nest(&a.fences, -1)
	case `\`:
		a.rows = a.rows || a.environments+a.depth == 0
	case "label", "cline", "index", "class":
		a.word()
		return ""
	case "color", "textcolor": // an author's colour would pass for a status, and may be lost on a dark page
		if a.take('[') {
			a.math(']')
		}
		a.word()
		return ""
	case "ref", "eqref":
		return `\text{(` + a.word() + `)}`
	case "tag":
		if a.take('*') {
			return `\qquad` + a.textArgument(`\text`)
		}
		return `\qquad\text{(}` + a.textArgument(`\text`) + `\text{)}`
	case "frac", "dfrac", "tfrac", "binom": // without braces, the space after one is lost
		return `{\` + name + a.argument() + a.argument() + "}"
	case "overline", "underline": // without braces, a script after one is refused
		return `{\` + name + a.argument() + "}"
	case "fbox":
		return `\boxed` + a.textArgument(`\text`)
	case "R", "N", "Z", "Q", "C":
		return `{\mathbb ` + name + "}"
	case "pmod":
		return `\ (\mathrm{mod}\ ` + a.argument() + `)`
	case "SI", "qty":
		number := a.argument()
		if !strings.HasPrefix(a.source[a.pos:], "{") { // the physics package's \qty only sizes brackets
			return number
		}
		return number + `\,` + a.unit()
	case "SIrange", "qtyrange":
		return a.argument() + `\text{ to }` + a.argument() + `\,` + a.unit()
	case "numrange":
		return a.argument() + `\text{ to }` + a.argument()
	case "si", "unit":
		return a.unit()
	case "ang":
		return a.argument() + `^\circ `
	case "underbrace":
		return a.brace(name, '_', `\underset`)
	case "overbrace":
		return a.brace(name, '^', `\overset`)
	}
	return `\` + name
}

func (a *adapter) brace(name string, script byte, stack string) string {
	braced := `{\` + name + a.argument() + "}"
	if !a.take(script) {
		return braced
	}
	return stack + a.argument() + braced
}

// respellings stand in for common commands that MathJax-go lacks or sets badly.
var respellings = map[string]string{
	"bm": `\boldsymbol`, "pmb": `\boldsymbol`, "mathbbm": `\mathbb`, "mathds": `\mathbb`, "Bbb": `\mathbb`,
	"dots": `\ldots`, "nicefrac": `\tfrac`, "sfrac": `\tfrac`, "cr": `\\`, "dag": `\dagger`,
	"argmax": `\operatorname*{arg\,max}`, "argmin": `\operatorname*{arg\,min}`, "sgn": `\operatorname{sgn}`,
	"euro": `\text{€}`, "pounds": `\text{£}`, "textdegree": `{}^\circ`,
	"nonumber": "", "notag": "", "qedhere": "", "hfill": "", "hfil": "", "hidewidth": "", "strut": "", "mathstrut": "", "hline": "", "hdashline": "",
	"ensuremath": "", "allowbreak": "", "displaybreak": "", "mathnormal": "", "num": "", "footnotesize": "",
}
