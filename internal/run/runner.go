// Package run builds a book's chapters, runs them and has them judged.
package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/judge/texts"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/run/cells"
	"github.com/reckon/reckon/internal/run/launch"
)

// Options adjusts a run. The functions may be nil, and are called from several goroutines at once.
type Options struct {
	// Figures lists the formats to draw figures in: "svg", "png", "pdf".
	Figures []string

	// OnText gets each text as soon as it is read, while the build still
	// runs. The results point to the same texts. Run waits for it to return.
	OnText func(*manuscript.Part)

	// Progress gets a few words on what the run is doing.
	Progress func(string)
}

// A State is the verdict on the selected chapters, and the claims behind it.
type State struct {
	Results []*result.Outcome // in the order of the book's Chapters

	book       *book.Book
	sets       []*texts.Set
	recordings []result.Recording
	code       map[string]any // see [codeOf]
}

// Run builds, runs and judges the book's selected chapters. A chapter that
// does not build or finish gets a finding; an error means nothing could be judged.
func Run(ctx context.Context, b *book.Book, opt Options) (*State, error) {
	n := len(b.Chapters)
	o := &State{Results: make([]*result.Outcome, n), book: b, recordings: make([]result.Recording, n), code: codeOf(b)}
	group, ctx := errgroup.WithContext(ctx)
	read := sync.OnceValue(func() (err error) {
		o.sets, err = texts.Read(b, nil)
		return err
	})
	group.Go(func() error {
		if err := read(); err != nil {
			return err
		}
		for _, t := range o.sets {
			group.Go(func() error { opt.announce(t); return nil })
		}
		return nil
	})
	group.Go(func() error {
		return o.record(ctx, opt, func(i int) error {
			err := read()
			if err == nil {
				o.Results[i] = o.sets[i].Judge(o.recordings[i])
			}
			return err
		})
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return o, nil
}

// record builds and runs the chapters, and calls recorded as each one ends.
func (o *State) record(ctx context.Context, opt Options, recorded func(chapter int) error) error {
	b := o.book
	opt.progress("building")
	folder, err := reserve(b.Root)
	if err != nil {
		return err
	}
	defer folder.release()
	broken, err := build(ctx, b, slices.DeleteFunc(slices.Clone(b.Chapters), func(c book.Chapter) bool { return !c.IsGo() }), folder)
	if err != nil {
		return err
	}

	opt.progress("running")
	var done atomic.Int32
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0) + 2)                // so that a slow chapter or two hold up no others
	started := map[string]func() (result.Recording, error){} // by program, so that a shared one runs once
	for i, c := range b.Chapters {
		served, program := servedWith(b, c), cmp.Or(c.Program, c.Dir())
		if started[program] == nil {
			started[program] = sync.OnceValues(func() (result.Recording, error) {
				switch {
				case !c.IsGo():
					return runForeign(ctx, b, served, opt.Figures, folder.scratch())
				case broken[c.Name] != nil:
					return result.Recording{Faults: broken[c.Name]}, nil
				}
				return launch.Chapter(ctx, b, c, launch.Command{Path: folder.program(c.Name), Figures: opt.Figures, Scratch: folder.scratch()})
			})
		}
		run := started[program]
		group.Go(func() error {
			whole, err := run()
			if err != nil {
				return err
			}
			o.recordings[i] = share(whole, served, c.Name)
			opt.progress(fmt.Sprintf("running: %d of %d chapters done", done.Add(1), len(b.Chapters)))
			return recorded(i)
		})
	}
	return group.Wait()
}

// ErrCodeChanged means that the claims are out of date, so that only [Run] will do.
var ErrCodeChanged = errors.New("a chapter's code has changed since it ran: run the command again")

// codeOf returns, by file, the code of the Python programs, and of the notebooks
// that are their texts: an edit to such a text may be an edit to the program.
func codeOf(b *book.Book) map[string]any {
	code := map[string]any{}
	for _, c := range b.Chapters {
		for _, name := range []string{c.Program, c.Manuscript} {
			if _, known := code[name]; known || c.IsGo() || !book.IsPython(name) {
				continue
			}
			if book.IsNotebook(name) {
				code[name], _ = cells.Read(b.Path(name))
			} else {
				code[name], _ = os.ReadFile(b.Path(name))
			}
		}
	}
	return code
}

// Rejudge reads the texts again and holds them to the same claims, with no
// build. A chapter whose files have not changed keeps its *result.Outcome, and
// OnText does not hear of it. After an edit to anything but a text, use [Run].
func (o *State) Rejudge(opt Options) (*State, error) {
	if !reflect.DeepEqual(o.code, codeOf(o.book)) {
		return nil, ErrCodeChanged
	}
	sets, err := texts.Read(o.book, o.sets)
	if err != nil {
		return nil, err
	}
	next := &State{Results: make([]*result.Outcome, len(sets)), book: o.book, sets: sets, recordings: o.recordings, code: o.code}
	var group sync.WaitGroup
	for i, t := range sets {
		if t == o.sets[i] {
			next.Results[i] = o.Results[i]
			continue
		}
		group.Go(func() { opt.announce(t) })
		group.Go(func() { next.Results[i] = t.Judge(o.recordings[i]) })
	}
	group.Wait()
	return next, nil
}

func (opt Options) announce(t *texts.Set) {
	if opt.OnText != nil {
		for _, part := range t.Parts {
			opt.OnText(part)
		}
	}
}

func (opt Options) progress(doing string) {
	if opt.Progress != nil {
		opt.Progress(doing)
	}
}
