package verify

import (
	"fmt"
	"path"
	"runtime"
	"strings"

	"github.com/reckon/reckon/internal/claim"
)

// record runs the examples, then draws their figures in the given formats.
func record(examples []func(*Chapter), formats []string) *claim.Set {
	var c Chapter
	for _, example := range examples {
		if fault := attempt(func() { example(&c) }); fault != nil {
			c.recorded.Faults = append(c.recorded.Faults, *fault)
		}
	}
	if len(formats) > 0 {
		c.draw(formats)
	}
	return &c.recorded
}

// attempt runs f and returns the fault that ended it, if one did.
func attempt(f func()) (fault *claim.Fault) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case claim.Fault:
			fault = &cause
		default:
			fault = &claim.Fault{Source: caller(), Message: fmt.Sprint("panic: ", cause)}
		}
	}()
	f()
	return nil
}

// misuse ends the current example, at the line that misused the API.
func misuse(format string, args ...any) {
	panic(claim.Fault{Source: caller(), Message: fmt.Sprintf(format, args...)})
}

// moduleRoot is the folder of reckon's own source, as compiled.
var moduleRoot = func() string {
	_, file, _, _ := runtime.Caller(0)
	return path.Dir(path.Dir(file)) + "/"
}()

// isLibrary goes by file, since a closure that is inlined takes its caller's name.
func isLibrary(frame runtime.Frame) bool {
	rest, ours := strings.CutPrefix(frame.File, moduleRoot)
	folder, _, _ := strings.Cut(rest, "/")
	return ours && (folder == "verify" || folder == "internal" || folder == "figure") && !strings.HasSuffix(rest, "_test.go") ||
		strings.HasPrefix(frame.Function, "runtime.") || strings.HasPrefix(frame.Function, "reflect.") || strings.HasPrefix(frame.Function, "gonum.org/")
}

// caller returns the innermost line of the author's own code on the stack.
func caller() claim.Source {
	var stack [64]uintptr
	frames := runtime.CallersFrames(stack[:runtime.Callers(2, stack[:])])
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); !isLibrary(frame) {
			return claim.Source{File: frame.File, Line: frame.Line}
		}
	}
	return claim.Source{}
}
