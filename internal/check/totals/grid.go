package totals

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/tex"
)

type cellKind uint8

const (
	blank cellKind = iota // perhaps for the reader to fill in
	dash                  // nothing, and meant so
	numeric
	text
)

// A cell is one of a table, whose tokens are in the passage of its row.
type cell struct {
	kind           cellKind
	printed.Number                 // if it is numeric
	share          *printed.Number // the 75% of "45 (75%)"
	unit           string          // the ms of "12 ms"
	words          scope.Phrasing  // if it is text
	row            *passage.Passage
}

// A grid is a table's cells, in rows of one length.
type grid [][]*cell

func readCell(t printed.Text, row *passage.Passage, from, to int) *cell {
	c := &cell{row: row}
	for from < to && (!t.At(from).Visible() && !t.At(from).Is("$") || t.At(from).Key == `\mathbf` || t.At(from).Kind == tex.Command && strings.HasSuffix(t.At(from).Key, "line")) {
		from++
	}
	for to > from+1 && (!t.At(to-1).Visible() || isNoteMark(t, to-1)) {
		to--
	}
	if from >= to {
		return c
	}
	if t.Is(from, "-", "—") && t.Is(to-1, "-", "—") && to <= from+3 {
		c.kind = dash
		return c
	}
	start, negative := from, t.At(from).Is("(") && t.At(to-1).Is(")")
	if t.At(from).Is("$") && t.At(from+1).Is("(") {
		start, negative = from+1, true
	}
	if negative { // as accountants write
		start, to = start+1, to-1
	}
	n, ok := t.Number(start)
	end := t.Next(n.To)
	if share, isShare := t.Number(end + 1); ok && !negative && isShare && t.Is(end, "(") && t.Next(share.To) == to-1 && n.Whole && !n.Percent {
		c.share, end = &share, to
	} else if t.Is(end, "^") && !t.HasQuantity(end, to) { // a raised letter marks a note
		end = to
	} else if t.Is(end, "$") {
		end++
	} else if tex.IsUnit(t.At(end)) {
		c.unit, end = t.At(end).Key, end+1
	}
	if ok && end >= to {
		if c.kind, c.Number = numeric, n; negative {
			c.Value = -c.Value
		}
		return c
	}
	var keys []string
	for _, token := range t.Tokens[from:min(to, from+maxLabel)] {
		keys = append(keys, token.Key)
	}
	c.kind, c.words = text, scope.PhrasingOf(strings.Join(keys, " "))
	return c
}

func isNoteMark(t printed.Text, i int) bool {
	token := t.At(i)
	return token.IsOneOf("*†‡") || token.Role == tex.Index && token.Kind == tex.Word || t.SpanKind(i) == manuscript.Label
}

const maxLabel = 24 // tokens

// readTable reads a table of the text. It reads copies of the rows, which the walk reads and frees in its own time.
func readTable(table *passage.Table) grid {
	var g grid
	for _, row := range table.Rows {
		copied := &passage.Passage{Doc: row.Doc, Kind: row.Kind, Spans: row.Spans}
		copied.Read()
		cells := make([]*cell, len(copied.Cells))
		for i := range cells {
			from, to := copied.Cell(i)
			cells[i] = readCell(printed.Of(&check.Pass{Passage: copied}), row, from, to)
		}
		g = append(g, cells)
	}
	return g.squared()
}

// readArray reads the array of a formula that begins at a token, and returns where it ends.
func readArray(t printed.Text, begin int) (g grid, end int) {
	var cells []*cell
	depth, from := 0, begin+1
	for end = from; end < len(t.Tokens) && depth >= 0; end++ {
		kind := t.Tokens[end].Kind
		if kind == tex.Begin || kind == tex.Open {
			depth++
		} else if kind == tex.End || kind == tex.Close {
			depth--
		}
		if depth < 0 || depth == 0 && (kind == tex.Tab || kind == tex.Newline) {
			if cells, from = append(cells, readCell(t, t.Passage, from, end)), end+1; kind != tex.Tab {
				g, cells = append(g, cells), nil
			}
		}
	}
	return g.squared(), end
}

// squared drops empty rows and pads short ones. A row whose label spans columns is padded after it.
func (g grid) squared() grid {
	g = slices.DeleteFunc(g, func(row []*cell) bool {
		return !slices.ContainsFunc(row, func(c *cell) bool { return c.kind != blank })
	})
	var widest []*cell
	cells := 0
	for _, row := range g {
		if cells += len(row); len(row) >= len(widest) {
			widest = row
		}
	}
	if len(g)*len(widest) > 4*cells { // too ragged to be a table of numbers
		return nil
	}
	for i, row := range g {
		at := len(row)
		if at > 1 && at < len(widest) && row[0].kind == text && (widest[1].kind == text || widest[at-1].kind == numeric && row[at-1].kind == numeric && row[0].isTotal()) {
			at = 1
		}
		g[i] = slices.Insert(row, at, slices.Repeat([]*cell{{}}, len(widest)-len(row))...)
	}
	return g
}

func (g grid) transposed() grid {
	t := make(grid, len(g[0]))
	for j := range t {
		t[j] = make([]*cell, len(g))
		for i := range g {
			t[j][i] = g[i][j]
		}
	}
	return t
}

var (
	totalWords = scope.PhrasesOf(`total, totals, subtotal, subtotals, sub total, grand total, sum, sums, totaal, totale, gesamt, summe, Σ, \sum`)
	// A total may be qualified so, and still be the sum of what stands beside it.
	plainQualifiers = scope.PhrasesOf(`(, :, n, row, column, marginal, grand, sub, overall, all`)
	runningWords    = scope.PhrasesOf(`running, cumulative, of total, of the total, of squares, sum sq, partial, per, % total`)
)

// isTotal reports whether a cell labels a total: "Total", "Total assets" or "Row sum".
func (c *cell) isTotal() bool {
	return c.kind == text && (c.words.StartsWith(totalWords) || c.words.EndsWith(totalWords)) && !c.words.Has(runningWords)
}

// isBareTotal reports whether the label says no more than that. "Total cholesterol" may be a measure like any other.
func (c *cell) isBareTotal() bool {
	words := c.words
	if words.StartsWith(plainQualifiers) {
		words = words[1+strings.IndexByte(string(words[1:]), ' '):]
	}
	for _, word := range totalWords {
		if rest, found := strings.CutPrefix(string(words), word); found {
			return rest == "" || strings.Count(rest, " ") <= 3 && scope.Phrasing(" "+rest).StartsWith(plainQualifiers)
		}
	}
	return false
}
