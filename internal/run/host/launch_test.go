package host

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/claim/wire"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/run/launch"
)

// outputLimit is how much of a program's output is kept.
const outputLimit = 1 << 20

// behaviours are what the test binary can do when it is started as a chapter.
var behaviours = map[string]func(){
	"prints":    func() { fmt.Println("reckon claims 0\nPASS") },
	"floods":    func() { os.Stderr.Write(bytes.Repeat([]byte("flood\n"), 3*outputLimit)) },
	"reads":     func() { bufio.NewReader(os.Stdin).ReadString('\n') },
	"exits":     func() { os.Exit(0) },
	"gives-up":  func() { fmt.Println("no data"); os.Exit(3) },
	"panics":    func() { go panic("in a goroutine"); time.Sleep(time.Hour) },
	"nil":       func() { var p *int; *p = 1 },
	"overflows": func() { debug.SetMaxStack(1 << 16); recurse() },
	"hangs":     func() { time.Sleep(time.Hour) },
	"babbles": func() {
		for {
			fmt.Print("on and on ")
		}
	},
	"spawns":       spawn,
	"spawns-hangs": func() { spawn(); time.Sleep(time.Hour) },
	"other-version": func() {
		request, _ := wire.TakeRequest()
		os.WriteFile(request.File, []byte("reckon claims 1\n"), 0o666)
		os.Exit(0)
	},
}

func recurse() {
	if len(os.Args) > 0 {
		recurse()
	}
}

// spawn leaves a child that holds the chapter's output open, and prints its id.
func spawn() {
	child := exec.Command(os.Args[0], "hangs")
	child.Stdout = os.Stdout
	child.Start()
	fmt.Println(child.Process.Pid)
}

func TestMain(m *testing.M) {
	if len(os.Args) == 2 && behaviours[os.Args[1]] != nil {
		behaviours[os.Args[1]]()
		os.Exit(Main("/book/chapters/a", func(formats []string) *claim.Set {
			source := claim.Source{File: "/book/chapters/a/main.go", Line: 7}
			return &claim.Set{Faults: []claim.Fault{{Source: source, Message: fmt.Sprint("open /book/data.csv ", formats)}}}
		}))
	}
	m.Run()
}

func start(ctx context.Context, t *testing.T, behaviour string, limit time.Duration, echo io.Writer) (result.Recording, error) {
	b, c := &book.Book{Root: t.TempDir()}, book.Chapter{Name: "a", TimeLimit: limit}
	os.MkdirAll(b.Path(c.Dir()), 0o777)
	os.WriteFile(filepath.Join(b.Path(c.Dir()), "main.go"), []byte("package main\n\nfunc main() {}\n"), 0o666)
	self, _ := os.Executable()
	return launch.Chapter(ctx, b, c, launch.Command{Path: self, Args: []string{behaviour}, Figures: []string{"svg", "png"}, Echo: echo})
}

func TestInputAndOutputDoNotDisturbTheClaims(t *testing.T) {
	want := claim.Fault{Source: claim.Source{File: "chapters/a/main.go", Line: 7}, Message: "open data.csv [svg png]"}
	for _, behaviour := range []string{"prints", "floods", "reads"} {
		var echo bytes.Buffer
		r, err := start(t.Context(), t, behaviour, time.Minute, &echo)
		if err != nil || r.Claims == nil || r.Claims.Faults[0] != want {
			t.Errorf("%s: got %+v, %v", behaviour, r, err)
		}
		if echo.Len() > 2*outputLimit {
			t.Errorf("%s: %d bytes were echoed", behaviour, echo.Len())
		}
	}
}

func TestFaultsNameTheirCause(t *testing.T) {
	for behaviour, want := range map[string]string{
		"exits":     "a exited before handing over its claims",
		"gives-up":  "a ended early: exit status 3 [it printed: no data]",
		"panics":    "a crashed: panic: in a goroutine []",
		"nil":       "a crashed: panic: runtime error: invalid memory address or nil pointer dereference []",
		"overflows": "a crashed: fatal error: stack overflow []",
		"hangs":     "a did not finish within its time limit of 200ms",
		"babbles":   "a did not finish within its time limit of 200ms",
	} {
		limit := time.Minute
		if strings.Contains(want, "time limit") {
			limit = 200 * time.Millisecond
		}
		r, err := start(t.Context(), t, behaviour, limit, nil)
		if err != nil || r.Claims != nil || len(r.Faults) != 1 {
			t.Fatalf("%s: got %+v, %v", behaviour, r, err)
		}
		f := r.Faults[0]
		if got := fmt.Sprint(f.Message, " ", f.Details); !strings.HasPrefix(got, want) || len(got) > 2000 || f.File != "chapters/a/main.go" || f.Line != 3 {
			t.Errorf("%s: got %.300s at %v, want %s", behaviour, got, f.Position, want)
		}
	}
}

func TestAnotherVersionCannotRun(t *testing.T) {
	if _, err := start(t.Context(), t, "other-version", time.Minute, nil); !errors.Is(err, wire.Mismatch(1)) {
		t.Errorf("got %v", err)
	}
}
