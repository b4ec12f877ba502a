package serve

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/console"
	"github.com/reckon/reckon/internal/report"
	"github.com/reckon/reckon/internal/runner"
)

// A session judges the book again after each change.
type session struct {
	Options
	renderer *report.Renderer
	files    *watcher
	pages    *handler

	book     *book.Book
	outcome  *runner.Outcome // nil unless the last run finished
	packages []string
	logged   string
}

// follow returns when ctx is done, and no chapter is running.
func (s *session) follow(ctx context.Context) {
	for due := codeChanged; ctx.Err() == nil; {
		if due == unchanged {
			select {
			case due = <-s.files.changes:
			case <-ctx.Done():
			}
			continue
		}
		s.pages.withdraw()
		var err error
		if due, err = s.attempt(ctx, due); due == unchanged && ctx.Err() == nil {
			s.publish(err)
		}
	}
}

// attempt does the work that a change calls for, and returns what has changed
// meanwhile. A change to the code ends it early: that may be the cure for a hang.
func (s *session) attempt(ctx context.Context, due change) (meanwhile change, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	done := make(chan error)
	go func() { done <- s.judge(ctx, due) }()
	for {
		select {
		case c := <-s.files.changes:
			if meanwhile = max(meanwhile, c); c == codeChanged {
				cancel()
			}
		case err := <-done:
			return meanwhile, err
		}
	}
}

func (s *session) judge(ctx context.Context, due change) error {
	opt := runner.Options{Figures: []string{"svg"}, OnText: s.renderer.Prepare}
	if due == textChanged && s.outcome != nil {
		outcome, err := s.outcome.Rejudge(opt)
		if err == nil {
			s.outcome = outcome
		}
		return err
	}

	s.outcome = nil
	b, err := book.Open(s.Root)
	if err != nil {
		return err
	}
	if err := b.Select(s.Chapters, s.Manuscript); err != nil {
		return err
	}
	var texts []string
	for _, c := range b.Chapters {
		texts = append(texts, b.Path(c.Manuscript), b.Path(c.Notes))
	}
	s.files.cover(texts, s.packages)
	var listing sync.WaitGroup
	defer listing.Wait()
	listing.Go(func() {
		s.packages = localPackages(ctx, b.Root)
		s.files.cover(texts, s.packages)
	})
	s.book = b
	s.outcome, err = runner.Run(ctx, b, opt)
	return err
}

// publish shows the outcome, or the error, and logs it if it is news.
func (s *session) publish(err error) {
	if err == nil {
		err = s.files.failure()
	}
	var log strings.Builder
	if err != nil {
		s.pages.publish(failed(err))
		console.ExitStatus(&log, false, err)
	} else {
		s.pages.publish(reported(s.renderer, report.Book{Root: s.book.Root, Path: s.book.Path, Chapters: s.outcome.Results}))
		console.Text(&log, s.outcome.Results, console.View{Path: s.book.Shown, Color: console.Colorful(s.Log)})
	}
	if log.String() != s.logged { // or a log kept inside the book would set off run after run
		s.logged = log.String()
		fmt.Fprint(s.Log, "\n", s.logged)
	}
}
