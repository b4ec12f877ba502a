package markdown

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// frontMatter reads the YAML block that opens src, if there is one, and returns the rest.
// Of its fields only the title and the abstract are printed in a book.
func (m *markdown) frontMatter(src traced.Text) traced.Text {
	s := src.S
	first := scan.Skip(s, 0, scan.IsSpace)
	if !strings.HasPrefix(s[first:], "---") || !scan.EndsLine(s, first+len("---")) {
		return src
	}
	fields := map[string]manuscript.Range{}
	key := ""
	for at := scan.LineEnd(s, first) + 1; at < len(s); at = scan.LineEnd(s, at) + 1 {
		end := scan.LineEnd(s, at)
		line := strings.TrimRight(s[at:end], " \t")
		name, _, isField := strings.Cut(line, ":")
		switch {
		case line == "---" || line == "...":
			m.Doc.Title = strings.Join(strings.Fields(scalar(src, fields["title"]).S), " ")
			m.read(scalar(src, fields["abstract"]))
			return src.Slice(end, len(s))
		case isField && name != "" && !strings.ContainsAny(name, " \t"):
			key = name
			fields[key] = manuscript.Range{Start: at + len(name) + 1, End: end}
		case key != "" && (line == "" || scan.OneOf(line[0], " \t-]}")):
			fields[key] = manuscript.Range{Start: fields[key].Start, End: end}
		case !strings.HasPrefix(line, "#"):
			return src // it was a rule, and this is prose
		}
	}
	return src
}

// scalar returns a YAML value without its quotes, block indicator or indentation.
func scalar(src traced.Text, value manuscript.Range) traced.Text {
	from, to := unquote(src.S, value.Start, value.End)
	if scan.OneOf(scan.ByteAt(src.S[:to], from), "|>") {
		from = min(to, scan.LineEnd(src.S, from))
	}
	var b traced.Builder
	for from < to {
		from = scan.Skip(src.S[:to], from, scan.IsBlank)
		end := min(to, scan.LineEnd(src.S, from)+1)
		b.Copy(src, from, end)
		from = end
	}
	return b.Take()
}

// unquote narrows s[from:to] to exclude white space and a pair of quotation marks.
func unquote(s string, from, to int) (int, int) {
	from, to = scan.Trim(s, from, to)
	if to-from >= 2 && scan.OneOf(s[from], `"'`) && s[to-1] == s[from] {
		return from + 1, to - 1
	}
	return from, to
}
