package pretext

import (
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/reader"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// maxErrors is how many syntax errors end the reading of a file.
const maxErrors = 100

type nodeKind int

const (
	textNode nodeKind = iota // in which entities are not yet decoded
	cdataNode
	elementNode
)

// A node is src.S[from:to]: some text, or the start tag of an element.
type node struct {
	kind       nodeKind
	from, to   int
	name       string // without its prefix
	attributes []xml.Attr
	empty      bool // the tag closes itself
}

func (n node) attribute(name string) string {
	for _, a := range n.attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// A cursor walks through the elements of an XML file. The decoder sees only the markup, since
// it gives text no positions; text is cut from the file. Every element is closed, whatever the file says.
type cursor struct {
	*reader.State
	src      traced.Text
	at, stop int    // the place, and the end of the stretch being read
	open     []node // the elements around at, outermost first
	outer    int    // how many elements of other files are around them
	excess   int    // open elements past the limit of nesting, whose tags are ignored
	errors   int
	entities entityTable

	input   strings.Reader
	decoder *xml.Decoder
}

func (c *cursor) extent(n node) manuscript.Range { return c.src.Origin(n.from, c.at) }

// content yields the text and the child elements of the innermost open element, or of the file,
// and then closes it. What the caller leaves unread of a child is passed over.
func (c *cursor) content() iter.Seq[node] {
	return func(yield func(node) bool) {
		depth := len(c.open)
		for len(c.open) >= depth && (depth > 0 || len(c.open) > 0 || c.at < c.stop) {
			isChild := len(c.open) == depth
			if n, ok := c.next(); ok && isChild && !yield(n) {
				return
			}
		}
	}
}

// skip passes over the rest of the innermost open element.
func (c *cursor) skip() {
	for range c.content() {
	}
}

// next takes one step, and returns the node that it passed, if it was one.
func (c *cursor) next() (n node, ok bool) {
	s, from := c.src.S, c.at
	if last := len(c.open) - 1; last >= 0 && (c.open[last].empty || from >= c.stop) {
		c.closeInnermost(c.open[last].empty)
		return n, false
	}
	if s[from] != '<' {
		c.at = scan.IndexFrom(s, from, "<")
		return node{kind: textNode, from: from, to: c.at}, true
	}
	token, err := c.decode(from, true)
	if err != nil {
		token = c.recover(from, err)
	}
	switch token := token.(type) {
	case xml.StartElement:
		return c.start(node{elementNode, from, c.at, token.Name.Local, token.Attr, s[c.at-2] == '/'})
	case xml.EndElement:
		c.end(token.Name.Local, from)
	case xml.CharData:
		if s[from:c.at] == "<" {
			return node{kind: cdataNode, from: from, to: c.at}, true
		}
		return node{kind: cdataNode, from: from + len("<![CDATA["), to: c.at - len("]]>")}, true
	case xml.Comment:
		c.Comment(c.src, from, from+len("<!--"), c.at-len("-->"))
	case xml.Directive:
		c.declareEntities(string(token))
	}
	return n, false
}

// decode reads the markup at an offset, and moves past it.
func (c *cursor) decode(from int, strict bool) (xml.Token, error) {
	if c.decoder == nil {
		c.decoder = xml.NewDecoder(&c.input)
		c.decoder.CharsetReader = asItStands
	}
	c.decoder.Strict, c.decoder.Entity = strict, c.entities.values
	c.input.Reset(c.src.S[from:])
	token, err := c.decoder.RawToken()
	c.at = len(c.src.S) - c.input.Len()
	if err != nil {
		c.decoder = nil // it would repeat its error
	} else if _, ok := token.(xml.StartElement); ok && c.src.S[c.at-2] == '/' {
		_, _ = c.decoder.RawToken() // the end of an empty element, which takes no input
	}
	return token, err
}

// recover reports markup that the decoder refuses, and returns what it most likely is.
func (c *cursor) recover(from int, err error) xml.Token {
	s, cause := c.src.S, strings.TrimPrefix(err.Error(), "xml: ")
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		cause = syntax.Msg
	}
	for _, marks := range [][2]string{{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}} {
		if !strings.HasPrefix(s[from:], marks[0]) {
			continue
		}
		end := scan.IndexFrom(s, from+len(marks[0]), marks[1])
		c.at = min(len(s), end+len(marks[1]))
		if end == len(s) {
			c.malformed(from, from+len(marks[0]), "this %s is never closed, so the rest of the file is not read", marks[0])
			c.abandon()
		} else {
			c.malformed(from, from+len(marks[0]), "this is not well-formed XML: %s", cause)
		}
		return nil
	}
	token, err := c.decode(from, false)
	if err != nil || strings.Contains(s[from+1:c.at], "<") {
		token, c.at = xml.CharData("<"), from+1
		if !c.malformed(from, c.at, `this < starts no well-formed tag; for "less than", write &lt; or, in a formula, \lt`) {
			return nil
		}
	} else if !c.malformed(from, c.at, "this tag is not well-formed XML: %s", cause) {
		return nil
	}
	return token
}

// malformed reports a syntax error, and whether reading goes on.
func (c *cursor) malformed(from, to int, format string, args ...any) bool {
	if c.errors++; c.errors < maxErrors {
		c.Problem(c.src.Origin(from, to), format, args...)
		return true
	}
	if c.errors == maxErrors {
		c.Problem(c.src.Origin(from, to), "the file has %d errors of XML up to here; the rest is not read", maxErrors)
	}
	c.abandon()
	return false
}

// abandon moves to the end of the file, where the open elements close without complaint.
func (c *cursor) abandon() { c.at, c.errors = len(c.src.S), max(c.errors, maxErrors) }

func (c *cursor) start(n node) (node, bool) {
	if c.outer+len(c.open) < scan.MaxDepth {
		c.open = append(c.open, n)
		return n, true
	}
	c.TooDeep(c.extent(n))
	if !n.empty {
		c.excess++
	}
	return n, false
}

// end closes an element. An end tag for an outer one is read again for each that it closes.
func (c *cursor) end(name string, from int) {
	switch last := len(c.open) - 1; {
	case c.excess > 0:
		c.excess--
	case last >= 0 && c.open[last].name == name:
		c.closeInnermost(true)
	case slices.ContainsFunc(c.open, func(n node) bool { return n.name == name }):
		c.at = from
		c.closeInnermost(false)
	default:
		c.malformed(from, c.at, "this </%s> closes no element", name)
	}
}

func (c *cursor) closeInnermost(properly bool) {
	n := c.open[len(c.open)-1]
	c.open = c.open[:len(c.open)-1]
	if !properly {
		c.malformed(n.from, n.to, "this <%s> is never closed", n.name)
	}
}

// asItStands ignores the encoding that a prolog declares, which inUTF8 deals with.
func asItStands(_ string, input io.Reader) (io.Reader, error) { return input, nil }
