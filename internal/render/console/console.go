// Package console prints results for a person at a terminal.
package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
	"github.com/reckon/reckon/internal/run/process"
)

// A View says how to show results.
type View struct {
	Lint    bool // the results are linted files, not chapters
	Verbose bool
	Color   bool
	Path    result.Paths
}

// File returns the path to show for a file's name in the results.
func (v View) File(name string) string { return v.Path.Of(name) }

// Place words a position as a compiler does.
func (v View) Place(p manuscript.Position) string { return v.Path.Place(p) }

// ExitStatus prints err, if there is one, and returns the status for a run:
// 0 if all holds, 1 after a finding, 2 if it could not run.
func ExitStatus(w io.Writer, passed bool, err error) int {
	switch {
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(w, "reckon: interrupted")
		return process.Interrupted
	case err != nil:
		fmt.Fprint(w, "reckon: ")
		for line := range strings.Lines(err.Error()) {
			fmt.Fprintln(w, wording.Plain(strings.TrimRight(line, "\r\n")))
		}
		return 2
	case !passed:
		return 1
	}
	return 0
}
