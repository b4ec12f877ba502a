package run

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/manuscript/read"
)

// Most runs follow an edit to prose, and find every program up to date. Asking
// go build takes longer than running them, so they run while it is asked. Only
// go build decides: if it replaces any program, what they gave is thrown away.

// held is the chapters' programs, kept open so that no new file can take one's identity.
type held []*os.File

// holdIfUnedited returns the programs of the selected chapters if each is newer
// than all the book's code and data. So code that its author has changed is not run again.
func holdIfUnedited(b *book.Book, w *workspace) (programs held) {
	if runtime.GOOS == "windows" {
		return nil // a running program could not be replaced
	}
	oldest := time.Now()
	for _, c := range b.Chapters {
		file, err := os.Open(w.program(c.Name))
		if err != nil {
			programs.release()
			return nil
		}
		programs = append(programs, file)
		if info, err := file.Stat(); err == nil && info.ModTime().Before(oldest) {
			oldest = info.ModTime()
		}
	}
	if editedSince(b.Root, oldest) {
		programs.release()
		return nil
	}
	return programs
}

// maxWalked bounds the search for edits; in a larger book it would cost more than it saves.
const maxWalked = 5000

func editedSince(root string, since time.Time) (edited bool) {
	walked := 0
	filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		walked++
		switch {
		case err != nil || walked > maxWalked:
			edited = true
		case entry.IsDir():
			if name := entry.Name(); path != root && (strings.HasPrefix(name, ".") || name == book.ReportsDir || name == "testdata") {
				return fs.SkipDir
			}
		case !read.Known(path) && !strings.HasSuffix(path, "_test.go"):
			info, err := entry.Info()
			edited = err != nil || !info.ModTime().Before(since)
		}
		if edited {
			return fs.SkipAll
		}
		return nil
	})
	return edited
}

// inPlace reports whether every program is still the file that it was.
func (programs held) inPlace() bool {
	for _, file := range programs {
		was, _ := file.Stat()
		if is, err := os.Stat(file.Name()); err != nil || !os.SameFile(was, is) {
			return false
		}
	}
	return true
}

func (programs held) release() {
	for _, file := range programs {
		file.Close()
	}
}
