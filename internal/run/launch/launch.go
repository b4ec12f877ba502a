// Package launch runs a chapter's program, and collects its claims or explains its failure.
package launch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/claim/wire"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/run/process"
)

// A Command is a chapter's program and what to ask of it.
type Command struct {
	Path    string
	Args    []string
	Figures []string  // the formats to draw in
	Scratch string    // a folder for the claims; the system's if empty
	Echo    io.Writer // if not nil, gets what the program prints, up to a limit

	// The rest is for programs that are not Go.
	Dir      string // where it runs, if not in the chapter's folder
	Env      []string
	File     string                                // its name in the book
	Diagnose func(Failure) (result.Finding, error) // an error ends the whole run
	Cleanup  func()                                // ends what it started outside its process group
}

// Chapter runs a chapter's program under its time limit. What
// goes wrong with the program is a fault in the recording, not an error.
func Chapter(ctx context.Context, b *book.Book, c book.Chapter, command Command) (result.Recording, error) {
	file, err := os.CreateTemp(command.Scratch, "reckon-claims-")
	if err != nil {
		return result.Recording{}, err
	}
	defer os.Remove(file.Name())
	file.Close() // the program may replace it

	cmd := exec.Command(command.Path, command.Args...)
	cmd.Dir = cmp.Or(command.Dir, b.Path(c.Dir()))
	cmd.Env = slices.Concat(cmd.Environ(), command.Env, wire.Request{File: file.Name(), Figures: command.Figures}.Environment())
	limited, cancel := context.WithTimeout(ctx, c.TimeLimit)
	defer cancel()
	output := tail{echo: command.Echo, running: limited}
	exit := process.Run(limited, cmd, &output)
	if command.Cleanup != nil {
		command.Cleanup()
	}
	if err := ctx.Err(); err != nil {
		return result.Recording{}, err
	}
	if cmd.Process == nil && !errors.Is(exit, context.DeadlineExceeded) {
		return result.Recording{}, fmt.Errorf("cannot start %s: %w", c.Name, exit)
	}
	if exit == nil {
		claims, err := readClaims(file.Name())
		if m, ok := errors.AsType[*wire.Malformed](err); ok {
			fault := result.FaultAt(cmp.Or(command.File, c.Dir()), 0, 0, c.Name+" wrote claims that cannot be read: "+m.Problem)
			if from := m.Source; from.Line > 0 {
				from.File = cmp.Or(from.File, fault.File)
				fault.Details = []string{"that entry comes from " + wire.WithoutRoot(b.Root, from.String())}
			}
			return result.Recording{Faults: []result.Finding{fault}}, nil
		}
		if !errors.Is(err, wire.ErrNoClaims) {
			return result.Recording{Claims: claims}, err
		}
	}
	diagnose := command.Diagnose
	if diagnose == nil {
		diagnose = func(f Failure) (result.Finding, error) { return diagnoseGo(b, c, f), nil }
	}
	fault, err := diagnose(Failure{exit, wire.WithoutRoot(b.Root, string(output.kept)), c.TimeLimit})
	return result.Recording{Faults: []result.Finding{fault}}, err
}

func readClaims(path string) (*claim.Set, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, wire.ErrNoClaims
	}
	defer file.Close()
	return wire.Read(file)
}

// outputLimit is how much of a program's output is kept, and how much is echoed.
const outputLimit = 1 << 20

// A tail keeps the end of a program's output, where the cause of its death is.
type tail struct {
	kept    []byte
	echo    io.Writer
	total   int
	running context.Context // once it ends, what comes is a dump of stacks, which is not echoed
}

func (t *tail) Write(p []byte) (int, error) {
	if t.total += len(p); t.echo != nil && t.running.Err() == nil {
		t.echo.Write(p)
		if t.total > outputLimit {
			fmt.Fprintln(t.echo, "\n(the rest of the chapter's output is left out)")
			t.echo = nil
		}
	}
	if t.kept = append(t.kept, p...); len(t.kept) > 2*outputLimit {
		t.kept = append(t.kept[:0], t.kept[len(t.kept)-outputLimit:]...)
	}
	return len(p), nil
}
