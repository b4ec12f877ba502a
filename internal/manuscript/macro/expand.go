package macro

import (
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// A Reporter is the document whose text is expanded.
type Reporter interface {
	Size() int
	Comment(src traced.Text, start, from, to int) bool
	Problem(at traced.Range, format string, args ...any)
	Limit(at traced.Range, format string, args ...any)
}

// affects reports whether a formula has anything to remove or expand. Most have not.
func (t *Table) affects(s string) bool {
	for i := 0; i < len(s); i++ {
		if s[i] == '%' {
			return true
		}
		if s[i] == '\\' {
			name, end := scan.CommandAt(s, i)
			if m, _ := t.calledAt(s, name, end); m != nil || IsDefinition(name) {
				return true
			}
			i = end - 1
		}
	}
	return false
}

// calledAt returns the macro, if any, for the command whose name ends at s[end], and where its arguments start.
func (t *Table) calledAt(s, name string, end int) (*macro, int) {
	if name == "begin" || name == "end" {
		if inner, after, ok := scan.Group(s, end, '{'); ok {
			name, end = environmentKey(name, s[inner.Start:inner.End]), after
		}
	}
	m := t.named(name)
	if m == nil || t.runaway[m] || m.fits != nil && !m.fits(s, end) {
		return nil, end
	}
	return m, end
}

// An input is text that is being expanded.
type input struct {
	traced.Text
	at int
}

// An expander removes the comments and definitions from one file or formula, and expands its macros.
type expander struct {
	Reporter
	table   *Table
	host    Host // nil for a formula in a format other than LaTeX
	out     *traced.Builder
	scratch traced.Builder // for a body
	inputs  []input        // the text, then the bodies of the macros in progress
	ends    scan.Seeker
	nesting int // of calls to fully

	conditional   conditional
	unclosedFalse bool
	inPackage     bool
	figures       int // the environments for a figure that are open

	// Of an included file.
	fileStart   int  // in out
	followsText bool // so its \documentclass is not the document's
	subdocument bool // it has one

	// Of the outermost call in progress.
	call        outerCall
	steps, size int
}

// ExpandFormula returns a formula of a format other than LaTeX without its comments and definitions, and with
// its macros expanded. As in MathJax, a definition holds for all later formulas.
func (t *Table) ExpandFormula(src traced.Text, r Reporter) traced.Text {
	if !t.affects(src.S) {
		return src
	}
	return t.ExpandText(src, r, nil)
}

// ExpandText does the same for LaTeX text, and reads in place the files that it includes.
// A definition holds to the end of its group or environment.
func (t *Table) ExpandText(src traced.Text, r Reporter, host Host) traced.Text {
	e := &expander{Reporter: r, table: t, host: host, out: &traced.Builder{}}
	e.run(src)
	return e.out.Take()
}

// child returns an expander for other text of the same document.
func (e *expander) child(out *traced.Builder) *expander {
	return &expander{Reporter: e.Reporter, table: e.table, host: e.host, out: out, nesting: e.nesting, inPackage: e.inPackage}
}

// fully expands an argument or a body at once.
func (e *expander) fully(text traced.Text) traced.Text {
	const maxNesting = 8
	if e.nesting >= maxNesting || !e.table.affects(text.S) {
		return text
	}
	inner := e.child(&traced.Builder{})
	inner.nesting++
	inner.run(text)
	return inner.out.Take()
}

func (e *expander) run(src traced.Text) {
	e.inputs, e.ends = []input{{Text: src}}, scan.Seeker{}
	for len(e.inputs) > 1 || e.inputs[0].at < len(src.S) {
		e.step()
	}
}

func (e *expander) current() *input { return &e.inputs[len(e.inputs)-1] }

var special = scan.ByteSet(`%\{}`)

// step copies text up to the next comment, definition, macro or include, and deals with that.
func (e *expander) step() {
	in := e.current()
	s, isLaTeX := in.S, e.host != nil
	for i := in.at; i < len(s); i++ {
		switch c := s[i]; {
		case !special[c]:
		case c == '%' && (isLaTeX || !isPercentSign(s, i)):
			e.copyTo(i)
			e.skipComment()
			return
		case c == '{' && isLaTeX:
			e.table.openGroup()
		case c == '}' && isLaTeX:
			e.table.closeGroup()
		case c == '\\':
			next, moved := e.command(i)
			if moved {
				return
			}
			i = next - 1
		}
	}
	e.copyTo(len(s))
	if len(e.inputs) > 1 {
		e.inputs = e.inputs[:len(e.inputs)-1]
	}
}

// command deals with the command at a place in the current input. It returns where
// to scan on from, and whether the input has moved instead.
func (e *expander) command(start int) (next int, moved bool) {
	s := e.current().S
	name, end := scan.CommandAt(s, start)
	if e.inPackage {
		name, end = internalCommandAt(s, start)
	}
	if m, arguments := e.table.calledAt(s, name, end); m != nil && !e.table.spent {
		e.copyTo(start)
		e.invoke(m, arguments)
		return 0, true
	}
	if IsDefinition(name) && e.define(name, start, end) {
		return 0, true
	}
	if e.host == nil {
		return end, false
	}
	return e.latexCommand(name, start, end)
}

func (e *expander) copyTo(end int) {
	in := e.current()
	AppendApart(e.out, in.Text, in.at, end)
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
