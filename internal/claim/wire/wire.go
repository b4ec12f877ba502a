// Package wire is the format in which a chapter program hands its claims to
// the runner: a line with a version, then a gob, in a file that the runner
// names. Standard output is left to the author.
package wire

import (
	"bufio"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/reckon/reckon/internal/claim"
)

// Version changes whenever the types or the meaning of package claim do.
const Version = 1

// The header and the variables never change, so any two releases can tell that they differ.
const (
	header          = "reckon claims %d\n"
	fileVariable    = "RECKON_CLAIMS_FILE"
	figuresVariable = "RECKON_FIGURES"
)

// A Request is what the runner asks of a chapter program.
type Request struct {
	File    string   // where to write the claims
	Figures []string // the formats to draw in
}

// Environment returns the variables that carry the request.
func (r Request) Environment() []string {
	return []string{fileVariable + "=" + r.File, figuresVariable + "=" + strings.Join(r.Figures, " ")}
}

// TakeRequest returns the request made of this process, if there is one, and
// hides it from the process's children.
func TakeRequest() (Request, bool) {
	r := Request{os.Getenv(fileVariable), strings.Fields(os.Getenv(figuresVariable))}
	os.Unsetenv(fileVariable)
	os.Unsetenv(figuresVariable)
	return r, r.File != ""
}

// Write sends a chapter's claims.
func Write(w io.Writer, c *claim.Set) error {
	if _, err := fmt.Fprintf(w, header, Version); err != nil {
		return err
	}
	return gob.NewEncoder(w).Encode(c)
}

// ErrNoClaims means that the program ended before it had sent all its claims.
var ErrNoClaims = errors.New("no claims were handed over")

// A Mismatch is the version of a chapter that another release of reckon built.
type Mismatch int

func (m Mismatch) Error() string {
	step := "run `reckon upgrade` to bring the book's copy of reckon up to date"
	if m > Version {
		step = "install a newer reckon, or run the book's own with `go tool reckon`"
	}
	return fmt.Sprintf("the chapter writes claims in format %d and this reckon reads format %d: %s", int(m), Version, step)
}

// Read receives a chapter's claims.
func Read(r io.Reader) (*claim.Set, error) {
	buffered := bufio.NewReader(r)
	var version int
	line, _ := buffered.ReadString('\n')
	if _, err := fmt.Sscanf(line, header, &version); err != nil {
		return nil, ErrNoClaims
	}
	if version != Version {
		return nil, Mismatch(version)
	}
	var c claim.Set
	if err := gob.NewDecoder(buffered).Decode(&c); err != nil {
		return nil, fmt.Errorf("%w: %v", ErrNoClaims, err)
	}
	return &c, nil
}
