package manuscript

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func inUTF16(order unicode.Endianness) func(string) string {
	return func(s string) string {
		s, _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(s)
		return s
	}
}

var savedForms = map[string]func(string) string{
	"LF":       func(s string) string { return s },
	"CRLF":     strings.NewReplacer("\n", "\r\n").Replace,
	"CR":       strings.NewReplacer("\n", "\r").Replace,
	"BOM":      func(s string) string { return "\ufeff" + s },
	"UTF-16LE": inUTF16(unicode.LittleEndian),
	"UTF-16BE": inUTF16(unicode.BigEndian),
}

func positionOf(t *testing.T, d *Document, text string) Position {
	t.Helper()
	e := find(t, d, text)
	return d.Position(e.Span.Origin(e.From, e.To).Start)
}

func TestPositionAndRewriteInEveryForm(t *testing.T) {
	text := "one\n\n" + strings.Repeat("σ𝜎", 100) + " $1 +\n  σ 0.25$\n"
	for _, name := range []string{"a.md", "a.txt", "a.tex"} {
		for form, save := range savedForms {
			d := parse(t, name, save(text))
			if got, want := positionOf(t, d, "1 +"), (Position{name, 3, 203, 0}); got != want {
				t.Errorf("%s: got %v, want %v", form, got, want)
			}
			if got, want := positionOf(t, d, "0.25"), (Position{name, 4, 5, 0}); got != want {
				t.Errorf("%s: got %v, want %v", form, got, want)
			}
			e := find(t, d, "0.25")
			e.New = "−7"
			if got, err := d.Rewrite([]Edit{e, e}); err != nil || string(got) != save(strings.Replace(text, "0.25", "−7", 1)) {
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
		d := parse(t, c.name, c.text)
		e := find(t, d, c.old)
		e.New = c.new
		if got, err := d.Rewrite([]Edit{e}); err != nil || string(got) != c.want {
			t.Errorf("got %q, %v; want %q", got, err, c.want)
		}
	}
}

func TestRewriteRefuses(t *testing.T) {
	d := parse(t, "a.tex", "\\def\\n{5}\\n, 1%\n2, 789")
	for _, edits := range [][]Edit{{find(t, d, "5")}, {find(t, d, "12")}, {find(t, d, "78"), find(t, d, "89")}} {
		if got, err := d.Rewrite(edits); err == nil {
			t.Errorf("rewrote as %q", got)
		}
	}
	d = parse(t, "a.txt", inUTF16(unicode.LittleEndian)("5 ")+"\x00\xd8 \x00")
	if got, err := d.Rewrite([]Edit{find(t, d, "5")}); err == nil {
		t.Errorf("rewrote half a surrogate pair as %q", got)
	}
}

func TestExcerpt(t *testing.T) {
	d := parse(t, "a.txt", "x\r\n"+strings.Repeat("é", 90)+"12 b\r\nc")
	e := find(t, d, "12")
	if before, text, after := d.Excerpt(e.Span.Origin(e.From, e.To)); before != strings.Repeat("é", 80) || text != "12" || after != " b" {
		t.Errorf("got %q, %q, %q", before, text, after)
	}
}

const notebook = `{"metadata": {"cells": 1}, "cells": [
 {"cell_type": "code", "source": ["x = 99"], "outputs": []},
 {"source": ["# T\n", "\u03c3\ud835\udf0e $\\frac{1}{2}$ is\r\n",
   "0.5 ![](attachment:a.png)"], "cell_type": "markdown", "attachments": {"a.png": {"image/png": "QQ=="}}},
 {"cell_type": "markdown", "source": "\"7\""}]}`

func TestNotebook(t *testing.T) {
	d := parse(t, "a.ipynb", notebook)
	if got, want := sketch(d.Blocks), `H1(T) P(σ𝜎 ‹m:\frac{1}{2}› is⏎0.5 ‹img:→data:image/png;base64,QQ==›) P("7")`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for text, want := range map[string]Position{"2": {"a.ipynb", 3, 54, 2}, "0.5": {"a.ipynb", 4, 5, 2}, "7": {"a.ipynb", 5, 41, 3}} {
		if got := positionOf(t, d, text); got != want {
			t.Errorf("%s is at %v, want %v", text, got, want)
		}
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
		if _, err := Read(filepath.Join(dir, name), name); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
	if _, err := Parse("big.md", make([]byte, MaxSize+1)); err == nil || !strings.Contains(err.Error(), "limit of 64 MB") {
		t.Errorf("got %v", err)
	}
}
