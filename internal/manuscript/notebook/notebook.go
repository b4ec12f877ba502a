// Package notebook reads Jupyter notebooks.
package notebook

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/reckon/reckon/internal/manuscript/source"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/markdown"
	"github.com/reckon/reckon/internal/manuscript/reader"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// A notebookCell is one cell of a Jupyter notebook.
type notebookCell struct {
	kind   string
	source manuscript.Range // a JSON string, or a list of them
	images map[string]string
}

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
	cells, err := notebookCells(file)
	if err != nil {
		return err
	}
	m := markdown.NewCells(r)
	for i, cell := range cells {
		if cell.kind != "markdown" && (i > 0 || cell.kind != "raw") {
			continue
		}
		src := jsonStrings(file.Raw(), cell.source).WithLineFeeds()
		if i == 0 {
			src = m.FrontMatter(src)
		}
		if cell.kind == "markdown" {
			m.Read(src, cell.images)
		}
	}
	return nil
}

// notebookCells lists the cells of a notebook that is valid JSON, and notes where each starts.
func notebookCells(file *source.File) ([]notebookCell, error) {
	in := jsonWalker{json.NewDecoder(strings.NewReader(file.Text)), file.Text}
	var cells []notebookCell
	found := false
	err := in.each('{', func(key string) error {
		if key != "cells" {
			return in.Decode(new(json.RawMessage))
		}
		found = true
		return in.each('[', func(string) error {
			file.Cells = append(file.Cells, file.Base+in.next())
			cell, err := in.cell()
			cells = append(cells, cell)
			return err
		})
	})
	if err != nil {
		return nil, file.ErrorAt(file.Base+int(in.InputOffset())-1, fmt.Errorf("this is not a Jupyter notebook: %w", err))
	}
	if !found {
		return nil, fmt.Errorf(`%s: this is not a Jupyter notebook of format 4: it has no "cells"`, file.Name)
	}
	return cells, nil
}

// A jsonWalker reads JSON and knows where it is.
type jsonWalker struct {
	*json.Decoder
	text string
}

// next returns where the next value starts.
func (in jsonWalker) next() int {
	return scan.Skip(in.text, int(in.InputOffset()), func(c byte) bool { return scan.OneOf(c, " \t\r\n,:") })
}

// each calls read to consume each value of an object or a list.
func (in jsonWalker) each(opener json.Delim, read func(key string) error) error {
	if token, err := in.Token(); err != nil || token != opener {
		return fmt.Errorf("expected %q", opener)
	}
	for in.More() {
		var key string
		if opener == '{' {
			token, _ := in.Token()
			key, _ = token.(string)
		}
		if err := read(key); err != nil {
			return err
		}
	}
	_, err := in.Token()
	return err
}

func (in jsonWalker) cell() (cell notebookCell, err error) {
	err = in.each('{', func(key string) error {
		start := in.next()
		var value json.RawMessage
		if err := in.Decode(&value); err != nil {
			return err
		}
		switch key {
		case "cell_type":
			if json.Unmarshal(value, &cell.kind) != nil {
				return errors.New(`"cell_type" is not a string`)
			}
		case "source":
			cell.source = manuscript.Range{Start: start, End: start + len(value)}
			if !scan.OneOf(value[0], `"[n`) {
				return errors.New(`"source" is neither a string nor a list`)
			}
		case "attachments":
			cell.images = attachments(value)
		}
		return nil
	})
	return cell, err
}

// attachments turns a cell's attached pictures into data addresses, by the names that its text uses.
func attachments(value json.RawMessage) map[string]string {
	var files map[string]map[string]any
	if json.Unmarshal(value, &files) != nil {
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

// jsonStrings joins and decodes the strings in a stretch of valid JSON.
func jsonStrings(file traced.Text, within manuscript.Range) traced.Text {
	var b traced.Builder
	s := file.S[:within.End]
	for i := scan.IndexFrom(s, within.Start, `"`) + 1; i < len(s); {
		stop := i + strings.IndexAny(s[i:], `"\`)
		b.Copy(file, i, stop)
		if s[stop] == '"' {
			i = scan.IndexFrom(s, stop+1, `"`) + 1
			continue
		}
		var c rune
		c, i = jsonEscape(s, stop)
		b.Spell(string(c), file, stop, i)
	}
	return b.Take()
}

func jsonEscape(s string, i int) (c rune, end int) {
	if s[i+1] != 'u' {
		return rune("\"\\/\b\f\n\r\t"[strings.IndexByte(`"\/bfnrt`, s[i+1])]), i + 2
	}
	unit := func(i int) rune {
		n, _ := strconv.ParseUint(s[i+2:i+6], 16, 16)
		return rune(n)
	}
	if c = unit(i); utf16.IsSurrogate(c) && strings.HasPrefix(s[i+6:], `\u`) && utf16.IsSurrogate(unit(i+6)) {
		return utf16.DecodeRune(c, unit(i+6)), i + 12
	}
	return c, i + 6
}

// escape writes text as it stands in a JSON string.
func escape(text string) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes
	return out.String()[len(`"`) : out.Len()-len("\"\n")]
}
