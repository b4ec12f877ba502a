// Package atomicfile writes a file so that readers see all of the old
// contents or all of the new. It keeps the file's mode and writes through symlinks.
package atomicfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// ErrChanged is the cause when someone else has edited a file that was to be replaced.
var ErrChanged = errors.New("the file changed after it was read")

var errReadOnly = fmt.Errorf("the file is read-only: %w", fs.ErrPermission)

// Write creates or replaces a file that can be generated again, so it does
// not wait for the disk. The folder must exist.
func Write(path string, data []byte) error {
	d, err := newDraft(path, data, false)
	if err != nil {
		return err
	}
	return d.commit()
}

// A Replacement is an author's file, what it held when it was read, and what it is to hold.
type Replacement struct {
	Path     string
	Old, New []byte
}

// Replace is [ReplaceAll] for one file.
func Replace(path string, old, data []byte) error {
	return ReplaceAll([]Replacement{{path, old, data}})
}

// ReplaceAll rewrites files, provided that each is writable and still holds what was read.
// The new contents of all reach the disk before the old of any are given up.
func ReplaceAll(files []Replacement) error {
	var drafts []draft
	var refusals []error
	for _, f := range files {
		d, err := newDraft(f.Path, f.New, true)
		if err == nil {
			defer os.Remove(d.name) // in vain, once it is renamed
			drafts, err = append(drafts, d), failure(f.Path, f.mayReplace())
		}
		refusals = append(refusals, err)
	}
	if err := errors.Join(refusals...); err != nil {
		return fmt.Errorf("nothing was written: %w", err)
	}
	for _, d := range drafts {
		if err := d.commit(); err != nil {
			return err
		}
	}
	return nil
}

// mayReplace asks for the right to write, since a rename would override a read-only mode.
func (r Replacement) mayReplace() error {
	info, err := os.Stat(r.Path)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() || info.Mode().Perm()&0o200 == 0 {
		return errReadOnly
	}
	f, err := os.OpenFile(r.Path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	f.Close()
	now, err := os.ReadFile(r.Path)
	if err == nil && !bytes.Equal(now, r.Old) {
		return ErrChanged
	}
	return err
}

// A draft holds the new contents of a file, beside it.
type draft struct {
	name         string
	path, target string // of the file: as it was given, and past any symlink
}

const draftPrefix, draftSuffix = ".reckon-", ".tmp"

func newDraft(path string, data []byte, sync bool) (d draft, err error) {
	d = draft{path: path, target: path}
	if _, err := os.Lstat(path); err == nil {
		if d.target, err = filepath.EvalSymlinks(path); err != nil {
			return d, failure(path, err)
		}
	}
	d.name = filepath.Join(filepath.Dir(d.target), draftPrefix+strconv.FormatUint(rand.Uint64(), 36)+draftSuffix)
	f, err := os.OpenFile(d.name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return d, failure(path, err)
	}
	if info, absent := os.Stat(d.target); absent == nil {
		err = f.Chmod(info.Mode())
	}
	if err == nil {
		_, err = f.Write(data)
	}
	if err == nil && sync {
		err = f.Sync()
	}
	if closing := f.Close(); err == nil {
		err = closing
	}
	if err != nil {
		os.Remove(d.name)
	}
	return d, failure(path, err)
}

func (d draft) commit() error {
	err := os.Rename(d.name, d.target)
	if err != nil {
		os.Remove(d.name)
	}
	return failure(d.path, err)
}

// failure names the file, since its draft's name would only confuse.
func failure(path string, err error) error {
	switch cause := err.(type) {
	case nil:
		return nil
	case *fs.PathError:
		err = cause.Err
	case *os.LinkError:
		err = cause.Err
	}
	return &fs.PathError{Op: "write", Path: path, Err: err}
}

// RemoveDrafts clears a folder of the drafts that a killed process left in it.
func RemoveDrafts(dir string) {
	entries, _ := os.ReadDir(dir) // a folder that cannot be listed may still be written to
	for _, e := range entries {
		if name := e.Name(); e.Type().IsRegular() && strings.HasPrefix(name, draftPrefix) && strings.HasSuffix(name, draftSuffix) {
			os.Remove(filepath.Join(dir, name))
		}
	}
}
