// Package serve shows a book's HTML report on loopback, and keeps it current.
package serve

import (
	"context"
	"io"
)

// Options says what to serve.
type Options struct {
	Root       string   // the book's root
	Chapters   []string // as named on the command line; none means all
	Manuscript string   // replaces the one chapter's text, if set
	Port       int      // 0 takes the usual port, or any free one if that is taken
	Log        io.Writer
}

// Run serves until ctx is done.
func Run(ctx context.Context, opt Options) error { panic("pending") }
