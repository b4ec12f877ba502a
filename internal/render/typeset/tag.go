package typeset

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// A tag is a start tag. Its bytes are the tokenizer's, and last until the next token.
type tag struct {
	name       []byte
	attributes []attribute
}

type attribute struct{ name, value []byte }

// read takes the tokenizer's current token.
func (t *tag) read(tokens *html.Tokenizer) {
	tokens.NextIsNotRawText() // as no element of SVG holds any
	var more bool
	t.attributes = t.attributes[:0]
	for t.name, more = tokens.TagName(); more; {
		var a attribute
		a.name, a.value, more = tokens.TagAttr()
		t.attributes = append(t.attributes, a)
	}
}

// get returns the value of the attribute with a name in lower case.
func (t *tag) get(name string) []byte {
	for _, a := range t.attributes {
		if string(a.name) == name {
			return a.value
		}
	}
	return nil
}

// keep writes out the attributes that have the given names and load nothing.
// It spells them as given, since the tokenizer puts names in lower case.
func (t *tag) keep(names ...string) string {
	var b strings.Builder
	for _, a := range t.attributes {
		i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, string(a.name)) })
		if i >= 0 && !slices.Contains(a.value, '(') {
			b.WriteString(" " + names[i] + `="` + html.EscapeString(string(a.value)) + `"`)
		}
	}
	return b.String()
}
