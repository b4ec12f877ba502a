package manuscript

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

// Limits on one call of a macro, with all the calls that it leads to.
const (
	maxExpansions   = 10_000
	maxExpandedSize = 1 << 20
)

// expansionAllowance is how many bytes all the macros of a document may produce.
func expansionAllowance(size int) int { return 8*maxExpandedSize + 8*size }

// macros holds a document's definitions so far.
type macros struct {
	defined   map[string]*macro
	shared    Shared
	allowance int
}

// affect reports whether a formula has anything to remove or expand. Most have not.
func (m *macros) affect(s string) bool {
	for i := 0; i < len(s); i++ {
		if s[i] == '%' {
			return true
		}
		if s[i] == '\\' {
			name, end := commandAt(s, i)
			if m.defined[name] != nil || isDefinition(name) {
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
	*reader
	wholeFile bool // the text is a LaTeX file, not a formula in another format
	out       traced.Builder
	inputs    []input // the text, then the bodies of the macros in progress
	ends      seeker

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

func (r *reader) expand(src traced.Text, wholeFile bool) traced.Text {
	s := src.S
	if !wholeFile && !r.macros.affect(s) {
		return src
	}
	e := expander{reader: r, wholeFile: wholeFile, inputs: []input{{Text: src}}, ends: seeker{}}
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
		name, end := commandAt(s, i)
		if m := e.macros.named(name); m != nil && !m.runaway {
			e.copyTo(i)
			e.invoke(m, end)
			return
		}
		if isDefinition(name) && e.define(name, i, end) {
			return
		}
		if e.wholeFile {
			ends := e.ends
			if len(e.inputs) > 1 {
				ends = seeker{}
			}
			if name == "iffalse" && e.skipFalse(i, ends) {
				return
			}
			if v, ok := verbatimAt(s, i, name, ends); ok {
				end = v.end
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
	appendApart(&e.out, in.Text, in.at, end)
	in.at = end
}

// appendApart appends text, keeping its first letter from lengthening a command's name.
func appendApart(b *traced.Builder, t traced.Text, from, to int) {
	if from < to {
		separate(b, t.S[from])
		b.Copy(t, from, to)
	}
}

func separate(b *traced.Builder, next byte) {
	if isLetter(next) && endsInCommand(b.Bytes()) {
		b.Make(" ", b.End(), b.End())
	}
}

func endsInCommand[T string | []byte](text T) bool {
	const longestName = 64
	i := len(text)
	for i > 0 && len(text)-i < longestName && isLetter(text[i-1]) {
		i--
	}
	return i > 0 && i < len(text) && text[i-1] == '\\'
}

// skipComment drops a comment as TeX does, with its line end and the next line's indentation.
func (e *expander) skipComment() {
	in := e.current()
	end := lineEnd(in.S, in.at)
	e.comment(in.Text, in.at, in.at+1, end)
	if end < len(in.S) && (!endsLine(in.S, end+1) || startsLine(in.S, in.at)) {
		end = skip(in.S, end+1, isBlank)
	}
	in.at = end
}

// skipFalse drops \iffalse ... \fi, the way to comment out many lines.
func (e *expander) skipFalse(start int, ends seeker) bool {
	in := e.current()
	depth := 0
	for i := start; ends.next(in.S, i, `\fi`) < len(in.S) && !e.limits[unclosedFalse]; i = indexFrom(in.S, i, `\`) {
		var name string
		switch name, i = commandAt(in.S, i); {
		case strings.HasPrefix(name, "if") && name != "iff" && byteAt(in.S, i) != '{' || name == "iffalse":
			depth++
		case depth == 1 && (name == "fi" || name == "else"):
			e.copyTo(start)
			in.at = i
			return true
		case name == "fi":
			depth--
		}
	}
	e.limit(origin(in.Text, start, start+len(`\iffalse`)), unclosedFalse)
	return false
}

const unclosedFalse = `this \iffalse is never closed`

func (e *expander) define(command string, start, end int) bool {
	in := e.current()
	name, m, end, ok := parseDefinition(in.S, command, end)
	if !ok {
		return false
	}
	e.copyTo(start)
	in.at = end
	if e.macros.defined == nil {
		e.macros.defined = map[string]*macro{}
	}
	if m == nil || command == "providecommand" && e.macros.defined[name] != nil || e.wholeFile && isStructural(name) {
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
	call := origin(in.Text, in.at, end)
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
		plain := indexFrom(s, 0, "#")
		n := int(byteAt(s, plain+1)) - '1'
		switch {
		case plain > 0:
			separate(&body, s[0])
			body.Make(s[:plain], call.Start, call.End)
			s = s[plain:]
		case 0 <= n && n < len(arguments):
			appendApart(&body, arguments[n], 0, len(arguments[n].S))
			s = s[2:]
		default:
			body.Make("#", call.Start, call.End)
			s = strings.TrimPrefix(s[1:], "#")
		}
	}
	const callCost = 8 // so that empty macros use up the allowance too
	e.steps++
	e.size += body.Len()
	e.macros.allowance -= body.Len() + callCost
	if e.steps > maxExpansions || e.size > maxExpandedSize || e.macros.allowance < 0 {
		e.abandon()
		return
	}
	e.inputs = append(e.inputs, input{Text: body.Take()})
}

// argument reads a call's next argument, and extends the call over it.
func (e *expander) argument(m *macro, index int, call *Range) traced.Text {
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
	inner, end, ok := group(in.S, in.at, opener)
	if !ok && opener == '[' {
		var fallback traced.Builder
		fallback.Make(m.fallback, call.Start, call.End)
		return fallback.Take()
	}
	if !ok {
		inner = token(in.S, in.at)
		end = inner.End
	}
	if end > in.at {
		call.End = max(call.End, origin(in.Text, end-1, end).End)
	}
	in.at = end
	return in.Slice(inner.Start, inner.End)
}

// token returns the one character or command that is an argument without braces.
func token(s string, i int) Range {
	start := skipGap(s, i)
	switch c := byteAt(s, start); {
	case c == '\\':
		_, end := commandAt(s, start)
		return Range{start, end}
	case c == 0 || oneOf(c, "{}$%\n"):
		return Range{i, i}
	}
	return Range{start, skip(s, start+1, func(c byte) bool { return c&0xc0 == 0x80 })}
}

// abandon undoes the outermost call, and leaves it as it was written.
func (e *expander) abandon() {
	e.inputs = e.inputs[:1]
	in := e.current()
	at := origin(in.Text, e.call.from, e.call.to)
	if e.macros.allowance < 0 {
		e.limit(at, "the macros of this file expand to more than %d MB; the rest are not expanded", expansionAllowance(len(e.doc.text))>>20)
	} else {
		e.problem(at, "%s does not finish expanding within %d steps and %d MB", in.S[e.call.from:e.call.to], maxExpansions, maxExpandedSize>>20)
	}
	e.call.runaway = true
	e.out.Truncate(e.call.written)
	in.at = e.call.from
	e.copyTo(e.call.to)
}
