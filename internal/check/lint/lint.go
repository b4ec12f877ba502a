// Package lint checks the spelled-out arithmetic of manuscripts, with no code.
package lint

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/reckon/reckon/internal/check/outputs"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/result"
)

// Options adjusts a run.
type Options struct {
	NoHistory bool      // hold notebooks only to the outputs that they have now
	Strict    bool      // fail on links that hold only if their inputs were rounded
	Stdin     io.Reader // read for the path "-"
	As        string    // the extension whose format Stdin has, such as "tex"; Markdown if empty
}

// Paths checks files and folders, with the files that they include, and returns one result for each file read.
// A path with nothing readable in it is an error; the results of the others come with it.
func Paths(paths []string, opt Options) ([]*result.Outcome, error) {
	entries, errs := collect(slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return path == "-" }))
	results := read.All(entries)
	if slices.Contains(paths, "-") {
		doc, err := standardInput(opt)
		entries, results = append(entries, read.Entry{}), append(results, read.Result{Doc: doc, Err: err})
	}

	var documents []checked
	fruitful := map[string]bool{}
	for i, r := range results {
		folder := entries[i].Folder
		if folder != "" && (errors.Is(r.Err, source.ErrEmpty) || read.IsPackage(entries[i].Name)) {
			continue
		}
		if fruitful[folder], errs = true, append(errs, r.Err); r.Doc != nil {
			documents = append(documents, checked{doc: r.Doc, blocks: r.Doc.Blocks})
		}
	}
	for _, e := range entries {
		if !fruitful[e.Folder] && read.Known(e.Name) {
			errs, fruitful[e.Folder] = append(errs, fmt.Errorf("%s: every manuscript in this folder is empty", e.Folder)), true
		}
	}

	dropRepeats(documents)
	notebooks := &outputs.Checker{NoHistory: opt.NoHistory}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range documents {
		group.Go(func() error {
			documents[i].check(opt.Strict, notebooks)
			return nil
		})
	}
	_ = group.Wait() // none fails
	return byFile(documents), errors.Join(errs...)
}

func standardInput(opt Options) (*manuscript.Document, error) {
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
