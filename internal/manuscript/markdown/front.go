package markdown

import (
	"regexp"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

var startsWithField = lazy(`^(\s*#.*\n)*\s*[\w.-]+:\s`)

// frontMatter reads the YAML block that opens src, if there is one, and returns the rest.
// Of its fields only the title and the abstract are printed in a book.
func (m *markdown) frontMatter(src traced.Text) traced.Text {
	s := src.S
	first := scan.Skip(s, 0, scan.IsSpace)
	if !strings.HasPrefix(s[first:], "---") || !scan.EndsLine(s, first+len("---")) {
		return src
	}
	from := scan.LineEnd(s, first) + 1
	for at := from; at < len(s); at = scan.LineEnd(s, at) + 1 {
		end := scan.LineEnd(s, at)
		if line := strings.TrimRight(s[at:end], " \t"); line != "---" && line != "..." {
			continue
		}
		fields, err := parseYAML(src.Slice(from, at))
		switch {
		case err != nil && !scan.EndsLine(s, from) && startsWithField().MatchString(scan.Window(s[:at], from, scan.MaxMark)):
			m.Problem(err.at, "the front matter cannot be read as YAML: %s", err.cause)
		case !fields.is(yaml.MappingNode) && (err != nil || fields.node != nil):
			return src // it was a rule, and this is prose
		}
		if m.Doc.Files.At(src.Origin(0, 1).Start).Parent == nil {
			m.Doc.Title, m.metadata = strings.Join(strings.Fields(fields.field("title").String()), " "), fields
		}
		m.define(fields)
		m.read(fields.field("abstract").text())
		return src.Slice(end, len(s))
	}
	return src
}

// unquote narrows s[from:to] to exclude white space and a pair of quotation marks.
func unquote(s string, from, to int) (int, int) {
	from, to = scan.Trim(s, from, to)
	if to-from >= 2 && scan.OneOf(s[from], `"'`) && s[to-1] == s[from] {
		return from + 1, to - 1
	}
	return from, to
}

// lazy compiles a pattern when it is first used, since every chapter's program links this package.
func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
