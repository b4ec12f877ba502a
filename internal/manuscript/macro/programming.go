package macro

import (
	"iter"
	"strings"

	"github.com/reckon/reckon/internal/manuscript/formula"
	"github.com/reckon/reckon/internal/manuscript/scan"
)

// commands yields the name of each command in s, and where it ends.
func commands(s string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for i := scan.IndexFrom(s, 0, `\`); i < len(s); i = scan.IndexFrom(s, i, `\`) {
			var name string
			if name, i = internalCommandAt(s, i); !yield(name, i) {
				return
			}
		}
	}
}

// isConditional reports whether the command that ends at s[end] is one that \fi closes.
func isConditional(name, s string, end int) bool {
	return strings.HasPrefix(name, "if") && name != "iff" && scan.ByteAt(s, end) != '{' || name == "iffalse"
}

// isProgram reports whether a body is TeX programming, whose expansion would not be what it prints.
// The call of such a macro says more than its body does. A conditional counts only in a package,
// since in the author's own text its branches may hold numbers. A body that includes a file never counts.
func isProgram(body string, inPackage bool) bool {
	found := false
	for name := range commands(body) {
		switch name {
		case "csname", "expandafter", "futurelet", "afterassignment", "aftergroup", "write", "catcode", "loop",
			"setbox", "sbox", "mathpalette", "mathchoice", "ooalign", "halign", "advance":
			found = true
		default:
			if isInclusion(name) {
				return false
			}
			found = found || len(name) > 1 && strings.Contains(name, "@") || inPackage && strings.HasPrefix(name, "if") && name != "iff"
		}
	}
	return found
}

// closesMathematics reports whether the code that ends an environment ends a formula or a matrix.
func closesMathematics(code string) bool {
	open := 0
	for name, end := range commands(code) {
		switch name {
		case "begin", "[", "left":
			open++
		case "end", "]", "right":
			inner, _, _ := scan.Group(code, end, '{')
			if open--; open < 0 && (name != "end" || formula.IsMathEnvironment(code[inner.Start:inner.End])) {
				return true
			}
			open = max(open, 0)
		}
	}
	return strings.Count(code, "$$") == 1 || (strings.Count(code, "$")-strings.Count(code, `\$`))%2 == 1
}

// maxNotation is the length of the longest macro that counts as notation rather than layout.
const maxNotation = 200

// Notation returns what a file defines for other files, where the order in which they are read is unknown:
// the short macros that it makes new, and gives one meaning.
func Notation(text string, keeps func(name string) bool) Definitions {
	found := Definitions{}
	s := withoutComments(text, true)
	for i := scan.IndexFrom(s, 0, `\`); i < len(s); i = scan.IndexFrom(s, i, `\`) {
		var command string
		if command, i = scan.CommandAt(s, i); !IsDefinition(command) {
			continue
		}
		name, d, end, ok := ParseDefinition(s, command, i)
		if !ok {
			continue
		}
		if i = end; strings.HasSuffix(command, "nvironment") {
			continue
		}
		m := d.macro
		if d.alias != "" {
			m = (&Table{defined: found}).meaning(d.alias)
		}
		earlier, known := found[name]
		if m != nil && (len(m.body) > maxNotation || isProgram(m.body, true)) || keeps(name) ||
			known && !earlier.equal(m) || !known && strings.HasPrefix(strings.ToLower(command), "renew") {
			m = nil
		}
		found[name] = m
	}
	return found
}
