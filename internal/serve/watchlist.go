package serve

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/fsnotify/fsnotify"

	"github.com/reckon/reckon/internal/book"
)

// A watchList is what is being watched. Its paths have their links resolved, as events do.
type watchList struct {
	isText  map[string]bool
	inputs  map[string]bool // every other file that a chapter might depend on
	folders map[string]bool // in which a new file is an input
	err     error

	watcher *fsnotify.Watcher
	reports string
}

func newWatchList(watcher *fsnotify.Watcher, root string, texts, packages []string) watchList {
	l := watchList{isText: map[string]bool{}, inputs: map[string]bool{}, folders: map[string]bool{}, watcher: watcher}
	l.reports = filepath.Join(resolve(root), book.ReportsDir)
	for _, text := range texts {
		// If the text is a link, either end of it may be saved over.
		for _, name := range []string{filepath.Join(resolve(filepath.Dir(text)), filepath.Base(text)), resolve(text)} {
			l.isText[name] = true
			l.watchAbove(name)
		}
	}
	for _, dir := range append([]string{root}, packages...) {
		l.walk(resolve(dir))
	}
	return l
}

// resolve follows the links in as much of a path as exists.
func resolve(name string) string {
	resolved, err := filepath.EvalSymlinks(name)
	if parent := filepath.Dir(name); err != nil && parent != name {
		return filepath.Join(resolve(parent), filepath.Base(name))
	}
	return resolved
}

func (l *watchList) walk(dir string) {
	if l.folders[dir] || dir == l.reports || !l.watch(dir) {
		return
	}
	l.folders[dir] = true
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		name, kind := filepath.Join(dir, entry.Name()), entry.Type()
		if scratch(entry.Name()) {
			continue
		}
		if kind&fs.ModeSymlink != 0 {
			info, err := os.Stat(name)
			if err != nil {
				continue
			}
			name, kind = resolve(name), info.Mode()
			l.watchAbove(name)
		}
		if kind.IsDir() {
			l.walk(name)
		} else if kind.IsRegular() && !l.isText[name] {
			l.inputs[name] = true
		}
	}
}

// watchAbove watches the nearest folder that holds name, or will.
func (l *watchList) watchAbove(name string) {
	if parent := filepath.Dir(name); parent != name && !l.watch(parent) {
		l.watchAbove(parent)
	}
}

func (l *watchList) watch(dir string) bool {
	err := l.watcher.Add(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
		l.err = fmt.Errorf("cannot watch %s for changes: %w (the system's limit on watches or open files may be too low)", dir, err)
	}
	return err == nil
}

// scratch recognises the files of editors and other tools.
func scratch(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~") ||
		strings.HasSuffix(name, ".tmp") || name == "node_modules"
}

// localPackages lists the folders of the editable code that the chapters
// import, which a replace directive or a workspace may put outside the book.
func localPackages(ctx context.Context, root string) []string {
	const editable = `{{if .Module}}{{if or .Module.Main .Module.Replace}}{{.Dir}}{{end}}{{end}}`
	list := exec.CommandContext(ctx, "go", "list", "-e", "-deps", "-f", editable, "./"+book.ChaptersDir+"/...")
	list.Dir = root
	out, _ := list.Output() // the build reports whatever is wrong
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == '\n' || r == '\r' })
}
