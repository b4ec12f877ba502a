// Package lint checks the spelled-out arithmetic of manuscripts, with no code.
package lint

import (
	"io"

	"github.com/reckon/reckon/internal/result"
)

// Options adjusts a run.
type Options struct {
	Strict bool      // fail on links that hold only if their inputs were rounded
	Stdin  io.Reader // read for the path "-"
	As     string    // the extension whose format Stdin has, such as "tex"; Markdown if empty
}

// Paths checks files and folders, and returns one result for each file read.
func Paths(paths []string, opt Options) ([]*result.Chapter, error) { panic("pending") }
