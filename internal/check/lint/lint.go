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
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/reckon/reckon/internal/check/driver"
	"github.com/reckon/reckon/internal/check/outputs"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// Options adjusts a run.
type Options struct {
	NoHistory bool      // hold notebooks only to the outputs that they have now
	Strict    bool      // fail on links that hold only if their inputs were rounded
	Stdin     io.Reader // read for the path "-"
	As        string    // the extension whose format Stdin has, such as "tex"; Markdown if empty
	Exclude   []string  // patterns of the files to leave out
	Since     string    // a git revision, whose findings become notes

	// Progress, if set, gets a few words on what the run is doing, from any goroutine.
	Progress func(string)
	// OnDocument, if set, gets each document in order, with the details of its links.
	OnDocument func(result.Linted)
	// Memory, if set with OnDocument, spares the sections that are as they were in the run before.
	Memory *driver.Memory
}

func (opt Options) progress(doing string) {
	if opt.Progress != nil {
		opt.Progress(doing)
	}
}

// Paths checks files and folders, with the files that they include, and returns one result for each file read.
// A path with nothing readable in it is an error; the results of the others come with it.
func Paths(paths []string, opt Options) ([]*result.Outcome, error) {
	exclude, err := newExclusion(opt.Exclude, paths)
	if err != nil {
		return nil, err
	}
	var since *baseline
	if opt.Since != "" {
		if since, err = findBaseline(opt.Since, paths); err != nil {
			return nil, fmt.Errorf("--since %s: %w", opt.Since, err)
		}
	}
	s := selection{exclusion: exclude}
	opt.progress("finding files")
	for _, path := range paths {
		if path == "-" {
			s.stdin = true
		} else {
			s.collect(target{path, path})
		}
	}
	outcomes, err := s.check(opt)
	if len(outcomes) == 0 && err == nil && len(opt.Exclude) > 0 {
		return nil, errors.New("--exclude leaves no file to check")
	}
	if since != nil {
		if err := since.markOld(outcomes, exclude, opt); err != nil {
			return nil, fmt.Errorf("--since %s: %w", opt.Since, err)
		}
	}
	return outcomes, err
}

// check reads and checks the selected files.
func (s *selection) check(opt Options) ([]*result.Outcome, error) {
	entries, errs := s.entries, s.errs
	opt.progress("reading " + wording.Count(len(entries), "file"))
	results := read.All(entries)
	if s.stdin {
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
	var started atomic.Int64
	for i := range documents {
		group.Go(func() error {
			opt.progress(fmt.Sprintf("checking document %d of %d", started.Add(1), len(documents)))
			documents[i].check(opt, notebooks)
			return nil
		})
	}
	_ = group.Wait() // none fails
	if opt.OnDocument != nil {
		for _, c := range documents {
			opt.OnDocument(result.Linted{Document: c.doc, Blocks: c.blocks, Links: c.links, Findings: c.findings, Notebook: c.notebook})
		}
	}
	// An excluded file that another includes has been read for its definitions.
	return slices.DeleteFunc(byFile(documents), func(o *result.Outcome) bool { return s.excludes(o.Name) }), errors.Join(errs...)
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
