// Package host runs inside a chapter program. It hands the claims to the runner
// or, when the program runs alone, to the judge.
package host

import (
	"flag"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/claim/wire"
)

// A Program records a chapter's claims, drawing its figures in the given formats.
type Program func(formats []string) *claim.Set

// Main runs the program whose source is in dir, and returns its exit status.
// It parses the command line, so a chapter may define flags of its own.
func Main(dir string, program Program) int {
	verbose := flag.Bool("v", false, "print every comparison and check")
	manuscript := flag.String("manuscript", "", "check this `file` in place of the chapter's manuscript")
	flag.Parse()

	request, ok := wire.TakeRequest()
	if !ok {
		return alone(dir, *manuscript, *verbose)
	}
	if err := request.Answer(Record(dir, program, request.Figures)); err != nil {
		fmt.Fprintln(os.Stderr, "cannot hand over the claims:", err)
		return 2
	}
	return 0
}

// Record runs the program whose source is in dir, and rids its claims of the
// paths of this machine.
func Record(dir string, program Program, formats []string) *claim.Set {
	c := program(formats)
	root := path.Dir(path.Dir(filepath.ToSlash(dir))) + "/" // as compiled, so right under -trimpath too
	for s := range c.Sources {
		if rest, ok := strings.CutPrefix(s.File, root); ok {
			s.File = rest
		} else if s.File != "" {
			s.File = path.Join(path.Base(path.Dir(s.File)), path.Base(s.File))
		}
	}
	for i := range c.Figures {
		c.Figures[i].Failure = wire.WithoutRoot(root, c.Figures[i].Failure)
	}
	for i := range c.Faults {
		c.Faults[i].Message = wire.WithoutRoot(root, c.Faults[i].Message)
	}
	return c
}
