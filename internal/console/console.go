// Package console prints results for a person at a terminal.
package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"
	"unicode"

	"golang.org/x/term"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/process"
)

// A View says how to show results.
type View struct {
	Lint    bool // the results are linted files, not chapters
	Verbose bool
	Color   bool
	Path    func(name string) string // turns a file's name in the results into a path; may be nil
}

// File returns the path to show for a file's name in the results.
func (v View) File(name string) string {
	if v.Path == nil || name == "" {
		return name
	}
	return v.Path(name)
}

// Place words a position as a compiler does. An unknown column counts as the first.
func (v View) Place(p manuscript.Position) string {
	if p.Line == 0 {
		return v.File(p.File)
	}
	return fmt.Sprintf("%s:%d:%d", v.File(p.File), p.Line, max(p.Column, 1))
}

// Terminal reports whether w is a terminal that takes escape sequences.
func Terminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" && enableEscapes(f)
}

// Colorful reports whether text written to w may be in colour.
func Colorful(w io.Writer) bool { return os.Getenv("NO_COLOR") == "" && Terminal(w) }

// Plain makes text safe for one line of a terminal: no character in it can
// move the cursor or reorder the line. Each is replaced by one other.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || r == '\r' || r == '\u2028' || r == '\u2029':
			return ' '
		case r < ' ' || r >= unicode.MaxASCII && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// ExitStatus prints err, if there is one, and returns the status for a run:
// 0 if all holds, 1 after a finding, 2 if it could not run.
func ExitStatus(w io.Writer, passed bool, err error) int {
	switch {
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(w, "reckon: interrupted")
		return process.Interrupted
	case err != nil:
		fmt.Fprint(w, "reckon: ")
		for line := range strings.Lines(err.Error()) {
			fmt.Fprintln(w, Plain(strings.TrimRight(line, "\r\n")))
		}
		return 2
	case !passed:
		return 1
	}
	return 0
}

// Progress returns a function that shows what a run is doing, on one line of
// a terminal, and one that clears the line. Elsewhere they do nothing.
func Progress(w io.Writer) (show func(doing string), clear func()) {
	if !Terminal(w) {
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
