// Package latex reads LaTeX.
package latex

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/reader"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/manuscript/traced"
	"github.com/reckon/reckon/internal/manuscript/tree"
)

// A parser reads a LaTeX file whose comments are gone and whose macros are expanded.
type parser struct {
	*reader.State
	src  traced.Text
	s    string // src.S, cut at the end of the argument being read
	at   int
	ends scan.Seeker

	floor        int // the depth of the tree outside the LaTeX
	depth        int // of groups
	environments []environment
	footnotes    []footnote // of the open paragraph, to follow it
	frontMatter  bool
	unlabelled   map[*manuscript.Numbered]*manuscript.Block // units whose number is printed only if they get a label
}

type footnote struct {
	text manuscript.Range
	*manuscript.Numbered
}

func newParser(r *reader.State, text traced.Text) *parser {
	src := r.Macros.ExpandText(text, r, newLoader(r))
	return &parser{State: r, src: src, s: src.S, ends: scan.Seeker{}, floor: len(r.Stack), unlabelled: map[*manuscript.Numbered]*manuscript.Block{}}
}

// Read reads a LaTeX file.
func Read(r *reader.State, file *source.File) error {
	l := newParser(r, file.Lines())
	l.graphicsPath()
	l.declareCounters()
	if begin := strings.Index(l.s, `\begin{document}`); begin >= 0 && hasClass(l.s[:begin]) {
		if title := min(scan.IndexFrom(l.s, 0, `\title{`), scan.IndexFrom(l.s, 0, `\title[`)); title < begin {
			l.at = title + len(`\title`)
			l.title()
		}
		l.at = begin
	}
	l.text()
	l.endEnvironments(0)
	l.endParagraph()
	return nil
}

// hasClass reports whether s is a preamble, and does not just quote one.
func hasClass(s string) bool {
	class := strings.Index(s, `\documentclass`)
	return class >= 0 && !strings.Contains(s[:class], `\begin{`) && !strings.Contains(s[:class], `\verb`)
}

// ReadRaw reads a stretch of LaTeX in Markdown. A later one may close its environments.
func ReadRaw(r *reader.State, text traced.Text, isList bool) {
	l := newParser(r, text)
	if isList {
		l.Open(manuscript.List, "list")
	}
	l.text()
	l.CloseTo(l.floor)
	l.endParagraph()
	l.Pen = tree.Pen{}
}

// text reads to the end of l.s.
func (l *parser) text() {
	var pens []tree.Pen // of the open groups
	for l.at < len(l.s) {
		from := l.at
		l.at = scan.Skip(l.s, from, func(c byte) bool { return !latexSpecial[c] })
		l.Prose(l.src, from, l.at)
		if l.at == len(l.s) || l.ligature() {
			continue
		}
		c := l.s[l.at]
		l.at++
		switch {
		case c == '\\':
			l.command()
		case c == '$' && scan.ByteAt(l.s, l.at) == '$':
			l.at++
			l.math(manuscript.Display, l.at-2, "$$")
		case c == '$':
			l.math(manuscript.Math, l.at-1, "$")
		case c == '{':
			pens = append(pens, l.Pen)
		case c == '}':
			if len(pens) > 0 {
				l.Pen, pens = pens[len(pens)-1], pens[:len(pens)-1]
			}
			if scan.ByteAt(l.s, l.at) == '{' {
				l.Space() // the arguments of an unknown command
			}
		case c == '&':
			l.nextCell()
		case c == '\n' && scan.EndsLine(l.s, l.at) && !l.InHeading():
			l.endParagraph()
		default:
			l.Prose(l.src, l.at-1, l.at)
		}
	}
}

var latexSpecial = scan.ByteSet("\\${}&\n~-`'")

func (l *parser) ligature() bool {
	for _, pair := range ligatures {
		if strings.HasPrefix(l.s[l.at:], pair[0]) {
			l.at += len(pair[0])
			l.Spell(pair[1], l.src, l.at-len(pair[0]), l.at)
			return true
		}
	}
	return false
}

// within reads an argument as text, in an added style.
func (l *parser) within(argument manuscript.Range, style manuscript.Style) {
	if l.depth >= scan.MaxDepth {
		l.TooDeep(l.src.Origin(argument.Start, argument.Start+1))
		l.Prose(l.src, argument.Start, argument.End)
		return
	}
	s, at, outer := l.s, l.at, l.Pen
	l.s, l.at = l.src.S[:argument.End], argument.Start
	l.Style |= style
	l.depth++
	l.text()
	l.depth--
	l.s, l.at, l.Pen = s, at, outer
}

// argument reads the next {argument} or [argument], if there is one.
func (l *parser) argument(opener byte) (inner manuscript.Range, ok bool) {
	inner, l.at, ok = scan.Group(l.s, l.at, opener)
	return inner, ok
}

func (l *parser) star() bool {
	starred := scan.ByteAt(l.s, l.at) == '*'
	if starred {
		l.at++
	}
	return starred
}

// drop passes over arguments that print nothing. See layoutArguments.
func (l *parser) drop(signature string) {
	for _, kind := range signature {
		switch kind {
		case 'o':
			l.argument('[')
		case 'm':
			if _, ok := l.argument('{'); !ok && scan.ByteAt(l.s, scan.SkipGap(l.s, l.at)) == '\\' {
				l.at = scan.Token(l.s, l.at).End
			}
		case 'p':
			if end := strings.IndexByte(scan.Window(l.s, l.at, 40), ')'); end > 0 && l.s[l.at] == '(' {
				l.at += end + 1
			}
		case 'd':
			l.at += len(length().FindString(scan.Window(l.s, l.at, 80)))
		}
	}
}

// endParagraph ends a paragraph and prints its footnotes after it.
func (l *parser) endParagraph() {
	l.EndLeaf()
	if l.InCell() || l.depth >= scan.MaxDepth {
		return
	}
	notes := l.footnotes
	l.footnotes = nil
	for _, note := range notes {
		depth, outer := len(l.Stack), l.Pen
		l.Pen = tree.Pen{}
		l.Doc.Print.Blocks[l.Open(manuscript.Quote, "")] = note.Numbered
		current := l.Counters.Current
		l.Counters.Current = note.Numbered
		l.within(note.text, 0)
		l.Counters.Current = current
		l.depth++
		l.endParagraph()
		l.depth--
		l.CloseTo(depth)
		l.Pen = outer
	}
}

// command reads the command whose backslash was just passed.
func (l *parser) command() {
	start := l.at - 1
	var name string
	name, l.at = scan.CommandAt(l.s, start)
	if v, ok := scan.VerbatimAt(l.src.S, start, name, l.ends); ok && v.End <= len(l.s) {
		l.verbatimText(v, start)
		return
	}
	if l.structure(name, start) || l.character(name, start) {
		return
	}
	if scan.IsLetter(scan.ByteAt(name, 0)) {
		l.star()
	}
	l.adjustCounters(name)
	switch signature, isLayout := layoutArguments[name]; {
	case ReferenceCommands[name]:
		l.drop("oo")
		if key, ok := l.argument('{'); ok {
			before := l.Spot()
			l.AddSpan(manuscript.Label, l.src.Slice(key.Start, key.End), l.src.Origin(start, l.at))
			l.Reprint(before, l.Spot(), manuscript.Reprint{Kind: manuscript.AsReference, Text: name})
		}
	case argumentStyles[name] != 0:
		if text, ok := l.argument('{'); ok {
			l.within(text, argumentStyles[name])
		}
		if strings.HasSuffix(name, "paragraph") {
			l.Space()
		}
	case switchStyles[name] != 0:
		l.Style |= switchStyles[name]
		l.at = scan.Skip(l.s, l.at, scan.IsBlank)
	case transparentCommands[name]:
	case name == "multicolumn":
		l.multicolumn()
	case isLayout:
		l.drop(signature)
		if !strings.Contains(name, "color") && name != "index" {
			l.Space()
		}
	default:
		l.unknown(start)
	}
}

// unknown reads a command whose meaning is not known: its arguments are taken
// for text, but for lengths and settings. One with none prints something unknown,
// which a label stands for, so that the text on either side is not read as one sum.
func (l *parser) unknown(start int) {
	name, next := l.s[start+1:l.at], scan.ByteAt(l.s, l.at)
	if silentCommands[name] || next != '[' && next != '{' && l.AtStart() {
		l.Space()
		return
	}
	if next != '[' && next != '{' || strings.HasPrefix(l.s[l.at:], "{}") {
		l.AddSpan(manuscript.Label, l.src.Slice(start, l.at), l.src.Origin(start, l.at))
		return
	}
	if !l.arguments(name) {
		l.Space()
	}
}

// arguments reads the arguments that directly follow a command or an environment's name as text, but for
// lengths and settings. It reports whether the last was read to its end.
func (l *parser) arguments(owner string) bool {
	for n := 0; scan.OneOf(scan.ByteAt(l.s, l.at), "[{"); n++ {
		opener := l.s[l.at]
		inner, end, ok := scan.Group(l.s, l.at, opener)
		if !ok {
			return false
		}
		l.at = end
		if isLength(l.s[inner.Start:inner.End]) {
			continue
		}
		printed := []manuscript.Range{inner}
		if opener == '[' {
			printed = printedOptions(l.s, inner, owner)
		}
		for i, text := range printed {
			gap := l.Spot()
			if run := l.Run.Bytes(); n+i > 0 || len(run) > 0 && scan.IsDigit(run[len(run)-1]) {
				l.Space()
			}
			start := l.Spot()
			l.within(text, 0)
			l.reprintQuantity(owner, n, l.s[text.Start:text.End], gap, start)
		}
	}
	return !scan.IsDigit(scan.ByteAt(l.s, l.at))
}

// IsDocument reports whether a file's text is a whole document, and not a part of another.
func IsDocument(text string) bool {
	for _, command := range []string{`\documentclass`, `\begin{document}`} {
		for at := scan.IndexFrom(text, 0, command); at < len(text); at = scan.IndexFrom(text, at+1, command) {
			before := text[max(0, at-scan.MaxMark):at]
			line := before[strings.LastIndexAny(before, "\r\n")+1:]
			if !strings.Contains(line, "%") && !strings.Contains(line, `\verb`) {
				return !strings.Contains(scan.Window(text, at, scan.MaxMark), "{subfiles}")
			}
		}
	}
	return false
}
