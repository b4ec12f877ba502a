package launch

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// maxLine bounds each line of a program's output that a finding quotes.
const maxLine = 200

// A Failure is how a program ended that handed over no claims.
type Failure struct {
	Exit   error  // nil if its status was 0
	Output string // the end of what it printed
	limit  time.Duration
}

// TimedOut reports whether the program was ended at its time limit.
func (f Failure) TimedOut() bool { return errors.Is(f.Exit, context.DeadlineExceeded) }

// Summary says what the program did, as far as that is the same in every language.
func (f Failure) Summary() (message string, details []string) {
	details = f.LastLines()
	switch {
	case f.TimedOut():
		return fmt.Sprintf("did not finish within its time limit of %v", f.limit), append(details, "if it needs longer, raise time_limit in "+book.SettingsFile)
	case f.Exit == nil:
		return "exited before handing over its claims", details
	}
	return fmt.Sprintf("ended early: %v", f.Exit), details
}

// LastLines quotes the end of the output.
func (f Failure) LastLines() (details []string) {
	const shown = 5
	lines := strings.FieldsFunc(f.Output, func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range lines[max(0, len(lines)-shown):] {
		details = append(details, "it printed: "+wording.Clip(line, maxLine))
	}
	return details
}

// FaultAt returns a fault at a line of a chapter's code.
func FaultAt(at claim.Source, message string, details ...string) result.Finding {
	f := result.FaultAt(at.File, at.Line, 0, message, details...)
	f.Cell = at.Cell
	return f
}
