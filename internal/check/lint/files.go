package lint

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/manuscript/reader"
)

// collect lists the files under the paths, each once.
func collect(paths []string) (entries []read.Entry, errs []error) {
	seen := map[string]bool{}
	add := func(path, folder string) {
		if path = filepath.Clean(path); !seen[path] {
			seen[path], entries = true, append(entries, read.Entry{Path: path, Name: filepath.ToSlash(path), Folder: folder})
		}
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			add(path, "") // reading it will say what is wrong
			continue
		}
		found := false
		_ = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
			switch file := filepath.Join(path, name); {
			case err != nil:
				errs = append(errs, fmt.Errorf("%s: %w", path, err))
			case name == ".":
			case entry.IsDir() && isGenerated(entry.Name()):
				return fs.SkipDir
			case entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || !read.Known(name) && !read.IsPackage(name):
			case entry.Type().IsRegular() || isLinkWithin(file, path):
				add(file, path)
				found = found || read.Known(name)
			case read.Known(name):
				errs = append(errs, fmt.Errorf("%s: this is no file of the book's own folder; to check it, name it", filepath.ToSlash(file)))
			}
			return nil
		})
		if !found {
			errs = append(errs, fmt.Errorf("%s: no Markdown, LaTeX, PreTeXt, notebook or text file is in this folder", path))
		}
	}
	return entries, errs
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
	return strings.HasPrefix(folder, ".")
}
