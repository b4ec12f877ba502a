package serve

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, name, text string) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(name), 0o777))
	check(t, os.WriteFile(name, []byte(text), 0o666))
}

// save writes a file as careful editors do.
func save(t *testing.T, name, text string) {
	t.Helper()
	put(t, name+".tmp", text)
	check(t, os.Rename(name+".tmp", name))
}

func TestWhatEachEditCallsFor(t *testing.T) {
	for name, test := range map[string]struct {
		edit func(t *testing.T)
		want change
	}{
		"text saved twice": {func(t *testing.T) { save(t, "book/ch/README.md", "a"); save(t, "book/ch/README.md", "b") }, textChanged},
		"text removed":     {func(t *testing.T) { os.Remove("book/ch/README.md") }, textChanged},
		"notes begun":      {func(t *testing.T) { put(t, "book/ch/notes.md", "a") }, textChanged},
		"text outside":     {func(t *testing.T) { save(t, "drafts/ch.md", "a") }, textChanged},
		"its folder gone":  {func(t *testing.T) { os.Rename("drafts", "old") }, textChanged},
		"its picture":      {func(t *testing.T) { put(t, "drafts/a.png", "a") }, textChanged},
		"code":             {func(t *testing.T) { put(t, "book/ch/main.go", "a") }, codeChanged},
		"code removed":     {func(t *testing.T) { os.Remove("book/ch/main.go") }, codeChanged},
		"code outside":     {func(t *testing.T) { save(t, "lib/lib.go", "a") }, codeChanged},
		"settings":         {func(t *testing.T) { put(t, "book/reckon.toml", "a") }, codeChanged},
		"new folders":      {func(t *testing.T) { put(t, "book/data/raw/a.csv", "a") }, codeChanged},
		"size and date kept": {func(t *testing.T) {
			info, err := os.Stat("book/ch/main.go")
			check(t, err)
			put(t, "book/ch/main.go", "b")
			check(t, os.Chtimes("book/ch/main.go", info.ModTime(), info.ModTime()))
		}, codeChanged},
		"scratch": {func(t *testing.T) {
			for _, name := range []string{"book/ch/.README.md.swp", "book/ch/main.go~", "book/reports/README.md", "book/.git/index", "book/ch/__pycache__/a.pyc", "drafts/other.md"} {
				put(t, name, "a")
			}
			put(t, "book/ch/README.md", "a")
		}, textChanged},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			t.Chdir(dir)
			for _, name := range []string{"book/ch/README.md", "book/ch/main.go", "drafts/ch.md", "lib/lib.go"} {
				put(t, name, "0")
			}
			w, err := newWatcher()
			check(t, err)
			defer w.close()
			s := sources{
				root: dir + "/book", code: []string{dir + "/lib"}, shown: []string{dir + "/drafts/a.png"},
				texts: []string{dir + "/book/ch/README.md", dir + "/book/ch/notes.md", dir + "/drafts/ch.md"},
			}
			w.beginRun(s)
			w.endRun(s)
			test.edit(t)
			select {
			case got := <-w.changes:
				if got != test.want {
					t.Errorf("change %d, want %d", got, test.want)
				}
			case <-time.After(time.Minute):
				t.Error("no change was seen")
			}
		})
	}
}

func TestTheSameOutputAgainIsNoChange(t *testing.T) {
	dir := resolve(t.TempDir())
	name := filepath.Join(dir, "out.csv")
	put(t, name, "a")
	look := func() scan { return sources{root: dir}.scan(func(string) {}) }
	before := look()
	for _, want := range []change{codeChanged, unchanged} {
		now := look()
		if got := greatest(now.since(before, map[string]bool{name: true})); got != want {
			t.Errorf("change %d, want %d", got, want)
		}
		before = now
	}
}
