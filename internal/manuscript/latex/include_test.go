package latex_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/manuscript/readtest"
)

func TestIncludes(t *testing.T) {
	for name, c := range map[string]struct{ main, others, want string }{
		"in a sentence":   {`We saw \input{n} and \input n.tex more`, "-- n.tex --\n41", "P(We saw 41  and 41  more)"},
		"chapters":        {`a\include{b}c`, "-- b.tex --\nb\n\\endinput\n9", "P(a) P(b) P(c)"},
		"rows":            {`\begin{tabular}{ll}a&b\\ \input{rows}\end{tabular}`, "-- rows.tex --\n1&2\\\\", "T(R(C(a) C(b)) R(C(1) C(2)))"},
		"named by macros": {`\def\dir{p}\def\ch#1{\ifa\input{\dir/#1}\fi}\ch{a}`, "-- p/a.tex --\n1", "P(1)"},
		"imports":         {`\import{p/}{a} \input{b}`, "-- p/a.tex --\n\\input{b}\\subimport{q}{b}\n-- p/b.tex --\n1\n-- p/q/b.tex --\n2\n-- b.tex --\n3", "P(1 2   3)"},
		"packages and classes": {`\documentclass[a]{own}\usepackage{amsmath, ours}\usepackage{ours}\begin{document}$\a\b\c$\end{document}\input{absent}`,
			"-- own.cls --\n\\def\\a{1} 9 {\n-- ours.sty --\n\\RequirePackage{ours}\\def\\b{2}\\def\\c{\\ifx a\\fi}\\input{absent}", `P(‹m:12\c›)`},
		"subfiles": {"\\documentclass{book}\\def\\n{1}\\begin{document}\\subfile{p/a}\n\n\\n\\end{document}",
			"-- p/a.tex --\n\\documentclass[../main]{subfiles}\\foo{9}\\def\\n{2}\\begin{document}\\n\\end{document}9", "P(2) P(1)"},
		"a wrapper":                  {`\def\n{1}\input{real}`, "-- real.tex --\n\\documentclass{book}\\foo{9}\\begin{document}\\n\\end{document}", "P(1)"},
		"files that need not exist":  {`\openoutputfile{h.foo}{}\input{h.foo}\InputIfFileExists{a}{}{}\input{glyphtounicode}\input{\jobname.sol}1`, "", "P(h.foo      1)"},
		"in a test":                  {`\IfFileExists{m.tex}{\input{m}}{\input{m}}\IfFileExists{x}{\input{x}}{}\ifthenelse{a}{\def\k{2}}{}$\n\k$`, "-- m.tex --\n\\def\\n{1}", "P(‹m:12›)"},
		"a copy of a known package":  {`\usepackage{spalign}$\spalignvector{1}$`, "-- spalign.sty --\n\\def\\spalignvector{\\@a}", `P(‹m:\begin{pmatrix}1\end{pmatrix}›)`},
		"its own use of such a name": {`\usepackage{ours}$\ang{1}$`, "-- ours.sty --\n\\def\\ang#1{(#1)}", "P(‹m:(1)›)"},
		"not followed":               {"% \\input{a}\n\\iffalse\\input{a}\\fi\\input{a} % reckon: ignore, it is generated\n1", "-- a.tex --\n9", "P(1)"},
	} {
		d := readtest.ParseBook(t, "main.tex", "-- main.tex --\n"+c.main+"\n"+c.others+"\n")
		if got := readtest.Sketch(d.Blocks); strings.Join(strings.Fields(got), " ") != strings.Join(strings.Fields(c.want), " ") || len(d.Problems) > 0 {
			t.Errorf("%s:\n got %s\nwant %s\n%s", name, got, c.want, readtest.Problems(d))
		}
	}
}

func TestOnlyAMissingPictureLosesNoText(t *testing.T) {
	d := readtest.ParseBook(t, "main.tex", `-- main.tex --
\input{two}\input{main}
\input{figures/a}\input{b.pgf}\begin{figure}\input{c}\end{figure}1`)
	if len(d.Problems) != 5 || readtest.Sketch(d.Blocks) != "P(1)" {
		t.Fatalf("got %s and\n%s", readtest.Sketch(d.Blocks), readtest.Problems(d))
	}
	for _, p := range d.Problems {
		if p.LosesText != (d.Position(p.Start).Line == 1) {
			t.Errorf("%+v", p)
		}
	}
}

func TestAChapterCoversTheFilesThatItIncludes(t *testing.T) {
	d := readtest.ParseBook(t, "main.tex", `-- main.tex --
\input{absent}\input{a}\chapter{Two}\input{b}\input{c}
-- a.tex --
\chapter{One}11
-- b.tex --
22
-- c.tex --
33\chapter{Three}44`)
	part, err := d.Part(manuscript.Selector{Heading: "Two"})
	if err != nil {
		t.Fatal(err)
	}
	if !part.Covers(d.Problems[0].Start) {
		t.Error("a file that is missing from the preamble is not the chapter's concern")
	}
	for text, want := range map[string]bool{"11": false, "22": true, "33": true, "44": false} {
		if e := readtest.Find(t, d, text); part.Covers(e.Span.Origin(e.From, e.To).Start) != want {
			t.Errorf("%s: want %v", text, want)
		}
	}
}

func TestASilenceStaysInItsParagraphAndFile(t *testing.T) {
	d := readtest.ParseBook(t, "main.tex", `-- main.tex --
% reckon: ignore, a slogan
So 11
and \input{a} 33

44
-- a.tex --
22
% reckon: ignore, nothing follows`)
	for text, want := range map[string]bool{"11": true, "22": false, "33": true, "44": false} {
		if e := readtest.Find(t, d, text); (d.SilenceAt(e.Span.Origin(e.From, e.To).Start) != nil) != want {
			t.Errorf("%s: want %v", text, want)
		}
	}
}

func TestAChapterHasItsBooksPictureFolders(t *testing.T) {
	d := readtest.ParseBook(t, "one.tex", `-- main.tex --
\documentclass{book}\graphicspath{{a/} {./b/c/}}\begin{document}\input{one}\end{document}
-- one.tex --
1`)
	book := filepath.Dir(d.Source())
	if want := []string{filepath.Join(book, "a"), filepath.Join(book, "b", "c")}; !slices.Equal(d.PictureFolders, want) {
		t.Errorf("got %q, want %q", d.PictureFolders, want)
	}
}

func TestIncludesThatMultiplyAreCutOff(t *testing.T) {
	var archive strings.Builder
	for i := range 20 {
		fmt.Fprintf(&archive, "-- %d.tex --\n%s\n", i, strings.Repeat(fmt.Sprintf(`\input{%d}`, i+1), 2))
	}
	d := readtest.ParseBook(t, "0.tex", archive.String()+"-- 20.tex --\n1\n")
	if len(d.Problems) != 1 || !d.Problems[0].LosesText || !strings.Contains(d.Problems[0].Message, "more than 10000 files") {
		t.Errorf("got %s", readtest.Problems(d))
	}
}

// FuzzIncludes reads a root, a chapter and a package that may name each other.
func FuzzIncludes(f *testing.F) {
	f.Add(`\documentclass{book}\usepackage{p}\begin{document}\chapter{A}1 \input{a} % reckon: ignore, x`+"\n\\subfile{a}\\end{document}",
		"\\documentclass{subfiles}\\begin{document}% reckon: ignore, y\n$\\n{2}$\\import{.}{main}\\endinput", `\def\n#1{#1\input a }\let\m\n`)
	f.Fuzz(func(t *testing.T, main, chapter, style string) {
		book := t.TempDir()
		for name, text := range map[string]string{"main.tex": main, "a.tex": chapter, "p.sty": style} {
			if err := os.WriteFile(filepath.Join(book, name), []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		for _, name := range []string{"main.tex", "a.tex"} {
			if d, err := read.File(filepath.Join(book, name), name); err == nil {
				readtest.CheckInvariants(t, d)
			}
		}
	})
}
