package serve

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/render/report"
	"github.com/reckon/reckon/internal/render/report/site"
)

// Manuscripts are files and folders that are linted, with no book.
type Manuscripts struct {
	Paths []string
	Lint  func() *report.Lint // checks them as they are now
}

// follow lints the manuscripts again after each change, until ctx is done.
func (m *Manuscripts) follow(ctx context.Context, opt Options, files *watcher, pages *handler) {
	renderer := opt.Renderer.ForLint()
	watched, logged := m.sources(renderer, &site.LintIndex{}, nil), ""
	for {
		pages.invalidate()
		files.beginRun(watched)
		run := m.Lint()
		index := run.Index()
		watched = m.sources(renderer, index, run)
		files.endRun(watched)
		if len(files.changes) == 0 { // or it is out of date already
			pages.publish(linted(renderer, index))
			if text := opt.Describe(run.Outcomes, nil, run.Failure); text != logged {
				logged = text
				fmt.Fprint(opt.Log, "\n", text)
			}
		}
		if !awaitChange(ctx, files, func() bool { return foundMissing(run) }) {
			return
		}
	}
}

// awaitChange reports whether a change came before ctx was done. Between events it asks changed.
func awaitChange(ctx context.Context, files *watcher, changed func() bool) bool {
	for wait := pollEvery; ; {
		select {
		case <-files.changes:
			return true
		case <-ctx.Done():
			return false
		case <-time.After(wait):
			start := time.Now()
			if changed() {
				return true
			}
			wait = max(pollEvery, 10*time.Since(start)) // a large book must not keep a core busy
		}
	}
}

// foundMissing reads again each document that lacked an included file. That may turn up in any of several places, none of them watched.
func foundMissing(run *report.Lint) bool {
	var lacking []*manuscript.Document
	var entries []read.Entry
	for _, d := range run.Documents {
		if doc := d.Document; slices.ContainsFunc(doc.Problems, func(p manuscript.Problem) bool { return p.LosesText }) {
			lacking, entries = append(lacking, doc), append(entries, read.Entry{Path: doc.Source(), Name: doc.Path})
		}
	}
	for i, now := range read.All(entries) {
		if now.Doc != nil && len(now.Doc.Files) > len(lacking[i].Files) {
			return true
		}
	}
	return false
}

// sources lists the paths, with all that a run found them to include and show. There may have been no run.
func (m *Manuscripts) sources(r report.LintRenderer, index *site.LintIndex, run *report.Lint) (s sources) {
	s.ignores = func(name string) bool {
		return !read.Known(name) && !read.IsPackage(name) && filepath.Ext(name) != ".yml" // which may hold macros
	}
	for _, path := range m.Paths {
		path, _ = filepath.Abs(path)
		s.root, s.code = path, append(s.code, path) // so that a folder is watched throughout
	}
	if run == nil {
		return s
	}
	for _, d := range run.Documents {
		for _, f := range d.Document.Inputs() {
			s.texts = append(s.texts, f.Path)
		}
	}
	for _, page := range index.Pages {
		s.shown = append(s.shown, r.Site(page).PictureFiles(page.Part)...)
	}
	// A book's pictures are looked for in many thousands of places, too many to scan at each save.
	s.shown = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(s.shown))), func(file string) bool { return !book.Exists(file) })
	return s
}

// linted returns a snapshot that renders each page when it is first asked for.
func linted(r report.LintRenderer, index *site.LintIndex) *snapshot {
	shell := r.Site(nil)
	shell.Live = live(rand.Text())
	files := map[string]func() []byte{site.PageName: sync.OnceValue(func() []byte { return shell.LintIndex(index) })}
	for _, page := range index.Pages {
		files[site.PagesDir+"/"+page.Name] = sync.OnceValue(func() []byte { return r.Page(page, shell.Live) })
	}
	return &snapshot{shell.Live.Version, func(name string) (int, []byte) {
		if file := files[name]; file != nil {
			return http.StatusOK, file()
		}
		if index.Failure != nil {
			return http.StatusInternalServerError, shell.Notice("The text cannot be read", index.Failure.Error())
		}
		return http.StatusNotFound, shell.Notice("Not in the text", "The text has no such page now. Its heading or its file may have a new name.")
	}}
}
