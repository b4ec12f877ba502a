package run

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"

	"github.com/gofrs/flock"
)

// A workspace is a folder for a book's built programs, held by one run at a
// time. It outlasts the run, so that an unchanged program is not built again.
type workspace struct {
	dir    string
	unlock func() error
}

// reserve takes the first of the book's workspaces that no other run holds.
// Where the user has no cache, it makes one that lasts for this run.
func reserve(root string) (*workspace, error) {
	w, err := cached(root)
	if err != nil {
		dir, err := os.MkdirTemp("", "reckon-")
		if err != nil {
			return nil, err
		}
		w = &workspace{dir, func() error { return os.RemoveAll(dir) }}
	}
	os.RemoveAll(w.scratch()) // left by a run that was killed
	if err := os.MkdirAll(w.scratch(), 0o700); err != nil {
		w.release()
		return nil, err
	}
	return w, nil
}

// ownerFile, in a book's folder of the cache, holds the book's root.
const ownerFile = "root"

func cached(root string) (*workspace, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	cache = filepath.Join(cache, "reckon")
	home := filepath.Join(cache, fmt.Sprintf("%.12x", sha256.Sum256([]byte(root))))
	if _, err := os.Stat(filepath.Join(home, ownerFile)); err != nil {
		prune(cache)
		if err := errors.Join(os.MkdirAll(home, 0o700), os.WriteFile(filepath.Join(home, ownerFile), []byte(root), 0o600)); err != nil {
			return nil, err
		}
	}
	for i := 0; ; i++ {
		dir := filepath.Join(home, strconv.Itoa(i))
		lock := flock.New(dir + ".lock")
		if free, err := lock.TryLock(); free || err != nil {
			return &workspace{dir, lock.Unlock}, err
		}
	}
}

// prune removes the programs of books that have been moved or deleted.
func prune(cache string) {
	homes, _ := os.ReadDir(cache)
	for _, entry := range homes {
		home := filepath.Join(cache, entry.Name())
		if root, _ := os.ReadFile(filepath.Join(home, ownerFile)); len(root) > 0 {
			if _, err := os.Stat(string(root)); errors.Is(err, fs.ErrNotExist) {
				os.RemoveAll(home)
			}
		}
	}
}

func (w *workspace) release() {
	os.RemoveAll(w.scratch())
	w.unlock()
}

func (w *workspace) programs() string { return filepath.Join(w.dir, "bin") }

// scratch is on the programs' disk, so go build renames them into place whole.
func (w *workspace) scratch() string { return filepath.Join(w.dir, "tmp") }

func (w *workspace) program(chapter string) string {
	if runtime.GOOS == "windows" {
		chapter += ".exe"
	}
	return filepath.Join(w.programs(), chapter)
}
