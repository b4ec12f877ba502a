package book

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Path returns the absolute path of the file that results call name.
func (b *Book) Path(name string) string {
	if name != "" && name == b.substitute.name {
		return b.substitute.path
	}
	if filepath.IsAbs(name) { // a compiler's error in another module
		return name
	}
	return filepath.Join(b.Root, filepath.FromSlash(name))
}

// Shown returns the shortest path that opens the named file from the working directory.
func (b *Book) Shown(name string) string { return Shorten(b.Path(name)) }

// Shorten makes a path relative to the working directory, if that is shorter.
func Shorten(path string) string {
	if here, err := Absolute("."); err == nil {
		if relative, err := filepath.Rel(here, path); err == nil && len(relative) <= len(path) {
			path = relative
		}
	}
	return filepath.ToSlash(path)
}

// Absolute is filepath.Abs, but right for a path that starts with ".." in a
// working directory that was reached through a symlink.
func Absolute(path string) (string, error) {
	if filepath.IsAbs(path) {
		return filepath.Clean(path), nil
	}
	here, err := os.Getwd()
	if err == nil {
		here, err = filepath.EvalSymlinks(here)
	}
	return filepath.Join(here, path), err
}

// Name returns the path from the root to a file given from the working directory.
func (b *Book) Name(file string) (string, error) {
	absolute, err := Absolute(file)
	if err != nil {
		return "", err
	}
	relative, err := filepath.Rel(b.Root, absolute)
	return filepath.ToSlash(relative), err
}

// Exists reports whether anything has this path. It errs toward true, so that
// a file which cannot be read is reported, not passed over.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
