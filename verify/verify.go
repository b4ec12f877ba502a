// Package verify is the API of a chapter: a Go program that recomputes the
// numbers printed in one chapter of a book.
//
// A chapter passes its worked examples to [Main]. Each example computes from
// the book's inputs, and says where the text prints each value:
//
//	func logistic(c *verify.Chapter) {
//		t := 2.0
//		c.Section("11.4.1").Says(`\sigma({})\approx{}`, verify.Given(t), verify.Rounded(sigmoid(t)))
//	}
//
// The program never sees what is printed. The judge reads that from the text.
package verify

import (
	"os"
	"path/filepath"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/run/host"
)

// Main runs a chapter's worked examples in order and exits. Under the reckon
// command it hands over their claims; alone, it judges them and prints the verdict.
func Main(examples ...func(*Chapter)) {
	os.Exit(host.Main(filepath.Dir(caller().File), func(formats []string) *claim.Set {
		return record(examples, formats)
	}))
}

// A Chapter collects what the worked examples claim. It is not safe for concurrent use.
type Chapter struct {
	recorded claim.Set
	plots    []plotFunc // one for each recorded figure
}

// Section names a section of the manuscript by its number ("11.4.1"), anchor
// or title. A section does not include its subsections.
func (c *Chapter) Section(name string) *Section {
	return &Section{c, claim.Place{Text: claim.Manuscript, Section: name}}
}

// Notes names a section of notes.md, the text for what the manuscript lacks.
func (c *Chapter) Notes(name string) *Section {
	return &Section{c, claim.Place{Text: claim.Notes, Section: name}}
}

// A Section takes the claims and checks that belong to one section of a text.
type Section struct {
	chapter *Chapter
	place   claim.Place
}

// Must returns v. If err is not nil, it ends the current example with a
// finding at the caller's line; the other examples still run.
func Must[T any](v T, err error) T {
	if err != nil {
		panic(claim.Fault{Source: caller(), Message: err.Error()})
	}
	return v
}
