package serve

import (
	"cmp"
	"crypto/sha256"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/book"
)

// A change says how much must be done again. A greater one includes a lesser.
type change int

const (
	unchanged   change = iota
	textChanged        // judge the same claims again
	codeChanged        // run the chapters again: any file that is not a text may be their input
)

// A scan is the state of the sources at one time, by path with links resolved.
type scan map[string]*file

// A file may also be a folder.
type file struct {
	info  fs.FileInfo // nil if it is absent
	calls change      // what a change to it calls for
	hash  string      // of a data file, once it has been seen to change
}

// A scanner makes a scan. It calls watch with each folder before it looks inside, so that no save falls between the two.
type scanner struct {
	scan
	watch   func(dir string)
	reports string
	ignores func(name string) bool
}

func (s sources) scan(watch func(dir string)) scan {
	r := scanner{scan{}, watch, filepath.Join(resolve(s.root), book.ReportsDir), s.ignores}
	for _, name := range s.texts {
		if isCode(name) || slices.Contains(s.code, name) { // a notebook may be a program too
			r.add(name, codeChanged)
		} else {
			r.add(name, textChanged)
		}
	}
	for _, name := range append([]string{s.root}, s.code...) {
		r.add(name, codeChanged)
	}
	for _, name := range s.shown { // last, so that those in the book count as inputs
		r.add(name, textChanged)
	}
	return r.scan
}

// add takes in a path from anywhere. If it is a link, either end of it may be saved over.
func (r scanner) add(name string, calls change) {
	if r.scan[name] != nil {
		return
	}
	target := resolve(name)
	for _, end := range []string{name, target} {
		dir := filepath.Dir(end)
		for !book.Exists(dir) && dir != filepath.Dir(dir) {
			dir = filepath.Dir(dir)
		}
		r.watch(resolve(dir))
	}
	if target != name {
		info, _ := os.Stat(name)
		r.scan[name] = &file{info: info, calls: calls} // shows when it comes to lead elsewhere
	}
	r.walk(target, calls)
}

func (r scanner) walk(name string, calls change) {
	if r.scan[name] != nil || name == r.reports {
		return
	}
	info, _ := os.Stat(name)
	r.scan[name] = &file{info: info, calls: calls}
	if info == nil || !info.IsDir() || calls == textChanged {
		return
	}
	r.watch(name)
	entries, _ := os.ReadDir(name)
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == "pyvenv.cfg" }) {
		return // a Python environment
	}
	for _, entry := range entries {
		switch inner := filepath.Join(name, entry.Name()); {
		case scratch(entry.Name()):
		case r.ignores != nil && entry.Type().IsRegular() && r.ignores(inner):
		case entry.Type()&fs.ModeSymlink != 0:
			r.add(inner, calls)
		default:
			r.walk(inner, calls)
		}
	}
}

// resolve follows the links in as much of a path as exists.
func resolve(name string) string {
	resolved, err := filepath.EvalSymlinks(name)
	if parent := filepath.Dir(name); err != nil && parent != name {
		return filepath.Join(resolve(parent), filepath.Base(name))
	}
	return resolved
}

// scratch recognises the files of editors and other tools.
func scratch(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~") ||
		strings.HasSuffix(name, ".tmp") || name == "node_modules" || name == "__pycache__"
}

// since returns the files that have changed since an earlier scan, whose hashes it
// carries forward. A file counts as touched if an event named it or a folder above
// it, since a copy may keep its size and date.
func (now scan) since(before scan, touched map[string]bool) map[string]change {
	changed := map[string]change{}
	for name, old := range before {
		if now[name] == nil && old.info != nil && (old.calls == codeChanged || !book.Exists(name)) {
			changed[name] = old.calls
		}
	}
	for name, f := range now {
		old := cmp.Or(before[name], &file{})
		if alike(old.info, f.info) && (f.info == nil || f.info.IsDir() || !within(name, touched)) {
			f.hash = old.hash
			continue
		}
		// A chapter that writes the same output every time must not run for ever.
		if f.calls == codeChanged && f.info != nil && f.info.Mode().IsRegular() && !isCode(name) {
			f.hash = hashOf(name)
		}
		if f.hash == "" || f.hash != old.hash {
			changed[name] = f.calls
		}
	}
	return changed
}

func greatest(changed map[string]change) (c change) {
	for _, one := range changed {
		c = max(c, one)
	}
	return c
}

// alike reports whether nothing shows a change. What a folder holds is compared file by file.
func alike(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Mode() == b.Mode() && (a.IsDir() || os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime()))
}

func within(name string, paths map[string]bool) bool {
	for below := ""; len(paths) > 0 && name != below; name, below = filepath.Dir(name), name {
		if paths[name] {
			return true
		}
	}
	return false
}

func isCode(name string) bool {
	return slices.Contains([]string{".go", ".py", ".ipynb", ".toml"}, filepath.Ext(name))
}

// isOutput recognises what programs commonly write, with a date in it or not, and seldom read.
func isOutput(name string) bool {
	return slices.Contains(strings.Fields(".png .jpg .jpeg .gif .webp .svg .pdf .eps .html .log"), strings.ToLower(filepath.Ext(name)))
}

const maxHashed = 32 << 20

// hashOf returns nothing for a file that is too large, or cannot be read.
func hashOf(name string) string {
	f, err := os.Open(name)
	if err != nil {
		return ""
	}
	defer f.Close()
	hash := sha256.New()
	if _, err := io.CopyN(hash, f, maxHashed); err != io.EOF {
		return ""
	}
	return string(hash.Sum(nil))
}
