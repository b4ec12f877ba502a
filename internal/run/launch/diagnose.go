package launch

import (
	"bytes"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// diagnoseGo explains why a Go program handed over no claims, at the line where
// it crashed or hung if its output shows one.
func diagnoseGo(b *book.Book, c book.Chapter, f Failure) result.Finding {
	var headline, stacks string
	f.Output, headline, stacks = splitCrash(f.Output)
	message, details := f.Summary()
	switch {
	case f.Exit == nil:
		details = append(details, "main must call verify.Main, and no example may call os.Exit")
	case headline != "" && !f.TimedOut():
		message = "crashed: " + headline
	}
	file, line := innermost(b, c, stacks)
	return result.FaultAt(file, line, 0, c.Name+" "+message, details...)
}

// splitCrash parts what a program printed from the report of Go's runtime, if that follows.
func splitCrash(output string) (printed, headline, stacks string) {
	headlines := regexp.MustCompile(`(?m)(?:panic: |fatal error: |SIGQUIT: |^SIG[A-Z]+: ).*$`).FindAllStringIndex(output, -1)
	if headlines == nil {
		return output, "", ""
	}
	last := headlines[len(headlines)-1]
	printed, headline, stacks = output[:last[0]], output[last[0]:last[1]], output[last[1]:]
	if !strings.Contains(stacks, "\ngoroutine ") {
		return output, "", ""
	}
	printed, _, _ = strings.Cut(printed, "runtime: goroutine stack exceeds") // its addresses differ each time
	return printed, wording.Clip(headline, maxLine), stacks
}

// innermost returns the first line of the chapters' code in a dump of stacks,
// or else where the program starts.
func innermost(b *book.Book, c book.Chapter, stacks string) (file string, line int) {
	for _, frame := range regexp.MustCompile(`(?m)^\t(?:.*/)?(`+book.ChaptersDir+`/.+\.go):(\d+)`).FindAllStringSubmatch(stacks, -1) {
		if _, err := os.Stat(b.Path(frame[1])); err == nil {
			line, _ = strconv.Atoi(frame[2])
			return frame[1], line
		}
	}
	entries, _ := os.ReadDir(b.Path(c.Dir()))
	for _, entry := range entries {
		if name := path.Join(c.Dir(), entry.Name()); path.Ext(name) == ".go" {
			source, _ := os.ReadFile(b.Path(name))
			if before, _, ok := bytes.Cut(source, []byte("\nfunc main(")); ok {
				return name, bytes.Count(before, []byte("\n")) + 2
			}
		}
	}
	return c.Dir(), 0
}
