package run

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/run/process"
)

var errNoGo = errors.New("the Go toolchain is needed to build chapters, but there is no `go` on the PATH\n" +
	"Install it from https://go.dev/dl/. `reckon lint` works without it")

// A toolchain is the user's go command, made to build for this machine.
type toolchain struct {
	dir     string // where it runs
	scratch string
}

// buildFlags override those in GOFLAGS that would make no program to run.
var buildFlags = []string{"-n=false", "-buildmode=default", "-buildvcs=false"}

func (t toolchain) run(ctx context.Context, args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	if errors.Is(cmd.Err, exec.ErrNotFound) {
		return nil, errNoGo
	}
	cmd.Dir = t.dir
	cmd.Env = append(cmd.Environ(), "GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH, "GO111MODULE=on", "GOTMPDIR="+t.scratch,
		// Go's index of packages takes a file of the same date and size to have the same imports.
		"GODEBUG="+strings.TrimPrefix(os.Getenv("GODEBUG")+",goindex=0", ","))
	var output bytes.Buffer
	err := process.Run(ctx, cmd, &output)
	return output.Bytes(), err
}

// query runs a go command that prints a stream of JSON objects.
func query[T any](ctx context.Context, t toolchain, args ...string) (values []T, err error) {
	output, err := t.run(ctx, args...)
	if _, failed := errors.AsType[*exec.ExitError](err); failed {
		return nil, fmt.Errorf("go %s failed:\n%s", args[0], bytes.TrimSpace(output))
	} else if err != nil {
		return nil, err
	}
	// Lines such as "go: downloading" come among them.
	lines := slices.DeleteFunc(slices.Collect(bytes.Lines(output)), func(line []byte) bool { return !strings.ContainsRune("{}\t", rune(line[0])) })
	for stream := json.NewDecoder(bytes.NewReader(bytes.Join(lines, nil))); stream.More() || values == nil; {
		var value T
		if err := stream.Decode(&value); err != nil {
			return nil, fmt.Errorf("cannot read what go %s printed: %w", args[0], err)
		}
		values = append(values, value)
	}
	return values, nil
}

// goSettings is part of what go env prints.
type goSettings struct{ GOENV, GOFLAGS, GOMOD, GOMODCACHE, GOROOT, GOWORK string }

func (t toolchain) settings(ctx context.Context) (goSettings, error) {
	values, err := query[goSettings](ctx, t, "env", "-json", "GOENV", "GOFLAGS", "GOMOD", "GOMODCACHE", "GOROOT", "GOWORK")
	if err != nil {
		return goSettings{}, err
	}
	return values[0], nil
}

// A goPackage is part of what go list prints.
type goPackage struct {
	ImportPath, Dir                           string
	Standard, DepOnly                         bool
	Deps, EmbedPatterns                       []string
	CgoFiles, SFiles, SwigFiles, SwigCXXFiles []string
	Error                                     *struct{ Err string }
}

// list returns the packages and all that they need, downloading modules as a build would.
func (t toolchain) list(ctx context.Context, packages []string) ([]goPackage, error) {
	const fields = "-json=ImportPath,Dir,Standard,DepOnly,Deps,EmbedPatterns,CgoFiles,SFiles,SwigFiles,SwigCXXFiles,Error"
	return query[goPackage](ctx, t, slices.Concat([]string{"list", "-e", "-deps", fields}, buildFlags, packages)...)
}

// build writes the packages' programs into dir, and returns the events of go build -json.
func (t toolchain) build(ctx context.Context, dir string, packages []string) ([]byte, error) {
	return t.run(ctx, slices.Concat([]string{"build", "-json", "-ldflags=-s -w", "-o", dir + string(os.PathSeparator)}, buildFlags, packages)...)
}
