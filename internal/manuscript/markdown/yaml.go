package markdown

import (
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// maxYAML is the size of the largest front matter or list of options, in bytes.
const maxYAML = 1 << 20

// A value is a part of some YAML, which can find its text in the file. Its zero value is absent.
type value struct {
	node *yaml.Node
	in   *yamlText
}

type yamlText struct {
	traced.Text
	lines []int // where each starts

	// The last place that was asked for, so that the values of one long line cost no more than its length.
	line, column, offset int
}

// A yamlError is a fault of syntax, at the start of its line.
type yamlError struct {
	at    traced.Range
	cause string
}

func parseYAML(src traced.Text) (value, *yamlError) {
	if len(src.S) > maxYAML {
		return value{}, &yamlError{src.Origin(0, 1), fmt.Sprintf("it is longer than the limit of %d MB", maxYAML>>20)}
	}
	in := &yamlText{Text: src}
	for at := 0; at <= len(src.S); at = scan.LineEnd(src.S, at) + 1 {
		in.lines = append(in.lines, at)
	}
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(strings.ToValidUTF8(src.S, "?")), &document); err != nil {
		line, cause := 1, strings.TrimPrefix(err.Error(), "yaml: ")
		if _, err := fmt.Sscanf(cause, "line %d:", &line); err == nil {
			_, cause, _ = strings.Cut(cause, ": ")
		}
		at := in.offsetOf(line, 1)
		return value{}, &yamlError{src.Origin(at, scan.LineEnd(src.S, at)), cause}
	}
	if len(document.Content) == 0 {
		return value{}, nil
	}
	return value{document.Content[0], in}, nil
}

func (t *yamlText) offsetOf(line, column int) int {
	if line != t.line || column < t.column {
		t.line, t.column, t.offset = line, 1, t.lines[max(0, min(line, len(t.lines))-1)]
	}
	for ; t.column < column; t.column++ {
		_, size := utf8.DecodeRuneInString(t.S[t.offset:])
		t.offset += size
	}
	return t.offset
}

func (v value) is(kind yaml.Kind) bool { return v.node != nil && v.node.Kind == kind }

// fields yields the keys and values of a mapping.
func (v value) fields() iter.Seq2[string, value] {
	return func(yield func(string, value) bool) {
		for i := 0; v.is(yaml.MappingNode) && i+1 < len(v.node.Content); i += 2 {
			if !yield(v.node.Content[i].Value, value{v.node.Content[i+1], v.in}) {
				return
			}
		}
	}
}

// field follows keys through nested mappings.
func (v value) field(path ...string) value {
	if len(path) == 0 {
		return v
	}
	for key, inner := range v.fields() {
		if key == path[0] {
			return inner.field(path[1:]...)
		}
	}
	return value{}
}

// items returns the members of a list, or else the value alone.
func (v value) items() (items []value) {
	if !v.is(yaml.SequenceNode) {
		return []value{v}
	}
	for _, node := range v.node.Content {
		items = append(items, value{node, v.in})
	}
	return items
}

// String returns a scalar. It is empty for any other value, and for code that computes one.
func (v value) String() string {
	if !v.is(yaml.ScalarNode) || v.node.Tag == "!!null" || v.node.Tag == "!expr" || v.node.Tag == "!r" {
		return ""
	}
	return v.node.Value
}

// text returns a scalar with its origins. The library gives only its start, so it is laid beside the source from there.
func (v value) text() traced.Text {
	want := v.String()
	if want == "" {
		return traced.Text{}
	}
	s, at := v.in.S, v.in.offsetOf(v.node.Line, v.node.Column)
	for scan.OneOf(scan.ByteAt(s, at), "&!") { // an anchor or a tag
		at = scan.Skip(s, scan.Skip(s, at, func(c byte) bool { return !scan.IsSpace(c) }), scan.IsSpace)
	}
	escapes, doubles := v.node.Style&yaml.DoubleQuotedStyle != 0, v.node.Style&yaml.SingleQuotedStyle != 0
	if v.node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		at = scan.LineEnd(s, at)
	} else if escapes || doubles {
		at = min(at+1, len(s))
	}
	var b traced.Builder
	for i := 0; i < len(want); {
		_, size := utf8.DecodeRuneInString(want[i:])
		c, end := want[i:i+size], at+size
		switch {
		case escapes && strings.HasPrefix(s[at:], "\\\n"):
			at += 2
			continue
		case escapes && scan.ByteAt(s, at) == '\\':
			end = min(len(s), at+2+map[byte]int{'x': 2, 'u': 4, 'U': 8}[scan.ByteAt(s, at+1)])
			b.Spell(c, v.in.Text, at, end)
		case doubles && c == "'":
			end = min(len(s), at+2)
			b.Spell(c, v.in.Text, at, end)
		case strings.HasPrefix(s[at:], c):
			b.Copy(v.in.Text, at, end)
		case scan.IsSpace(scan.ByteAt(s, at)) && !scan.IsSpace(c[0]):
			at++
			continue
		default: // white space that folding made
			origin := v.in.Origin(at, at)
			b.Make(c, origin.Start, origin.End)
			end = at
		}
		i, at = i+size, end
	}
	return b.Take()
}
