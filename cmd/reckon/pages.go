package main

import (
	"fmt"
	"os"

	"github.com/reckon/reckon/internal/check/lint"
	"github.com/reckon/reckon/internal/render/console"
	"github.com/reckon/reckon/internal/render/report"
	"github.com/reckon/reckon/internal/result/wording"
)

// lintRun lints paths. Only for pages does it keep what they need.
func lintRun(paths []string, opt lint.Options, forPages bool) *report.Lint {
	run := &report.Lint{Paths: paths}
	if forPages {
		opt.OnDocument = run.Add
	}
	run.Outcomes, run.Failure = lint.Paths(paths, opt)
	return run
}

// writePages writes a run's pages, if a folder is given and anything was read.
// It says where on standard error, since standard output may be for a program.
func writePages(run *report.Lint, dir filePath) error {
	if dir == "" || len(run.Outcomes) == 0 {
		return nil
	}
	show, clear := console.Progress(os.Stderr)
	index, err := report.NewCachingRenderer().ForLint().Write(run, string(dir), show)
	clear()
	if err == nil {
		fmt.Fprintf(os.Stderr, "Proof pages: %s\n", wording.Plain(index))
	}
	return err
}
