package git

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
)

var (
	ErrTooLarge = errors.New("the file is too large")
	ErrNoBlob   = errors.New("the repository lacks a file's contents")
)

// Blobs reads many files' contents, as they are stored, through one process. It is for one goroutine.
type Blobs struct {
	cmd *exec.Cmd
	in  io.WriteCloser
	out *bufio.Reader
}

// Blobs starts a reader, which the caller must close.
func (r Repository) Blobs() (*Blobs, error) {
	cmd := r.command("cat-file", "--batch")
	in, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &Blobs{cmd, in, bufio.NewReader(out)}, nil
}

// Read returns a blob of at most limit bytes. After any error but [ErrTooLarge], b can only be closed.
func (b *Blobs) Read(id string, limit int) ([]byte, error) {
	if _, err := fmt.Fprintln(b.in, id); err != nil {
		return nil, err
	}
	header, _ := b.out.ReadString('\n')
	var size int
	if _, err := fmt.Sscanf(strings.TrimPrefix(header, id), " blob %d\n", &size); err != nil {
		return nil, fmt.Errorf("%w (blob %s)", ErrNoBlob, id)
	}
	if size > limit {
		_, err := b.out.Discard(size + len("\n"))
		return nil, cmp.Or(err, ErrTooLarge)
	}
	data := make([]byte, size+len("\n"))
	_, err := io.ReadFull(b.out, data)
	return data[:size], err
}

// Close ends the process.
func (b *Blobs) Close() {
	_ = b.cmd.Process.Kill() // it waits for more input
	_ = b.cmd.Wait()
}
