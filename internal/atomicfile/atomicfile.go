// Package atomicfile writes a file so that readers see all of the old
// contents or all of the new. It keeps the file's mode and writes through symlinks.
package atomicfile

import (
	"bytes"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
)

// ErrChanged is the cause when [Replace] finds that someone else has edited the file.
var ErrChanged = errors.New("the file changed after it was read")

// Write creates or replaces a file that can be generated again, so it does
// not wait for the disk. The folder must exist.
func Write(path string, data []byte) error {
	return write(path, data, func(*os.File) error { return nil })
}

// Replace rewrites an author's file, provided that it is writable and still
// holds old. The new contents reach the disk before the old are given up.
func Replace(path string, old, data []byte) error {
	return write(path, data, func(draft *os.File) error {
		if err := draft.Sync(); err != nil {
			return err
		}
		// A rename would override a read-only mode, so ask for the right to write.
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		f.Close()
		now, err := os.ReadFile(path)
		if err == nil && !bytes.Equal(now, old) {
			return ErrChanged
		}
		return err
	})
}

// write drafts the data beside the file, and renames the draft once approve agrees.
func write(path string, data []byte, approve func(draft *os.File) error) (err error) {
	defer func() {
		if cause := errors.Unwrap(err); cause != nil {
			err = cause // the draft's name would only confuse
		}
		if err != nil {
			err = &fs.PathError{Op: "write", Path: path, Err: err}
		}
	}()
	target := path
	if _, err := os.Lstat(path); err == nil {
		if target, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	name := filepath.Join(filepath.Dir(target), ".reckon-"+strconv.FormatUint(rand.Uint64(), 36)+".tmp")
	draft, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if info, absent := os.Stat(target); absent == nil {
		err = draft.Chmod(info.Mode())
	}
	if err == nil {
		_, err = draft.Write(data)
	}
	if err == nil {
		err = approve(draft)
	}
	if closing := draft.Close(); err == nil {
		err = closing
	}
	if err == nil {
		err = os.Rename(name, target)
	}
	if err != nil {
		os.Remove(name)
	}
	return err
}
