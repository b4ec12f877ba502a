// Package folder keeps a folder of generated files up to date, among files that are not its to touch.
package folder

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/reckon/reckon/internal/atomicfile"
)

// A Folder is the path of a report's folder. Files in it are named by relative paths with slashes.
type Folder string

// A File is one that the folder should hold.
type File struct {
	Name  string
	Data  []byte
	Local bool // it is not committed, so it is never missed
	stamp string
}

// NewFile stamps data as generated.
func NewFile(name string, data []byte, local bool) File {
	return File{name, stamped(name, data, stampOf(name)), local, stampOf(name)}
}

// Derived returns f in another format. With no data, it stands for a file that
// is not asked for, but may stay as long as it was made from the same f.
func (f File) Derived(extension string, data []byte) File {
	name := f.Name[:len(f.Name)-len(path.Ext(f.Name))] + extension
	derived := File{Name: name, Local: true, stamp: stampOf(name) + " from " + Hash(f.Data)}
	if data != nil {
		derived.Data = stamped(name, data, derived.stamp)
	}
	return derived
}

// Hash returns the SHA-256 of a text, whatever line ends a checkout gave it.
func Hash(text []byte) string {
	sum := sha256.Sum256(unixLines(text))
	return hex.EncodeToString(sum[:])
}

func unixLines(text []byte) []byte {
	if bytes.IndexByte(text, '\r') < 0 {
		return text
	}
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
}

// Path returns the path of a file in the folder.
func (d Folder) Path(name string) string { return filepath.Join(string(d), filepath.FromSlash(name)) }

// An irregular is a link, folder or device where a plain file should be, or the reverse.
type irregular struct{ name string }

func (e *irregular) Error() string { return e.name + " is in the way" }

// checkRegular refuses a path through a link, as that could lead out of the folder.
func (d Folder) checkRegular(name string) error {
	for part := name; part != "."; part = path.Dir(part) {
		info, err := os.Lstat(d.Path(part))
		if err == nil && (part == name && !info.Mode().IsRegular() || part != name && !info.IsDir()) {
			return &irregular{part}
		}
	}
	return nil
}

// Read returns a file's contents.
func (d Folder) Read(name string) ([]byte, error) {
	if err := d.checkRegular(name); err != nil {
		return nil, err
	}
	return os.ReadFile(d.Path(name))
}

// Owns reports whether the named file is there, and was generated under that name.
func (d Folder) Owns(name string) bool { return d.hasStamp(name, stampOf(name)) }

// Keeps reports whether a derived file will be there once the folder is up to date.
func (d Folder) Keeps(f File) bool { return f.Data != nil || d.hasStamp(f.Name, f.stamp) }

// Lock makes other runs wait until unlock is called. It locks the folder itself
// and so leaves nothing behind. Where the system cannot, each write is still atomic.
func (d Folder) Lock() (unlock func()) {
	lock := flock.New(string(d), flock.SetFlag(os.O_RDONLY))
	lock.Lock()
	return func() { lock.Unlock() }
}

// Apply makes the changes in order. It makes none if one would destroy a file that was not generated.
func (d Folder) Apply(changes []Change) error {
	for _, c := range changes {
		if c.State == Foreign {
			return fmt.Errorf("%s is in the way, and reckon did not write it: move it, or give another folder with --out", d.Path(c.Name))
		}
	}
	for _, c := range changes {
		if err := d.apply(c); err != nil {
			return fmt.Errorf("cannot write the report: %w", err)
		}
	}
	return nil
}

func (d Folder) apply(c Change) error {
	if c.State != LeftOver {
		if err := os.MkdirAll(d.Path(path.Dir(c.Name)), 0o777); err != nil {
			return err
		}
		return atomicfile.Write(d.Path(c.Name), c.Data)
	}
	if err := os.Remove(d.Path(c.Name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	// Removing a folder fails unless it is empty.
	for dir := path.Dir(c.Name); dir != "." && os.Remove(d.Path(dir)) == nil; dir = path.Dir(dir) {
	}
	return nil
}
