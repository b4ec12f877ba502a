package latex

import (
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/formula"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
	"github.com/reckon/reckon/internal/manuscript/tree"
)

// An environment is an open \begin{name}.
type environment struct {
	name   string
	opener manuscript.Range
	depth  int // of the tree outside it
	groups int // the arguments that it stands in
	pen    tree.Pen

	outer, numbered *manuscript.Numbered // what was current outside it; what it is itself, if it has lettered parts
	parts           int                  // those so far
}

// structure reads a command that shapes the document, and reports whether it was one.
func (l *parser) structure(name string, start int) bool {
	switch name {
	case "(":
		l.math(manuscript.Math, start, `\)`)
	case "[":
		l.math(manuscript.Display, start, `\]`)
	case "ensuremath":
		if body, ok := l.argument('{'); ok {
			l.AddFormula(manuscript.Math, l.formulaText(body.Start, body.End), l.src.Origin(start, l.at))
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
		l.caption()
	case "footnote", "footnotetext", "thanks":
		l.drop("o")
		if note, ok := l.argument('{'); ok {
			l.footnotes = append(l.footnotes, footnote{note, l.MarkFootnote()})
		}
		if scan.IsDigit(scan.ByteAt(l.s, l.at)) {
			l.Space()
		}
	case "includegraphics":
		l.star()
		l.drop("oo")
		if file, ok := l.argument('{'); ok {
			l.AddSpan(manuscript.Image, traced.Text{}, l.src.Origin(start, l.at)).Target = l.s[file.Start:file.End]
		}
	default:
		if headingLevels[name] == 0 {
			return false
		}
		l.section(name, start)
	}
	return true
}

func (l *parser) section(name string, start int) {
	starred := l.star()
	l.drop("o")
	title, ok := l.argument('{')
	if !ok {
		return
	}
	l.CloseTo(l.floor) // a list or table that was left open
	l.endParagraph()
	h := l.StartHeading(headingLevels[name], l.src.Origin(start, start).Start)
	h.Unnumbered, h.IsPart = starred || l.frontMatter, name == "part"
	if !h.Unnumbered && l.InHeading() {
		l.Counters.Heading(name, l.Leaf)
	}
	l.within(title, 0)
	l.EndLeaf()
}

// label names the heading that it stands in or directly after.
func (l *parser) label(key string) {
	l.nameCurrent(key)
	if siblings := l.Top().Children; len(siblings) > 0 {
		if h := siblings[len(siblings)-1].Markup; h != nil {
			h.Anchors = append(h.Anchors, key)
		}
	}
}

// title reads \title's argument, which is not part of the text.
func (l *parser) title() {
	l.drop("o")
	if text, ok := l.argument('{'); ok {
		outer := l.Builder
		l.Builder = tree.New()
		b := l.StartLeaf(manuscript.Paragraph)
		l.within(text, 0)
		l.EndLeaf()
		l.Doc.Title, l.Builder = b.Text(), outer
	}
}

func (l *parser) begin(start int) {
	argument, ok := l.argument('{')
	if !ok {
		return
	}
	name := l.s[argument.Start:argument.End]
	if formula.IsMathEnvironment(name) {
		kind := manuscript.Display
		if name == "math" {
			kind = manuscript.Math
		}
		l.math(kind, start, `\end{`+name+`}`)
		return
	}
	l.endParagraph()
	opener := l.src.Origin(start, l.at)
	signature, known := environmentArguments[name]
	l.drop(signature)
	if len(l.environments) >= scan.MaxDepth {
		l.TooDeep(opener)
		return
	}
	l.environments = append(l.environments, environment{name: name, opener: opener, depth: len(l.Stack), groups: l.depth, pen: l.Pen, outer: l.Counters.Current})
	switch {
	case name == "subequations":
		l.environments[len(l.environments)-1].numbered = l.Counters.Step("equation")
	case tableEnvironments[name]:
		l.Open(manuscript.Table, "table")
		l.Open(manuscript.Row, "row")
		l.Open(manuscript.Cell, "cell")
	case listEnvironments[name]:
		if list := l.Open(manuscript.List, "list"); strings.Contains(name, "enum") || name == "parts" {
			list.First = 1
		}
	case plainQuotations[name]:
		l.Open(manuscript.Quote, "")
	case !known && !layoutEnvironments[name]:
		unit := l.Open(manuscript.Quote, "")
		unit.Name = strings.ToLower(strings.TrimSuffix(name, "*"))
		l.numberUnit(name, unit)
	}
	if !known {
		l.arguments(name)
		l.EndLeaf()
	}
}

// end closes an environment, and reports any left open inside it.
func (l *parser) end() {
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
func (l *parser) endEnvironments(n int) {
	for len(l.environments) > n {
		e := l.environments[len(l.environments)-1]
		l.Unclosed(`\begin{`+e.name+`}`, e.opener)
		l.endEnvironment()
	}
}

func (l *parser) endEnvironment() {
	e := l.environments[len(l.environments)-1]
	l.environments = l.environments[:len(l.environments)-1]
	l.CloseTo(e.depth)
	l.Pen, l.Counters.Current = e.pen, e.outer
	l.endParagraph()
}

func (l *parser) item() {
	l.endParagraph()
	if depth := l.Find("list"); depth > 0 {
		l.CloseTo(depth + 1)
		l.Open(manuscript.Item, "")
		l.numberItem(l.Stack[depth].Block)
	}
	if term, ok := l.argument('['); ok {
		if text := l.s[term.Start:term.End]; isItemNumber(text) {
			l.AddSpan(manuscript.Label, l.src.Slice(term.Start, term.End), l.src.Origin(term.Start, term.End))
		} else {
			l.within(term, manuscript.Strong)
		}
		l.Space()
	}
}

// isItemNumber reports whether a term reads like "2." or "(2)".
func isItemNumber(term string) bool {
	digits := strings.Trim(term, "().")
	_, err := strconv.Atoi(digits)
	return err == nil && scan.OneOf(term[len(term)-1], ".)")
}

// inTable reports whether & and \\ divide the innermost environment.
func (l *parser) inTable() bool {
	return len(l.environments) > 0 && tableEnvironments[l.environments[len(l.environments)-1].name] &&
		l.Stack[len(l.Stack)-1].Name == "cell"
}

func (l *parser) nextCell() {
	if !l.inTable() {
		l.Prose(l.src, l.at-1, l.at)
		return
	}
	l.CloseTo(len(l.Stack) - 1)
	l.Open(manuscript.Cell, "cell")
	l.Pen = l.environments[len(l.environments)-1].pen
}

func (l *parser) lineBreak(start int) {
	end := l.at
	l.star()
	if skip, after, ok := scan.Group(l.s, l.at, '['); ok && isLength(strings.ReplaceAll(l.s[skip.Start:skip.End], " ", "")) {
		l.at = after
	}
	if !l.inTable() || l.environments[len(l.environments)-1].groups < l.depth {
		l.Spell("\n", l.src, start, end)
		return
	}
	l.CloseTo(len(l.Stack) - 2)
	l.Open(manuscript.Row, "row")
	l.Open(manuscript.Cell, "cell")
	l.Pen = l.environments[len(l.environments)-1].pen
}

// multicolumn reads a cell that spans columns, and adds empty cells to keep the later ones in theirs.
func (l *parser) multicolumn() {
	count, _ := l.argument('{')
	l.drop("m")
	if text, ok := l.argument('{'); ok {
		l.within(text, 0)
	}
	n, _ := strconv.Atoi(l.s[count.Start:count.End])
	if n > 1 && l.inTable() {
		l.Doc.Print.Columns[l.Top()] = n
	}
	for i := 1; i < min(n, scan.MaxDepth) && l.inTable(); i++ {
		l.nextCell()
	}
}
