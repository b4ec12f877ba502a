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
// terminate, which programs started by [Run] do not hear themselves. A second
// signal ends this process at once.
func Interruptible(parent context.Context) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(parent, signals...)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// Finish lets a brief job that writes files end, even after Ctrl-C, so that it leaves no drafts.
func Finish(job func() error) error {
	_, stop := Interruptible(context.Background())
	defer stop()
	return job()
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
