package run

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/run/fingerprint"
)

// longAgo is the date of every file in these tests. Go's own index trusts only files that are not new.
var longAgo = time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)

func (b testBook) backdate() {
	b.Helper()
	if err := filepath.WalkDir(filepath.Dir(b.root), func(path string, _ os.DirEntry, err error) error {
		return errors.Join(err, os.Chtimes(path, longAgo, longAgo))
	}); err != nil {
		b.Fatal(err)
	}
}

// swap replaces text in a file by text of the same length.
func (b testBook) swap(name, old, new string) {
	b.Helper()
	data, err := os.ReadFile(resolve(b.root, name))
	if err != nil || len(old) != len(new) || !strings.Contains(string(data), old) {
		b.Fatalf("cannot swap %q for %q in %s: %v", old, new, name, err)
	}
	if err := os.WriteFile(resolve(b.root, name), []byte(strings.ReplaceAll(string(data), old, new)), 0o666); err != nil {
		b.Fatal(err)
	}
}

func (b testBook) remove(name string) {
	if err := os.Remove(filepath.Join(b.root, name)); err != nil {
		b.Fatal(err)
	}
}

func (b testBook) program() string {
	root, _ := book.FindRoot(b.root)
	w, err := reserve(root)
	if err != nil {
		b.Fatal(err)
	}
	defer w.release()
	return w.program("a")
}

func (b testBook) current() bool { return snapshot().Status(b.program()) == fingerprint.Current }

// editableBook has a chapter that prints a word from each kind of input, and then fails so that we see them.
func editableBook(t *testing.T) testBook {
	b := newBook(t, map[string]string{"a": `package main
import ("embed"; "os"; one "example.com/book/chapters/internal/one"; "example.com/lib")
//go:embed data
var data embed.FS
//go:embed *.txt
var top embed.FS
var words = "main-1 " + one.Word + lib.Word
func main() {
	for dir, files := range map[string]embed.FS{"data/": data, "": top} {
		entries, _ := files.ReadDir((dir + ".")[:max(1, len(dir)-1)])
		for _, entry := range entries {
			content, _ := files.ReadFile(dir + entry.Name())
			words += string(content)
		}
	}
	print(words)
	os.Exit(3)
}
`})
	const library = "module example.com/lib\n\ngo 1.26.0\n"
	for name, content := range map[string]string{
		"go.mod":                       "module example.com/book\n\ngo 1.26.0\n\nrequire example.com/lib v0.0.0\n\nreplace example.com/lib => ../lib1\n",
		"chapters/a/extra.go":          "package main\nfunc init() { words += `extra-1 ` }\n",
		"chapters/a/tagged.go":         "//go:build mine\n\npackage main\nfunc init() { words += `tagged ` }\n",
		"chapters/a/data/x":            "data-1 ",
		"chapters/a/x.txt":             "top-1 ",
		"chapters/internal/one/one.go": "package one\nconst Word = `shared-1 `\n",
		"chapters/internal/two/two.go": "package two\nconst Word = `other `\n",
		"../lib1/go.mod":               library,
		"../lib1/lib.go":               "package lib\nconst Word = `lib-1 `\n",
		"../lib2/go.mod":               library,
		"../lib2/lib.go":               "package lib\nconst Word = `lib-2 `\n",
		"../go.env":                    "GOFLAGS=-tags=none\n",
	} {
		b.write(name, content)
	}
	t.Setenv("GOENV", filepath.Join(b.root, "../go.env"))
	t.Setenv("GOFLAGS", "")
	t.Setenv("GOTOOLCHAIN", "local")
	return b
}

// outcome returns the chapter's first finding, or the error of the run.
func (b testBook) outcome() string {
	b.backdate()
	state, err := b.run(b.Context(), Options{})
	if err != nil {
		return err.Error()
	}
	return first(state.Results[0])
}

func TestNoEditLeavesAnOldProgramRunning(t *testing.T) {
	const work = "go 1.26.0\nuse .\nreplace example.com/lib => ../lib2\n"
	for _, c := range []struct {
		name string
		edit func(b testBook)
		want string // in the outcome after the edit and not before it; the other way round after a minus sign
	}{
		{"the chapter's code", func(b testBook) { b.swap("chapters/a/main.go", "main-1", "main-2") }, "main-2"},
		{"shared code", func(b testBook) { b.swap("chapters/internal/one/one.go", "shared-1", "shared-2") }, "shared-2"},
		{"an import", func(b testBook) { b.swap("chapters/a/main.go", "internal/one", "internal/two") }, "other"},
		{"a build constraint", func(b testBook) { b.swap("chapters/a/tagged.go", "mine", "none") }, "tagged"},
		{"a new file", func(b testBook) { b.write("chapters/a/new.go", "package main\nfunc init() { words += `added` }\n") }, "added"},
		{"a deleted file", func(b testBook) { b.remove("chapters/a/extra.go") }, "-extra-1"},
		{"the deleted program", func(b testBook) { b.remove("chapters/a/main.go") }, "does not build"},
		{"an embedded file", func(b testBook) { b.swap("chapters/a/data/x", "data-1", "data-2") }, "data-2"},
		{"a new file in an embedded folder", func(b testBook) { b.write("chapters/a/data/y", "added") }, "added"},
		{"a new match of an embed pattern", func(b testBook) { b.write("chapters/a/y.txt", "added") }, "added"},
		{"a module outside the book", func(b testBook) { b.swap("../lib1/lib.go", "lib-1", "lib-3") }, "lib-3"},
		{"that module's go.mod", func(b testBook) { b.swap("../lib1/go.mod", "1.26.0", "1.99.0") }, "1.99.0"},
		{"go.mod", func(b testBook) { b.swap("go.mod", "lib1", "lib2") }, "lib-2"},
		{"a new go.mod", func(b testBook) { b.write("chapters/internal/go.mod", "module other\n") }, "does not build"},
		{"a new go.work", func(b testBook) { b.write("go.work", work) }, "lib-2"},
		{"Go's saved settings", func(b testBook) { b.swap("../go.env", "none", "mine") }, "tagged"},
		{"Go's variables", func(b testBook) { b.Setenv("GOFLAGS", "-tags=mine") }, "tagged"},
		{"the program", func(b testBook) { b.swap(b.program(), "extra-1", "extra-2") }, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := editableBook(t)
			before := b.outcome()
			if !b.current() {
				t.Fatalf("the next run would build again, after %s", before)
			}
			c.edit(b)
			after := b.outcome()
			word, gone := strings.CutPrefix(c.want, "-")
			if word == "" && !strings.Contains(after, "extra-1") || word != "" && (strings.Contains(before, word) != gone || strings.Contains(after, word) == gone) {
				t.Errorf("want %q\nbefore: %s\nafter:  %s", c.want, before, after)
			}
		})
	}
}

func TestProseEditNeedsNoBuild(t *testing.T) {
	b := newBook(t, map[string]string{"a": program("", "")})
	b.expect(nil)
	b.swap("chapters/a/README.md", "42", "43")
	b.write("chapters/a/notes.md", "# Notes\n")
	if !b.current() {
		t.Error("the program would be built again")
	}
	b.expect(map[string]string{"a": "chapters/a/README.md:5:"})
}

func TestProgramsAreBuiltForThisMachine(t *testing.T) {
	b := editableBook(t)
	b.outcome()
	for i, setting := range []string{"GOOS=plan9", "GOARCH=s390x", "GOFLAGS=-n", "GOFLAGS=-buildmode=archive", "GO111MODULE=off"} {
		for j, saved := range []bool{false, true} {
			t.Run(fmt.Sprint(setting, " saved ", saved), func(t *testing.T) {
				if b.write("../go.env", ""); saved {
					b.write("../go.env", setting+"\n")
				} else {
					name, value, _ := strings.Cut(setting, "=")
					t.Setenv(name, value)
				}
				word := fmt.Sprint("edit-", i, j)
				b.write("chapters/a/x.txt", word)
				if got := b.outcome(); !strings.Contains(got, word) {
					t.Errorf("got %s", got)
				}
			})
		}
	}
}

func TestInDoubtItBuilds(t *testing.T) {
	t.Run("an overlay", func(t *testing.T) {
		b := editableBook(t)
		overlay := filepath.Join(b.root, "../overlay.json")
		b.write("../overlay.json", `{"Replace": {"chapters/a/extra.go": "../extra.go"}}`)
		t.Setenv("GOFLAGS", "-overlay="+overlay)
		for _, word := range []string{"laid-1", "laid-2"} {
			b.write("../extra.go", "package main\nfunc init() { words += `"+word+"` }\n")
			if got := b.outcome(); !strings.Contains(got, word) {
				t.Errorf("want %s, got %s", word, got)
			}
		}
	})
	t.Run("cgo", func(t *testing.T) {
		p := plan{chapters: map[string]goPackage{"a": {ImportPath: "a", Dir: t.TempDir()}}}
		p.settings.GOMODCACHE = t.TempDir()
		p.packages = p.chapters
		if p.inputs("a") == nil {
			t.Fatal("a plain package is in doubt")
		}
		if p.packages = map[string]goPackage{"a": {CgoFiles: []string{"c.go"}}}; p.inputs("a") != nil {
			t.Error("C may include any file")
		}
	})
}

// wrapGo puts a toolchain on the PATH whose go command runs a line of shell first, and returns its VERSION file.
func wrapGo(b testBook, line string) string {
	if runtime.GOOS == "windows" {
		b.Skip("it needs a shell")
	}
	real, _ := exec.LookPath("go")
	b.write("../go/bin/go", fmt.Sprintf("#!/bin/sh\n%s\nexec %q \"$@\"\n", line, real))
	b.write("../go/VERSION", "go1.26.1\n")
	bin := filepath.Join(b.root, "../go/bin")
	os.Chmod(filepath.Join(bin, "go"), 0o777)
	b.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	return "../go/VERSION"
}

func TestToolchainIsAnInput(t *testing.T) {
	b := newBook(t, map[string]string{"a": program("", "")})
	version := wrapGo(b, `echo "$1" >> calls`)
	builds := func() int {
		b.outcome()
		calls, _ := os.ReadFile(filepath.Join(b.root, "calls"))
		return strings.Count(string(calls), "build")
	}
	got := []int{builds(), builds()}
	b.swap(version, "26.1", "26.2")
	got = append(got, builds(), builds())
	b.remove(version) // now it is a script that may pick any toolchain
	if got = append(got, builds(), builds()); fmt.Sprint(got) != "[1 1 2 2 3 4]" {
		t.Errorf("builds so far, after each run: %v", got)
	}
}

func TestEditDuringTheBuildIsNotRecorded(t *testing.T) {
	b := editableBook(t)
	wrapGo(b, `[ "$1" = build ] && printf top-2 > chapters/a/x.txt`)
	b.outcome()
	if b.write("chapters/a/x.txt", "top-1 "); b.current() {
		t.Error("a program made from top-2 is taken for one made from top-1")
	}
}

func TestModulesThatCannotBeDownloaded(t *testing.T) {
	b := newBook(t, map[string]string{"a": program(`_ "golang.org/x/sync/errgroup"`, ""), "b": program(`_ "golang.org/x/sync/absent"`, "")})
	version, _ := exec.Command("go", "list", "-m", "golang.org/x/sync").Output()
	sums, _ := os.ReadFile("../../go.sum")
	b.write("go.mod", "module example.com/book\n\ngo 1.26.0\n\nrequire "+string(version))
	b.write("go.sum", string(sums))
	t.Setenv("GOPROXY", "off")
	b.expect(map[string]string{"b": "chapters/b/main.go:2:15: b does not build"})
	if b.swap("go.sum", "h1:", "h2:"); b.current() {
		t.Error("go.sum is not an input")
	}
	b.write("go.sum", string(sums))

	t.Setenv("GOMODCACHE", t.TempDir())
	_, err := b.run(t.Context(), Options{})
	if got := fmt.Sprint(err); !strings.HasPrefix(got, "cannot download") || strings.Count(got, "GOPROXY=off") != 1 {
		t.Errorf("got %s", got)
	}
}
