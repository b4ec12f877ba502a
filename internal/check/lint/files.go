package lint

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/reckon/reckon/internal/manuscript/latex"
	"github.com/reckon/reckon/internal/manuscript/macro"

	"github.com/reckon/reckon/internal/manuscript/read"
)

// A file is one to check, named by the user or found in a folder that they named.
type file struct {
	path, folder string
	macros       *macro.Shared // those of its folder, or of all the files named one by one
}

func (f file) name() string { return filepath.ToSlash(f.path) }

// collect lists the files under the paths, each once.
func collect(paths []string) (files []file, errs []error) {
	seen := map[string]bool{}
	named := &macro.Shared{}
	add := func(path, folder string, macros *macro.Shared) {
		if path = filepath.Clean(path); !seen[path] {
			seen[path], files = true, append(files, file{path, folder, macros})
		}
	}
	for _, path := range paths {
		if info, err := os.Stat(path); path == "-" || err != nil || !info.IsDir() {
			if add(path, "", named); len(paths) > 1 && read.MayDefine(path) { // reading it will say what is wrong
				named.Learn(path, latex.IsStructural)
			}
			continue
		}
		found, macros := false, &macro.Shared{}
		_ = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				errs = append(errs, fmt.Errorf("%s: %w", path, err))
			case name == ".":
			case entry.IsDir() && isGenerated(entry.Name()):
				return fs.SkipDir
			case !entry.IsDir() && !strings.HasPrefix(entry.Name(), "."):
				if read.MayDefine(name) {
					macros.Learn(filepath.Join(path, name), latex.IsStructural)
				}
				if read.Known(name) {
					add(filepath.Join(path, name), path, macros)
					found = true
				}
			}
			return nil
		})
		if !found {
			errs = append(errs, fmt.Errorf("%s: no Markdown, LaTeX, notebook or text file is in this folder", path))
		}
	}
	return files, errs
}

// isGenerated recognises folders that hold tools' copies, not the author's text.
func isGenerated(folder string) bool {
	switch folder {
	case "node_modules", "_build", "_book", "_site", "_freeze":
		return true
	}
	return strings.HasPrefix(folder, ".")
}
