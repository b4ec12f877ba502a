// Package reckon holds the project's own source. The module is not published,
// so `reckon init` copies this into a new book, which then builds anywhere.
package reckon

import (
	"embed"
	"io/fs"
	"strings"
)

// Whole folders, since no pattern can leave out tests.
//
//go:embed LICENSE go.mod go.sum source.go cmd figure internal verify
var tree embed.FS

// Source returns, by path, what a book needs to build its chapters and the
// reckon command: no tests or test helpers, and none of our own chapters.
func Source() map[string][]byte {
	files := map[string][]byte{}
	fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, _ error) error { // an embedded tree has no errors
		if entry.IsDir() && (entry.Name() == "testdata" || strings.HasSuffix(name, "test")) { // as in net/http/httptest
			return fs.SkipDir
		}
		if !entry.IsDir() && !strings.HasSuffix(name, "_test.go") {
			files[name], _ = tree.ReadFile(name)
		}
		return nil
	})
	return files
}
