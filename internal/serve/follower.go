package serve

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/render/console"
	"github.com/reckon/reckon/internal/render/report"
	"github.com/reckon/reckon/internal/run"
)

// A follower judges the book again after each change.
type follower struct {
	Options
	renderer *report.Renderer
	files    *watcher
	pages    *handler

	book     *book.Book
	outcome  *run.State // nil unless the last run finished
	packages []string
	logged   string
}

// follow returns when ctx is done, and no chapter is running.
func (f *follower) follow(ctx context.Context) {
	for due := codeChanged; ctx.Err() == nil; {
		if due == unchanged {
			select {
			case due = <-f.files.changes:
			case <-ctx.Done():
			}
			continue
		}
		f.pages.withdraw()
		var err error
		if due, err = f.attempt(ctx, due); due == unchanged && ctx.Err() == nil {
			f.publish(err)
		}
	}
}

// attempt does the work that a change calls for, and returns what has changed
// meanwhile. A change to the code ends it early: that may be the cure for a hang.
func (f *follower) attempt(ctx context.Context, due change) (meanwhile change, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	done := make(chan error)
	go func() { done <- f.judge(ctx, due) }()
	for {
		select {
		case c := <-f.files.changes:
			if meanwhile = max(meanwhile, c); c == codeChanged {
				cancel()
			}
		case err := <-done:
			return meanwhile, err
		}
	}
}

func (f *follower) judge(ctx context.Context, due change) error {
	opt := run.Options{Figures: []string{"svg"}, OnText: f.renderer.Prepare}
	if due == textChanged && f.outcome != nil {
		outcome, err := f.outcome.Rejudge(opt)
		if err == nil {
			f.outcome = outcome
		}
		return err
	}

	f.outcome = nil
	b, err := book.Open(f.Root)
	if err != nil {
		return err
	}
	if err := b.Select(f.Chapters, f.Manuscript); err != nil {
		return err
	}
	var texts []string
	for _, c := range b.Chapters {
		texts = append(texts, b.Path(c.Manuscript), b.Path(c.Notes))
	}
	f.files.cover(texts, f.packages)
	var listing sync.WaitGroup
	defer listing.Wait()
	listing.Go(func() {
		f.packages = localPackages(ctx, b.Root)
		f.files.cover(texts, f.packages)
	})
	f.book = b
	f.outcome, err = run.Run(ctx, b, opt)
	return err
}

// publish shows the outcome, or the error, and logs it if it is news.
func (f *follower) publish(err error) {
	if err == nil {
		err = f.files.failure()
	}
	var log strings.Builder
	if err != nil {
		f.pages.publish(failed(err))
		console.ExitStatus(&log, false, err)
	} else {
		f.pages.publish(reported(f.renderer, report.Book{Root: f.book.Root, Path: f.book.Path, Chapters: f.outcome.Results}))
		console.Text(&log, f.outcome.Results, console.View{Path: f.book.Shown, Color: console.Colorful(f.Log)})
	}
	if log.String() != f.logged { // or a log kept inside the book would set off run after run
		f.logged = log.String()
		fmt.Fprint(f.Log, "\n", f.logged)
	}
}
