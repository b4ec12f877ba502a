package read

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/latex"
	"github.com/reckon/reckon/internal/manuscript/macro"
	"github.com/reckon/reckon/internal/manuscript/reader"
	"github.com/reckon/reckon/internal/manuscript/source"
)

// A family is the formats whose files make one book, under a root that defines its macros.
type family int

const (
	noFamily family = iota
	latexFamily
	pretextFamily
)

func familyOf(name string) family {
	switch extension(name) {
	case ".tex", ".latex", ".ltx", ".sty":
		return latexFamily
	case ".ptx", ".xml":
		return pretextFamily
	}
	return noFamily
}

// isRoot reports whether a file says that it is a whole document.
func isRoot(file *source.File) bool {
	switch familyOf(file.Name) {
	case latexFamily:
		return latex.IsDocument(file.Text)
	case pretextFamily:
		return strings.Contains(file.Text, "<pretext") || strings.Contains(file.Text, "<mathbook")
	}
	return false
}

// mayInclude reports whether a file has the name of any format's command to include another.
// It only orders the reading: a wrong answer costs time.
func mayInclude(file *source.File) bool {
	return slices.ContainsFunc([]string{"include", `\input`, `\subfile`, "import{", "child"}, func(word string) bool {
		return strings.Contains(file.Text, word)
	})
}

// A root is a whole document, with the macros in force where it includes each file.
type root struct {
	doc      *manuscript.Document
	err      error
	preamble macro.Definitions
	includes map[string]inclusion // by absolute path
}

type inclusion struct {
	macros macro.Definitions
	before int // how many of the document's files precede it
}

// root reads a file as a whole document, once.
func (l *Library) root(e Entry, file *source.File) *root {
	return l.roots.get(file.Path, func() *root {
		r := &root{includes: map[string]inclusion{}}
		r.doc, r.err = l.parse(file, surroundings{
			folder: e.Folder,
			onLoad: func(state *reader.State, included *source.File) {
				if _, known := r.includes[included.Path]; !known {
					r.includes[included.Path] = inclusion{state.Macros.Snapshot(), len(state.Doc.Files) - 1}
				}
			},
			onEnd: func(state *reader.State) { r.preamble = state.Macros.Preamble() },
		})
		return r
	})
}

// around returns what the root gives a file, which it need not include.
func (r *root) around(file *source.File) surroundings {
	base := filepath.Dir(r.doc.Source())
	around := surroundings{folder: base, base: base, macros: r.preamble, files: r.doc.Files, pictures: r.doc.PictureFolders, print: &r.doc.Print}
	if in, ok := r.includes[file.Path]; ok {
		around.macros, around.files = in.macros, r.doc.Files[:in.before]
	}
	return around
}

// surroundings finds the book that a file is part of: that of the nearest roots that include it.
func (l *Library) surroundings(e Entry, file *source.File) (surroundings, error) {
	if e.Root != "" && familyOf(e.Root) == familyOf(file.Name) {
		r, err := l.rootBeside(e, file, e.Root)
		if err != nil {
			return surroundings{}, fmt.Errorf("%s: cannot read its root, %s: %v", e.Name, filepath.Base(e.Root), err)
		}
		if r.doc.Source() != file.Path {
			return r.around(file), nil
		}
	}
	if familyOf(file.Name) != noFamily && !isRoot(file) {
		including := func(r *root) bool { _, ok := r.includes[file.Path]; return ok }
		if roots := l.nearestRoots(e, file, including); len(roots) > 0 {
			return agreed(e, file, roots), nil
		}
	}
	return surroundings{folder: e.Folder}, nil
}

// rootBeside reads a root that a file may belong to.
func (l *Library) rootBeside(e Entry, file *source.File, rootPath string) (*root, error) {
	rootPath, _ = filepath.Abs(rootPath)
	if r, ok := l.roots.known(rootPath); ok {
		return r, r.err
	}
	opened, err := l.openBeside(file, rootPath)
	if err != nil {
		return nil, err
	}
	r := l.root(e, opened)
	return r, r.err
}

// nearestRoots returns the wanted roots in the file's folder, or else in the first folder above that has any.
// It looks no higher than the book's folder, or the working directory if that is above it.
func (l *Library) nearestRoots(e Entry, file *source.File, wanted func(*root) bool) (roots []*root) {
	dir := filepath.Dir(file.Path)
	for top := BookFolder(BookFolder(dir, e.Folder), "."); ; dir = filepath.Dir(dir) {
		for _, candidate := range l.rootsIn.get(dir, func() []string { return l.findRoots(dir) }) {
			if familyOf(candidate) != familyOf(file.Name) {
				continue
			}
			if r, err := l.rootBeside(e, file, candidate); err == nil && wanted(r) {
				roots = append(roots, r)
			}
		}
		if len(roots) > 0 || dir == top || dir == filepath.Dir(dir) {
			return roots
		}
	}
}

func (l *Library) findRoots(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir) // a folder that cannot be listed has no root that we could read
	for _, entry := range entries {
		if name := entry.Name(); entry.Type().IsRegular() && Known(name) && familyOf(name) != noFamily {
			if file, err := l.open(Entry{Path: filepath.Join(dir, name), Name: name}); err == nil && isRoot(file) {
				paths = append(paths, file.Path)
			}
		}
	}
	return paths
}

// agreed returns what all of several roots give a file, and reports the first macro in it on which they differ.
func agreed(e Entry, file *source.File, roots []*root) surroundings {
	all := roots[0].around(file)
	if e.Folder != "" {
		all.folder = BookFolder(all.folder, e.Folder)
	}
	for _, r := range roots[1:] {
		other := r.around(file)
		if at, ok := macro.FirstDisputed(file.Text, all.macros, other.macros); ok && all.problems == nil {
			all.problems = []manuscript.Problem{{Range: at, Message: fmt.Sprintf(
				"%s and %s define %s differently, so it is not expanded; check the root that is meant, or name it in the chapter's `root` setting",
				roots[0].doc.Path, r.doc.Path, file.Written(at))}}
		}
		all.macros, all.files = macro.Agreed(all.macros, other.macros), slices.Concat(all.files, other.files)
	}
	return all
}
