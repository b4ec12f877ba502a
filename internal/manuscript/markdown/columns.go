package markdown

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/formula"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// lineAt returns the line that starts at or goes on from s[at], and where the next starts.
func lineAt(s string, at int) (line string, next int) {
	end := scan.LineEnd(s, at)
	return s[at:end], min(len(s), end+1)
}

func isBlank(line string) bool { return scan.Skip(line, 0, scan.IsBlank) == len(line) }

// dashRuns returns the column at which each run starts, in a line of nothing but runs of dashes.
func dashRuns(line string) (starts []int) {
	for at := scan.SkipByte(line, 0, ' '); at < len(line); at = scan.SkipByte(line, at, ' ') {
		if !strings.HasPrefix(line[at:], "--") {
			return nil
		}
		starts, at = append(starts, at), scan.SkipByte(line, at, '-')
	}
	return starts
}

// ruledTableEnd returns the end of Pandoc's simple or multiline table whose first line goes on from s[at], or 0.
// Either has a ruler, which is a run of dashes for each column.
func ruledTableEnd(s string, at int) int {
	first, at := lineAt(s, at)
	line, next := lineAt(s, at)
	switch runs := len(dashRuns(first)); {
	case runs == 0 && len(dashRuns(line)) > 1 && !formula.StartsBlock(first): // a simple table, which a blank line ends
		end := 0
		for line, next = lineAt(s, next); !isBlank(line) && !formula.StartsBlock(line); line, next = lineAt(s, next) {
			if end = next; dashRuns(line) != nil {
				break
			}
		}
		return end
	case runs == 0 || isBlank(line):
		return 0
	case runs == 1: // the border above a header
		for !isBlank(line) && dashRuns(line) == nil {
			line, next = lineAt(s, next)
		}
		if len(dashRuns(line)) < 2 {
			return 0
		}
		at = next
	}
	for at < len(s) {
		if line, at = lineAt(s, at); dashRuns(line) != nil {
			return at
		} else if formula.StartsBlock(line) {
			break
		}
	}
	return 0
}

// A rowBuilder joins the parts that each line has of a row's cells.
type rowBuilder []traced.Builder

func (r *rowBuilder) add(column int, src traced.Text, from, to int) {
	for len(*r) <= column {
		*r = append(*r, traced.Builder{})
	}
	cell := &(*r)[column]
	if cell.Len() > 0 {
		cell.Make("\n", cell.End(), cell.End())
	}
	from, to = scan.Trim(src.S, from, to)
	cell.Copy(src, from, to)
}

func (r *rowBuilder) take() []traced.Text {
	cells := make([]traced.Text, len(*r))
	for i := range cells {
		cells[i] = (*r)[i].Take()
	}
	*r = nil
	return cells
}

// ruledTable converts a simple table, in which each line is a row, or a multiline one, in which blank lines part the rows.
func (m *markdown) ruledTable(src traced.Text) {
	var columns []int
	multiline := len(dashRuns(src.S[:scan.LineEnd(src.S, 0)])) == 1
	for line := range strings.SplitSeq(strings.TrimRight(src.S, "\n"), "\n") {
		if runs := dashRuns(line); columns == nil && len(runs) > 1 {
			columns = runs
		}
		multiline = multiline || isBlank(line)
	}
	depth := len(m.Stack)
	m.Open(manuscript.Table, "")
	var row rowBuilder
	for at := 0; at < len(src.S); {
		line, next := lineAt(src.S, at)
		hasText := !isBlank(line) && dashRuns(line) == nil
		if hasText {
			for i, cell := range splitColumns(line, columns) {
				row.add(i, src, at+cell.Start, at+cell.End)
			}
		}
		if at = next; !hasText || !multiline || at == len(src.S) {
			m.textRow(row.take(), m.readInline)
		}
	}
	m.CloseTo(depth)
}

// splitColumns cuts a line where each column starts. A word that straddles the place goes whole to the later column.
func splitColumns(line string, starts []int) []manuscript.Range {
	const tabStop = 4
	cells := []manuscript.Range{{End: len(line)}}
	column, word := 0, 0
	for i, c := range line {
		if c == ' ' || c == '\t' {
			word = i
		}
		if n := len(cells); n < len(starts) && column >= starts[n] {
			cut := max(word, cells[n-1].Start)
			cells[n-1].End = cut
			cells = append(cells, manuscript.Range{Start: cut, End: len(line)})
		}
		if column++; c == '\t' {
			column = (column + tabStop - 1) / tabStop * tabStop
		}
	}
	return cells
}

func isGridBorder(line string) bool {
	line = strings.TrimSpace(line)
	return len(line) > 2 && line[0] == '+' && line[len(line)-1] == '+' && strings.Trim(line, "+-=:") == ""
}

// gridTableEnd returns the end of Pandoc's grid table whose top border goes on from s[at], or 0.
func gridTableEnd(s string, at int) (end int) {
	line, at := lineAt(s, at)
	if !isGridBorder(line) {
		return 0
	}
	for line, at = lineAt(s, at); isGridBorder(line) || strings.HasPrefix(strings.TrimSpace(line), "|"); line, at = lineAt(s, at) {
		end = at
	}
	return end
}

// gridTable converts a table whose cells are drawn as boxes.
func (m *markdown) gridTable(src traced.Text) {
	depth := len(m.Stack)
	m.Open(manuscript.Table, "")
	var row rowBuilder
	masked := maskCode(src.S)
	for at := 0; at < len(src.S); {
		line, next := lineAt(src.S, at)
		if !isGridBorder(line) {
			from, to := scan.Trim(src.S, at, next)
			for i, cell := range splitPipes(masked[:to], from, true) {
				row.add(i, src, cell.Start, cell.End)
			}
		}
		if at = next; isGridBorder(line) || at == len(src.S) {
			m.textRow(row.take(), func(cell traced.Text) {
				if strings.Contains(strings.TrimSpace(cell.S), "\n") {
					m.read(cell)
				} else {
					m.readInline(cell) // in which "- 5" is no list
				}
			})
		}
	}
	m.CloseTo(depth)
}

// textRow adds a row to the open table.
func (m *markdown) textRow(cells []traced.Text, read func(traced.Text)) {
	depth := len(m.Stack)
	m.Open(manuscript.Row, "")
	for _, cell := range cells {
		m.Open(manuscript.Cell, "")
		read(cell)
		m.CloseTo(depth + 1)
	}
	m.CloseTo(depth)
}
