package run

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	gobuild "go/build"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/run/process"
)

var errNoGo = errors.New("the Go toolchain is needed to build chapters, but there is no `go` on the PATH\n" +
	"Install it from https://go.dev/dl/. `reckon lint` works without it")

// build brings the selected chapters' programs up to date, and returns, by
// name, the faults of those that it could not.
//
// A failed go build leaves old programs in place, and may stop before it gets
// to sound ones. So a program counts only if a build that included it
// succeeded: after a failure, the chapters not to blame are built again.
func build(ctx context.Context, b *book.Book, w *workspace) (map[string][]result.Finding, error) {
	broken := map[string][]result.Finding{}
	for _, c := range b.Chapters {
		if problem := notProgram(b, c); problem != "" {
			broken[c.Name] = []result.Finding{result.FaultAt(c.Dir(), 0, 0, c.Name+" "+problem,
				"a chapter is a Go program (package main) that calls verify.Main; `reckon new` starts one",
				"to set a folder aside, begin its name with _; shared code goes in chapters/internal")}
		}
	}
	tags := leanTags()
	for {
		var packages []string
		for _, c := range b.Chapters {
			if broken[c.Name] == nil {
				packages = append(packages, "./"+c.Dir())
			}
		}
		if len(packages) == 0 {
			return broken, nil
		}
		flags := []string{"build", "-json", "-buildvcs=false", "-ldflags=-s -w", "-o", w.programs() + string(filepath.Separator)}
		output, err := goCommand(ctx, b, w, slices.Concat(flags, tags, packages))
		if _, failed := errors.AsType[*exec.ExitError](err); !failed {
			return broken, err
		}
		failures, said := readEvents(output)
		before := len(broken)
		for name, needs := range dependencies(ctx, b, w, slices.Concat(tags, packages)) {
			for _, f := range failures {
				if slices.Contains(needs, f.importPath) {
					broken[name] = append(broken[name], f.findings(b, name)...)
				}
			}
		}
		if len(broken) == before {
			return nil, errors.Join(ctx.Err(), fmt.Errorf("go build failed:\n%s", strings.TrimSpace(said)))
		}
	}
}

// leanTags returns the flag that leaves the judge out of the programs, unless
// the user's GOFLAGS set tags, which that flag would override.
func leanTags() []string {
	settings := os.Getenv("GOENV")
	if dir, err := os.UserConfigDir(); settings == "" && err == nil {
		settings = filepath.Join(dir, "go", "env")
	}
	saved, _ := os.ReadFile(settings)
	if strings.Contains(os.Getenv("GOFLAGS")+string(saved), "-tags") {
		return nil
	}
	return []string{"-tags=reckon_lean"}
}

// notProgram says why go build would make no program of the chapter, which it would not report itself.
func notProgram(b *book.Book, c book.Chapter) string {
	if !book.ValidName(c.Name) {
		return "cannot be built under this name: " + book.NameRule
	}
	p, err := gobuild.ImportDir(b.Path(c.Dir()), 0)
	_, empty := errors.AsType[*gobuild.NoGoError](err)
	switch {
	case empty || err == nil && len(p.GoFiles)+len(p.CgoFiles) == 0:
		return "has no Go program, so nothing in it is checked"
	case err == nil && !p.IsCommand():
		return fmt.Sprintf("is package %s, not a program", p.Name)
	}
	return ""
}

func goCommand(ctx context.Context, b *book.Book, w *workspace, args []string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	if errors.Is(cmd.Err, exec.ErrNotFound) {
		return nil, errNoGo
	}
	cmd.Dir = b.Root
	cmd.Env = slices.Concat(cmd.Environ(), process.FewerCollections(), []string{"GOTMPDIR=" + w.scratch()})
	var output bytes.Buffer
	err := process.Run(ctx, cmd, &output)
	return output.Bytes(), err
}

// dependencies returns, by chapter, the import paths of its package and of all that it needs.
func dependencies(ctx context.Context, b *book.Book, w *workspace, packages []string) map[string][]string {
	output, _ := goCommand(ctx, b, w, append([]string{"list", "-e", "-buildvcs=false", "-f", `needs {{.ImportPath}} {{join .Deps " "}}`}, packages...))
	needs := map[string][]string{}
	for line := range strings.Lines(string(output)) {
		if fields := strings.Fields(line); len(fields) > 1 && fields[0] == "needs" {
			needs[filepath.Base(fields[1])] = fields[1:]
		}
	}
	return needs
}
