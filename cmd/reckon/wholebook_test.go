package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// wholebook FILE binds the texts of our numbered chapters into one book, as
// Markdown or as a notebook. No heading keeps its number, so chapters of mere
// prose fill the gaps.
func wholeBook(ts *testscript.TestScript, _ bool, args []string) {
	numbered := regexp.MustCompile(`(?m)^(#+) [\d.]+ `)
	text := "---\ntitle: A whole book\n---\n\n# Preface {-}\n\nIt costs $5, or $8 bound.\n\n"
	for n := 1; n <= 12; n++ {
		own, _ := filepath.Glob(filepath.Join(checkout, "chapters", fmt.Sprintf("%02d-*", n), "README.md"))
		if own == nil {
			text += fmt.Sprintf("# Another chapter {#other-%d}\n\n## Its section\n\nNothing accounts for 77.\n\n", n)
			continue
		}
		text += fmt.Sprintf("<a id=\"own-%d\"></a>\n\n%s\n", n, numbered.ReplaceAllString(ts.ReadFile(own[0]), "$1 "))
	}
	data := []byte(text)
	if filepath.Ext(args[0]) == ".ipynb" {
		data = notebook(ts, text)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), data, 0o666))
}

// notebook puts each heading's text in a cell of its own, with raw cells between them.
func notebook(ts *testscript.TestScript, markdown string) []byte {
	var cells []map[string]any
	for part := range strings.SplitSeq(strings.ReplaceAll(markdown, "\n#", "\n\f#"), "\f") {
		cells = append(cells,
			map[string]any{"cell_type": "markdown", "source": strings.SplitAfter(part, "\n")},
			map[string]any{"cell_type": "raw", "source": []string{"# Not a heading\n", "x = 77"}})
	}
	data, err := json.MarshalIndent(map[string]any{"nbformat": 4, "cells": cells}, "", " ")
	ts.Check(err)
	return data
}
