// Package read opens a manuscript in any supported format, with the files that it
// includes and the macros of the book that it belongs to.
package read

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/macro"
	"github.com/reckon/reckon/internal/manuscript/reader"
	"github.com/reckon/reckon/internal/manuscript/source"
)

// An Entry is a file to read.
type Entry struct {
	Path   string
	Name   string // as findings show it
	Folder string // the folder that the user named, if the file was found in one
	Root   string // the path of its book's root file, if the user named one
}

// A Library reads the files of one run, and each book's root only once.
// Its zero value is ready to use, from many goroutines.
type Library struct {
	// Overlay has bytes to read in place of those on disk, by absolute path.
	Overlay map[string][]byte
	// NameOf names an included file, given its absolute path. If it is nil, the name goes on from that of the root.
	NameOf func(path string) string

	roots   memo[*root]    // by absolute path
	rootsIn memo[[]string] // by folder
}

// File reads the file at path, which findings will show as name.
func File(path, name string) (*manuscript.Document, error) {
	return new(Library).File(Entry{Path: path, Name: name})
}

// File reads a file. One that is only a part of a book starts with the macros that its root has defined by then.
func (l *Library) File(e Entry) (*manuscript.Document, error) {
	file, err := l.open(e)
	if err != nil {
		return nil, err
	}
	around, err := l.surroundings(e, file)
	if err != nil {
		return nil, err
	}
	return l.parse(file, around)
}

// Bytes reads data in the format that name's extension gives. It can include no file.
func Bytes(name string, data []byte) (*manuscript.Document, error) {
	file, err := source.NewFile(name, "", data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return new(Library).parse(file, surroundings{})
}

func (l *Library) open(e Entry) (*source.File, error) {
	path, err := filepath.Abs(e.Path)
	if err != nil {
		return nil, err
	}
	file, err := l.load(e.Name, path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", e.Name, err)
	}
	return file, nil
}

// openBeside opens a file that another leads to. Its error does not name the file.
func (l *Library) openBeside(other *source.File, absolute string) (*source.File, error) {
	if l.NameOf != nil {
		return l.load(l.NameOf(absolute), absolute)
	}
	relative, err := filepath.Rel(filepath.Dir(other.Path), absolute)
	if err != nil {
		return nil, err
	}
	return l.load(path.Join(path.Dir(other.Name), filepath.ToSlash(relative)), absolute)
}

func (l *Library) load(name, path string) (file *source.File, err error) {
	data, ok := l.Overlay[path]
	if !ok {
		if data, err = source.ReadFile(path); err != nil {
			return nil, err
		}
	}
	return source.NewFile(name, path, data)
}

// surroundings are what a file takes from the book around it.
type surroundings struct {
	folder   string // the book's, unless it lies in a repository; empty for the file's own
	base     string // where the root lies; empty for the file's own folder
	macros   macro.Definitions
	files    []*source.File // those that the macros came from
	pictures []string       // folders
	print    *manuscript.Print
	problems []manuscript.Problem
	onLoad   func(*reader.State, *source.File)
	onEnd    func(*reader.State)
}

func (l *Library) parse(file *source.File, around surroundings) (*manuscript.Document, error) {
	r := reader.New(file, reader.Environment{
		Format: formatOf,
		Book:   sync.OnceValue(func() string { return BookFolder(filepath.Dir(file.Path), around.folder) }),
		Base:   around.base,
		Open:   func(path string) (*source.File, error) { return l.openBeside(file, path) },
		OnLoad: around.onLoad,
	})
	r.Macros.Inherit(around.macros)
	r.Doc.Context, r.Doc.Problems, r.Doc.PictureFolders = around.files, around.problems, slices.Clone(around.pictures)
	r.Doc.Print.Book = around.print
	if err := formatOf(file.Name)(r, file); err != nil {
		return nil, err
	}
	if around.onEnd != nil {
		around.onEnd(r)
	}
	return r.Finish(), nil
}

// BookFolder returns the folder outside which a text in dir includes nothing: the widest of
// dir, the repository or book that it lies in, and another folder above it, which may be empty.
func BookFolder(dir, other string) string {
	book := dir
	for above := dir; above != filepath.Dir(above); above = filepath.Dir(above) {
		if exists(filepath.Join(above, ".git")) || exists(filepath.Join(above, "reckon.toml")) {
			book = above
			break
		}
	}
	if wider, err := filepath.Abs(other); other != "" && err == nil && reader.Within(wider, book) {
		return wider
	}
	return book
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// A memo computes the value for each key once.
type memo[T any] struct{ values sync.Map }

func (m *memo[T]) get(key string, compute func() T) T {
	value, _ := m.values.LoadOrStore(key, sync.OnceValue(compute))
	return value.(func() T)()
}

// known returns the value for a key that has been asked for.
func (m *memo[T]) known(key string) (value T, ok bool) {
	if compute, ok := m.values.Load(key); ok {
		return compute.(func() T)(), true
	}
	return value, false
}
