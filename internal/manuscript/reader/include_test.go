package reader_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/reader"
	"github.com/reckon/reckon/internal/manuscript/readtest"
	"github.com/reckon/reckon/internal/manuscript/source"
)

// lineFormat is the least format with includes: a line is a paragraph, or "@NAME".
func lineFormat(r *reader.State, file *source.File) error {
	src, at := file.Lines(), 0
	for line := range strings.Lines(src.S) {
		if name, ok := strings.CutPrefix(strings.Fields(line)[0], "@"); ok {
			r.Include(reader.Inclusion{At: src.Origin(at, at+1+len(name)), Name: name})
		} else {
			r.Prose(src, at, at+len(line))
			r.EndLeaf()
		}
		at += len(line)
	}
	return nil
}

func readRoot(t *testing.T, book string) *manuscript.Document {
	t.Helper()
	path := filepath.Join(book, "text", "root")
	data, _ := os.ReadFile(path)
	root, err := source.NewFile("text/root", path, data)
	if err != nil {
		t.Fatal(err)
	}
	r := reader.New(root, reader.Environment{
		Format: func(string) reader.Format { return lineFormat },
		Book:   func() string { return book },
		Open: func(path string) (*source.File, error) {
			data, _ := os.ReadFile(path)
			name, _ := filepath.Rel(book, path)
			return source.NewFile(filepath.ToSlash(name), path, data)
		},
	})
	_ = lineFormat(r, root)
	return r.Finish()
}

func TestIncludedTextIsReadInPlace(t *testing.T) {
	d := readRoot(t, readtest.Book(t, `
-- text/root --
1
@parts/a
5
@empty
@absent % reckon: ignore, it is generated
-- text/parts/a --
2
@b
@/c
-- text/parts/b --
3
-- c --
x 4
-- text/empty --
`))
	if got, want := readtest.Sketch(d.Blocks), "P(1) P(2) P(3) P(x 4) P(5)"; got != want || len(d.Problems) > 0 {
		t.Errorf("got %s, want %s\n%s", got, want, readtest.Problems(d))
	}
	if got, want := readtest.PositionOf(t, d, "4"), (manuscript.Position{File: "c", Line: 1, Column: 3}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	spans := readtest.SpansOf(d.Blocks)
	for i := range spans[1:] {
		if d.Files.Compare(spans[i].Extent.Start, spans[i+1].Extent.Start) >= 0 {
			t.Errorf("%q is not before %q", spans[i].Text, spans[i+1].Text)
		}
	}
}

func TestFaultyIncludesAreReportedAtTheCommand(t *testing.T) {
	folder := readtest.Book(t, `
-- private --
9
-- book/text/root --
@absent
@loop
@../../private
1
@link
-- book/text/loop --
@root
`)
	if err := os.Symlink(filepath.Join(folder, "private"), filepath.Join(folder, "book", "text", "link")); err != nil {
		t.Skip(err)
	}
	d := readRoot(t, filepath.Join(folder, "book"))
	want := `1:1: cannot include "absent": there is no such file
3:1: cannot include "../../private": it is outside the book's folder
5:1: cannot include "link": it is outside the book's folder
1:1: cannot include "root": text/root would include itself`
	if got := readtest.Problems(d); got != want || readtest.Sketch(d.Blocks) != "P(1)" {
		t.Errorf("got %s and\n%s", readtest.Sketch(d.Blocks), got)
	}
}
