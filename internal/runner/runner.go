// Package runner builds a book's chapters, runs them and has them judged.
package runner

import (
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/launch"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// Options adjusts a run. The functions may be nil, and are called from several goroutines at once.
type Options struct {
	// Figures lists the formats to draw figures in: "svg", "png", "pdf".
	Figures []string

	// OnText gets each text as soon as it is read, while the build still
	// runs. The results point to the same texts. Run waits for it to return.
	OnText func(*manuscript.Chapter)

	// Progress gets a few words on what the run is doing.
	Progress func(string)
}

// An Outcome is the verdict on the selected chapters, and the claims behind it.
type Outcome struct {
	Results []*result.Chapter // in the order of the book's Chapters

	book       *book.Book
	texts      []*book.Texts
	recordings []book.Recording
}

// Run builds, runs and judges the book's selected chapters. A chapter that
// does not build or finish gets a finding; an error means nothing could be judged.
func Run(ctx context.Context, b *book.Book, opt Options) (*Outcome, error) {
	n := len(b.Chapters)
	o := &Outcome{Results: make([]*result.Chapter, n), book: b, recordings: make([]book.Recording, n)}
	group, ctx := errgroup.WithContext(ctx)
	read := sync.OnceValue(func() (err error) {
		o.texts, err = b.Read(nil)
		return err
	})
	group.Go(func() error {
		if err := read(); err != nil {
			return err
		}
		for _, t := range o.texts {
			group.Go(func() error { opt.announce(t); return nil })
		}
		return nil
	})
	group.Go(func() error {
		return o.record(ctx, opt, func(i int) error {
			err := read()
			if err == nil {
				o.Results[i] = o.texts[i].Judge(o.recordings[i])
			}
			return err
		})
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return o, nil
}

// record builds and runs the chapters, and calls recorded as each one ends. It
// calls it again for all of them if programs that ran early prove out of date.
func (o *Outcome) record(ctx context.Context, opt Options, recorded func(chapter int) error) error {
	b := o.book
	opt.progress("building")
	folder, err := reserve(b.Root)
	if err != nil {
		return err
	}
	defer folder.release()
	programs := sync.OnceValue(func() held { return holdIfUnedited(b, folder) })
	early, abandon := context.WithCancel(ctx)
	defer abandon()
	ranEarly := make(chan bool)
	go func() { ranEarly <- programs() != nil && o.runAll(early, opt, folder, nil, recorded) == nil }()

	broken, err := build(ctx, b, folder)
	defer programs().release()
	fresh := err == nil && len(broken) == 0 && programs().inPlace()
	if !fresh {
		abandon()
	}
	if <-ranEarly && fresh || err != nil {
		return err
	}
	return o.runAll(ctx, opt, folder, broken, recorded)
}

// runAll runs the programs of the chapters that are not broken, and calls recorded for every chapter.
func (o *Outcome) runAll(ctx context.Context, opt Options, folder *workspace, broken map[string][]result.Finding, recorded func(chapter int) error) error {
	b := o.book
	opt.progress("running")
	var done atomic.Int32
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0) + 2) // so that a slow chapter or two hold up no others
	for i, c := range b.Chapters {
		group.Go(func() (err error) {
			if o.recordings[i] = (book.Recording{Faults: broken[c.Name]}); broken[c.Name] == nil {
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
// build. A chapter whose files have not changed keeps its *result.Chapter, and
// OnText does not hear of it. After an edit to anything but a text, use [Run].
func (o *Outcome) Rejudge(opt Options) (*Outcome, error) {
	texts, err := o.book.Read(o.texts)
	if err != nil {
		return nil, err
	}
	next := &Outcome{Results: make([]*result.Chapter, len(texts)), book: o.book, texts: texts, recordings: o.recordings}
	var group sync.WaitGroup
	for i, t := range texts {
		if t == o.texts[i] {
			next.Results[i] = o.Results[i]
			continue
		}
		group.Go(func() { opt.announce(t) })
		group.Go(func() { next.Results[i] = t.Judge(o.recordings[i]) })
	}
	group.Wait()
	return next, nil
}

func (opt Options) announce(t *book.Texts) {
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
