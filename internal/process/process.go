// Package process runs a program so that nothing of it outlives the call.
package process

import (
	"context"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"
)

// grace is how long a program has to print its stacks, or to let go of its output.
const grace = time.Second

// Interruptible returns a context that ends on Ctrl-C or a request to
// terminate. Programs started by [Run] do not hear those signals themselves.
func Interruptible(parent context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

// Interrupted is the exit status after Ctrl-C, as shells have it.
const Interrupted = 130

// Run runs cmd with no input and both its outputs copied to output, then ends
// whatever processes it started. If ctx ends first, Run ends cmd too and
// returns ctx's error. At a deadline, a Go program first prints its stacks.
func Run(ctx context.Context, cmd *exec.Cmd, output io.Writer) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	// With a pipe of exec's making, Wait would also wait for the children that hold it.
	r, w, err := os.Pipe()
	if err != nil {
		return err
	}
	defer r.Close()
	cmd.Stdout, cmd.Stderr = w, w
	group, err := start(cmd)
	w.Close()
	if err != nil {
		return err
	}
	copied, exited := make(chan struct{}), make(chan struct{})
	go func() {
		io.Copy(output, r)
		close(copied)
	}()
	var exit error
	go func() {
		exit = cmd.Wait()
		close(exited)
	}()

	select {
	case <-exited:
	case <-ctx.Done():
		err = ctx.Err()
		if err == context.DeadlineExceeded && cmd.Process.Signal(syscall.SIGQUIT) == nil {
			await(exited)
		}
	}
	group.kill()
	<-exited
	await(copied)
	r.Close()
	<-copied
	if err != nil {
		return err
	}
	return exit
}

func await(done <-chan struct{}) {
	select {
	case <-done:
	case <-time.After(grace):
	}
}
