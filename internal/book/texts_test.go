package book

import (
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/result"
)

func read(t *testing.T, b *Book, earlier []*Texts) []*Texts {
	t.Helper()
	texts, err := b.Read(earlier)
	if err != nil {
		t.Fatal(err)
	}
	return texts
}

func TestWholeBookFileIsParsedOnceAndAgainOnlyIfChanged(t *testing.T) {
	lay(t, map[string]string{
		"reckon.toml":        "manuscript = 'book.md'\n[chapters.a]\nheading = 'One'\n[chapters.b]\nheading = 'Two'\n",
		"book.md":            "# One\n\nText.\n\n# Two\n\nMore.\n",
		"chapters/a/main.go": program, "chapters/b/main.go": program,
	})
	b := open(t)
	first := read(t, b, nil)
	if one, two := first[0].Parts[0], first[1].Parts[0]; one.Document != two.Document || one.Title != "One" || two.Title != "Two" {
		t.Errorf("got %q and %q; one document: %v", one.Title, two.Title, one.Document == two.Document)
	}

	write(t, "chapters/b/notes.md", "# Notes\n\nNew.\n")
	second := read(t, b, first)
	if second[0] != first[0] || len(second[1].Parts) != 2 {
		t.Error("new notes must renew their chapter, and no other")
	}

	write(t, "book.md", "# One\n\nNext.\n\n# Two\n\nMore.\n") // of the same length
	if third := read(t, b, second); third[0] == second[0] {
		t.Error("an edit went unnoticed")
	}
}

func TestUnreadableTextFailsOnlyItsChapter(t *testing.T) {
	lay(t, map[string]string{
		"reckon.toml":          "[chapters.c]\nheading = 'Absent'\n",
		"chapters/a/main.go":   program,
		"chapters/b/README.md": "\x00\x01\x02\x00",
		"chapters/c/README.md": "# Present\n\nText.\n",
		"chapters/d/README.md": "# Sound\n\nText.\n",
	})
	b := open(t)
	texts := read(t, b, nil)
	for _, text := range texts[:3] {
		verdict := text.Judge(Recording{Claims: &claim.Chapter{}})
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
	lay(t, map[string]string{"reckon.toml": "", "chapters/01-a/README.md": text, "chapters/01-a/notes.md": text})
	verdict := read(t, open(t), nil)[0].Judge(Recording{Claims: &claim.Chapter{}})
	if got := verdict.Count()[result.Unchecked]; got != 2 {
		t.Errorf("%d numbers under the second heading were seen, want 2", got)
	}
}
