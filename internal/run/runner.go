// Package run builds a book's chapters, runs them and has them judged.
package run

import (
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/judge/texts"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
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
}

// Run builds, runs and judges the book's selected chapters. A chapter that
// does not build or finish gets a finding; an error means nothing could be judged.
func Run(ctx context.Context, b *book.Book, opt Options) (*State, error) {
	n := len(b.Chapters)
	o := &State{Results: make([]*result.Outcome, n), book: b, recordings: make([]result.Recording, n)}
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
	broken, err := build(ctx, b, b.Chapters, folder)
	if err != nil {
		return err
	}

	opt.progress("running")
	var done atomic.Int32
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0) + 2) // so that a slow chapter or two hold up no others
	for i, c := range b.Chapters {
		group.Go(func() (err error) {
			if o.recordings[i] = (result.Recording{Faults: broken[c.Name]}); broken[c.Name] == nil {
				command := launch.Command{Path: folder.program(c.Name), Figures: opt.Figures, Scratch: folder.scratch()}
				if o.recordings[i], err = launch.Chapter(ctx, b, c, command); err != nil {
					return err
				}
			}
			opt.progress(fmt.Sprintf("running: %d of %d chapters done", done.Add(1), len(b.Chapters)))
			return recorded(i)
		})
	}
	return group.Wait()
}

// Rejudge reads the texts again and holds them to the same claims, with no
// build. A chapter whose files have not changed keeps its *result.Outcome, and
// OnText does not hear of it. After an edit to anything but a text, use [Run].
func (o *State) Rejudge(opt Options) (*State, error) {
	sets, err := texts.Read(o.book, o.sets)
	if err != nil {
		return nil, err
	}
	next := &State{Results: make([]*result.Outcome, len(sets)), book: o.book, sets: sets, recordings: o.recordings}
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
