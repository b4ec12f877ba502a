package serve

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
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
	last    scan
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

// restart watches the sources from now on, for a caller that is about to read them all.
func (w *watcher) restart(s sources) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.sources = s
	w.rescan(nil)
}

// extend watches sources that have been read already. One that is new to the
// watcher counts as a change, since it may have been saved after it was read.
func (w *watcher) extend(s sources) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.sources = s
	w.announce(w.rescan(nil))
}

// look announces any change, and returns how long it took to find out.
func (w *watcher) look(touched map[string]bool) time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	start := time.Now()
	if w.last != nil {
		w.announce(w.rescan(touched))
	}
	return time.Since(start)
}

func (w *watcher) rescan(touched map[string]bool) change {
	// A watch stays with a folder that is moved, and would go on reporting its old path.
	for dir, was := range w.watched {
		if is, err := os.Stat(dir); err != nil || !os.SameFile(was, is) {
			w.events.Remove(dir)
		}
	}
	w.watched = map[string]fs.FileInfo{}
	now := w.sources.scan(func(dir string) {
		if w.watched[dir] == nil {
			if info, err := os.Stat(dir); err == nil {
				w.watched[dir] = info
				w.events.Add(dir) // if it fails, polling stands in
			}
		}
	})
	c := now.since(w.last, touched)
	w.last = now
	return c
}

func (w *watcher) run() {
	touched := map[string]bool{}
	var began time.Time // of the events that have not been looked into
	due := time.NewTimer(pollEvery)
	defer due.Stop()
	for {
		select {
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if !w.concerns(event.Name) {
				continue
			}
			// Some systems report a folder as written when a file in it is, and a file as changed when it is read.
			if event.Op != fsnotify.Chmod && (event.Op != fsnotify.Write || !isDir(event.Name)) {
				touched[event.Name] = true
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
			took := w.look(touched)
			touched, began = map[string]bool{}, time.Time{}
			due.Reset(max(pollEvery, 20*took)) // a huge tree must not keep a core busy
		}
	}
}

// concerns reports whether an event is worth a scan. A watched folder may be a busy one that merely holds the book.
func (w *watcher) concerns(name string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.last[name] != nil || w.watched[name] != nil || w.last[filepath.Dir(name)] != nil && !scratch(filepath.Base(name))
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
