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
	"github.com/reckon/reckon/internal/render/report/outline"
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
	Chapters []book.Chapter           // all of them, in order
	Outcomes []*result.Outcome        // of the chapters that were judged, and of the text that none covers
}

// Of returns a book as the subject of a report.
func Of(b *book.Book, outcomes []*result.Outcome) Book {
	chapters := slices.Clone(b.All)
	for _, c := range b.Chapters { // whose manuscript may have been replaced
		chapters[slices.IndexFunc(chapters, func(other book.Chapter) bool { return other.Name == c.Name })] = c
	}
	return Book{b.Root, b.Path, chapters, outcomes}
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
	p, err := r.plan(b, to, false)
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
	p, err := r.plan(b, to, true)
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

func (r *Renderer) plan(b Book, to Target, checking bool) (plan, error) {
	dir := to.folder(b.Root)
	last, err := readManifest(dir)
	if err != nil {
		return plan{}, err
	}
	entries := last.entries()
	// An index that has lost its stamp does not count as recorded: authors write their own under that name.
	recorded := map[string]bool{manifestName: dir.Owns(markdownName)}
	for _, e := range entries {
		for name := range e.Outputs {
			recorded[name] = strings.HasPrefix(name, e.Name+"/") && dir.Owns(markdownName)
		}
	}

	inputs := newInputs(b)
	renderings, err := r.render(b, to, inputs)
	if err != nil {
		return plan{}, err
	}
	var wanted []folder.File
	if to.previews() {
		wanted = append(wanted, folder.NewFile(".gitignore", []byte("*\n"), true))
	}
	var judged []string
	for _, c := range renderings {
		// New code with the same results leaves a report as good as it was.
		if c.Program = entries[c.Name].Program; !checking {
			c.Program = inputs.program(c.Name)
		}
		wanted, judged, entries[c.Name] = append(wanted, c.files...), append(judged, c.Name), c.entry
	}
	index, forgotten := r.index(b, dir, entries, judged, unassigned(b, last, judged, inputs), inputs)
	wanted = append(wanted, index...)

	changes, err := dir.Compare(wanted, func(name string) bool { return recorded[name] })
	if len(judged) == len(b.Chapters) {
		judged = dir.Subfolders() // with the whole book in view, a folder of no chapter is outdated too
	}
	var subfolders []string
	for _, name := range judged {
		subfolders = append(subfolders, name, name+"/"+outline.FiguresDir)
	}
	leftOvers := slices.DeleteFunc(dir.LeftOvers(subfolders, wanted), func(c folder.Change) bool { return undrawn(b, c.Name) })
	changes = append(leftOvers, changes...)
	return plan{changes, len(slices.DeleteFunc(wanted, func(f folder.File) bool { return f.Data == nil })), forgotten}, err
}

// undrawn reports whether a file may be a plot that a fault kept from being drawn this time.
func undrawn(b Book, name string) bool {
	stopsPlots := func(f result.Finding) bool { return f.Cause == result.Fault || f.Cause == result.FailedFigure }
	return slices.ContainsFunc(b.Outcomes, func(c *result.Outcome) bool {
		return strings.HasPrefix(name, c.Name+"/") && slices.ContainsFunc(c.Findings, stopsPlots)
	})
}
