// Package scaffold starts books and chapters.
package scaffold

import (
	"bytes"
	"embed"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"text/template"

	"github.com/reckon/reckon/internal/book"
)

//go:embed assets
var assets embed.FS

// fields is what the templates may use.
type fields struct {
	Module, Go, Copy string // reckon's module path, its Go version, and where a book keeps it
	Release          string // the version of reckon that a workflow installs
	Title            string
	Manuscript       string
	Owner            string // in Python, what has the methods section and notes
	HasList          bool   // in Go, the chapter has a variable named examples
	Sections         []section
}

// files maps paths, from a book's root and with forward slashes, to contents.
type files map[string][]byte

// render adds a file for each pair of a path and its template.
func (f files) render(data fields, templates map[string]string) error {
	own, err := ownModule()
	if err != nil {
		return err
	}
	data.Module, data.Go, data.Copy = own.Module.Mod.Path, own.Go.Version, copyDir
	for name, asset := range templates {
		t, err := template.ParseFS(assets, "assets/"+asset+".tmpl", "assets/sections.tmpl")
		if err != nil {
			return err
		}
		var b bytes.Buffer
		if err := t.Execute(&b, data); err != nil {
			return err
		}
		f[name] = b.Bytes()
	}
	return nil
}

// create writes the files under root. It overwrites nothing, and after a
// failure removes the files that it made.
func (f files) create(root string) (err error) {
	var made []string
	defer func() {
		if err != nil {
			for _, file := range slices.Backward(made) {
				os.Remove(file)
			}
		}
	}()
	for _, name := range slices.Sorted(maps.Keys(f)) {
		file := filepath.Join(root, filepath.FromSlash(name))
		first := len(made)
		for dir := filepath.Dir(file); !book.Exists(dir); dir = filepath.Dir(dir) {
			made = slices.Insert(made, first, dir)
		}
		if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
			return err
		}
		w, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return err
		}
		made = append(made, file)
		_, err = w.Write(f[name])
		if err := errors.Join(err, w.Close()); err != nil {
			return err
		}
	}
	return nil
}
