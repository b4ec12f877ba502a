package read_test

import (
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/manuscript/readtest"
)

const book = `
-- book/main.tex --
\documentclass{book}\usepackage{ours}
\begin{document}
\input{parts/one}

\def\n{2}\input{parts/two}
\end{document}
-- book/ours.sty --
\def\n{1}
-- book/parts/one.tex --
one \n
-- book/parts/two.tex --
two \n\input{parts/deep}
-- book/parts/deep.tex --
deep
-- book/parts/unused.tex --
unused \n
-- book/old/homework.tex --
\def\n{9}old \n
`

// readFolder sketches the documents that the files under a folder make.
func readFolder(t *testing.T, archive, folder string) string {
	t.Chdir(readtest.Book(t, archive))
	var entries []read.Entry
	_ = fs.WalkDir(os.DirFS("."), folder, func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			entries = append(entries, read.Entry{Path: name, Name: name, Folder: folder})
		}
		return nil
	})
	var list []string
	for _, r := range read.All(entries) {
		if r.Err != nil {
			t.Fatal(r.Err)
		} else if r.Doc != nil {
			list = append(list, fmt.Sprint(r.Doc.Path, " ", readtest.Sketch(r.Doc.Blocks), readtest.Problems(r.Doc)))
		}
	}
	return strings.Join(list, "; ")
}

func TestAll(t *testing.T) {
	for _, c := range []struct{ archive, folder, want string }{
		{book, "book", "book/main.tex P(one 1) P(two 2deep); book/old/homework.tex P(old 9); book/parts/unused.tex P(unused 1)"},
		{book, "book/parts", "book/parts/one.tex P(one 1); book/parts/two.tex P(two 2deep); book/parts/unused.tex P(unused 1)"},
		{"-- a/x.tex --\n\\n\n-- a/y.sty --\n\\def\\n{1}\n-- b/y.sty --\n\\def\\n{2}\n", ".", "a/x.tex P(1)"},
		{"-- a.tex --\n1\\input{b}\n-- b.tex --\n2\\input{a}\n", ".", `a.tex P(12)1:2: cannot include "a": a.tex would include itself`},
	} {
		if got := readFolder(t, c.archive, c.folder); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.folder, got, c.want)
		}
	}
}

func TestOneFileOfABookHasItsMacros(t *testing.T) {
	const slides = "-- book/slides.tex --\n\\documentclass{beamer}\\def\\n{7}\\begin{document}\\input{parts/one}\\end{document}\n"
	for _, c := range []struct{ archive, name, root, want string }{
		{book, "book/parts/one.tex", "", "P(one 1)"},
		{book, "book/parts/two.tex", "", "P(two 2deep)"},
		{book, "book/parts/unused.tex", "", `P(unused ‹l:\n›)`},
		{book, "book/parts/unused.tex", "book/main.tex", "P(unused 1)"},
		{book + slides, "book/parts/one.tex", "", `P(one ‹l:\n›)1:5: book/main.tex and book/slides.tex define \n differently`},
		{book + slides, "book/parts/one.tex", "book/slides.tex", "P(one 7)"},
	} {
		t.Chdir(readtest.Book(t, c.archive))
		d, err := new(read.Library).File(read.Entry{Path: c.name, Name: c.name, Root: c.root})
		if err != nil {
			t.Fatal(err)
		}
		if got, _, _ := strings.Cut(readtest.Sketch(d.Blocks)+readtest.Problems(d), ", so"); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestIncludesStayInTheRepository(t *testing.T) {
	const archive = "-- private.tex --\n9\n-- repo/shared.tex --\n1\n-- repo/book/main.tex --\n\\input{../shared}\\input{../../private}\n"
	for marker, want := range map[string]string{"": "", "-- repo/.git/HEAD --\n": "P(1)"} {
		d := readtest.ParseBook(t, "repo/book/main.tex", archive+marker)
		if got := readtest.Sketch(d.Blocks); got != want || !strings.Contains(readtest.Problems(d), `"../../private": it is outside`) {
			t.Errorf("got %q and %s, want %q", got, readtest.Problems(d), want)
		}
	}
}
