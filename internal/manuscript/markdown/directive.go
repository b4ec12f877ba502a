package markdown

import (
	"encoding/csv"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/plain"
	"github.com/reckon/reckon/internal/manuscript/reader"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// options are those of a MyST directive.
type options map[string]traced.Text

// optionState tracks the options that open a directive's body.
type optionState int

const (
	pastOptions optionState = iota
	beforeOptions
	afterBlankLine // where a field list may start, as well as options
	inColonOptions
	inYAMLOptions
)

var (
	optionLine    = lazy(`^:([A-Za-z][\w-]*):(\s|$)`)
	commonOptions = scan.Words("label name class nonumber enumerated width height scale align alt figclass widths header header-rows file tags")
)

// option reports whether the line src.S[from:to] is among a directive's options.
func (m *markdown) option(f *fence, from, to int) bool {
	line := m.src.S[from:to]
	opening := f.state == beforeOptions || f.state == afterBlankLine
	key, _, _ := strings.Cut(strings.TrimPrefix(line, ":"), ":")
	switch {
	case f.state == pastOptions:
		return false
	case line == "---" && opening:
		f.state, f.yaml = inYAMLOptions, manuscript.Range{Start: to, End: to}
	case line == "---" && f.state == inYAMLOptions:
		f.state = pastOptions
	case f.state == inYAMLOptions:
		f.yaml.End = to
	case optionLine().MatchString(line) && (f.state != afterBlankLine || commonOptions[key] || !f.holdsProse()):
		f.state = inColonOptions
		if key == "header" {
			f.options[key] = m.src.Slice(scan.Trim(m.src.S, from+len(key)+len("::"), to))
		} else {
			f.options[key] = m.src.Slice(unquote(m.src.S, from+len(key)+len("::"), to))
		}
	case line == "" && opening:
		f.state = afterBlankLine
	default:
		f.state = pastOptions
		return false
	}
	return true
}

// addYAMLOptions adds the options that a directive has between lines of dashes.
func (m *markdown) addYAMLOptions(f *fence) {
	if f.yaml.Start == f.yaml.End {
		return
	}
	src := m.src.Slice(f.yaml.Start, f.yaml.End)
	settings, err := parseYAML(src)
	if err != nil && strings.Contains(src.S, "caption:") {
		m.Problem(err.at, "the options of this directive cannot be read as YAML: %s", err.cause)
	}
	for key, v := range settings.fields() {
		f.options[key] = v.text()
	}
	if caption := settings.field("mystnb", "figure", "caption"); caption.node != nil {
		f.options["caption"] = caption.text()
	}
}

// inclusion returns the request for a file that a directive names.
func (m *markdown) inclusion(f *fence, name string) reader.Inclusion {
	return reader.Inclusion{At: m.src.Origin(f.marks.Start, max(f.argument.End, f.marks.End)), Name: name}
}

// csvTable converts a table whose rows are the directive's body, or a file.
func (m *markdown) csvTable(f *fence) {
	body := m.join(&f.body)
	if name := f.options["file"].S; name != "" {
		if file := m.Load(m.inclusion(f, name)); file != nil {
			body = file.Lines()
		}
	}
	comma := ','
	switch delimiter := f.options["delim"].S; delimiter {
	case "":
	case "tab":
		comma = '\t'
	case "space":
		comma = ' '
	default:
		comma, _ = utf8.DecodeRuneInString(delimiter)
	}
	depth := len(m.Stack)
	m.Open(manuscript.Table, "")
	m.csvRows(f.options["header"], ',')
	m.csvRows(body, comma)
	m.CloseTo(depth)
}

func (m *markdown) csvRows(src traced.Text, comma rune) {
	rows := csv.NewReader(strings.NewReader(src.S))
	rows.Comma, rows.FieldsPerRecord, rows.LazyQuotes, rows.TrimLeadingSpace = comma, -1, true, comma != '\t'
	line, lineStart := 1, 0
	for {
		record, err := rows.Read()
		if err == io.EOF {
			return
		} else if err != nil {
			m.Problem(src.Origin(lineStart, lineStart+1), "cannot read this table: %v", err)
			return
		}
		starts := make([]int, len(record)+1)
		for i := range record {
			wanted, column := rows.FieldPos(i)
			for ; line < wanted; line++ {
				lineStart = scan.LineEnd(src.S, lineStart) + 1
			}
			starts[i] = min(len(src.S), lineStart+column-1)
		}
		starts[len(record)] = int(rows.InputOffset())
		cells := make([]traced.Text, len(record))
		for i := range record {
			cell := src.S[starts[i]:max(starts[i], starts[i+1])]
			cell = strings.TrimSuffix(strings.TrimRight(cell, scan.Whitespace), string(comma))
			cells[i] = src.Slice(unquote(src.S, starts[i], starts[i]+len(cell)))
		}
		m.textRow(cells, m.readInline)
	}
}

// mathFence converts a fenced formula. In MyST a blank line starts another. The body of one that is never closed stays prose.
func (m *markdown) mathFence(f *fence) {
	body := m.join(&f.body)
	if f.end == 0 {
		plain.Paragraphs(m.State, body, 0, len(body.S))
		return
	}
	extent, from := m.src.Origin(f.marks.Start, f.end), 0
	if _, whole := f.options["nowrap"]; f.name != "" && !whole {
		for _, at := range outerBlankLines(body.S) {
			end := body.Origin(at, at).Start
			m.Formula(manuscript.Display, body.Slice(from, at), manuscript.Range{Start: extent.Start, End: end})
			extent.Start, from = end, at
		}
	}
	m.Formula(manuscript.Display, body.Slice(from, len(body.S)), extent)
	m.EndLeaf()
}

// outerBlankLines finds the blank lines of a formula that no group or environment holds, and that no relation follows.
func outerBlankLines(s string) (found []int) {
	depth := 0
	for i := scan.Skip(s, 0, scan.IsSpace); i < len(s); i++ {
		switch s[i] {
		case '{':
			depth++
		case '}':
			depth--
		case '\\':
			name, end := scan.CommandAt(s, i)
			if name == "begin" || name == "left" {
				depth++
			} else if name == "end" || name == "right" {
				depth--
			}
			i = max(i, end-1)
		case '\n':
			next := scan.Skip(s, i, scan.IsSpace)
			if depth == 0 && next < len(s) && !scan.OneOf(s[next], "=&") && strings.Count(s[i:next], "\n") > 1 {
				found = append(found, i)
			}
			i = next - 1
		}
	}
	return found
}
