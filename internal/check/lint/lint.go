// Package lint checks the spelled-out arithmetic of manuscripts, with no code.
package lint

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"

	"github.com/reckon/reckon/internal/manuscript/source"

	"golang.org/x/sync/errgroup"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/result"
)

// Options adjusts a run.
type Options struct {
	Strict bool      // fail on links that hold only if their inputs were rounded
	Stdin  io.Reader // read for the path "-"
	As     string    // the extension whose format Stdin has, such as "tex"; Markdown if empty
}

// Paths checks files and folders, and returns one result for each file read.
// A path with nothing readable in it is an error; the results of the others come with it.
func Paths(paths []string, opt Options) ([]*result.Outcome, error) {
	files, errs := collect(paths)
	results, failures := make([]*result.Outcome, len(files)), make([]error, len(files))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, f := range files {
		group.Go(func() error {
			if doc, err := f.open(opt); err != nil {
				failures[i] = err
			} else {
				results[i] = document(doc, opt.Strict)
			}
			return nil
		})
	}
	_ = group.Wait() // each file's error is in failures

	var checked []*result.Outcome
	fruitful := map[string]bool{}
	for i, f := range files {
		switch {
		case failures[i] == nil:
			checked, fruitful[f.folder] = append(checked, results[i]), true
		case f.folder == "" || !errors.Is(failures[i], source.ErrEmpty):
			errs, fruitful[f.folder] = append(errs, failures[i]), true
		}
	}
	for _, f := range files {
		if f.folder != "" && !fruitful[f.folder] {
			errs, fruitful[f.folder] = append(errs, fmt.Errorf("%s: every manuscript in this folder is empty", f.folder)), true
		}
	}
	return checked, errors.Join(errs...)
}

func (f file) open(opt Options) (*manuscript.Document, error) {
	if f.path != "-" {
		return read.Options{Shared: *f.macros}.File(f.path, f.name())
	}
	name := "stdin." + strings.TrimPrefix(cmp.Or(opt.As, "md"), ".")
	if !read.Known(name) {
		return nil, fmt.Errorf("%q is not a format that can be read; try md, tex, ipynb or txt", opt.As)
	}
	data, err := io.ReadAll(io.LimitReader(opt.Stdin, source.MaxSize+1))
	if err != nil {
		return nil, err
	}
	return read.Bytes(name, data)
}
