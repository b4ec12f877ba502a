package macro

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript/source"

	"github.com/reckon/reckon/internal/manuscript/scan"
)

// Shared is the macros that the LaTeX files of one book may use without defining them.
// Its zero value has none.
type Shared struct {
	defined map[string]*macro // nil for a name whose meaning is in doubt
}

// maxSharedBody is the length of the longest macro that counts as notation rather than layout.
const maxSharedBody = 200

// Learn adds the definitions in a file, if it can be read. Since the order of the
// files is unknown, a macro counts only if it is plain and has one meaning in all of them.
func (shared *Shared) Learn(path string, keeps func(string) bool) {
	data, _ := source.ReadFile(path)
	text, _ := source.Decode(data)
	if !strings.Contains(text, "command") && !strings.Contains(text, `\def`) && !strings.Contains(text, `\Declare`) {
		return
	}
	if shared.defined == nil {
		shared.defined = map[string]*macro{}
	}
	s := withoutComments(text, true)
	for i := scan.IndexFrom(s, 0, `\`); i < len(s); {
		command, end := scan.CommandAt(s, i)
		if IsDefinition(command) {
			if name, m, after, ok := ParseDefinition(s, command, end); ok {
				earlier, known := shared.defined[name]
				if m == nil || !isPlain(m.body) || !known && command == "renewcommand" || keeps(name) || known && (earlier == nil || *earlier != *m) {
					m = nil
				}
				shared.defined[name], end = m, after
			}
		}
		i = scan.IndexFrom(s, end, `\`)
	}
}

// isPlain reports whether a macro's body is free of TeX's programming.
func isPlain(body string) bool {
	for _, part := range [...]string{"@", `\if`, `\let`, "def", "command", "csname", `\expandafter`, "box", "skip", "="} {
		if strings.Contains(body, part) {
			return false
		}
	}
	return len(body) <= maxSharedBody
}

// named returns the macro in force for a name, or nil. A document gets its own copy of a shared one.
func (m *Table) named(name string) *macro {
	if own, known := m.defined[name]; known || m.Shared.defined[name] == nil {
		return own
	}
	if m.defined == nil {
		m.defined = map[string]*macro{}
	}
	m.defined[name] = new(*m.Shared.defined[name])
	return m.defined[name]
}
