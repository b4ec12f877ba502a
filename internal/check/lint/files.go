package lint

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/reckon/reckon/internal/git"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/manuscript/reader"
)

// A target is a file or folder that the user named.
type target struct {
	name string // as the user gave it
	path string // where it is read, which differs for an earlier revision
}

// A selection is the files to read, each once.
type selection struct {
	exclusion
	keepIgnored bool // do not ask git what it ignores

	entries []read.Entry
	stdin   bool
	seen    map[string]bool
	errs    []error
}

// collect selects the files under a target.
func (s *selection) collect(t target) {
	if info, err := os.Stat(t.path); err == nil && info.IsDir() {
		s.walk(t)
	} else if !s.excludes(t.name) {
		s.add(t, "") // reading it will say what is wrong
	}
}

func (s *selection) add(file target, folder string) {
	if s.seen == nil {
		s.seen = map[string]bool{}
	}
	if path := filepath.Clean(file.path); !s.seen[path] {
		s.seen[path] = true
		s.entries = append(s.entries, read.Entry{Path: path, Name: filepath.ToSlash(filepath.Clean(file.name)), Folder: folder})
	}
}

func (s *selection) walk(folder target) {
	var found, anyIgnored, anyExcluded bool
	ignored := map[string]bool{}
	_ = fs.WalkDir(os.DirFS(folder.path), ".", func(name string, entry fs.DirEntry, err error) error {
		file := target{filepath.Join(folder.name, name), filepath.Join(folder.path, name)}
		switch {
		case err != nil:
			s.errs = append(s.errs, fmt.Errorf("%s: %w", folder.name, err))
		case name == ".":
			s.noteIgnored(ignored, name, file.path)
		case strings.HasPrefix(entry.Name(), ".") || entry.IsDir() && isGenerated(entry.Name()):
			return skip(entry)
		case !entry.IsDir() && !read.Known(name) && !read.IsPackage(name):
		case ignored[name]:
			anyIgnored = true
			return skip(entry)
		case s.excludes(file.name):
			anyExcluded = true
			return skip(entry)
		case entry.IsDir():
			if exists(filepath.Join(file.path, ".git")) {
				s.noteIgnored(ignored, name, file.path)
			}
		case entry.Type().IsRegular() || isLinkWithin(file.path, folder.path):
			s.add(file, folder.path)
			found = found || read.Known(name)
		case read.Known(name):
			s.errs = append(s.errs, fmt.Errorf("%s: this is no file of the book's own folder; to check it, name it", filepath.ToSlash(file.name)))
		}
		return nil
	})
	const none = "no Markdown, LaTeX, PreTeXt, notebook or text file is in this folder"
	switch {
	case found, anyExcluded:
	case anyIgnored:
		s.errs = append(s.errs, fmt.Errorf("%s: %s, apart from what git ignores; to check such a file, name it", folder.name, none))
	default:
		s.errs = append(s.errs, fmt.Errorf("%s: %s", folder.name, none))
	}
}

func skip(entry fs.DirEntry) error {
	if entry.IsDir() {
		return fs.SkipDir
	}
	return nil
}

// noteIgnored adds what git ignores below a folder, whose name in the walk is given.
// Where git cannot say, nothing is left out.
func (s *selection) noteIgnored(ignored map[string]bool, name, folder string) {
	repository, inside, err := git.Locate(folder)
	if s.keepIgnored || err != nil {
		return
	}
	names, _ := repository.Ignored(inside)
	for _, below := range names {
		ignored[path.Join(name, below)] = true
	}
}

// isLinkWithin reports whether a link leads to a regular file in the book that a folder is part of.
func isLinkWithin(link, folder string) bool {
	link, _ = filepath.Abs(link)
	folder, _ = filepath.Abs(folder)
	return reader.Confine(read.BookFolder(folder, ""), link) == nil
}

// isGenerated recognises folders that hold tools' copies, not the author's text.
func isGenerated(folder string) bool {
	switch folder {
	case "node_modules", "_build", "_book", "_site", "_freeze":
		return true
	}
	return false
}
