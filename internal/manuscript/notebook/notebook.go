// Package notebook reads Jupyter notebooks.
package notebook

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/markdown"
	"github.com/reckon/reckon/internal/manuscript/reader"
	"github.com/reckon/reckon/internal/manuscript/source"
)

// Read reads the Markdown cells of a Jupyter notebook.
func Read(r *reader.State, file *source.File) error {
	file.Escape = escape
	if data := []byte(file.Text); !json.Valid(data) {
		err := json.Unmarshal(data, new(struct{}))
		offset := 0
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			offset = int(syntax.Offset) - 1
		}
		return file.ErrorAt(file.Base+offset, fmt.Errorf("the notebook is not valid JSON: %w", err))
	}
	cells, err := Cells(file.Text)
	if shape, ok := errors.AsType[*shapeError](err); ok {
		return file.ErrorAt(file.Base+shape.offset, fmt.Errorf("this is not a Jupyter notebook: %w", err))
	} else if err != nil {
		return fmt.Errorf("%s: %w", file.Name, err)
	}
	for _, cell := range cells {
		file.Cells = append(file.Cells, file.Base+cell.start)
	}
	m := markdown.NewCells(r)
	for i, cell := range cells {
		if cell.Kind != Markdown && (i > 0 || cell.Kind != "raw") {
			continue
		}
		src := jsonStrings(file.Raw(), manuscript.Range{Start: cell.source.start, End: cell.source.end}).WithLineFeeds()
		if i == 0 {
			src = m.FrontMatter(src)
		}
		if cell.Kind == Markdown {
			m.Read(src, attachments(cell.attachments))
		}
	}
	return nil
}

// attachments turns a cell's attached pictures into data addresses, by the names that its text uses.
func attachments(v value) map[string]string {
	var files map[string]map[string]any
	if json.Unmarshal([]byte(v.raw()), &files) != nil {
		return nil // the text is still worth reading
	}
	images := map[string]string{}
	for name, forms := range files {
		for _, kind := range []string{"image/gif", "image/jpeg", "image/png"} {
			if data, ok := forms[kind].(string); ok {
				images["attachment:"+name] = "data:" + kind + ";base64," + strings.ReplaceAll(data, "\n", "")
			}
		}
	}
	return images
}
