package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/formula"
	"github.com/reckon/reckon/internal/manuscript/scan"
)

// pipeTables finds tables in paragraphs. goldmark's own extension would split
// a formula at |x| and drop the cells that a row has too many.
type pipeTables struct{ m *markdown }

func (p pipeTables) Transform(paragraph *ast.Paragraph, _ text.Reader, _ parser.Context) {
	m, lines := p.m, paragraph.Lines()
	for i := 1; i < lines.Len(); i++ {
		columns := delimiterColumns(m.src.S[lines.At(i).Start:lines.At(i).Stop])
		if columns == 0 {
			continue
		}
		table := &part{convert: func(n ast.Node) { m.container(manuscript.Table, n) }}
		for j := i - 1; j < lines.Len(); j++ {
			if j == i {
				continue
			}
			from, to := scan.Trim(m.src.S, lines.At(j).Start, lines.At(j).Stop)
			cells := splitPipes(m.src.S[:to], from, false)
			if len(cells) != columns {
				cells = splitPipes(m.masked[:to], from, true)
			}
			table.AppendChild(table, m.row(cells))
		}
		parent := paragraph.Parent()
		parent.InsertAfter(parent, paragraph, table)
		if lines.SetSliced(0, i-1); lines.Len() == 0 {
			parent.RemoveChild(parent, paragraph)
		}
		return
	}
}

// delimiterColumns counts the columns of a line such as "|:--|--:|", and is 0 for any other line.
func delimiterColumns(line string) int {
	if scan.Skip(line, 0, func(c byte) bool { return scan.OneOf(c, "|+-: \t\n") }) < len(line) || !strings.Contains(line, "|") {
		return 0
	}
	columns := 0
	for cell := range strings.FieldsFuncSeq(line, func(c rune) bool { return c == '|' || c == '+' }) {
		if strings.Contains(cell, "-") {
			columns++
		}
	}
	return columns
}

// splitPipes divides the row s[from:] into cells. With care, pipes in formulas and code do not count.
func splitPipes(s string, from int, care bool) []manuscript.Range {
	var cells []manuscript.Range
	if scan.ByteAt(s, from) == '|' {
		from++
	}
	for i := from; i < len(s); i++ {
		switch c := s[i]; {
		case c == '|':
			cells = append(cells, manuscript.Range{Start: from, End: i})
			from = i + 1
		case c == '`' && care:
			i = codeSpanEnd(s, i) - 1
		case c == '\\' || c == '$' && care:
			if f, state := formula.At(s, i); care && state == formula.Closed {
				i = f.End - 1
			} else if c == '\\' {
				i++
			}
		}
	}
	if from < len(s) {
		cells = append(cells, manuscript.Range{Start: from, End: len(s)})
	}
	return cells
}

// row makes the node of a table's row, whose cells goldmark will parse.
func (m *markdown) row(cells []manuscript.Range) ast.Node {
	row := &part{convert: func(n ast.Node) {
		depth := len(m.Stack)
		m.Open(manuscript.Row, "")
		for cell := n.FirstChild(); cell != nil; cell = cell.NextSibling() {
			m.Open(manuscript.Cell, "")
			m.leafText(cell)
			m.CloseTo(depth + 1)
		}
		m.CloseTo(depth)
	}}
	for _, c := range cells {
		cell := ast.NewTextBlock()
		if from, to := scan.Trim(m.src.S, c.Start, c.End); from < to {
			cell.Lines().Append(text.NewSegment(from, to))
		}
		row.AppendChild(row, cell)
	}
	return row
}

// listTable converts MyST's list of rows, each a list of cells.
func (m *markdown) listTable(rows *ast.List) {
	depth := len(m.Stack)
	m.Open(manuscript.Table, "")
	for row := rows.FirstChild(); row != nil; row = row.NextSibling() {
		m.Open(manuscript.Row, "")
		cells := row
		if row.ChildCount() == 1 && row.FirstChild().Kind() == ast.KindList {
			cells = row.FirstChild()
		}
		for cell := cells.FirstChild(); cell != nil; cell = cell.NextSibling() {
			m.Open(manuscript.Cell, "")
			m.block(cell)
			m.CloseTo(depth + 2)
		}
		m.CloseTo(depth + 1)
	}
	m.CloseTo(depth)
}
