// Package fingerprint tells whether the inputs of a build have changed, by their content.
package fingerprint

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// An Input is a set of files that a build reads. It may be empty: that a file is absent matters too.
type Input struct {
	Kind    kind
	Path    string
	Pattern string
}

type kind string

const (
	file     kind = "file"
	source   kind = "package"
	embedded kind = "embedded"
)

// File is the file at path.
func File(path string) Input { return Input{Kind: file, Path: path} }

// Package is the files in dir that the go command may compile, whatever their build constraints.
func Package(dir string) Input { return Input{Kind: source, Path: dir} }

// Embedded is the files that a go:embed pattern in dir may match.
func Embedded(dir, pattern string) Input { return Input{embedded, dir, pattern} }

// Sorted puts inputs in a fixed order, each once.
func Sorted(inputs []Input) []Input {
	slices.SortFunc(inputs, func(a, b Input) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Pattern, b.Pattern))
	})
	return slices.Compact(inputs)
}

func (in Input) files() (paths []string, err error) {
	switch in.Kind {
	case source:
		entries, err := os.ReadDir(in.Path)
		for _, entry := range entries {
			if compiled(entry.Name()) {
				paths = append(paths, filepath.Join(in.Path, entry.Name()))
			}
		}
		return paths, err
	case embedded:
		dir := os.DirFS(in.Path)
		matches, err := fs.Glob(dir, strings.TrimPrefix(in.Pattern, "all:"))
		for _, match := range matches {
			err = errors.Join(err, fs.WalkDir(dir, match, func(name string, entry fs.DirEntry, err error) error {
				if err == nil && entry.Type().IsRegular() {
					paths = append(paths, filepath.Join(in.Path, name))
				}
				return err
			}))
		}
		return paths, err
	}
	return []string{in.Path}, nil
}

func compiled(name string) bool {
	const extensions = " .go .pgo .syso .s .S .sx .c .cc .cpp .cxx .h .hh .hpp .hxx .m .f .F .for .f90 .swig .swigcxx "
	return strings.Contains(extensions, " "+filepath.Ext(name)+" ") && !strings.HasSuffix(name, "_test.go") && name[0] != '.' && name[0] != '_'
}

// A Snapshot reads each input at most once, however many programs share it. It is safe for concurrent use.
type Snapshot struct {
	Environment []string // settings that are in no file
	sums        sync.Map // from Input to func() (Sum, error)
}

// A Sum is the fingerprint of some inputs.
type Sum struct {
	Content string // of the files' names and bytes
	Dates   int64  // of their times, which show an edit that was undone
}

// Sum returns the fingerprint of the inputs and the environment.
func (s *Snapshot) Sum(inputs []Input) (total Sum, err error) {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q", s.Environment)
	for _, in := range inputs {
		once, _ := s.sums.LoadOrStore(in, sync.OnceValues(in.sum))
		sum, err := once.(func() (Sum, error))()
		if err != nil {
			return Sum{}, err
		}
		io.WriteString(hash, sum.Content)
		total.Dates += sum.Dates
	}
	total.Content = fmt.Sprintf("%x", hash.Sum(nil))
	return total, nil
}

func (in Input) sum() (sum Sum, err error) {
	paths, err := in.files()
	if err != nil {
		return Sum{}, err
	}
	hash := sha256.New()
	for _, path := range paths {
		info, err := os.Stat(path)
		if errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
			continue
		} else if err != nil {
			return Sum{}, err
		}
		fmt.Fprintf(hash, "%s\x00%d\x00", path, info.Size())
		if err := copyFile(hash, path); err != nil {
			return Sum{}, err
		}
		sum.Dates += info.ModTime().UnixNano()
	}
	sum.Content = string(hash.Sum(nil))
	return sum, nil
}

var buffers = sync.Pool{New: func() any { return new([64 << 10]byte) }}

func copyFile(w io.Writer, path string) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	buffer := buffers.Get().(*[64 << 10]byte)
	defer buffers.Put(buffer)
	_, err = io.CopyBuffer(w, struct{ io.Reader }{f}, buffer[:]) // File.WriteTo would allocate its own
	return err
}
