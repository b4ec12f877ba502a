package serve

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// One save is several events. They end after a pause, or when they have gone on too long.
	pause       = 8 * time.Millisecond
	longestSave = 200 * time.Millisecond

	// Some changes give no event: a rename far above, a save on a network drive, any past the system's limit on watches.
	pollEvery = time.Second
)

// A watcher finds changes by comparing scans. The system's events only tell it when to look.
// It watches folders, because a watch on a file ends when an editor saves by renaming.
type watcher struct {
	changes chan change
	events  *fsnotify.Watcher

	mu      sync.Mutex
	sources sources
	running bool
	last    scan
	touched map[string]bool        // by an event, since the last scan
	watched map[string]fs.FileInfo // the folder that each path led to
}

func newWatcher() (*watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch for changes: %w", err)
	}
	w := &watcher{changes: make(chan change, 1), events: events}
	go w.run()
	return w, nil
}

func (w *watcher) close() { w.events.Close() }

// beginRun watches the sources from now on, for a run that is about to read them all.
// Until endRun only a change to code is announced, since programs write files of their own.
func (w *watcher) beginRun(s sources) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.sources, w.running = s, true
	w.advance()
}

// endRun watches the sources that were read, and announces what has changed meanwhile. A source that is new
// to the watcher counts, since it may have been saved after it was read. It names a file that calls for another run.
func (w *watcher) endRun(s sources) (cause string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.sources = s
	changed := w.advance()
	for _, name := range slices.Sorted(maps.Keys(changed)) {
		if w.running && isOutput(name) {
			changed[name] = textChanged // which may show it
		} else if changed[name] == codeChanged {
			cause = name
		}
	}
	w.running = false
	w.announce(greatest(changed))
	return cause
}

// look announces any change, and returns how long it took to find out.
func (w *watcher) look() time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	start := time.Now()
	switch {
	case w.running:
		changed := w.scan().since(w.last, w.touched)
		maps.DeleteFunc(changed, func(name string, _ change) bool { return !isCode(name) })
		w.announce(greatest(changed))
	case w.last != nil:
		w.announce(greatest(w.advance()))
	}
	return time.Since(start)
}

// advance returns what has changed since the last scan, which it replaces.
func (w *watcher) advance() map[string]change {
	now := w.scan()
	changed := now.since(w.last, w.touched)
	w.last, w.touched = now, map[string]bool{}
	return changed
}

func (w *watcher) scan() scan {
	// A watch stays with a folder that is moved, and would go on reporting its old path.
	for dir, was := range w.watched {
		if is, err := os.Stat(dir); err != nil || !os.SameFile(was, is) {
			w.events.Remove(dir)
		}
	}
	w.watched = map[string]fs.FileInfo{}
	return w.sources.scan(func(dir string) {
		if w.watched[dir] == nil {
			if info, err := os.Stat(dir); err == nil {
				w.watched[dir] = info
				w.events.Add(dir) // if it fails, polling stands in
			}
		}
	})
}

func (w *watcher) run() {
	var began time.Time // of the events that have not been looked into
	due := time.NewTimer(pollEvery)
	defer due.Stop()
	for {
		select {
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if !w.note(event) {
				continue
			}
			if began.IsZero() {
				began = time.Now()
			}
			if time.Since(began) < longestSave {
				due.Reset(pause)
			}
		case _, open := <-w.events.Errors: // events were lost
			if !open {
				return
			}
			due.Reset(pause)
		case <-due.C:
			took := w.look()
			began = time.Time{}
			due.Reset(max(pollEvery, 20*took)) // a huge tree must not keep a core busy
		}
	}
}

// note records an event, and reports whether it is worth a scan. A watched folder may be a busy one that merely holds the book.
func (w *watcher) note(event fsnotify.Event) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	name := event.Name
	if w.last[name] == nil && w.watched[name] == nil && (w.last[filepath.Dir(name)] == nil || scratch(filepath.Base(name))) {
		return false
	}
	// Some systems report a folder as written when a file in it is, and a file as changed when it is read.
	if event.Op != fsnotify.Chmod && (event.Op != fsnotify.Write || !isDir(name)) {
		w.touched[name] = true
	}
	return true
}

func isDir(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// announce merges c with any change that has not been taken yet.
func (w *watcher) announce(c change) {
	select {
	case waiting := <-w.changes:
		c = max(c, waiting)
	default:
	}
	if c != unchanged {
		w.changes <- c
	}
}
