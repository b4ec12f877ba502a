// Package serve shows a book's HTML report on loopback, and keeps it current.
package serve

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/reckon/reckon/internal/render/report"
	"github.com/reckon/reckon/internal/result"
)

// Options says what to serve.
type Options struct {
	Root       string   // the book's root
	Chapters   []string // as named on the command line; none means all
	Manuscript string   // replaces the chapters' manuscripts, if set
	Port       int      // 0 takes the usual port, or any free one if that is taken
	Renderer   *report.Renderer
	Log        io.Writer

	Instead Subject // if set, it is shown in place of a book

	// Describe words a run's results, or the error that ended it, for the log.
	Describe func(results []*result.Outcome, paths result.Paths, err error) string
}

// A Subject is something other than a book, whose pages it keeps current until ctx is done.
type Subject interface {
	follow(ctx context.Context, opt Options, files *watcher, pages *handler)
}

// usualPort lets a page that was left open find the next server.
const usualPort = 7325

// Run serves until ctx is done.
func Run(ctx context.Context, opt Options) error {
	listener, err := listen(opt.Port)
	if err != nil {
		return fmt.Errorf("%w; choose another --port", err)
	}
	defer listener.Close()
	files, err := newWatcher()
	if err != nil {
		return err
	}
	defer files.close()

	pages := newHandler()
	server := &http.Server{Handler: pages, ReadHeaderTimeout: 10 * time.Second}
	defer server.Close()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	go func() { stop(&stopped{server.Serve(listener)}) }()

	fmt.Fprintf(opt.Log, "Serving http://%s/ (Ctrl-C stops)\n", listener.Addr())
	if opt.Instead != nil {
		opt.Instead.follow(ctx, opt, files, pages)
	} else {
		u := updater{Options: opt, files: files, pages: pages}
		u.run(ctx)
	}
	if failure, ok := context.Cause(ctx).(*stopped); ok {
		return failure.error
	}
	return nil
}

// stopped is why the server ended by itself.
type stopped struct{ error }

func listen(port int) (net.Listener, error) {
	if port == 0 {
		if listener, err := listen(usualPort); err == nil {
			return listener, nil
		}
	}
	return net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
}
