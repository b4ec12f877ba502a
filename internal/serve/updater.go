package serve

import (
	"context"
	"fmt"
	"sync"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/render/report"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/run"
)

// An updater judges the book again after each change.
type updater struct {
	Options
	files *watcher
	pages *handler

	book     *book.Book
	state    *run.State // nil unless the last run finished
	packages []string
	logged   string
}

// run returns when ctx is done, and no chapter is running.
func (u *updater) run(ctx context.Context) {
	for due := codeChanged; ctx.Err() == nil; {
		if due == unchanged {
			select {
			case due = <-u.files.changes:
			case <-ctx.Done():
			}
			continue
		}
		u.pages.invalidate()
		var err error
		if due, err = u.attempt(ctx, due); due == unchanged && ctx.Err() == nil {
			u.publish(err)
		}
	}
}

// attempt does the work that a change calls for, and returns what has changed
// meanwhile. A change to the code ends it early: that may be the cure for a hang.
func (u *updater) attempt(ctx context.Context, due change) (meanwhile change, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	done := make(chan error)
	go func() { done <- u.judge(ctx, due) }()
	for {
		select {
		case c := <-u.files.changes:
			if meanwhile = max(meanwhile, c); c == codeChanged {
				cancel()
			}
		case err := <-done:
			return meanwhile, err
		}
	}
}

func (u *updater) judge(ctx context.Context, due change) error {
	opt := run.Options{Figures: []string{"svg"}, OnText: u.Renderer.Prepare}
	if due == textChanged && u.state != nil {
		state, err := u.state.Rejudge(opt)
		if err == nil {
			u.state = state
		}
		return err
	}

	u.state = nil
	b, err := book.Open(u.Root)
	if err != nil {
		return err
	}
	if err := b.Select(u.Chapters, u.Manuscript); err != nil {
		return err
	}
	var texts []string
	for _, c := range b.Chapters {
		texts = append(texts, b.Path(c.Manuscript), b.Path(c.Notes))
	}
	u.files.cover(texts, u.packages)
	var listing sync.WaitGroup
	defer listing.Wait()
	listing.Go(func() {
		u.packages = localPackages(ctx, b.Root)
		u.files.cover(texts, u.packages)
	})
	u.book = b
	u.state, err = run.Run(ctx, b, opt)
	return err
}

// publish shows the outcome, or the error, and logs it if it is news.
func (u *updater) publish(err error) {
	if err == nil {
		err = u.files.failure()
	}
	var results []*result.Outcome
	var paths result.Paths
	if err != nil {
		u.pages.publish(failed(err))
	} else {
		results, paths = u.state.Results, u.book.Shown
		u.pages.publish(reported(u.Renderer, report.Book{Root: u.book.Root, Path: u.book.Path, Outcomes: results}))
	}
	if text := u.Describe(results, paths, err); text != u.logged { // or a log kept inside the book would set off run after run
		u.logged = text
		fmt.Fprint(u.Log, "\n", text)
	}
}
