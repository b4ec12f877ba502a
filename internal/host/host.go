// Package host connects a chapter program to whoever judges it. Inside the
// program, [Main] hands over the claims; outside, [Launch] collects them.
package host

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/console"
	"github.com/reckon/reckon/internal/process"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/wire"
)

// A Program records a chapter's claims, drawing its figures in the given formats.
type Program func(formats []string) *claim.Chapter

// Main runs the program whose source is in dir, and returns its exit status.
// It parses the command line, so a chapter may define flags of its own.
func Main(dir string, program Program) int {
	process.DelayCollection()
	verbose := flag.Bool("v", false, "print every comparison and check")
	manuscript := flag.String("manuscript", "", "check this `file` in place of the chapter's manuscript")
	flag.Parse()

	var err error
	passed := true
	if request, ok := wire.TakeRequest(); ok {
		err = handOver(request.File, Record(dir, program, request.Figures))
	} else {
		passed, err = alone(dir, *manuscript, *verbose)
	}
	return console.ExitStatus(os.Stderr, passed, err)
}

// Record runs the program whose source is in dir, and rids its claims of the
// paths of this machine.
func Record(dir string, program Program, formats []string) *claim.Chapter {
	c := program(formats)
	root := path.Dir(path.Dir(filepath.ToSlash(dir))) + "/" // as compiled, so right under -trimpath too
	name := func(s *claim.Source) {
		if rest, ok := strings.CutPrefix(s.File, root); ok {
			s.File = rest
		} else if s.File != "" {
			s.File = path.Join(path.Base(path.Dir(s.File)), path.Base(s.File))
		}
	}
	for i := range c.Claims {
		name(&c.Claims[i].Source)
	}
	for i := range c.Checks {
		name(&c.Checks[i].Source)
	}
	for i := range c.Figures {
		name(&c.Figures[i].Source)
		c.Figures[i].Failure = WithoutRoot(root, c.Figures[i].Failure)
	}
	for i := range c.Faults {
		name(&c.Faults[i].Source)
		c.Faults[i].Message = WithoutRoot(root, c.Faults[i].Message)
	}
	return c
}

// WithoutRoot shortens the paths in a message to names within the book.
func WithoutRoot(root, message string) string {
	root = filepath.Clean(root)
	if root == filepath.Dir(root) {
		return message
	}
	return strings.NewReplacer(root+string(filepath.Separator), "", filepath.ToSlash(root)+"/", "").Replace(message)
}

func handOver(file string, c *claim.Chapter) error {
	f, err := os.Create(file)
	if err != nil {
		return err
	}
	return errors.Join(wire.Write(f, c), f.Close())
}

// Open returns the book of the chapter whose source is in dir, with that chapter selected.
func Open(dir, manuscript string) (*book.Book, error) {
	from := dir
	if _, err := os.Stat(dir); err != nil || !filepath.IsAbs(dir) {
		from = "." // built with -trimpath, or on another machine
	}
	b, err := book.Open(from)
	if err != nil {
		return nil, err
	}
	return b, b.Select([]string{filepath.Base(dir)}, manuscript)
}

// alone judges this program as the runner would. It runs the examples in a
// second process, so that a hang or an os.Exit(0) among them fails here too.
func alone(dir, manuscript string, verbose bool) (passed bool, err error) {
	if flag.NArg() > 0 {
		return false, fmt.Errorf("unexpected argument %q: give a text with --manuscript FILE", flag.Arg(0))
	}
	b, err := Open(dir, manuscript)
	if err != nil {
		return false, err
	}
	texts, err := b.Read(nil)
	if err != nil {
		return false, err
	}
	self, err := os.Executable()
	if err != nil {
		return false, err
	}
	ctx, stop := process.Interruptible(context.Background())
	defer stop()
	recording, err := Launch(ctx, b, b.Chapters[0], Command{Path: self, Args: portableFlags(), Echo: os.Stderr})
	if err != nil {
		return false, err
	}
	verdict := texts[0].Judge(recording)
	view := console.View{Verbose: verbose, Color: console.Colorful(os.Stdout), Path: b.Shown}
	return verdict.Passed(), console.Text(os.Stdout, []*result.Chapter{verdict}, view)
}

// portableFlags returns the command line with its paths made absolute, since
// the examples run in the chapter's folder.
func portableFlags() []string {
	args := slices.Clone(os.Args[1:])
	for i, arg := range args {
		value := arg
		if strings.HasPrefix(arg, "-") {
			_, value, _ = strings.Cut(arg, "=")
		}
		if _, err := os.Stat(value); err == nil {
			if absolute, err := book.Absolute(value); err == nil {
				args[i] = strings.TrimSuffix(arg, value) + absolute
			}
		}
	}
	return args
}
