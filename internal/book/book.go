// Package book knows how a book is laid out: its root, its settings, its
// chapters and their texts.
package book

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"time"
)

// The fixed names in a book.
const (
	SettingsFile = "reckon.toml"
	ChaptersDir  = "chapters"
	ReportsDir   = "reports"
	defaultText  = "README.md"
	defaultNotes = "notes.md"
)

// A Book is a folder of chapters.
//
// Results call a file by its name: its path from Root, with forward slashes.
// Names are the same on every machine, so they may stand in a report.
type Book struct {
	Root     string    // absolute
	All      []Chapter // in the order of their numbers, then by name
	Language Language  // of new chapters
	Chapters []Chapter // those selected: all of them, until [Book.Select]

	// The file given with --manuscript. Outside Root, its name is its base name.
	substitute struct{ name, path string }
}

// A Chapter is a folder under chapters/, with its settings.
type Chapter struct {
	Name       string  // of the folder
	Manuscript string  // a file's name
	Heading    string  // of its part of the manuscript, if the settings give one
	Notes      string  // a file's name; it need not exist
	Program    string  // the name of its Python script or notebook, which other chapters may share
	Command    Command // what runs in its folder, if it has neither Go nor Python
	TimeLimit  time.Duration
	Floor      float64 // the least percentage of numbers that must be accounted for
	Root       string  // the name of the root file of the manuscript's book, if the settings give one
}

// Dir returns the name of the chapter's folder.
func (c Chapter) Dir() string { return path.Join(ChaptersDir, c.Name) }

// Open reads the book that dir is part of.
func Open(dir string) (*Book, error) {
	root, err := FindRoot(dir)
	if err != nil {
		return nil, err
	}
	b := &Book{Root: root}
	s, err := readSettings(b.Path(SettingsFile), b.Shown(SettingsFile))
	if err != nil {
		return nil, err
	}
	if b.Language = cmp.Or(s.language, Python); s.language == "" && InModule(root) {
		b.Language = Go
	}
	names, err := chapterNames(b.Path(ChaptersDir), s, b.Language)
	if err != nil {
		return nil, err
	}
	if b.All, err = b.chapters(s, names); err != nil {
		return nil, err
	}
	b.Chapters = b.All
	return b, nil
}

// FindRoot returns the nearest folder, from dir upward, that has reckon.toml,
// or has both go.mod and chapters/.
func FindRoot(dir string) (string, error) {
	start, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	for dir := start; ; dir = filepath.Dir(dir) {
		has := func(name string) bool { return Exists(filepath.Join(dir, name)) }
		if has(SettingsFile) || has("go.mod") && has(ChaptersDir) {
			return filepath.EvalSymlinks(dir)
		}
		if dir == filepath.Dir(dir) {
			return "", fmt.Errorf("no book here: found no %s in %s or above it\n"+
				"Start a book with `reckon init DIR`, or check arithmetic alone with `reckon lint FILE`", SettingsFile, start)
		}
	}
}

// Names lists all the book's chapters.
func (b *Book) Names() []string {
	names := make([]string, len(b.All))
	for i, c := range b.All {
		names[i] = c.Name
	}
	return names
}
