package verify

import (
	"fmt"
	"path"
	"reflect"
	"runtime"
	"strings"

	"github.com/reckon/reckon/internal/claim"
)

// record runs the examples, then draws their figures in the given formats.
func record(examples []func(*Chapter), formats []string) *claim.Chapter {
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

var (
	ownPackage = reflect.TypeFor[Chapter]().PkgPath()
	libraries  = []string{"runtime.", "gonum.org/", ownPackage + ".", path.Dir(ownPackage) + "/internal/", path.Dir(ownPackage) + "/figure."}
)

// caller returns the innermost line of the author's own code on the stack.
func caller() claim.Source {
	var stack [64]uintptr
	frames := runtime.CallersFrames(stack[:runtime.Callers(2, stack[:])])
next:
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		for _, library := range libraries {
			if strings.HasPrefix(frame.Function, library) {
				continue next
			}
		}
		return claim.Source{File: frame.File, Line: frame.Line}
	}
	return claim.Source{}
}
