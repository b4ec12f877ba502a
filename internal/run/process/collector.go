package process

import (
	"os"
	"runtime"
	"runtime/debug"
)

// tuned reports whether the user has set Go's garbage collector, which then stays as it is.
func tuned() bool { return os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" }

// DelayCollection puts off this process's first garbage collection from 4 MB
// of heap to 24 MB, which most runs never reach. Later ones come as usual.
func DelayCollection() {
	if !tuned() {
		usual := debug.SetGCPercent(600)
		runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
	}
}

// FewerCollections returns variables that spare the go command its garbage
// collections, a fifth of a no-op build, and still bound the compiler's memory.
func FewerCollections() []string {
	if tuned() {
		return nil
	}
	return []string{"GOGC=off", "GOMEMLIMIT=512MiB"}
}
