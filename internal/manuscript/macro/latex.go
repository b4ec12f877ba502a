package macro

import (
	"bytes"
	"strings"

	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// A Host is the reader of LaTeX text, as opposed to the formulas of another format.
type Host interface {
	// Keeps reports whether a command keeps its meaning though the document redefines its look.
	Keeps(name string) bool
	// Load returns the text of a file that is to be read in place.
	Load(Inclusion) (text traced.Text, ok bool)
	// MayLack is told of a file that a run of TeX writes, or that the document can do without.
	MayLack(name string)
}

// An Inclusion is a command that names another file.
type Inclusion struct {
	At           traced.Range
	Command      string
	Folder, Name string // the folder is that of \import
	InPackage    bool
	InFigure     bool
}

// DefinesOnly reports whether the file is a package or class, which prints nothing.
func (in Inclusion) DefinesOnly() bool { return isPackageCommand(in.Command) }

func isPackageCommand(name string) bool {
	switch name {
	case "usepackage", "RequirePackage", "RequirePackageWithOptions", "documentclass", "LoadClass", "LoadClassWithOptions":
		return true
	}
	return false
}

func takesFolder(name string) bool {
	switch strings.TrimPrefix(name, "sub") {
	case "import", "inputfrom", "includefrom":
		return true
	}
	return false
}

func isInclusion(name string) bool {
	switch name {
	case "input", "include", "subfile", "subfileinclude", "InputIfFileExists", "includestandalone":
		return true
	}
	return takesFolder(name)
}

// latexCommand deals with a command of LaTeX text that is no macro. It returns where to
// scan on from, and whether the input has moved instead.
func (e *expander) latexCommand(name string, start, end int) (next int, moved bool) {
	in := e.current()
	ends := e.ends
	if len(e.inputs) > 1 {
		ends = scan.Seeker{}
	}
	if v, ok := scan.VerbatimAt(in.S, start, name, ends); ok {
		return v.End, false
	}
	switch name {
	case "begin", "end":
		return end, e.environment(name, start, end)
	case "begingroup", "bgroup":
		e.table.openGroup()
	case "endgroup", "egroup":
		e.table.closeGroup()
	case "endinput":
		if e.conditional.depth == 0 {
			e.stopAt(start)
			return 0, true
		}
	case "iffalse":
		return end, e.skipFalse(start, ends)
	case "newif", "ifdefined":
		e.conditional.see(name, in.S, end)
		return skipCommands(in.S, end, 1), false
	case "ifx":
		e.conditional.see(name, in.S, end)
		return skipCommands(in.S, end, 2), false
	case "openoutputfile", "openout", "Opensolutionfile":
		e.noteOptionalFile(name, end)
	default:
		if isInclusion(name) || isPackageCommand(name) {
			return end, e.include(name, start, end)
		}
		e.conditional.see(name, in.S, end)
	}
	return end, false
}

// stopAt ends the file at a place in the current input.
func (e *expander) stopAt(end int) {
	e.copyTo(end)
	e.inputs = e.inputs[:1]
	e.inputs[0].at = len(e.inputs[0].S)
}

// environment deals with \begin or \end, and reports whether the input has moved.
func (e *expander) environment(command string, start, end int) bool {
	in := e.current()
	inner, end, ok := scan.Group(in.S, end, '{')
	if !ok {
		return false
	}
	switch name := in.S[inner.Start:inner.End]; {
	case name == "document":
		return e.document(command == "begin", start, end)
	case command == "begin":
		e.table.openGroup()
		if strings.Contains(name, "fig") {
			e.figures++
		}
	default:
		e.table.closeGroup()
		if strings.Contains(name, "fig") {
			e.figures--
		}
	}
	return false
}

// document deals with the start or end of the document's body. An included file that is a
// document of its own gives its body alone, and its preamble holds only within it.
func (e *expander) document(begins bool, start, end int) bool {
	switch {
	case !e.subdocument && begins:
		e.table.preamble = e.table.Snapshot()
		return false
	case !e.subdocument:
		e.stopAt(end)
	case begins:
		e.out.Truncate(e.fileStart)
		e.current().at, e.call.written = end, e.fileStart
	default:
		e.table.closeGroup()
		e.stopAt(start)
	}
	return true
}

// fileName reads an argument that names a file. Plain TeX needs no braces for it.
func (e *expander) fileName(from int) (name string, end int) {
	in := e.current()
	inner, end, ok := scan.Group(in.S, from, '{')
	if !ok {
		inner.Start = scan.Skip(in.S, from, scan.IsBlank)
		inner.End = scan.Skip(scan.Window(in.S, 0, inner.Start+scan.MaxMark), inner.Start, func(c byte) bool { return !scan.OneOf(c, scan.Whitespace+`\{}%$`) })
		end = inner.End
	}
	return strings.Trim(e.fully(in.Slice(inner.Start, inner.End)).S, `"`+scan.Whitespace), end
}

func (e *expander) noteOptionalFile(command string, from int) {
	s := e.current().S
	switch command {
	case "openout":
		from = scan.SkipByte(s, scan.Skip(s, skipCommands(s, from, 1), scan.IsBlank), '=')
	case "Opensolutionfile":
		if inner, _, ok := scan.Group(s, skipGroup(s, from, '{'), '['); ok {
			e.host.MayLack(s[inner.Start:inner.End])
		}
	}
	name, _ := e.fileName(from)
	e.host.MayLack(name)
}

func skipGroup(s string, i int, opener byte) int {
	_, end, _ := scan.Group(s, i, opener)
	return end
}

// include reads the files that a command names, and reports whether it named any.
func (e *expander) include(command string, start, end int) bool {
	in := e.current()
	inclusion := Inclusion{Command: command, InPackage: e.inPackage, InFigure: e.figures > 0}
	end = skipGroup(in.S, scan.SkipByte(in.S, end, '*'), '[')
	if command != "input" && command != "include" && scan.ByteAt(in.S, scan.SkipGap(in.S, end)) != '{' {
		return false
	}
	if takesFolder(command) {
		inclusion.Folder, end = e.fileName(end)
	}
	names, end := e.fileName(end)
	if names == "" || strings.Contains(names, "#") {
		return false
	}
	inclusion.At = in.Origin(start, end)
	e.copyTo(start)
	if !inclusion.DefinesOnly() {
		in.at, inclusion.Name = end, names
		e.readText(inclusion)
		return true
	}
	if command == "documentclass" && e.followsText && !e.subdocument {
		e.subdocument = true
		e.table.openGroup()
	}
	e.copyTo(end)
	for name := range strings.SplitSeq(names, ",") {
		inclusion.Name = strings.TrimSpace(name)
		if text, ok := e.host.Load(inclusion); ok {
			e.readPackage(text)
		}
	}
	return true
}

func (e *expander) readText(inclusion Inclusion) {
	text, ok := e.host.Load(inclusion)
	if !ok {
		e.out.Make(" ", inclusion.At.Start, inclusion.At.Start)
		return
	}
	separator := " "
	if strings.Contains(inclusion.Command, "include") {
		separator = "\n\n"
		e.out.Make(separator, inclusion.At.Start, inclusion.At.Start)
	}
	file := e.child(e.out)
	file.figures, file.fileStart, file.followsText = e.figures, e.out.Len(), e.out.Len() > scan.MaxMark || len(bytes.TrimSpace(e.out.Bytes())) > 0
	text.S = strings.TrimSuffix(text.S, "\n") // with the line end after the command, it would end the paragraph
	file.run(text)
	e.out.Make(separator, inclusion.At.End, inclusion.At.End)
}

// readPackage takes a package's definitions. Its groups and conditionals may not balance as we
// count them, and its faults hide no text, so neither outlasts it.
func (e *expander) readPackage(text traced.Text) {
	depth := e.table.depth
	file := e.child(&traced.Builder{})
	file.inPackage, file.Reporter = true, muted{e.Reporter}
	file.run(text)
	for e.table.depth > depth {
		e.table.closeGroup()
	}
	e.table.depth = depth
}

// muted reports only the limits of the whole document.
type muted struct{ Reporter }

func (muted) Comment(traced.Text, int, int, int) bool { return false }
func (muted) Problem(traced.Range, string, ...any)    {}

// skipFalse drops \iffalse ... \fi, the way to comment out many lines.
func (e *expander) skipFalse(start int, ends scan.Seeker) bool {
	in := e.current()
	depth := 0
	for i := start; ends.Next(in.S, i, `\fi`) < len(in.S) && !e.unclosedFalse; i = scan.IndexFrom(in.S, i, `\`) {
		var name string
		switch name, i = scan.CommandAt(in.S, i); {
		case isConditional(name, in.S, i):
			depth++
		case depth == 1 && (name == "fi" || name == "else"):
			e.copyTo(start)
			in.at = i
			return true
		case name == "fi":
			depth--
		}
	}
	if !e.unclosedFalse {
		e.Problem(in.Origin(start, start+len(`\iffalse`)), `this \iffalse is never closed`)
	}
	e.unclosedFalse = true
	return false
}
