package manuscript

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

// latex reads a LaTeX file whose comments are gone and whose macros are expanded.
type latex struct {
	*reader
	src  traced.Text
	s    string // src.S, cut at the end of the argument being read
	at   int
	ends seeker

	floor        int // the depth of the tree outside the LaTeX
	depth        int // of groups
	environments []environment
	footnotes    []Range // of the open paragraph, to follow it
	frontMatter  bool
}

func newLaTeX(r *reader, text traced.Text) *latex {
	src := r.expand(text, true)
	return &latex{reader: r, src: src, s: src.S, ends: seeker{}, floor: len(r.stack)}
}

func (r *reader) readLaTeX(file traced.Text) {
	l := newLaTeX(r, file)
	if begin := strings.Index(l.s, `\begin{document}`); begin >= 0 && hasClass(l.s[:begin]) {
		if title := min(indexFrom(l.s, 0, `\title{`), indexFrom(l.s, 0, `\title[`)); title < begin {
			l.at = title + len(`\title`)
			l.title()
		}
		l.at = begin
	}
	l.text()
	l.endEnvironments(0)
	l.endParagraph()
}

// hasClass reports whether s is a preamble, and does not just quote one.
func hasClass(s string) bool {
	class := strings.Index(s, `\documentclass`)
	return class >= 0 && !strings.Contains(s[:class], `\begin{`) && !strings.Contains(s[:class], `\verb`)
}

// readRawLaTeX reads a stretch of LaTeX in Markdown. A later one may close its environments.
func (r *reader) readRawLaTeX(text traced.Text, isList bool) {
	l := newLaTeX(r, text)
	if isList {
		l.open(List, "list")
	}
	l.text()
	l.closeTo(l.floor)
	l.endParagraph()
	l.pen = pen{}
}

// text reads to the end of l.s.
func (l *latex) text() {
	var pens []pen // of the open groups
	for l.at < len(l.s) {
		from := l.at
		l.at = skip(l.s, from, func(c byte) bool { return !latexSpecial[c] })
		l.prose(l.src, from, l.at)
		if l.at == len(l.s) || l.ligature() {
			continue
		}
		c := l.s[l.at]
		l.at++
		switch {
		case c == '\\':
			l.command()
		case c == '$' && byteAt(l.s, l.at) == '$':
			l.at++
			l.math(Display, l.at-2, "$$")
		case c == '$':
			l.math(Math, l.at-1, "$")
		case c == '{':
			pens = append(pens, l.pen)
		case c == '}':
			if len(pens) > 0 {
				l.pen, pens = pens[len(pens)-1], pens[:len(pens)-1]
			}
			if byteAt(l.s, l.at) == '{' {
				l.space() // the arguments of an unknown command
			}
		case c == '&':
			l.nextCell()
		case c == '\n' && endsLine(l.s, l.at) && !l.inHeading():
			l.endParagraph()
		default:
			l.prose(l.src, l.at-1, l.at)
		}
	}
}

var latexSpecial = byteSet("\\${}&\n~-`'")

func (l *latex) ligature() bool {
	for _, pair := range ligatures {
		if strings.HasPrefix(l.s[l.at:], pair[0]) {
			l.at += len(pair[0])
			l.spell(pair[1], l.src, l.at-len(pair[0]), l.at)
			return true
		}
	}
	return false
}

// within reads an argument as text, in an added style.
func (l *latex) within(argument Range, style Style) {
	if l.depth >= maxDepth {
		l.tooDeep(origin(l.src, argument.Start, argument.Start+1))
		l.prose(l.src, argument.Start, argument.End)
		return
	}
	s, at, outer := l.s, l.at, l.pen
	l.s, l.at = l.src.S[:argument.End], argument.Start
	l.style |= style
	l.depth++
	l.text()
	l.depth--
	l.s, l.at, l.pen = s, at, outer
}

// argument reads the next {argument} or [argument], if there is one.
func (l *latex) argument(opener byte) (inner Range, ok bool) {
	inner, l.at, ok = group(l.s, l.at, opener)
	return inner, ok
}

func (l *latex) star() bool {
	starred := byteAt(l.s, l.at) == '*'
	if starred {
		l.at++
	}
	return starred
}

// drop passes over arguments that print nothing. See layoutArguments.
func (l *latex) drop(signature string) {
	for _, kind := range signature {
		switch kind {
		case 'o':
			l.argument('[')
		case 'm':
			if _, ok := l.argument('{'); !ok && byteAt(l.s, skipGap(l.s, l.at)) == '\\' {
				l.at = token(l.s, l.at).End
			}
		case 'p':
			if end := strings.IndexByte(window(l.s, l.at, 40), ')'); end > 0 && l.s[l.at] == '(' {
				l.at += end + 1
			}
		case 'd':
			l.at += len(length.FindString(window(l.s, l.at, 80)))
		}
	}
}

// endParagraph ends a paragraph and prints its footnotes after it.
func (l *latex) endParagraph() {
	l.endLeaf()
	if l.inCell() || l.depth >= maxDepth {
		return
	}
	notes := l.footnotes
	l.footnotes = nil
	for _, note := range notes {
		depth, outer := len(l.stack), l.pen
		l.pen = pen{}
		l.open(Quote, "")
		l.within(note, 0)
		l.depth++
		l.endParagraph()
		l.depth--
		l.closeTo(depth)
		l.pen = outer
	}
}

// command reads the command whose backslash was just passed.
func (l *latex) command() {
	start := l.at - 1
	var name string
	name, l.at = commandAt(l.s, start)
	if v, ok := verbatimAt(l.src.S, start, name, l.ends); ok && v.end <= len(l.s) {
		l.verbatimText(v, start)
		return
	}
	if l.structure(name, start) || l.character(name, start) {
		return
	}
	if isLetter(byteAt(name, 0)) {
		l.star()
	}
	switch signature, isLayout := layoutArguments[name]; {
	case referenceCommands[name]:
		l.drop("oo")
		if key, ok := l.argument('{'); ok {
			l.addSpan(Label, l.src.Slice(key.Start, key.End), origin(l.src, start, l.at))
		}
	case argumentStyles[name] != 0:
		if text, ok := l.argument('{'); ok {
			l.within(text, argumentStyles[name])
		}
		if strings.HasSuffix(name, "paragraph") {
			l.space()
		}
	case switchStyles[name] != 0:
		l.style |= switchStyles[name]
		l.at = skip(l.s, l.at, isBlank)
	case transparentCommands[name]:
	case name == "multicolumn":
		l.multicolumn()
	case isLayout:
		l.drop(signature)
		if !strings.Contains(name, "color") && name != "index" {
			l.space()
		}
	default:
		l.unknown(start)
	}
}

// unknown reads a command whose meaning is not known: its arguments are taken
// for text, but for lengths and settings. One with none prints something unknown,
// which a label stands for, so that the text on either side is not read as one sum.
func (l *latex) unknown(start int) {
	name, next := l.s[start+1:l.at], byteAt(l.s, l.at)
	if silentCommands[name] || next != '[' && next != '{' && l.atStart() {
		l.space()
		return
	}
	if next != '[' && next != '{' || strings.HasPrefix(l.s[l.at:], "{}") {
		l.addSpan(Label, l.src.Slice(start, l.at), origin(l.src, start, l.at))
		return
	}
	if !l.arguments(0) {
		l.space()
	}
}

// arguments reads the arguments that directly follow as text. It reports whether the last was read to its end.
func (l *latex) arguments(style Style) bool {
	for n := 0; oneOf(byteAt(l.s, l.at), "[{"); n++ {
		opener := l.s[l.at]
		inner, end, ok := group(l.s, l.at, opener)
		if !ok {
			return false
		}
		l.at = end
		if isSetting(l.s[inner.Start:inner.End], opener) {
			continue
		}
		if run := l.run.Bytes(); n > 0 || len(run) > 0 && isDigit(run[len(run)-1]) {
			l.space()
		}
		l.within(inner, style)
	}
	return !isDigit(byteAt(l.s, l.at))
}
