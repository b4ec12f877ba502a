package manuscript

import (
	"path/filepath"
	"strings"
)

// Shared is the macros that the LaTeX files of one book may use without defining them.
// Its zero value has none.
type Shared struct {
	defined map[string]*macro // nil for a name whose meaning is in doubt
}

// MayDefine reports whether a file may hold definitions for others.
func MayDefine(name string) bool {
	f, _ := formatOf(name)
	return f == latexFormat || strings.EqualFold(filepath.Ext(name), ".sty")
}

// maxSharedBody is the length of the longest macro that counts as notation rather than layout.
const maxSharedBody = 200

// Learn adds the definitions in a file, if it can be read. Since the order of the
// files is unknown, a macro counts only if it is plain and has one meaning in all of them.
func (shared *Shared) Learn(path string) {
	data, _ := readFile(path)
	text, _ := decode(data)
	if !strings.Contains(text, "command") && !strings.Contains(text, `\def`) && !strings.Contains(text, `\Declare`) {
		return
	}
	if shared.defined == nil {
		shared.defined = map[string]*macro{}
	}
	s := withoutComments(text, true)
	for i := indexFrom(s, 0, `\`); i < len(s); {
		command, end := commandAt(s, i)
		if isDefinition(command) {
			if name, m, after, ok := parseDefinition(s, command, end); ok {
				earlier, known := shared.defined[name]
				if m == nil || !isPlain(m.body) || !known && command == "renewcommand" || isStructural(name) || known && (earlier == nil || *earlier != *m) {
					m = nil
				}
				shared.defined[name], end = m, after
			}
		}
		i = indexFrom(s, end, `\`)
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
func (m *macros) named(name string) *macro {
	if own, known := m.defined[name]; known || m.shared.defined[name] == nil {
		return own
	}
	if m.defined == nil {
		m.defined = map[string]*macro{}
	}
	m.defined[name] = new(*m.shared.defined[name])
	return m.defined[name]
}
