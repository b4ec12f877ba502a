package texts

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/result"
)

func load(t *testing.T, b *book.Book, earlier []*Set) []*Set {
	t.Helper()
	texts, err := Read(b, earlier)
	if err != nil {
		t.Fatal(err)
	}
	return texts
}

func TestWholeBookFileIsParsedOnceAndAgainOnlyIfChanged(t *testing.T) {
	b := open(t, map[string]string{
		"reckon.toml":        "manuscript = 'book.md'\n[chapters.a]\nheading = 'One'\n[chapters.b]\nheading = 'Two'\n",
		"book.md":            "# One\n\nText.\n\n# Two\n\nMore.\n",
		"chapters/a/main.go": program, "chapters/b/main.go": program,
	})
	first := load(t, b, nil)
	if one, two := first[0].Parts[0], first[1].Parts[0]; one.Document != two.Document || one.Title != "One" || two.Title != "Two" {
		t.Errorf("got %q and %q; one document: %v", one.Title, two.Title, one.Document == two.Document)
	}

	write(t, "chapters/b/notes.md", "# Notes\n\nNew.\n")
	second := load(t, b, first)
	if second[0] != first[0] || len(second[1].Parts) != 2 {
		t.Error("new notes must renew their chapter, and no other")
	}

	write(t, "book.md", "# One\n\nNext.\n\n# Two\n\nMore.\n") // of the same length
	if third := load(t, b, second); third[0] == second[0] {
		t.Error("an edit went unnoticed")
	}
}

func TestUnreadableTextFailsOnlyItsChapter(t *testing.T) {
	b := open(t, map[string]string{
		"reckon.toml":          "[chapters.c]\nheading = 'Absent'\n",
		"chapters/a/main.go":   program,
		"chapters/b/README.md": "\x00\x01\x02\x00",
		"chapters/c/README.md": "# Present\n\nText.\n",
		"chapters/d/README.md": "# Sound\n\nText.\n",
	})
	texts := load(t, b, nil)
	for _, text := range texts[:3] {
		verdict := text.Judge(result.Recording{Claims: &claim.Set{}})
		if f := verdict.Findings[0]; verdict.Passed() || !strings.Contains(f.Message, "cannot read") || strings.Contains(f.Message, b.Root) {
			t.Errorf("%s: %+v", verdict.Name, f)
		}
	}
	if len(texts[3].Parts) != 1 {
		t.Error("the sound chapter was not read")
	}
}

func TestOwnTextsAreReadWhole(t *testing.T) {
	const text = "# Intro\n\nText.\n\n# Results\n\nIt is 42.\n"
	b := open(t, map[string]string{"reckon.toml": "", "chapters/01-a/README.md": text, "chapters/01-a/notes.md": text})
	verdict := load(t, b, nil)[0].Judge(result.Recording{Claims: &claim.Set{}})
	if got := verdict.Count()[result.Unchecked]; got != 2 {
		t.Errorf("%d numbers under the second heading were seen, want 2", got)
	}
}

const program = "package main\n\nfunc main() {}\n"

// open writes a book in a new working directory.
func open(t *testing.T, files map[string]string) *book.Book {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		write(t, name, text)
	}
	b, err := book.Open(".")
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}
