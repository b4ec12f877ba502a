// Package read opens a manuscript in any supported format.
package read

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/macro"
	"github.com/reckon/reckon/internal/manuscript/reader"
	"github.com/reckon/reckon/internal/manuscript/source"
)

// Options adjusts reading. The zero value reads a file with the book that it lies in.
type Options struct {
	Shared macro.Shared
}

// File reads the file at path, which findings will show as name.
func File(path, name string) (*manuscript.Document, error) { return Options{}.File(path, name) }

// File is the function File with these options.
func (o Options) File(path, name string) (*manuscript.Document, error) {
	data, err := source.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	return o.read(name, path, data)
}

// Bytes reads data in the format that name's extension gives. It can include no file.
func Bytes(name string, data []byte) (*manuscript.Document, error) {
	return Options{}.read(name, "", data)
}

func (o Options) read(name, path string, data []byte) (*manuscript.Document, error) {
	root, err := source.NewFile(name, path, data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	r := reader.New(root, reader.Environment{
		Format:   formatOf,
		Book:     sync.OnceValue(func() string { return bookFolder(filepath.Dir(path)) }),
		ReadFile: source.ReadFile,
	})
	if MayDefine(name) {
		r.Macros.Shared = o.Shared
	}
	if err := formatOf(name)(r, root); err != nil {
		return nil, err
	}
	return r.Finish(), nil
}

// bookFolder returns the repository or book that a folder lies in, or else the folder.
func bookFolder(folder string) string {
	for dir := folder; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		for _, marker := range []string{".git", "reckon.toml"} {
			if _, err := os.Lstat(filepath.Join(dir, marker)); err == nil {
				return dir
			}
		}
	}
	return folder
}
