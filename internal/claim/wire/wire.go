// Package wire is the format in which a chapter's program, in any language,
// hands its claims to the runner: one JSON object, in a file that the runner
// names. Standard output is left to the author. docs/claims-format.md describes it.
package wire

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/claim"
)

// Version changes whenever a program that follows the old one would be misread.
const Version = 2

// The variables never change, so any two releases can tell that they differ.
const (
	fileVariable    = "RECKON_CLAIMS_FILE"
	formatVariable  = "RECKON_CLAIMS_FORMAT"
	figuresVariable = "RECKON_FIGURES"
)

// header began a file of format 1, whose runner knows another version only by it.
const header = "reckon claims %d\n"

// A Request is what the runner asks of a chapter program.
type Request struct {
	File    string   // where to write the claims
	Figures []string // the formats to draw in

	formatOne bool // the runner reads no JSON
}

// Environment returns the variables that carry the request.
func (r Request) Environment() []string {
	return []string{fileVariable + "=" + r.File, formatVariable + "=" + strconv.Itoa(Version), figuresVariable + "=" + strings.Join(r.Figures, " ")}
}

// TakeRequest returns the request made of this process, if there is one, and
// hides it from the process's children.
func TakeRequest() (Request, bool) {
	r := Request{os.Getenv(fileVariable), strings.Fields(os.Getenv(figuresVariable)), os.Getenv(formatVariable) == ""}
	for _, name := range []string{fileVariable, formatVariable, figuresVariable} {
		os.Unsetenv(name)
	}
	return r, r.File != ""
}

// Answer hands over a chapter's claims.
func (r Request) Answer(c *claim.Set) error {
	f, err := os.Create(r.File)
	if err != nil {
		return err
	}
	if r.formatOne {
		_, err = fmt.Fprintf(f, header, Version)
	} else {
		err = Write(f, c)
	}
	return errors.Join(err, f.Close())
}

// ErrNoClaims means that the program ended without writing any claims.
var ErrNoClaims = errors.New("no claims were handed over")

// A Mismatch is the format of a chapter that was made for another release of reckon.
type Mismatch int

func (m Mismatch) Error() string {
	step := "run `reckon upgrade` to bring the book's copy of reckon up to date"
	if m > Version {
		step = "install a newer reckon, or run the book's own with `go tool reckon`"
	}
	return fmt.Sprintf("the chapter writes claims in format %d and this reckon reads format %d: %s", int(m), Version, step)
}
