package manuscript

import (
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

// An environment is an open \begin{name}.
type environment struct {
	name   string
	opener Range
	depth  int // of the tree outside it
	groups int // the arguments that it stands in
	pen    pen
}

// structure reads a command that shapes the document, and reports whether it was one.
func (l *latex) structure(name string, start int) bool {
	switch name {
	case "(":
		l.math(Math, start, `\)`)
	case "[":
		l.math(Display, start, `\]`)
	case "ensuremath":
		if body, ok := l.argument('{'); ok {
			l.addFormula(Math, l.formulaText(body.Start, body.End), origin(l.src, start, l.at))
		}
	case "begin":
		l.begin(start)
	case "end":
		l.end()
	case "item":
		l.item()
	case `\`, "tabularnewline":
		l.lineBreak(start)
	case "par":
		l.endParagraph()
	case "title":
		l.title()
	case "frontmatter", "mainmatter":
		l.frontMatter = name == "frontmatter"
	case "label":
		if key, ok := l.argument('{'); ok {
			l.label(l.s[key.Start:key.End])
		}
	case "caption":
		l.star()
		l.drop("o")
		l.endLeaf()
	case "footnote", "footnotetext":
		l.drop("o")
		if note, ok := l.argument('{'); ok {
			l.footnotes = append(l.footnotes, note)
		}
		if isDigit(byteAt(l.s, l.at)) {
			l.space()
		}
	case "input", "include", "subfile":
		l.drop("m")
		l.doc.Includes = append(l.doc.Includes, origin(l.src, start, l.at))
	case "includegraphics":
		l.star()
		l.drop("oo")
		if file, ok := l.argument('{'); ok {
			l.addSpan(Image, traced.Text{}, origin(l.src, start, l.at)).Target = l.s[file.Start:file.End]
		}
	default:
		if headingLevels[name] == 0 {
			return false
		}
		l.section(name, start)
	}
	return true
}

func (l *latex) section(name string, start int) {
	starred := l.star()
	l.drop("o")
	title, ok := l.argument('{')
	if !ok {
		return
	}
	l.closeTo(l.floor) // a list or table that was left open
	l.endParagraph()
	h := l.startHeading(headingLevels[name], origin(l.src, start, start).Start)
	h.unnumbered, h.part = starred || l.frontMatter, name == "part"
	l.within(title, 0)
	l.endLeaf()
}

// label names the heading that it stands in or directly after.
func (l *latex) label(key string) {
	if siblings := l.top().Children; len(siblings) > 0 {
		if h := siblings[len(siblings)-1].heading; h != nil {
			h.anchors = append(h.anchors, key)
		}
	}
}

// title reads \title's argument, which is not part of the text.
func (l *latex) title() {
	l.drop("o")
	if text, ok := l.argument('{'); ok {
		outer := l.tree
		l.tree = newTree()
		b := l.startLeaf(Paragraph)
		l.within(text, 0)
		l.endLeaf()
		l.doc.title, l.tree = b.text(), outer
	}
}

func (l *latex) begin(start int) {
	argument, ok := l.argument('{')
	if !ok {
		return
	}
	name := l.s[argument.Start:argument.End]
	if isMathEnvironment(name) {
		kind := Display
		if name == "math" {
			kind = Math
		}
		l.math(kind, start, `\end{`+name+`}`)
		return
	}
	l.endParagraph()
	opener := origin(l.src, start, l.at)
	signature, known := environmentArguments[name]
	l.drop(signature)
	if len(l.environments) >= maxDepth {
		l.tooDeep(opener)
		return
	}
	l.environments = append(l.environments, environment{name, opener, len(l.stack), l.depth, l.pen})
	switch {
	case tableEnvironments[name]:
		l.open(Table, "table")
		l.open(Row, "row")
		l.open(Cell, "cell")
	case listEnvironments[name]:
		if list := l.open(List, "list"); strings.Contains(name, "enum") || name == "parts" {
			list.First = 1
		}
	case quoteEnvironments[strings.TrimSuffix(name, "*")]:
		l.open(Quote, "")
	}
	if !known {
		l.arguments(0)
		l.endLeaf()
	}
}

// end closes an environment, and reports any left open inside it.
func (l *latex) end() {
	argument, _ := l.argument('{')
	name := l.s[argument.Start:argument.End]
	for i := len(l.environments) - 1; i >= 0; i-- {
		if l.environments[i].name == name {
			l.endEnvironments(i + 1)
			l.endEnvironment()
			break
		}
	}
	if name == "document" {
		l.at = len(l.s)
	}
}

// endEnvironments closes, as never closed, all environments but the first n.
func (l *latex) endEnvironments(n int) {
	for len(l.environments) > n {
		e := l.environments[len(l.environments)-1]
		l.unclosed(`\begin{`+e.name+`}`, e.opener)
		l.endEnvironment()
	}
}

func (l *latex) endEnvironment() {
	e := l.environments[len(l.environments)-1]
	l.environments = l.environments[:len(l.environments)-1]
	l.closeTo(e.depth)
	l.pen = e.pen
	l.endParagraph()
}

func (l *latex) item() {
	l.endParagraph()
	if depth := l.find("list"); depth > 0 {
		l.closeTo(depth + 1)
		l.open(Item, "")
	}
	if term, ok := l.argument('['); ok {
		if text := l.s[term.Start:term.End]; isItemNumber(text) {
			l.addSpan(Label, l.src.Slice(term.Start, term.End), origin(l.src, term.Start, term.End))
		} else {
			l.within(term, Strong)
		}
		l.space()
	}
}

// isItemNumber reports whether a term reads like "2." or "(2)".
func isItemNumber(term string) bool {
	digits := strings.Trim(term, "().")
	_, err := strconv.Atoi(digits)
	return err == nil && oneOf(term[len(term)-1], ".)")
}

// inTable reports whether & and \\ divide the innermost environment.
func (l *latex) inTable() bool {
	return len(l.environments) > 0 && tableEnvironments[l.environments[len(l.environments)-1].name] &&
		l.stack[len(l.stack)-1].name == "cell"
}

func (l *latex) nextCell() {
	if !l.inTable() {
		l.prose(l.src, l.at-1, l.at)
		return
	}
	l.closeTo(len(l.stack) - 1)
	l.open(Cell, "cell")
	l.pen = l.environments[len(l.environments)-1].pen
}

func (l *latex) lineBreak(start int) {
	end := l.at
	l.star()
	if skip, after, ok := group(l.s, l.at, '['); ok && isSetting(l.s[skip.Start:skip.End], '[') {
		l.at = after
	}
	if !l.inTable() || l.environments[len(l.environments)-1].groups < l.depth {
		l.spell("\n", l.src, start, end)
		return
	}
	l.closeTo(len(l.stack) - 2)
	l.open(Row, "row")
	l.open(Cell, "cell")
	l.pen = l.environments[len(l.environments)-1].pen
}

// multicolumn reads a cell that spans columns, and adds empty cells to keep the later ones in theirs.
func (l *latex) multicolumn() {
	count, _ := l.argument('{')
	l.drop("m")
	if text, ok := l.argument('{'); ok {
		l.within(text, 0)
	}
	n, _ := strconv.Atoi(l.s[count.Start:count.End])
	for i := 1; i < min(n, maxDepth) && l.inTable(); i++ {
		l.nextCell()
	}
}
