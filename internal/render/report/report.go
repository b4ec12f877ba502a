// Package report turns verdicts into a folder of Markdown, HTML and figures.
//
// Package outline arranges a verdict; chart, markdown and site render it; folder
// puts the files on disk. This package joins them and keeps the manifest.
package report

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/render/report/folder"
	"github.com/reckon/reckon/internal/render/report/markdown"
	"github.com/reckon/reckon/internal/render/report/outline"
	"github.com/reckon/reckon/internal/render/report/site"
	"github.com/reckon/reckon/internal/result"
)

const (
	previewDir   = "_preview" // no chapter's name starts with an underscore
	markdownName = "README.md"
)

// A Book is the subject of a report.
type Book struct {
	Root     string                   // absolute
	Path     func(name string) string // finds a file that the results name
	Names    []string                 // of all the book's chapters, in order
	Outcomes []*result.Outcome        // of those that were judged
}

// Target says where a report goes.
type Target struct {
	Dir     string   // empty for the book's own reports folder
	Preview bool     // a manuscript was replaced, so the default folder is one that git ignores
	Formats []string // "png" and "pdf", if they are wanted beside SVG
}

func (t Target) previews() bool { return t.Preview && t.Dir == "" }

func (t Target) folder(root string) folder.Folder {
	switch {
	case t.previews():
		return folder.Folder(filepath.Join(root, book.ReportsDir, previewDir))
	case t.Dir == "":
		return folder.Folder(filepath.Join(root, book.ReportsDir))
	}
	return folder.Folder(t.Dir)
}

// An Update is what Write did.
type Update struct {
	Dir                         string
	Written, Unchanged, Removed int
	Notes                       []string
}

// A Difference is a file that is out of date.
type Difference struct {
	Path  string
	State folder.State
}

// Write brings the report up to date.
func (r *Renderer) Write(b Book, to Target) (Update, error) {
	dir := to.folder(b.Root)
	if err := os.MkdirAll(string(dir), 0o777); err != nil {
		return Update{}, fmt.Errorf("cannot write the report: %w", err)
	}
	defer dir.Lock()()
	p, err := r.plan(b, to)
	if err != nil {
		return Update{}, err
	}
	update := Update{Dir: string(dir), Unchanged: p.files}
	for _, c := range p.changes {
		if c.State == folder.LeftOver {
			update.Removed++
		} else {
			update.Written++
			update.Unchanged--
		}
	}
	if to.previews() {
		update.Notes = append(update.Notes, "This report quotes another manuscript, so it goes in a folder that git ignores. Choose one with --out.")
	}
	if len(p.forgotten) > 0 {
		update.Notes = append(update.Notes, fmt.Sprintf("%s has lost its record of %s. To put the index right, report on every chapter.",
			manifestName, strings.Join(p.forgotten, ", ")))
	}
	return update, dir.Apply(p.changes)
}

// Check writes nothing, and lists what is out of date.
func (r *Renderer) Check(b Book, to Target) ([]Difference, error) {
	dir := to.folder(b.Root)
	defer dir.Lock()()
	p, err := r.plan(b, to)
	var differences []Difference
	for _, c := range p.changes {
		if c.State != folder.Missing || !c.Local {
			differences = append(differences, Difference{dir.Path(c.Name), c.State})
		}
	}
	return differences, err
}

// A plan is what it takes to bring a folder up to date.
type plan struct {
	changes   []folder.Change // the index and the manifest come last
	files     int             // in the chapters judged, and in the index
	forgotten []string        // chapters that have a report but no entry in the manifest
}

func (r *Renderer) plan(b Book, to Target) (plan, error) {
	dir := to.folder(b.Root)
	entries, err := readManifest(dir)
	if err != nil {
		return plan{}, err
	}
	// An index that has lost its stamp does not count as recorded: authors write their own under that name.
	recorded := map[string]bool{manifestName: dir.Owns(markdownName)}
	for _, e := range entries {
		for name := range e.Outputs {
			recorded[name] = strings.HasPrefix(name, e.Name+"/") && dir.Owns(markdownName)
		}
	}

	renderings, err := r.render(b, to.Formats)
	if err != nil {
		return plan{}, err
	}
	var wanted []folder.File
	if to.previews() {
		wanted = append(wanted, folder.NewFile(".gitignore", []byte("*\n"), true))
	}
	var judged []string
	for _, c := range renderings {
		wanted, judged, entries[c.Name] = append(wanted, c.files...), append(judged, c.Name), c.entry
	}
	index, forgotten := r.index(b, dir, entries, judged)
	wanted = append(wanted, index...)

	changes, err := dir.Compare(wanted, func(name string) bool { return recorded[name] })
	if len(judged) == len(b.Names) {
		judged = dir.Subfolders() // with the whole book in view, a folder of no chapter is outdated too
	}
	var subfolders []string
	for _, name := range judged {
		subfolders = append(subfolders, name, name+"/"+outline.FiguresDir)
	}
	changes = append(dir.LeftOvers(subfolders, wanted), changes...)
	return plan{changes, len(slices.DeleteFunc(wanted, func(f folder.File) bool { return f.Data == nil })), forgotten}, err
}

// index returns the files that speak of the whole book.
func (r *Renderer) index(b Book, dir folder.Folder, entries map[string]entry, judged []string) (files []folder.File, forgotten []string) {
	m := manifest{Version: manifestVersion, Modules: numericalModules(b.Root)}
	var summaries []outline.Summary
	links := map[string]string{}
	for _, name := range b.Names {
		e, known := entries[name]
		if !known {
			summaries = append(summaries, outline.Summary{Name: name, Title: name, State: outline.Unreported})
			if dir.Owns(name + "/" + markdownName) {
				forgotten = append(forgotten, name)
			}
			continue
		}
		summaries, m.Chapters = append(summaries, e.Summary), append(m.Chapters, e)
		if links[name] = name + "/" + site.PageName; !slices.Contains(judged, name) && !dir.Owns(links[name]) {
			links[name] = name + "/" + markdownName // a fresh clone has no HTML
		}
	}
	files = []folder.File{
		folder.NewFile(markdownName, markdown.Index(summaries), false),
		folder.NewFile(site.PageName, r.Site(b).Index(summaries, func(name string) string { return links[name] }), true),
	}
	m.Outputs = committed(files)
	return append(files, m.file()), forgotten
}
