package read_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/manuscript/readtest"
	"github.com/reckon/reckon/internal/manuscript/source"
)

func TestPositionAndRewriteInEveryForm(t *testing.T) {
	text := "one\n\n" + strings.Repeat("σ𝜎", 100) + " $1 +\n  σ 0.25$\n"
	for _, name := range []string{"a.md", "a.txt", "a.tex"} {
		for form, save := range readtest.SavedForms {
			d := readtest.Parse(t, name, save(text))
			if got, want := readtest.PositionOf(t, d, "1 +"), (manuscript.Position{File: name, Line: 3, Column: 203, Cell: 0}); got != want {
				t.Errorf("%s: got %v, want %v", form, got, want)
			}
			if got, want := readtest.PositionOf(t, d, "0.25"), (manuscript.Position{File: name, Line: 4, Column: 5, Cell: 0}); got != want {
				t.Errorf("%s: got %v, want %v", form, got, want)
			}
			e := readtest.Find(t, d, "0.25")
			e.New = "−7"
			if got, err := readtest.Rewrite(d, []manuscript.Edit{e, e}); err != nil || string(got) != save(strings.Replace(text, "0.25", "−7", 1)) {
				t.Errorf("%s, %s: rewrote as %q, %v", name, form, got, err)
			}
		}
	}
}

func TestRewriteKeepsSpelling(t *testing.T) {
	for _, c := range []struct{ name, text, old, new, want string }{
		{"a.md", "\xff caf\xe9 &minus;5", "−5", "−6", "\xff caf\xe9 &minus;6"},
		{"a.tex", `4{,}200\% x`, "4,200%", "1,004,300%", `1{,}004{,}300\% x`},
		{"a.ipynb", `{"cells":[{"cell_type":"markdown","source":"\u00e9 $5$"}]}`, "5", `\frac12`, `{"cells":[{"cell_type":"markdown","source":"\u00e9 $\\frac12$"}]}`},
	} {
		d := readtest.Parse(t, c.name, c.text)
		e := readtest.Find(t, d, c.old)
		e.New = c.new
		if got, err := readtest.Rewrite(d, []manuscript.Edit{e}); err != nil || string(got) != c.want {
			t.Errorf("got %q, %v; want %q", got, err, c.want)
		}
	}
}

func TestRewriteRefuses(t *testing.T) {
	d := readtest.Parse(t, "a.tex", "\\def\\n{5}\\n, 1%\n2, 789")
	for _, edits := range [][]manuscript.Edit{{readtest.Find(t, d, "5")}, {readtest.Find(t, d, "12")}, {readtest.Find(t, d, "78"), readtest.Find(t, d, "89")}} {
		if got, err := readtest.Rewrite(d, edits); err == nil {
			t.Errorf("rewrote as %q", got)
		}
	}
	d = readtest.Parse(t, "a.txt", readtest.InUTF16(unicode.LittleEndian)("5 ")+"\x00\xd8 \x00")
	if got, err := readtest.Rewrite(d, []manuscript.Edit{readtest.Find(t, d, "5")}); err == nil {
		t.Errorf("rewrote half a surrogate pair as %q", got)
	}
}

func TestExcerpt(t *testing.T) {
	d := readtest.Parse(t, "a.txt", "x\r\n"+strings.Repeat("é", 90)+"12 b\r\nc")
	e := readtest.Find(t, d, "12")
	if before, text, after := d.Excerpt(e.Span.Origin(e.From, e.To)); before != strings.Repeat("é", 80) || text != "12" || after != " b" {
		t.Errorf("got %q, %q, %q", before, text, after)
	}
}

func TestUnreadableFiles(t *testing.T) {
	dir := t.TempDir()
	for name, c := range map[string]struct{ data, want string }{
		"empty.md":    {"\ufeff \n", "empty.md: the file is empty"},
		"word.docx":   {"PK\x03\x04\x00", "word.docx: the file is not text"},
		"comma.ipynb": {"{\n \"cells\": [,]}", "comma.ipynb:2:12: the notebook is not valid JSON"},
		"short.ipynb": {`{"cells": [`, "short.ipynb:1:11: the notebook is not valid JSON"},
		"old.ipynb":   {`{"worksheets": []}`, `it has no "cells"`},
		"odd.ipynb":   {`{"cells": [{"source": 5}]}`, `odd.ipynb:1:23: this is not a Jupyter notebook: "source"`},
		".":           {"", "this is a folder"},
		"missing.md":  {"", "missing.md: "},
	} {
		if c.data != "" {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(c.data), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := read.File(filepath.Join(dir, name), name); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
	if _, err := read.Bytes("big.md", make([]byte, source.MaxSize+1)); err == nil || !strings.Contains(err.Error(), "limit of 64 MB") {
		t.Errorf("got %v", err)
	}
}
