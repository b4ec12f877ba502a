package atomicfile

import (
	"errors"
	"path/filepath"
	"syscall"
	"testing"
)

// A limit on file size stands in for a full disk: the write fails part way.
func TestFailedWriteLosesNothing(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.md")
	must(t, Write(file, []byte("old")))

	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 16, Max: usual.Max}))
	err := Write(file, make([]byte, 1<<17))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	if !errors.Is(err, syscall.EFBIG) {
		t.Errorf("got %v, want the cause", err)
	}
	holds(t, file, "old")
}
