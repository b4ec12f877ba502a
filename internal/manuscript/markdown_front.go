package manuscript

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

// frontMatter reads the YAML block that opens src, if there is one, and returns the rest.
// Of its fields only the title and the abstract are printed in a book.
func (m *markdown) frontMatter(src traced.Text) traced.Text {
	s := src.S
	first := skip(s, 0, isSpace)
	if !strings.HasPrefix(s[first:], "---") || !endsLine(s, first+len("---")) {
		return src
	}
	fields := map[string]Range{}
	key := ""
	for at := lineEnd(s, first) + 1; at < len(s); at = lineEnd(s, at) + 1 {
		end := lineEnd(s, at)
		line := strings.TrimRight(s[at:end], " \t")
		name, _, isField := strings.Cut(line, ":")
		switch {
		case line == "---" || line == "...":
			m.doc.title = strings.Join(strings.Fields(scalar(src, fields["title"]).S), " ")
			m.read(scalar(src, fields["abstract"]))
			return src.Slice(end, len(s))
		case isField && name != "" && !strings.ContainsAny(name, " \t"):
			key = name
			fields[key] = Range{at + len(name) + 1, end}
		case key != "" && (line == "" || oneOf(line[0], " \t-]}")):
			fields[key] = Range{fields[key].Start, end}
		case !strings.HasPrefix(line, "#"):
			return src // it was a rule, and this is prose
		}
	}
	return src
}

// scalar returns a YAML value without its quotes, block indicator or indentation.
func scalar(src traced.Text, value Range) traced.Text {
	from, to := unquote(src.S, value.Start, value.End)
	if oneOf(byteAt(src.S[:to], from), "|>") {
		from = min(to, lineEnd(src.S, from))
	}
	var b traced.Builder
	for from < to {
		from = skip(src.S[:to], from, isBlank)
		end := min(to, lineEnd(src.S, from)+1)
		b.Copy(src, from, end)
		from = end
	}
	return b.Take()
}

// unquote narrows s[from:to] to exclude white space and a pair of quotation marks.
func unquote(s string, from, to int) (int, int) {
	from, to = trim(s, from, to)
	if to-from >= 2 && oneOf(s[from], `"'`) && s[to-1] == s[from] {
		return from + 1, to - 1
	}
	return from, to
}
