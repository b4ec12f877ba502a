package host

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"
)

// A childWatch takes the process id that a chapter prints.
type childWatch struct {
	pid     string
	started func()
}

func (w *childWatch) Write(p []byte) (int, error) {
	w.pid = strings.TrimSpace(string(p))
	w.started()
	return len(p), nil
}

func (w *childWatch) expectDeath(t *testing.T) {
	for range 1000 {
		if stat, err := os.ReadFile("/proc/" + w.pid + "/stat"); w.pid != "" && (err != nil || strings.Contains(string(stat), ") Z ")) {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Errorf("process %q is still running", w.pid)
}

func TestChildLeftBehindIsEnded(t *testing.T) {
	child := &childWatch{started: func() {}}
	if r, err := start(t.Context(), t, "spawns", time.Minute, child); r.Claims == nil {
		t.Errorf("got %+v, %v", r, err)
	}
	child.expectDeath(t)
}

func TestInterruptEndsTheChapterAndItsChild(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	child := &childWatch{started: cancel}
	if _, err := start(ctx, t, "spawns-hangs", time.Minute, child); err != context.Canceled {
		t.Errorf("got %v", err)
	}
	child.expectDeath(t)
}
