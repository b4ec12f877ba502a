package serve

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strings"
	"sync/atomic"
	"time"

	"github.com/reckon/reckon/internal/render/report/site"
)

// A handler serves the current snapshot, and tells open pages when it changes.
type handler struct{ now atomic.Pointer[state] }

type state struct {
	*snapshot               // nil while the book is being judged
	over      chan struct{} // closed when the next state begins
}

// maxWait is how long a request waits for a verdict, before it gets a page that waits in its place.
const maxWait = 3 * time.Second

// heartbeat is well within the silence that live.js allows.
const heartbeat = 500 * time.Millisecond

func newHandler() *handler {
	var h handler
	h.now.Store(&state{over: make(chan struct{})})
	return &h
}

func (h *handler) publish(s *snapshot) { close(h.now.Swap(&state{s, make(chan struct{})}).over) }

func (h *handler) invalidate() { h.publish(nil) }

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	switch host := strings.ToLower((&url.URL{Host: r.Host}).Hostname()); {
	case host != "127.0.0.1" && host != "localhost" && host != "::1": // a web site could point its own name here
		http.Error(w, "reckon serves only localhost", http.StatusForbidden)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "the report is read-only", http.StatusMethodNotAllowed)
	case r.URL.Path == "/.events":
		h.events(w, r)
	default:
		h.file(w, r)
	}
}

func (h *handler) file(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Path
	if strings.HasSuffix(name, "/") {
		name += site.PageName
	}
	status, body := h.await(r.Context()).file(strings.TrimPrefix(name, "/"))
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	if status == http.StatusOK && path.Ext(name) == ".svg" {
		w.Header().Set("Content-Type", "image/svg+xml")
	}
	w.WriteHeader(status)
	w.Write(body)
}

// await never returns a snapshot that is known to be out of date.
func (h *handler) await(ctx context.Context) *snapshot {
	ctx, cancel := context.WithTimeout(ctx, maxWait)
	defer cancel()
	for {
		now := h.now.Load()
		if now.snapshot != nil {
			return now.snapshot
		}
		select {
		case <-now.over:
		case <-ctx.Done():
			return notice(http.StatusServiceUnavailable, "Running the chapters", "The report will appear here by itself.")
		}
	}
}

// events streams the version of each snapshot, and "busy" between them. It repeats
// itself, so that a page can tell a quiet server from a suspended one.
func (h *handler) events(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	fmt.Fprint(w, "retry: 500\n\n")
	for {
		now, version := h.now.Load(), "busy"
		if now.snapshot != nil {
			version = now.version
		}
		fmt.Fprintf(w, "data: %s\n\n", version)
		http.NewResponseController(w).Flush()
		select {
		case <-now.over:
		case <-time.After(heartbeat):
		case <-r.Context().Done():
			return
		}
	}
}
