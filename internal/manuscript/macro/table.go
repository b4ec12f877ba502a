// Package macro reads the definitions of LaTeX macros and expands their calls, in
// LaTeX files and in the formulas of every other format.
package macro

import (
	"maps"
	"slices"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

// A macro is a command that is replaced by its body. It never changes, so documents can share it.
type macro struct {
	body       string
	parameters []parameter
	final      bool // what it gives is not expanded again

	// A package's command, which we carry out ourselves, has these in place of a body.
	build func(e *expander, arguments []traced.Text, call traced.Range) traced.Text
	fits  func(s string, at int) bool // whether the text from s[at] is its arguments; nil if any is
}

// A parameter is m for mandatory, o for one in brackets or s for a star, as in \NewDocumentCommand.
type parameter struct {
	kind     byte
	fallback string // for missing brackets
}

func (m *macro) equal(other *macro) bool {
	return m == other || m != nil && other != nil && m.build == nil && other.build == nil &&
		m.body == other.body && m.final == other.final && slices.Equal(m.parameters, other.parameters)
}

// Definitions are macros by name. A name whose macro is nil is defined, but is left as it is written.
type Definitions map[string]*macro

// Agreed returns the definitions that have one meaning in all the sets that have them.
func Agreed(sets ...Definitions) Definitions {
	agreed := Definitions{}
	for _, set := range sets {
		for name, m := range set {
			if earlier, known := agreed[name]; known && !earlier.equal(m) {
				m = nil
			}
			agreed[name] = m
		}
	}
	return agreed
}

// A Table holds the definitions in force at the point that a document's reading has reached.
type Table struct {
	defined Definitions
	lent    bool // others hold defined too, so it is copied before a change

	depth  int     // of TeX's groups
	hidden []saved // what the open groups have redefined, innermost last

	preamble Definitions // those in force at \begin{document}
	runaway  map[*macro]bool
	produced int  // bytes, by all calls so far
	spent    bool // they have passed the allowance
}

type saved struct {
	depth int
	name  string
	macro *macro
	known bool
}

// Inherit starts the table with the definitions of the book around a file.
func (t *Table) Inherit(d Definitions) { t.defined, t.lent = d, true }

// Snapshot returns the definitions now in force.
func (t *Table) Snapshot() Definitions {
	t.lent = true
	return t.defined
}

// Preamble returns the definitions that hold for the whole document.
func (t *Table) Preamble() Definitions {
	if t.preamble != nil {
		return t.preamble
	}
	return t.Snapshot()
}

// named returns the macro to expand for a name, or nil.
func (t *Table) named(name string) *macro {
	if m, known := t.defined[name]; known {
		return m
	}
	return builtin(name)
}

func (t *Table) writable() Definitions {
	if t.defined == nil {
		t.defined = Definitions{}
	} else if t.lent {
		t.produced += len(t.defined) // so that the allowance bounds the copying too
		t.defined = maps.Clone(t.defined)
	}
	t.lent = false
	return t.defined
}

// define gives a name a meaning until the innermost group ends, or for good.
func (t *Table) define(name string, m *macro, global bool) {
	if t.depth > 0 {
		old, known := t.defined[name]
		t.hidden = append(t.hidden, saved{t.depth, name, old, known})
	}
	if global && t.depth > 0 {
		const recent = 1000 // keeps many definitions in one group from costing their square
		for i := max(0, len(t.hidden)-recent); i < len(t.hidden); i++ {
			if s := &t.hidden[i]; s.name == name {
				s.macro, s.known = m, true
			}
		}
	}
	t.writable()[name] = m
}

func (t *Table) openGroup() { t.depth++ }

// closeGroup gives back the meanings that the innermost group has hidden.
func (t *Table) closeGroup() {
	t.depth = max(0, t.depth-1)
	for n := len(t.hidden) - 1; n >= 0 && t.hidden[n].depth > t.depth; n-- {
		if s := t.hidden[n]; s.known {
			t.writable()[s.name] = s.macro
		} else {
			delete(t.writable(), s.name)
		}
		t.hidden = t.hidden[:n]
	}
}

// FirstDisputed returns the first command in a text that two sets define differently.
func FirstDisputed(text string, a, b Definitions) (at traced.Range, ok bool) {
	for name, end := range commands(text) {
		if first, second := a[name], b[name]; first != nil && second != nil && !first.equal(second) {
			return traced.Range{Start: end - len(name) - 1, End: end}, true
		}
	}
	return at, false
}
