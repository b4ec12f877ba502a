package notebook

import (
	"errors"
	"strings"

	"golang.org/x/net/html"
)

// The kinds of cell that hold prose and code.
const (
	Markdown = "markdown"
	Code     = "code"
)

// A Cell is one cell of a notebook. Its parts are decoded when they are asked for.
type Cell struct {
	Kind string
	ID   string // empty before format 4.5

	start                               int
	source, outputs, attachments, count value
}

// Cells lists the cells of a notebook. It does not check that all of the text is valid JSON.
func Cells(text string) (cells []Cell, err error) {
	found := false
	root := value{text, len(text) - len(strings.TrimLeft(text, separators)), len(text)}
	err = root.each('{', func(key string, list value) error {
		if key != "cells" {
			return nil
		}
		found = true
		return list.each('[', func(_ string, v value) error {
			cell, err := readCell(v)
			cells = append(cells, cell)
			return err
		})
	})
	if err == nil && !found {
		err = errors.New(`this is not a Jupyter notebook of format 4: it has no "cells"`)
	}
	return cells, err
}

func readCell(v value) (cell Cell, err error) {
	cell.start = v.start
	err = v.each('{', func(key string, member value) error {
		switch key {
		case "cell_type":
			if cell.Kind = member.text(); !member.startsWith(`"`) {
				return &shapeError{member.end - 1, `"cell_type" is not a string`}
			}
		case "source":
			if cell.source = member; !member.startsWith(`"[n`) {
				return &shapeError{member.end - 1, `"source" is neither a string nor a list`}
			}
		case "id":
			cell.ID = member.text()
		case "outputs":
			cell.outputs = member
		case "attachments":
			cell.attachments = member
		case "execution_count":
			cell.count = member
		}
		return nil
	})
	return cell, err
}

// Source returns the cell's Markdown or code.
func (c *Cell) Source() string { return c.source.text() }

// HasOutputs reports whether the cell has stored anything, even a picture or an error.
func (c *Cell) HasOutputs() bool {
	return c.outputs.startsWith("[") && valueAt(c.outputs.file, c.outputs.start+1).startsWith("{")
}

// HasRun reports whether the cell shows a sign of having been run.
func (c *Cell) HasRun() bool { return c.HasOutputs() || c.count.startsWith("123456789") }

// Outputs returns what the cell printed and displayed, as plain text. Errors and standard error are left out.
func (c *Cell) Outputs() (texts []string) {
	var printed strings.Builder // a kernel may cut a stream anywhere
	_ = c.outputs.each('[', func(_ string, v value) error {
		output := v.members()
		if output["name"].text() != "stderr" {
			printed.WriteString(output["text"].text())
		}
		if text := displayed(output["data"].members()); text != "" {
			texts = append(texts, text)
		}
		return nil
	})
	if printed.Len() > 0 {
		texts = append([]string{printed.String()}, texts...)
	}
	return texts
}

// displayed returns the text of one display, given its forms by media type.
func displayed(forms map[string]value) string {
	for kind := range forms {
		if strings.Contains(kind, "widget") || strings.Contains(kind, "plotly") || strings.Contains(kind, "vega") {
			return ""
		}
	}
	plain := forms["text/plain"].text()
	// Python writes <IPython.core.display.HTML object> and the like for what has no plain form.
	if line := strings.TrimSpace(plain); line != "" && (line[0] != '<' || line[len(line)-1] != '>' || strings.Contains(line, "=")) {
		return plain
	}
	if markup, ok := forms["text/html"]; ok {
		return htmlText(markup.text())
	}
	for _, kind := range []string{"text/markdown", "text/latex"} {
		if markup, ok := forms[kind]; ok {
			return markup.text()
		}
	}
	return ""
}

// htmlText returns what a reader sees of HTML, with a table's row to a line and a tab before each cell.
func htmlText(markup string) string {
	var b strings.Builder
	hidden, spaces := "", strings.NewReplacer("\n", " ", "\t", " ")
	for z := html.NewTokenizer(strings.NewReader(markup)); z.Next() != html.ErrorToken; {
		switch t := z.Token(); {
		case hidden != "":
			if t.Type == html.EndTagToken && t.Data == hidden {
				hidden = ""
			}
		case t.Type == html.TextToken:
			b.WriteString(spaces.Replace(t.Data))
		case t.Type == html.StartTagToken && (t.Data == "style" || t.Data == "script" || t.Data == "svg"):
			hidden = t.Data
		case t.Data == "td" || t.Data == "th":
			if t.Type == html.StartTagToken {
				b.WriteByte('\t')
			}
		case t.Data == "tr" || t.Data == "p" || t.Data == "br" || t.Data == "div" || t.Data == "li":
			b.WriteByte('\n')
		}
	}
	return b.String()
}
