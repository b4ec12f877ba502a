package run

import (
	"context"
	"errors"
	"fmt"
	gobuild "go/build"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/run/fingerprint"
)

// faults holds, by name, what keeps chapters from running.
type faults map[string][]result.Finding

// build brings the chapters' programs up to date, and returns the faults of
// those that it could not. It calls the go command only for the chapters whose
// fingerprint has changed.
func build(ctx context.Context, b *book.Book, chapters []book.Chapter, w *workspace) (faults, error) {
	broken := faults{}
	var stale []book.Chapter
	for i, status := range statuses(chapters, w) {
		c := chapters[i]
		if status == fingerprint.Current {
			continue
		}
		if status == fingerprint.Unknown {
			os.RemoveAll(w.program(c.Name)) // go build would trust the build ID inside it
		}
		if problem := notProgram(b, c); problem != "" {
			broken[c.Name] = []result.Finding{result.FaultAt(c.Dir(), 0, 0, c.Name+" "+problem,
				"a chapter is a Go program that calls verify.Main, a main.py or a main.ipynb; `reckon new` starts one",
				"program or command in "+book.SettingsFile+" names any other",
				"to set a folder aside, begin its name with _; shared code goes in chapters/internal")}
		} else {
			stale = append(stale, c)
		}
	}
	if stale == nil {
		return broken, nil
	}
	failed, err := rebuild(ctx, b, stale, w)
	maps.Copy(broken, failed)
	return broken, err
}

func statuses(chapters []book.Chapter, w *workspace) []fingerprint.Status {
	now := snapshot()
	all := make([]fingerprint.Status, len(chapters))
	var group sync.WaitGroup
	for i, c := range chapters {
		group.Go(func() { all[i] = now.Status(w.program(c.Name)) })
	}
	group.Wait()
	return all
}

func snapshot() *fingerprint.Snapshot { return &fingerprint.Snapshot{Environment: environment()} }

// rebuild builds the chapters and records their fingerprints. A file saved
// meanwhile may or may not be in a program, so a fingerprint counts only if the
// inputs and their list were the same before the build and after it.
func rebuild(ctx context.Context, b *book.Book, chapters []book.Chapter, w *workspace) (faults, error) {
	tool := toolchain{dir: b.Root, scratch: w.scratch()}
	planned, err := tool.plan(ctx, packagesOf(chapters))
	if err != nil {
		return nil, err
	}
	if err := planned.missingModules(); err != nil {
		return nil, err
	}
	before := snapshot()
	for _, c := range chapters {
		before.Sum(planned.inputs(c.Name)) // it keeps what it reads, and any error
	}
	var confirmed *plan
	var second sync.WaitGroup
	second.Go(func() { confirmed, _ = tool.plan(ctx, packagesOf(chapters)) })
	broken, err := compile(ctx, b, tool, planned, chapters, w)
	if second.Wait(); err != nil {
		return nil, err
	}

	after := snapshot()
	for _, c := range chapters {
		if broken[c.Name] != nil {
			continue
		}
		inputs := planned.inputs(c.Name)
		was, errBefore := before.Sum(inputs)
		is, errAfter := after.Sum(inputs)
		if errBefore != nil || errAfter != nil || was != is || confirmed == nil || !slices.Equal(inputs, confirmed.inputs(c.Name)) {
			inputs = nil
		}
		if err := fingerprint.Record(w.program(c.Name), inputs, is); err != nil {
			return nil, fmt.Errorf("go build left no usable program for %s: %w", c.Name, err)
		}
	}
	return broken, nil
}

// compile runs go build. A failed build leaves old programs in place, and may
// stop before it gets to sound ones. So a program counts only if a build that
// included it succeeded: after a failure, the chapters not to blame are built again.
func compile(ctx context.Context, b *book.Book, tool toolchain, planned *plan, chapters []book.Chapter, w *workspace) (faults, error) {
	broken := faults{}
	for len(chapters) > 0 {
		output, err := tool.build(ctx, w.programs(), packagesOf(chapters))
		if _, failed := errors.AsType[*exec.ExitError](err); !failed {
			return broken, err
		}
		failures, said := readEvents(output)
		var sound []book.Chapter
		for _, c := range chapters {
			for _, f := range failures {
				if slices.Contains(planned.needs(c.Name), f.importPath) {
					broken[c.Name] = append(broken[c.Name], f.findings(b, c.Name)...)
				}
			}
			if broken[c.Name] == nil {
				sound = append(sound, c)
			}
		}
		if len(sound) == len(chapters) {
			return nil, errors.Join(ctx.Err(), fmt.Errorf("go build failed:\n%s", strings.TrimSpace(said)))
		}
		chapters = sound
	}
	return broken, nil
}

func packagesOf(chapters []book.Chapter) (packages []string) {
	for _, c := range chapters {
		packages = append(packages, "./"+c.Dir())
	}
	return packages
}

// notProgram says why go build would make no program of the chapter, which it would not report itself.
func notProgram(b *book.Book, c book.Chapter) string {
	if programs := book.PythonPrograms(b.Path(c.Dir())); programs != nil {
		return "has several files that may be its program: " + strings.Join(programs, ", ")
	}
	p, err := gobuild.ImportDir(b.Path(c.Dir()), 0)
	_, empty := errors.AsType[*gobuild.NoGoError](err)
	switch {
	case empty || err == nil && len(p.GoFiles)+len(p.CgoFiles) == 0:
		return "has no program, so nothing in it is checked"
	case !book.ValidName(c.Name):
		return "cannot be built under this name: " + book.NameRule
	case err == nil && !p.IsCommand():
		return fmt.Sprintf("is package %s, not a program", p.Name)
	}
	return ""
}
