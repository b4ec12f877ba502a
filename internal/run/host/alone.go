package host

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/judge/texts"
	"github.com/reckon/reckon/internal/render/console"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/run/launch"
	"github.com/reckon/reckon/internal/run/process"
)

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
func alone(dir, manuscript string, verbose bool) int {
	passed, err := judgeAlone(dir, manuscript, verbose)
	return console.ExitStatus(os.Stderr, passed, err)
}

func judgeAlone(dir, manuscript string, verbose bool) (passed bool, err error) {
	if flag.NArg() > 0 {
		return false, fmt.Errorf("unexpected argument %q: give a text with --manuscript FILE", flag.Arg(0))
	}
	b, err := Open(dir, manuscript)
	if err != nil {
		return false, err
	}
	sets, err := texts.Read(b, nil)
	if err != nil {
		return false, err
	}
	self, err := os.Executable()
	if err != nil {
		return false, err
	}
	ctx, stop := process.Interruptible(context.Background())
	defer stop()
	recording, err := launch.Chapter(ctx, b, b.Chapters[0], launch.Command{Path: self, Args: portableFlags(), Echo: os.Stderr})
	if err != nil {
		return false, err
	}
	verdict := sets[0].Judge(recording)
	view := console.View{Verbose: verbose, Color: console.Colorful(os.Stdout), Path: b.Shown}
	return verdict.Passed(), console.Text(os.Stdout, []*result.Outcome{verdict}, view)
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
