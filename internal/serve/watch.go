package serve

import (
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

// A change says how much must be done again. A greater one includes a lesser.
type change int

const (
	unchanged   change = iota
	textChanged        // judge the same claims again
	codeChanged        // run the chapters again: any file that is not a text may be their input
)

// One save is several events. They end after a pause, or when they have gone on too long.
const (
	pause       = 8 * time.Millisecond
	longestSave = 200 * time.Millisecond
)

// A watcher turns the system's file events into changes. It watches folders,
// because a watch on a file ends when an editor saves by renaming.
type watcher struct {
	changes chan change
	events  *fsnotify.Watcher
	root    string

	mu       sync.Mutex
	texts    []string
	packages []string
	watchList
	hashes map[string][sha256.Size]byte // of the inputs that an event has named
}

func newWatcher(root string) (*watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch for changes: %w", err)
	}
	w := &watcher{changes: make(chan change, 1), events: events, root: root, hashes: map[string][sha256.Size]byte{}}
	w.cover(nil, nil)
	go w.run()
	return w, nil
}

func (w *watcher) close() { w.events.Close() }

// cover watches the texts and the packages, wherever they are, as well as the book.
func (w *watcher) cover(texts, packages []string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.texts, w.packages = texts, packages
	known := w.inputs
	w.watchList = newWatchList(w.events, w.root, texts, packages)
	for name := range known { // a removal whose event is still on its way must count
		if !w.isText[name] {
			w.inputs[name] = true
		}
	}
}

// failure says why a change might go unseen.
func (w *watcher) failure() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.err
}

func (w *watcher) run() {
	var (
		names = map[string]bool{}
		began time.Time
		quiet <-chan time.Time
	)
	for {
		select {
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if len(names) == 0 {
				began = time.Now()
			}
			if names[event.Name] = true; quiet == nil || time.Since(began) < longestSave {
				quiet = time.After(pause)
			}
		case _, open := <-w.events.Errors:
			if !open {
				return
			}
			w.classify(map[string]bool{w.root: true}) // events were lost
			w.announce(codeChanged)
		case <-quiet:
			w.announce(w.classify(names))
			names, quiet = map[string]bool{}, nil
		}
	}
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

// classify decides what the events on the named files amount to.
func (w *watcher) classify(names map[string]bool) change {
	w.mu.Lock()
	defer w.mu.Unlock()
	before := w.watchList
	for name := range names {
		if w.altersList(name) {
			w.watchList = newWatchList(w.events, w.root, w.texts, w.packages)
			break
		}
	}

	c := unchanged
	if !maps.Equal(before.inputs, w.inputs) {
		c = codeChanged
	}
	for name := range names {
		switch {
		case w.isText[name] || before.isText[name]:
			c = max(c, textChanged)
		case w.inputs[name]:
			if w.rewritten(name) {
				c = codeChanged
			}
		case before.folders[name] && w.holdsInputs(name): // one folder was swapped for another
			c = codeChanged
		case w.leadsToText(name), isPicture(name):
			c = max(c, textChanged)
		}
	}
	return c
}

// altersList reports whether an event on name may have added or removed something to watch.
func (w *watcher) altersList(name string) bool {
	info, err := os.Lstat(name)
	if w.inputs[name] || w.isText[name] {
		return err != nil || !info.Mode().IsRegular()
	}
	return w.folders[name] || w.leadsToText(name) || err == nil && w.folders[filepath.Dir(name)] && !scratch(info.Name())
}

func (w *watcher) holdsInputs(folder string) bool { return anyWithin(w.inputs, folder) }
func (w *watcher) leadsToText(folder string) bool { return anyWithin(w.isText, folder) }

func anyWithin(files map[string]bool, folder string) bool {
	for name := range files {
		if strings.HasPrefix(name, folder+string(filepath.Separator)) {
			return true
		}
	}
	return false
}

// rewritten is false when a file is as the last event left it, so that a
// chapter which writes the same output every time does not run for ever.
func (w *watcher) rewritten(name string) bool {
	last, seen := w.hashes[name]
	delete(w.hashes, name)
	f, err := os.Open(name)
	if err != nil {
		return true
	}
	defer f.Close()
	hash := sha256.New()
	if n, _ := io.CopyN(hash, f, maxHashed); n == maxHashed {
		return true
	}
	w.hashes[name] = [sha256.Size]byte(hash.Sum(nil))
	return !seen || w.hashes[name] != last
}

const maxHashed = 32 << 20

func isPicture(name string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"}, strings.ToLower(filepath.Ext(name)))
}
