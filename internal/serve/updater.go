package serve

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/render/report"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
	"github.com/reckon/reckon/internal/run"
)

// An updater judges the book again after each change.
type updater struct {
	Options
	files *watcher
	pages *handler

	book     *book.Book
	state    *run.State        // nil unless the last run finished
	outcomes []*result.Outcome // of the last run that did
	code     []string
	logged   string
	rewrites map[string]int // how many runs in a row each file has outdated
}

// run returns when ctx is done, and no chapter is running.
func (u *updater) run(ctx context.Context) {
	for due := codeChanged; ctx.Err() == nil; {
		if due == unchanged {
			select {
			case due = <-u.files.changes:
			case <-u.retry():
				if now, err := u.state.Rejudge(run.Options{}); err != nil || !slices.Equal(now.Results, u.state.Results) {
					due = textChanged
				}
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

// retry says when to read the texts again unprompted. It is never, unless an included
// file is missing: that may turn up in any of several places, none of them watched.
func (u *updater) retry() <-chan time.Time {
	for _, c := range u.outcomes {
		for _, t := range c.Texts {
			if u.state != nil && slices.ContainsFunc(t.Problems, func(p manuscript.Problem) bool { return p.LosesText }) {
				return time.After(pollEvery)
			}
		}
	}
	return nil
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
			select {
			case c := <-u.files.changes:
				meanwhile = max(meanwhile, c)
			default:
			}
			return meanwhile, err
		}
	}
}

func (u *updater) judge(ctx context.Context, due change) error {
	defer u.endRun()
	opt := run.Options{Figures: []string{"svg"}, OnText: u.Renderer.Prepare}
	state, err := u.state, run.ErrCodeChanged
	if due == textChanged && state != nil {
		state, err = state.Rejudge(opt) // which notices new code in a notebook that is a text too
	}
	if errors.Is(err, run.ErrCodeChanged) {
		u.state = nil
		state, err = u.runChapters(ctx, opt)
	}
	if err != nil {
		return err
	}
	u.state = state
	u.outcomes = u.state.Outcomes()
	return nil
}

// runChapters watches each source before it is read.
func (u *updater) runChapters(ctx context.Context, opt run.Options) (*run.State, error) {
	// Code that has gone missing is not listed, and must be noticed when it comes back.
	u.code = slices.Compact(slices.Sorted(slices.Values(append(localCode(ctx, u.Root), u.code...))))
	u.open() // only to learn what to watch, so it is read again
	u.files.beginRun(u.sources())
	if err := u.open(); err != nil {
		return nil, err
	}
	return run.Run(ctx, u.book, opt)
}

func (u *updater) open() error {
	b, err := book.Open(u.Root)
	if err == nil {
		err = b.Select(u.Chapters, u.Manuscript)
	}
	if err == nil {
		u.book = b
	}
	return err
}

// endRun explains a page that never settles.
func (u *updater) endRun() {
	cause := u.files.endRun(u.sources())
	if u.rewrites = map[string]int{cause: u.rewrites[cause] + 1}; cause != "" && u.rewrites[cause] == 3 {
		fmt.Fprintf(u.Log, "\n%s changes during every run, so the chapters keep running. If one of them writes it, have it write to a hidden folder.\n",
			wording.Plain(book.Shorten(cause)))
	}
}

// sources lists what the last book and its outcomes were made from.
func (u *updater) sources() sources {
	s := sources{root: u.Root, code: u.code}
	if u.book != nil {
		s.addBook(u.book)
		s.addTexts(u.book, u.outcomes)
	}
	return s
}

// publish shows the outcome, or the error, and logs it if it is news.
func (u *updater) publish(err error) {
	var results []*result.Outcome
	var paths result.Paths
	if err != nil {
		u.pages.publish(failed(err))
	} else {
		results, paths = u.outcomes, u.book.Shown
		u.pages.publish(reported(u.Renderer, report.Of(u.book, results)))
	}
	if text := u.Describe(results, paths, err); text != u.logged { // or a log kept inside the book would set off run after run
		u.logged = text
		fmt.Fprint(u.Log, "\n", text)
	}
}
