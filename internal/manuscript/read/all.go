package read

import (
	"cmp"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/latex"
	"github.com/reckon/reckon/internal/manuscript/macro"
	"github.com/reckon/reckon/internal/manuscript/source"
)

// A Result is an entry's document, or why it has none. It has neither if another entry's document includes the file.
type Result struct {
	Doc *manuscript.Document
	Err error
}

// IsPackage reports whether a file holds only definitions. All reads no text from one that it finds in a folder.
func IsPackage(name string) bool { return extension(name) == ".sty" }

// The order in which All reads, so that few files are read alone and then again as part of another.
const (
	roots = iota
	includers
	leaves
	packages
)

// All reads files as the documents that they make together: first the roots, with what they
// include, and then each file that none includes.
func All(entries []Entry) []Result {
	c := &collection{entries: entries, files: make([]*source.File, len(entries)), included: map[string]bool{}}
	results, stages := make([]Result, len(entries)), make([]int, len(entries))
	all := make([]int, len(entries))
	for i := range all {
		all[i] = i
	}
	inParallel(all, func(i int) {
		if c.files[i], results[i].Err = c.open(entries[i]); results[i].Err == nil {
			stages[i] = stageOf(entries[i], c.files[i])
		} else if IsPackage(entries[i].Name) && entries[i].Folder != "" {
			results[i].Err = nil
		}
	})
	for stage := range packages {
		due := slices.DeleteFunc(slices.Clone(all), func(i int) bool { return stages[i] != stage || !c.isLeft(i) })
		if stage == includers {
			c.loose = slices.DeleteFunc(slices.Clone(all), func(i int) bool { return stages[i] == roots || !c.isLeft(i) })
		}
		inParallel(due, func(i int) {
			if stage == roots {
				r := c.root(entries[i], c.files[i])
				results[i] = Result{r.doc, r.err}
			} else {
				results[i].Doc, results[i].Err = c.parse(c.files[i], c.looseSurroundings(entries[i], c.files[i]))
			}
		})
		c.keepOutermost(results, due)
	}
	return results
}

func stageOf(e Entry, file *source.File) int {
	switch {
	case IsPackage(e.Name):
		return packages
	case isRoot(file):
		return roots
	case mayInclude(file):
		return includers
	}
	return leaves
}

func inParallel(indexes []int, do func(int)) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, i := range indexes {
		group.Go(func() error { do(i); return nil })
	}
	_ = group.Wait() // none fails
}

// A collection is the entries of one call of All.
type collection struct {
	Library
	entries  []Entry
	files    []*source.File  // nil for one that cannot be read
	included map[string]bool // by absolute path
	loose    []int           // the entries that no root includes
	notation memo[macro.Definitions]
	learn    sync.Once
	learnt   map[int]macro.Definitions
}

func (c *collection) isLeft(i int) bool { return c.files[i] != nil && !c.included[c.files[i].Path] }

// keepOutermost drops each document that a larger one includes, and notes the files of the rest.
func (c *collection) keepOutermost(results []Result, read []int) {
	read = slices.DeleteFunc(read, func(i int) bool { return results[i].Doc == nil })
	slices.SortStableFunc(read, func(a, b int) int { return cmp.Compare(len(results[b].Doc.Files), len(results[a].Doc.Files)) })
	for _, i := range read {
		if !c.isLeft(i) {
			results[i].Doc = nil
			continue
		}
		for _, f := range results[i].Doc.Files {
			c.included[f.Path] = c.included[f.Path] || !f.Partial || IsPackage(f.Name)
		}
	}
}

// looseSurroundings finds macros for a file that none of the entries includes. A root elsewhere may
// include it. Failing that, it borrows from the nearest roots, and else from the other such files.
func (c *collection) looseSurroundings(e Entry, file *source.File) surroundings {
	around, _ := c.surroundings(e, file) // only a named root can fail
	if around.base != "" || familyOf(file.Name) == noFamily || e.Folder == "" && len(c.entries) == 1 {
		return around
	}
	borrowed := macro.Definitions{}
	if familyOf(file.Name) == latexFamily {
		maps.Copy(borrowed, c.notationIn(e.Folder, ""))
		maps.Copy(borrowed, c.notationIn(e.Folder, filepath.Dir(file.Path)))
	}
	if roots := c.nearestRoots(e, file, func(r *root) bool { return e.Folder != "" && len(r.includes) > 0 }); len(roots) > 0 {
		around = agreed(e, file, roots)
		around.problems = nil
		maps.Copy(borrowed, around.macros)
	}
	around.macros = borrowed
	return around
}

// notationIn returns the macros on which the loose LaTeX files of a named folder agree, or only those in one directory of it.
func (c *collection) notationIn(folder, dir string) macro.Definitions {
	c.learn.Do(func() {
		c.learnt = map[int]macro.Definitions{}
		for _, i := range c.loose {
			if familyOf(c.files[i].Name) == latexFamily {
				c.learnt[i] = macro.Notation(c.files[i].Text, latex.IsStructural)
			}
		}
	})
	return c.notation.get(folder+"\x00"+dir, func() macro.Definitions {
		var sets []macro.Definitions
		for i, set := range c.learnt {
			if c.entries[i].Folder == folder && (dir == "" || filepath.Dir(c.files[i].Path) == dir) {
				sets = append(sets, set)
			}
		}
		return macro.Agreed(sets...)
	})
}
