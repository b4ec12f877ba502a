package manuscript

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

// A notebookCell is one cell of a Jupyter notebook.
type notebookCell struct {
	kind   string
	source Range // a JSON string, or a list of them
	images map[string]string
}

// readNotebook reads the Markdown cells of a Jupyter notebook.
func (r *reader) readNotebook() error {
	d := r.doc
	if data := []byte(d.text); !json.Valid(data) {
		err := json.Unmarshal(data, new(struct{}))
		offset := 0
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			offset = int(syntax.Offset) - 1
		}
		return d.errorAt(offset, fmt.Errorf("the notebook is not valid JSON: %w", err))
	}
	cells, err := r.notebookCells()
	if err != nil {
		return err
	}
	file := traced.File(d.text)
	m := newMarkdown(r, notebookFormat)
	for i, cell := range cells {
		if cell.kind != "markdown" && (i > 0 || cell.kind != "raw") {
			continue
		}
		src := withLineFeeds(jsonStrings(file, cell.source))
		if i == 0 {
			src = m.frontMatter(src)
		}
		if cell.kind == "markdown" {
			m.images = cell.images
			m.read(src)
		}
	}
	return nil
}

// notebookCells lists the cells of a notebook that is valid JSON, and notes where each starts.
func (r *reader) notebookCells() ([]notebookCell, error) {
	d := r.doc
	in := jsonWalker{json.NewDecoder(strings.NewReader(d.text)), d.text}
	var cells []notebookCell
	found := false
	err := in.each('{', func(key string) error {
		if key != "cells" {
			return in.Decode(new(json.RawMessage))
		}
		found = true
		return in.each('[', func(string) error {
			d.cells = append(d.cells, in.next())
			cell, err := in.cell()
			cells = append(cells, cell)
			return err
		})
	})
	if err != nil {
		return nil, d.errorAt(int(in.InputOffset())-1, fmt.Errorf("this is not a Jupyter notebook: %w", err))
	}
	if !found {
		return nil, fmt.Errorf(`%s: this is not a Jupyter notebook of format 4: it has no "cells"`, d.Path)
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
	return skip(in.text, int(in.InputOffset()), func(c byte) bool { return oneOf(c, " \t\r\n,:") })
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
			cell.source = Range{start, start + len(value)}
			if !oneOf(value[0], `"[n`) {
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
func jsonStrings(file traced.Text, within Range) traced.Text {
	var b traced.Builder
	s := file.S[:within.End]
	for i := indexFrom(s, within.Start, `"`) + 1; i < len(s); {
		stop := i + strings.IndexAny(s[i:], `"\`)
		b.Copy(file, i, stop)
		if s[stop] == '"' {
			i = indexFrom(s, stop+1, `"`) + 1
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
