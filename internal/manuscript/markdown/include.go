package markdown

import (
	"path"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/reader"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// include reads a file in place, or the part of it that MyST's options select. Markdown is in the dialect of the file that includes it.
func (m *markdown) include(in reader.Inclusion, o options) {
	m.EndLeaf()
	if extension := strings.ToLower(path.Ext(in.Name)); extension == ".tex" || extension == ".ipynb" {
		m.Include(in)
		return
	}
	_, literal := o["literal"]
	_, code := o["code"]
	for key := range o {
		in.Partial = in.Partial || literal || code || key == "lines" || strings.HasPrefix(key, "start-") || strings.HasPrefix(key, "end-")
	}
	file := m.Load(in)
	if file == nil {
		return
	}
	if text := m.selected(file.Lines(), o, in.At); literal || code {
		m.Verbatim(text)
	} else {
		m.read(m.frontMatter(text))
	}
}

// selected cuts an included text as the options of MyST's directive say.
func (m *markdown) selected(text traced.Text, o options, at manuscript.Range) traced.Text {
	number := func(s string, otherwise int) int {
		if n, err := strconv.Atoi(strings.TrimSpace(s)); err == nil {
			return n
		}
		return otherwise
	}
	all := len(text.S)
	if ranges := o["lines"].S; ranges != "" {
		var b traced.Builder
		for _, lines := range strings.SplitN(ranges, ",", scan.MaxDepth) {
			first, last, isRange := strings.Cut(lines, "-")
			if !isRange {
				last = first
			}
			if b.Len() < all {
				b.Copy(text, lineOffset(text.S, number(first, 1)-1), lineOffset(text.S, number(last, all)))
			}
		}
		text = b.Take()
	}
	from := lineOffset(text.S, number(o["start-line"].S, 0))
	to := max(from, lineOffset(text.S, number(o["end-line"].S, all)))
	for _, key := range []string{"start-after", "start-at", "end-before", "end-at"} {
		marker := o[key].S
		if marker == "" {
			continue
		}
		switch found := scan.IndexFrom(text.S[:to], from, marker); {
		case found == to:
			m.Problem(at, "the included file does not have the text that :%s: names", key)
		case key == "start-after":
			from = found + len(marker)
		case key == "start-at":
			from = max(from, scan.LineStart(text.S, found))
		case key == "end-before":
			to = found
		default:
			to = scan.LineEnd(text.S[:to], found)
		}
	}
	return text.Slice(from, to)
}

// lineOffset returns where a line starts, counting from 0, or from the end if n is negative.
func lineOffset(s string, n int) (at int) {
	if n < 0 {
		n += strings.Count(strings.TrimSuffix(s, "\n"), "\n") + 1
	}
	for ; n > 0 && at < len(s); n-- {
		at = min(len(s), scan.LineEnd(s, at)+1)
	}
	return at
}

// embed reads what Quarto takes from another document: all of it, or the output of one cell, whose only text is its captions.
func (m *markdown) embed(address string, at manuscript.Range) {
	name, label, _ := strings.Cut(address, "#")
	if label == "" {
		m.include(reader.Inclusion{At: at, Name: name}, nil)
		return
	}
	file := m.Load(reader.Inclusion{At: at, Name: name, Partial: true})
	if file == nil {
		return
	}
	var cell traced.Builder
	src, isLabelled := file.Lines(), false
	for from := 0; from <= len(src.S); from = scan.LineEnd(src.S, from) + 1 {
		start, end := scan.Trim(src.S, from, scan.LineEnd(src.S, from))
		line := src.Slice(start, end)
		if strings.HasPrefix(line.S, `"#|`) { // a notebook's line of source is a JSON string, and so also YAML
			quoted, _ := parseYAML(line.Slice(0, len(strings.TrimSuffix(line.S, ","))))
			line = quoted.text()
		}
		switch option, isOption := strings.CutPrefix(line.S, "#|"); {
		case isOption:
			key, name, _ := strings.Cut(option, ":")
			isLabelled = isLabelled || strings.TrimSpace(key) == "label" && strings.Trim(name, " \t\n\"'") == label
			cell.Copy(line, 0, len(strings.TrimSuffix(line.S, "\n")))
			cell.Make("\n", cell.End(), cell.End())
		case isLabelled:
			settings, _ := parseYAML(commentOptions(cell.Take()))
			m.captions(chunkFields(settings))
			return
		default:
			cell.Truncate(0)
		}
	}
}
