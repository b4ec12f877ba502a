package book

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

const program = "package main\n\nfunc main() {}\n"

// lay writes the files in a new folder, and makes that the working directory.
func lay(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		write(t, name, text)
	}
}

func write(t *testing.T, name, text string) {
	t.Helper()
	os.MkdirAll(filepath.Dir(name), 0o777)
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T) *Book {
	t.Helper()
	b, err := Open(".")
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestChaptersAreFoundFromASubfolder(t *testing.T) {
	lay(t, map[string]string{
		"reckon.toml":                  "",
		"chapters/10-late/main.go":     program,
		"chapters/2-early/main.go":     program,
		"chapters/appendix/main.go":    program,
		"chapters/only-text/README.md": "",
		"chapters/part/nested/main.go": program,
		"chapters/library/lib.go":      "package library\n",
		"chapters/pictures/a.png":      "",
		"chapters/internal/README.md":  "",
		"chapters/_draft/main.go":      program,
		"chapters/.hidden/main.go":     program,
		"chapters/README.md":           "",
	})
	t.Chdir("chapters/2-early")
	b := open(t)
	if want := []string{"2-early", "10-late", "appendix", "only-text", "part"}; !slices.Equal(b.Names(), want) {
		t.Errorf("got %v, want %v", b.Names(), want)
	}
	if got := b.Shown("chapters/appendix/README.md"); got != "../appendix/README.md" {
		t.Errorf("shown as %s", got)
	}
}

func TestSelect(t *testing.T) {
	lay(t, map[string]string{
		"reckon.toml": "", "chapters/03-a/main.go": program, "chapters/30-b/main.go": program,
		"chapters/3d/main.go": program, "chapters/4-c/main.go": program, "chapters/04-d/main.go": program,
	})
	t.Chdir("chapters/30-b")
	for given, want := range map[string]string{
		"3": "03-a", "003": "03-a", "03-a": "03-a", "chapters/03-a/": "03-a", "../03-a": "03-a", ".": "30-b", "3d": "3d", "3 03-a 30": "03-a 30-b",
		"4":       "chapter 4 could be 04-d or 4-c",
		"5":       `no chapter "5"; the book has 03-a, 04-d,`,
		"main.go": "main.go is a file",
	} {
		b := open(t)
		if err := b.Select(strings.Fields(given), ""); err != nil {
			if !strings.HasPrefix(err.Error(), want) {
				t.Errorf("%s: got %v, want %s", given, err, want)
			}
		} else if got := (&Book{All: b.Chapters}).Names(); strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", given, got, want)
		}
	}
}

func TestOutsideManuscriptHasTheSameNameEverywhere(t *testing.T) {
	lay(t, map[string]string{"reckon.toml": "", "chapters/a/main.go": program})
	b, outside := open(t), filepath.Join(t.TempDir(), "ch.tex")
	if err := b.Select(nil, outside); err != nil {
		t.Fatal(err)
	}
	if c := b.Chapters[0]; c.Manuscript != "ch.tex" || b.Path(c.Manuscript) != outside || c.Notes != "chapters/a/notes.md" {
		t.Errorf("got %+v at %s", c, b.Path(c.Manuscript))
	}
}

func TestSettingsAsPeopleSaveThem(t *testing.T) {
	const clean = "time_limit = \"2m\"\nmanuscript = 'text\\book.md'\n[chapters.a]\nheading = 7\ncoverage_floor = 62.5\n"
	want := []Chapter{
		{Name: "a", Manuscript: "text/book.md", Heading: "7", Notes: "chapters/a/notes.md", TimeLimit: 2 * time.Minute, Floor: 62.5},
		{Name: "b", Manuscript: "text/book.md", Notes: "chapters/b/notes.md", TimeLimit: 2 * time.Minute, Floor: 100},
	}
	utf16 := "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00"
	for _, text := range []string{clean, "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), utf16} {
		lay(t, map[string]string{"reckon.toml": text, "chapters/a/main.go": program, "chapters/b/main.go": program})
		if got := open(t).All; !slices.Equal(got, want) {
			t.Errorf("%q: got %+v", text, got)
		}
	}
}

func TestBadSettingsHavePositions(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeff\r\n  timelimit = 3":                       `2:3: unknown key "timelimit"`,
		"[chapters.a]\n\nflor = 3":                        `3:1: unknown key "flor"`,
		"[chapter.a]\nheading = 'x'":                      `1:2: unknown key "chapter"`,
		"[chapters.b]":                                    "1:11: there is no chapter folder chapters/b",
		"chapters = 3":                                    "1:1: a chapter's settings go under",
		"[chapters]\nmanuscript = 'x'":                    "2:1: a chapter's settings go under",
		"\nchapters.a = {heading = ''}":                   "2:10: heading must be",
		"heading = 'x'":                                   "1:1: heading belongs to one chapter",
		"time_limit = 30":                                 "1:1: time_limit must be",
		"time_limit = '-1s'":                              "1:1: time_limit must be",
		"coverage_floor = 101":                            "1:1: coverage_floor must be",
		"coverage_floor = nan":                            "1:1: coverage_floor must be",
		"coverage_floor = '90%'":                          "1:1: coverage_floor must be",
		"manuscript = '/home/book.md'":                    "1:1: manuscript must be",
		"\ntime_limit = \"30s":                            "2:",
		"coverage_floor = 1\ncoverage_floor = 2":          "2:1:",
		"time_limit = '1s'\n[chapters.a]\ntime_limit = 0": "3:1: time_limit must be",
	} {
		lay(t, map[string]string{"reckon.toml": text, "chapters/a/main.go": program})
		if _, err := Open("."); err == nil || !strings.HasPrefix(err.Error(), "reckon.toml:"+want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestProposeAppendsToTheSettings(t *testing.T) {
	const old = "# mine\r\ncoverage_floor = 50"
	lay(t, map[string]string{"reckon.toml": old, "chapters/1.2/main.go": program})
	c, save, err := open(t).Propose("1.2", Proposal{Manuscript: "a b.md", Heading: `The "é" \ case`})
	if err == nil {
		err = save()
	}
	if err != nil {
		t.Fatal(err)
	}
	if got := open(t).All[0]; got != c || c.Heading != `The "é" \ case` || c.Manuscript != "a b.md" || c.Floor != 50 {
		t.Errorf("proposed %+v, then read %+v", c, got)
	}
	if text, _ := os.ReadFile("reckon.toml"); !strings.HasPrefix(string(text), old+"\r\n[") {
		t.Errorf("the file is now %q", text)
	}
}

func TestProposeChangesOnlyTheKeyThatItIsGiven(t *testing.T) {
	for old, want := range map[string]string{
		"[chapters.a]\nheading = 'x' # mine\n\n[chapters.b]\nheading = 'x'\n":      "[chapters.a]\nheading = \"y\" # mine\n\n[chapters.b]\nheading = 'x'\n",
		"[chapters.a]\r\n\r\n# why\r\n\r\n  heading=\"x\"\r\n":                     "[chapters.a]\r\n\r\n# why\r\n\r\n  heading=\"y\"\r\n",
		"[chapters.\"a\"]\ncoverage_floor = 5\n\n# b\n[chapters.b]\nheading = 'x'": "[chapters.\"a\"]\ncoverage_floor = 5\nheading = \"y\"\n\n# b\n[chapters.b]\nheading = 'x'",
		"[chapters.a]": "[chapters.a]\nheading = \"y\"\n",
	} {
		lay(t, map[string]string{"reckon.toml": old, "chapters/a/main.go": program, "chapters/b/main.go": program})
		_, save, err := open(t).Propose("a", Proposal{Heading: "y"})
		if err == nil {
			err = save()
		}
		if got, _ := os.ReadFile("reckon.toml"); err != nil || string(got) != want {
			t.Errorf("%q became %q (%v), want %q", old, got, err, want)
		}
	}
}

func TestDotDotFromASymlinkedFolder(t *testing.T) {
	lay(t, map[string]string{"book/reckon.toml": "", "book/chapters/a/main.go": program, "text.md": ""})
	real, _ := filepath.Abs("book")
	link := filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(real, link); err != nil {
		t.Skip(err)
	}
	t.Chdir(link)
	b := open(t)
	b.Select(nil, "../text.md")
	if name := b.Chapters[0].Manuscript; !Exists(b.Path(name)) || b.Shown(name) != "../text.md" {
		t.Errorf("got %s, shown as %s", b.Path(name), b.Shown(name))
	}
}
