package macro

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// Limits on one call of a macro, with all the calls that it leads to.
const (
	maxExpansions   = 10_000
	maxExpandedSize = 1 << 20
)

// allowance is how many bytes all the macros of a document of some size may produce.
func allowance(size int) int { return 8*maxExpandedSize + 8*size }

// A Reporter is the document whose text is expanded.
type Reporter interface {
	Size() int
	Comment(src traced.Text, start, from, to int) bool
	Problem(at traced.Range, format string, args ...any)
	Limit(at traced.Range, format string, args ...any)
}

// Table holds a document's definitions so far.
type Table struct {
	defined       map[string]*macro
	Shared        Shared
	produced      int // bytes, by all calls so far
	unclosedFalse bool
}

// affect reports whether a formula has anything to remove or expand. Most have not.
func (m *Table) affect(s string) bool {
	for i := 0; i < len(s); i++ {
		if s[i] == '%' {
			return true
		}
		if s[i] == '\\' {
			name, end := scan.CommandAt(s, i)
			if m.defined[name] != nil || IsDefinition(name) {
				return true
			}
			i = end - 1
		}
	}
	return false
}

// An input is text that is being expanded.
type input struct {
	traced.Text
	at int
}

// An expander removes comments and definitions from LaTeX, and expands its macros.
type expander struct {
	Reporter
	macros    *Table
	keeps     func(name string) bool
	wholeFile bool // the text is a LaTeX file, not a formula in another format
	out       traced.Builder
	inputs    []input // the text, then the bodies of the macros in progress
	ends      scan.Seeker

	// Of the outermost call in progress.
	call        outerCall
	steps, size int
}

// An outerCall is what is needed to undo a runaway macro.
type outerCall struct {
	*macro
	from, to int // its name in the text
	written  int
}

// ExpandFormula returns a formula of a format other than LaTeX without its comments and definitions, and with its macros expanded.
func (m *Table) ExpandFormula(src traced.Text, r Reporter) traced.Text {
	if !m.affect(src.S) {
		return src
	}
	return (&expander{Reporter: r, macros: m}).expand(src)
}

// ExpandText does the same for LaTeX text. The commands for which keeps is true cannot be redefined.
func (m *Table) ExpandText(src traced.Text, r Reporter, keeps func(name string) bool) traced.Text {
	return (&expander{Reporter: r, macros: m, wholeFile: true, keeps: keeps}).expand(src)
}

func (e *expander) expand(src traced.Text) traced.Text {
	s := src.S
	e.inputs, e.ends = []input{{Text: src}}, scan.Seeker{}
	for len(e.inputs) > 1 || e.inputs[0].at < len(s) {
		e.step()
	}
	return e.out.Take()
}

func (e *expander) current() *input { return &e.inputs[len(e.inputs)-1] }

// step copies text up to the next comment, definition or macro, and deals with that.
func (e *expander) step() {
	in := e.current()
	s := in.S
	for i := in.at; i < len(s); i++ {
		if s[i] == '%' && (e.wholeFile || !isPercentSign(s, i)) {
			e.copyTo(i)
			e.skipComment()
			return
		}
		if s[i] != '\\' {
			continue
		}
		name, end := scan.CommandAt(s, i)
		if m := e.macros.named(name); m != nil && !m.runaway {
			e.copyTo(i)
			e.invoke(m, end)
			return
		}
		if IsDefinition(name) && e.define(name, i, end) {
			return
		}
		if e.wholeFile {
			ends := e.ends
			if len(e.inputs) > 1 {
				ends = scan.Seeker{}
			}
			if name == "iffalse" && e.skipFalse(i, ends) {
				return
			}
			if v, ok := scan.VerbatimAt(s, i, name, ends); ok {
				end = v.End
			}
		}
		i = end - 1
	}
	e.copyTo(len(s))
	if len(e.inputs) > 1 {
		e.inputs = e.inputs[:len(e.inputs)-1]
	}
}

func (e *expander) copyTo(end int) {
	in := e.current()
	AppendApart(&e.out, in.Text, in.at, end)
	in.at = end
}

// AppendApart appends text, keeping its first letter from lengthening a command's name.
func AppendApart(b *traced.Builder, t traced.Text, from, to int) {
	if from < to {
		separate(b, t.S[from])
		b.Copy(t, from, to)
	}
}

func separate(b *traced.Builder, next byte) {
	if scan.IsLetter(next) && endsInCommand(b.Bytes()) {
		b.Make(" ", b.End(), b.End())
	}
}

func endsInCommand[T string | []byte](text T) bool {
	const longestName = 64
	i := len(text)
	for i > 0 && len(text)-i < longestName && scan.IsLetter(text[i-1]) {
		i--
	}
	return i > 0 && i < len(text) && text[i-1] == '\\'
}

// skipComment drops a comment as TeX does, with its line end and the next line's indentation.
func (e *expander) skipComment() {
	in := e.current()
	end := scan.LineEnd(in.S, in.at)
	e.Comment(in.Text, in.at, in.at+1, end)
	if end < len(in.S) && (!scan.EndsLine(in.S, end+1) || scan.StartsLine(in.S, in.at)) {
		end = scan.Skip(in.S, end+1, scan.IsBlank)
	}
	in.at = end
}

// skipFalse drops \iffalse ... \fi, the way to comment out many lines.
func (e *expander) skipFalse(start int, ends scan.Seeker) bool {
	in := e.current()
	depth := 0
	for i := start; ends.Next(in.S, i, `\fi`) < len(in.S) && !e.macros.unclosedFalse; i = scan.IndexFrom(in.S, i, `\`) {
		var name string
		switch name, i = scan.CommandAt(in.S, i); {
		case strings.HasPrefix(name, "if") && name != "iff" && scan.ByteAt(in.S, i) != '{' || name == "iffalse":
			depth++
		case depth == 1 && (name == "fi" || name == "else"):
			e.copyTo(start)
			in.at = i
			return true
		case name == "fi":
			depth--
		}
	}
	e.Limit(in.Text.Origin(start, start+len(`\iffalse`)), `this \iffalse is never closed`)
	e.macros.unclosedFalse = true
	return false
}

func (e *expander) define(command string, start, end int) bool {
	in := e.current()
	name, m, end, ok := ParseDefinition(in.S, command, end)
	if !ok {
		return false
	}
	e.copyTo(start)
	in.at = end
	if e.macros.defined == nil {
		e.macros.defined = map[string]*macro{}
	}
	if m == nil || command == "providecommand" && e.macros.defined[name] != nil || e.wholeFile && e.keeps(name) {
		return true
	}
	m.body = withoutComments(m.body, e.wholeFile)
	e.macros.defined[name] = m
	return true
}

// invoke replaces the call whose name ends at end with the macro's body.
func (e *expander) invoke(m *macro, end int) {
	in := e.current()
	if len(e.inputs) == 1 {
		e.call, e.steps, e.size = outerCall{m, in.at, end, e.out.Len()}, 0, 0
	}
	call := in.Text.Origin(in.at, end)
	in.at = end
	if m.arguments == 0 && strings.HasPrefix(in.S[end:], "{}") && !endsInCommand(m.body) {
		in.at += len("{}")
	}
	arguments := make([]traced.Text, m.arguments)
	for i := range arguments {
		arguments[i] = e.argument(m, i, &call)
	}

	var body traced.Builder
	for s := m.body; s != "" && e.size+body.Len() <= maxExpandedSize; {
		plain := scan.IndexFrom(s, 0, "#")
		n := int(scan.ByteAt(s, plain+1)) - '1'
		switch {
		case plain > 0:
			separate(&body, s[0])
			body.Make(s[:plain], call.Start, call.End)
			s = s[plain:]
		case 0 <= n && n < len(arguments):
			AppendApart(&body, arguments[n], 0, len(arguments[n].S))
			s = s[2:]
		default:
			body.Make("#", call.Start, call.End)
			s = strings.TrimPrefix(s[1:], "#")
		}
	}
	const callCost = 8 // so that empty macros use up the allowance too
	e.steps++
	e.size += body.Len()
	e.macros.produced += body.Len() + callCost
	if e.steps > maxExpansions || e.size > maxExpandedSize || e.macros.produced > allowance(e.Size()) {
		e.abandon()
		return
	}
	e.inputs = append(e.inputs, input{Text: body.Take()})
}

// argument reads a call's next argument, and extends the call over it.
func (e *expander) argument(m *macro, index int, call *traced.Range) traced.Text {
	// A macro that ends another's body takes its arguments from the text that follows.
	for len(e.inputs) > 2 && e.current().at == len(e.current().S) {
		e.inputs = e.inputs[:len(e.inputs)-1]
	}
	in := e.current()
	if in.at == len(in.S) {
		in = &e.inputs[0]
	}
	opener := byte('{')
	if index == 0 && m.optional {
		opener = '['
	}
	inner, end, ok := scan.Group(in.S, in.at, opener)
	if !ok && opener == '[' {
		var fallback traced.Builder
		fallback.Make(m.fallback, call.Start, call.End)
		return fallback.Take()
	}
	if !ok {
		inner = scan.Token(in.S, in.at)
		end = inner.End
	}
	if end > in.at {
		call.End = max(call.End, in.Text.Origin(end-1, end).End)
	}
	in.at = end
	return in.Slice(inner.Start, inner.End)
}

// abandon undoes the outermost call, and leaves it as it was written.
func (e *expander) abandon() {
	e.inputs = e.inputs[:1]
	in := e.current()
	at := in.Text.Origin(e.call.from, e.call.to)
	if e.macros.produced > allowance(e.Size()) {
		e.Limit(at, "the macros of this file expand to more than %d MB; the rest are not expanded", allowance(e.Size())>>20)
	} else {
		e.Problem(at, "%s does not finish expanding within %d steps and %d MB", in.S[e.call.from:e.call.to], maxExpansions, maxExpandedSize>>20)
	}
	e.call.runaway = true
	e.out.Truncate(e.call.written)
	in.at = e.call.from
	e.copyTo(e.call.to)
}
