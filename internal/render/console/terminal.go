package console

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"
)

// isTerminal reports whether w is a terminal that takes escape sequences.
func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" && enableEscapes(f)
}

// Colorful reports whether text written to w may be in colour.
func Colorful(w io.Writer) bool { return os.Getenv("NO_COLOR") == "" && isTerminal(w) }

// Progress returns a function that shows what a run is doing, on one line of
// a terminal, and one that clears the line. Elsewhere they do nothing.
func Progress(w io.Writer) (show func(doing string), clear func()) {
	if !isTerminal(w) {
		return func(string) {}, func() {}
	}
	const erase = "\r\x1b[K"
	var (
		mutex sync.Mutex
		doing string
		ticks sync.WaitGroup
	)
	start, done := time.Now(), make(chan struct{})
	ticks.Go(func() {
		for tick := time.Tick(200 * time.Millisecond); ; {
			select {
			case <-done:
				fmt.Fprint(w, erase)
				return
			case <-tick:
				mutex.Lock()
				fmt.Fprintf(w, "%s%s (%.0f s)", erase, doing, time.Since(start).Seconds())
				mutex.Unlock()
			}
		}
	})
	show = func(now string) {
		mutex.Lock()
		defer mutex.Unlock()
		doing = now
	}
	return show, func() { close(done); ticks.Wait() }
}

type color string

const (
	bold   color = "1"
	red    color = "1;31"
	green  color = "32"
	yellow color = "33"
)

func (v View) paint(c color, text string) string {
	if !v.Color {
		return text
	}
	return "\x1b[" + string(c) + "m" + text + "\x1b[0m"
}
