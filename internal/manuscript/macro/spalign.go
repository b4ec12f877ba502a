package macro

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// The names under which a table holds the brackets that \spaligndelims sets.
const spalignLeft, spalignRight = "spalign left", "spalign right"

func setSpalignDelimiters(e *expander, arguments []traced.Text, _ traced.Range) traced.Text {
	e.table.define(spalignLeft, &macro{body: arguments[0].S}, false)
	e.table.define(spalignRight, &macro{body: arguments[1].S}, false)
	return traced.Text{}
}

// spalign is a matrix of the spalign package, in which spaces or commas divide entries and semicolons divide rows.
func spalign(shape string) *macro {
	parameters := []parameter{{kind: 'o'}, {kind: 'm'}}
	if shape == "array" || shape == "augmatn" { // the format of the columns, or the place of the bar
		parameters = append(parameters, parameter{kind: 'm'})
	}
	return &macro{parameters: parameters, build: func(e *expander, arguments []traced.Text, call traced.Range) traced.Text {
		text := arguments[len(arguments)-1]
		rows := spalignRows(text.S)
		opening, closing, between := `\begin{pmatrix}`, `\end{pmatrix}`, "&"
		left, right := e.table.defined[spalignLeft], e.table.defined[spalignRight]
		if left != nil && right != nil {
			opening, closing = `\left`+left.body+`\begin{matrix}`, `\end{matrix}\right`+right.body
		}
		switch shape {
		case "sys":
			opening, closing, between = `\begin{cases}`, `\end{cases}`, " "
		case "vector":
			between = `\\`
		}
		var b traced.Builder
		b.Make(opening, call.Start, call.End)
		for i, row := range rows {
			if i > 0 {
				b.Make(`\\`, b.End(), b.End())
			}
			for j, entry := range row {
				if j > 0 {
					b.Make(between, b.End(), b.End())
				}
				if written := text.S[entry.Start:entry.End]; shape != "sys" || !slices.Contains([]string{`\+`, `\.`, `\=`}, written) {
					b.Copy(text, entry.Start, entry.End)
				}
			}
		}
		b.Make(closing, call.Start, call.End)
		return b.Take()
	}}
}

// spalignRows finds the entries of each row. As in TeX, the space after a command's name is no space.
func spalignRows(s string) (rows [][]traced.Range) {
	var row []traced.Range
	from, depth := 0, 0
	for i := 0; i <= len(s); i++ {
		switch c := scan.ByteAt(s, i); {
		case c == '\\' && scan.IsLetter(scan.ByteAt(s, i+1)):
			i = scan.Skip(s, scan.Skip(s, i+1, scan.IsLetter), scan.IsSpace) - 1
		case c == '\\' && i+1 < len(s):
			i++
		case c == '{':
			depth++
		case c == '}':
			depth--
		case i == len(s) || depth == 0 && strings.IndexByte(",;%"+scan.Whitespace, c) >= 0:
			if from < i {
				row = append(row, traced.Range{Start: from, End: i})
			}
			if c == '%' {
				i = min(scan.LineEnd(s, i), len(s)-1)
			}
			if from = i + 1; (c == ';' || c == 0) && row != nil {
				rows, row = append(rows, row), nil
			}
		}
	}
	return rows
}
