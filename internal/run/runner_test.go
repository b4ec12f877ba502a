package run

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/claim/wire"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

func TestMain(m *testing.M) {
	// Keep the user's cache clean, but share Go's.
	goCache, _ := exec.Command("go", "env", "GOCACHE").Output()
	cache, _ := os.MkdirTemp("", "reckon-test-")
	defer os.RemoveAll(cache)
	os.Setenv("GOCACHE", strings.TrimSpace(string(goCache)))
	os.Setenv("XDG_CACHE_HOME", cache)
	m.Run()
}

// program returns a chapter that claims that the answer is 42. It sends
// prepared bytes, since it links several times faster without package verify.
func program(imports, statements string) string {
	var claims bytes.Buffer
	value := claim.Value{Kind: claim.Exact, Array: claim.Scalar(42)}
	wire.Write(&claims, &claim.Set{Claims: []claim.Claim{{Place: claim.Place{Section: "Answer"}, Locator: "is {}", Values: []claim.Value{value}}}})
	return fmt.Sprintf("package main\nimport (\"os\"; %s)\nfunc main() {\n%s\nos.WriteFile(os.Getenv(\"RECKON_CLAIMS_FILE\"), []byte(%q), 0o666)\n}\n", imports, statements, &claims)
}

const text = "# Title\n\n## Answer\n\nIt is 42.\n"

type testBook struct {
	testing.TB
	root string
}

func newBook(t testing.TB, programs map[string]string) testBook {
	b := testBook{t, filepath.Join(t.TempDir(), "mon livre é")}
	b.write("go.mod", "module example.com/book\n\ngo 1.26.0\n")
	for name, source := range programs {
		b.write("chapters/"+name+"/README.md", text)
		if source != "" {
			b.write("chapters/"+name+"/main.go", source)
		}
	}
	return b
}

func (b testBook) write(name, text string) {
	file := filepath.Join(b.root, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, []byte(text), 0o666)); err != nil {
		b.Fatal(err)
	}
}

func (b testBook) run(ctx context.Context, opt Options) (*State, error) {
	opened, err := book.Open(b.root)
	if err != nil {
		return nil, err
	}
	return Run(ctx, opened, opt)
}

// expect runs the book, and checks how each chapter's first finding starts. The others must pass.
func (b testBook) expect(findings map[string]string) {
	b.Helper()
	o, err := b.run(b.Context(), Options{})
	if err != nil {
		b.Error(err)
		return
	}
	for _, c := range o.Results {
		got, want := first(c), findings[c.Name]
		if !strings.HasPrefix(got, want) || c.Passed() != (want == "") || strings.Contains(got, b.root) {
			b.Errorf("%s: got %q, want %q", c.Name, got, want)
		}
	}
}

func first(c *result.Outcome) string {
	for _, f := range c.Findings {
		return fmt.Sprintf("%s:%d:%d: %s %q", f.File, f.Line, f.Column, f.Message, f.Details)
	}
	return ""
}

func TestProgramThatOnceBuiltIsNeverRunStale(t *testing.T) {
	b := newBook(t, map[string]string{"a": program("", ""), "b": program(`_ "example.com/book/chapters/internal/x"`, ""), "c": program("", "")})
	b.write("chapters/internal/x/x.go", "package x\n")
	b.expect(nil)

	b.write("chapters/a/main.go", program("", "absent()"))
	b.write("chapters/internal/x/x.go", "package x\nvar _ int = `one`\n")
	b.expect(map[string]string{
		"a": "chapters/a/main.go:4:1: a does not build: undefined: absent",
		"b": "chapters/internal/x/x.go:2:13: b does not build: cannot use",
	})

	// These stop go build before it compiles anything, or make it pass over a package in silence.
	b.write("chapters/a/main.go", "package a\n")
	b.write("chapters/b/main.go", program(`_ "nowhere"`, ""))
	b.write("chapters/c/main.go", program("", "os.Exit(4)"))
	b.expect(map[string]string{
		"a": "chapters/a:0:0: a is package a, not a program",
		"b": "chapters/b/main.go:2:15: b does not build: package nowhere is not in std",
		"c": "chapters/c/main.go:3:0: c ended early: exit status 4",
	})
}

func TestTheUsersBuildTagsAreKept(t *testing.T) {
	b := newBook(t, map[string]string{"a": program("", "tagged()")})
	b.write("chapters/a/tagged.go", "//go:build mine\n\npackage main\nfunc tagged() {}\n")
	b.expect(map[string]string{"a": "chapters/a/main.go:4:1: a does not build"})
	t.Setenv("GOFLAGS", "-tags=mine")
	b.expect(nil)
}

func TestFaultsStandAtTheirLineAndSpareTheOthers(t *testing.T) {
	b := newBook(t, map[string]string{
		"sound":   program("", ""),
		"panics":  program("", `panic("oh")`),
		"hangs":   program(`"time"`, "time.Sleep(time.Hour)"),
		"no-code": "",
		"no-main": "package main\n",
		"garbled": "pakage main\n",
		"mixed":   program("", ""),
		"théorie": program("", ""),
	})
	b.write("chapters/mixed/other.go", "package other\n")
	b.write("reckon.toml", "[chapters.hangs]\ntime_limit = '1s'\n")
	b.expect(map[string]string{
		"panics":  "chapters/panics/main.go:4:0: panics crashed: panic: oh",
		"hangs":   "chapters/hangs/main.go:",
		"no-code": "chapters/no-code:0:0: no-code has no program",
		"no-main": "chapters/no-main:0:0: no-main does not build: runtime.main_main·f: function main is undeclared",
		"garbled": "chapters/garbled/main.go:1:1: garbled does not build: expected 'package'",
		"mixed":   "chapters/mixed:0:0: mixed does not build: found packages main",
		"théorie": "chapters/théorie:0:0: théorie cannot be built under this name",
	})
}

func TestRunsAtOnceDoNotMeet(t *testing.T) {
	b := newBook(t, map[string]string{"a": program("", "")})
	var runs sync.WaitGroup
	for range 3 {
		runs.Go(func() { b.expect(nil) })
	}
	runs.Wait()

	one, _ := reserve(b.root)
	two, _ := reserve(b.root)
	one.release()
	three, _ := reserve(b.root)
	if one.dir == two.dir || one.dir != three.dir {
		t.Errorf("a workspace must be held by one run, then reused: got %s, %s, %s", one.dir, two.dir, three.dir)
	}
	two.release()
	three.release()

	os.RemoveAll(b.root)
	other, _ := reserve(t.TempDir())
	if other.release(); book.Exists(one.dir) {
		t.Error("a deleted book's programs were kept")
	}
}

func TestCouldNotRun(t *testing.T) {
	b := newBook(t, map[string]string{"a": program("", "")})
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := b.run(ctx, Options{Progress: func(string) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("interrupted: got %v", err)
	}
	b.write("go.mod", "modul x\n")
	if _, err := b.run(t.Context(), Options{}); err == nil || !strings.Contains(err.Error(), "go.mod:1") {
		t.Errorf("a bad go.mod: got %v", err)
	}
	t.Setenv("PATH", t.TempDir())
	if _, err := b.run(t.Context(), Options{}); err != errNoGo {
		t.Errorf("no toolchain: got %v", err)
	}
}

func TestRejudgeNeedsNoBuild(t *testing.T) {
	b := newBook(t, map[string]string{"a": program("", ""), "b": program("", "")})
	var heard atomic.Int32
	opt := Options{OnText: func(*manuscript.Part) { heard.Add(1) }}
	before, err := b.run(t.Context(), opt)
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", "")
	b.write("chapters/a/README.md", strings.Replace(text, "42", "43", 1))
	after, err := before.Rejudge(opt)
	if err != nil {
		t.Fatal(err)
	}
	if !before.Results[0].Passed() || after.Results[0].Passed() || after.Results[1] != before.Results[1] || heard.Load() != 3 {
		t.Errorf("got %q, then %q; OnText heard of %d texts", first(before.Results[0]), first(after.Results[0]), heard.Load())
	}
}

// BenchmarkFreshBook measures a run that needs no build.
func BenchmarkFreshBook(b *testing.B) {
	programs := map[string]string{}
	for i := range 10 {
		programs[fmt.Sprint("chapter", i)] = program("", "")
	}
	fresh := newBook(b, programs)
	fresh.expect(nil)
	for b.Loop() {
		fresh.expect(nil)
	}
}
