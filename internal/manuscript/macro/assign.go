package macro

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// define carries out the definition whose command is in.S[start:end], and reports whether it was one.
func (e *expander) define(command string, start, end int) bool {
	in := e.current()
	name, d, end, ok := ParseDefinition(in.S, command, end)
	if !ok {
		return false
	}
	before, global := strings.CutSuffix(strings.TrimRight(in.S[in.at:start], " "), `\global`)
	if before, long := strings.CutSuffix(before, `\long`); long || global {
		start = in.at + len(before)
	}
	global = global || command == "gdef" || command == "xdef"
	e.copyTo(start)
	in.at = end

	if strings.HasSuffix(command, "nvironment") {
		opening, closing := e.prepared(d.macro), e.prepared(d.closing)
		if opening == nil || closing == nil {
			opening, closing = nil, nil
		}
		e.table.define(environmentKey("begin", name), opening, global)
		e.table.define(environmentKey("end", name), closing, global)
		return true
	}
	earlier, known := e.table.defined[name]
	if known && strings.HasPrefix(strings.ToLower(command), "provide") || e.host != nil && e.host.Keeps(name) {
		return true
	}
	m := e.prepared(d.macro)
	if d.alias != "" {
		m = e.table.meaning(d.alias)
	} else if m != nil && (command == "edef" || command == "xdef") && len(m.parameters) == 0 {
		m.body = e.fully(made(m.body, in.Origin(start, end))).S
	}
	if m == nil && e.inPackage && builtin(name) != nil {
		return true // a book may carry its own copy of a package whose programming we stand in for
	}
	if e.conditional.doubts(name) && !earlier.equal(m) {
		m = nil
	}
	e.table.define(name, m, global)
	return true
}

// prepared returns a newly read macro as it is to be expanded, or nil if it is not to be.
func (e *expander) prepared(m *macro) *macro {
	if m == nil {
		return nil
	}
	if m.body = withoutComments(m.body, e.host != nil); isProgram(m.body, e.inPackage) {
		return nil
	}
	return m
}

// environmentKey is the name under which a table holds the start or end of an environment.
func environmentKey(command, environment string) string { return command + "{" + environment + "}" }

// meaning returns what \let copies from a command. One of LaTeX's own stays itself, however it is redefined later.
func (t *Table) meaning(name string) *macro {
	if m := t.named(name); m != nil {
		return m
	}
	if name == "relax" || name == "undefined" || strings.Contains(name, "@") {
		return nil
	}
	return &macro{body: `\` + name, final: true}
}

// A conditional tracks \if ... \else ... \fi. We do not evaluate the test, so a macro
// that the branches define differently has no meaning that we know.
type conditional struct {
	depth, branch int
	definedIn     map[string]int // the branch, for each name
}

func (c *conditional) see(name, s string, end int) {
	switch {
	case isConditional(name, s, end):
		c.depth++
	case name == "else" || name == "or":
		c.branch++
	case name == "fi" && c.depth > 0:
		if c.depth--; c.depth == 0 {
			c.definedIn = nil
		}
	}
}

// doubts notes that a name is being defined, and reports whether another branch defined it.
func (c *conditional) doubts(name string) bool {
	if c.depth == 0 {
		return false
	}
	branch, known := c.definedIn[name]
	if c.definedIn == nil {
		c.definedIn = map[string]int{}
	}
	c.definedIn[name] = c.branch
	return known && branch != c.branch
}

// made returns text that a place calls for but does not hold.
func made(s string, at traced.Range) traced.Text {
	var b traced.Builder
	b.Make(s, at.Start, at.End)
	return b.Take()
}

// skipCommands passes over up to n commands from s[i], which are named and not called.
func skipCommands(s string, i, n int) int {
	for ; n > 0 && scan.ByteAt(s, scan.Skip(s, i, scan.IsBlank)) == '\\'; n-- {
		_, i = internalCommandAt(s, scan.Skip(s, i, scan.IsBlank))
	}
	return i
}
