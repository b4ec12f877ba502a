package run

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim/wire"
	"github.com/reckon/reckon/internal/result"
)

// A failure is a package that did not build, and what the go command said of it.
type failure struct{ importPath, output string }

// readEvents reads the output of go build -json, and also returns it as plain text.
func readEvents(output []byte) (failures []failure, plain string) {
	said := map[string]string{}
	for line := range bytes.Lines(output) {
		var event struct{ ImportPath, Action, Output string }
		if json.Unmarshal(line, &event) != nil {
			event.Output = string(line)
		}
		plain += event.Output
		said[event.ImportPath] += event.Output
		if event.Action == "build-fail" {
			failures = append(failures, failure{event.ImportPath, said[event.ImportPath]})
			delete(said, event.ImportPath)
		}
	}
	// Packages compile in parallel, and fail in any order.
	slices.SortStableFunc(failures, func(a, b failure) int { return strings.Compare(a.importPath, b.importPath) })
	return failures, plain
}

// findings returns one finding for each of the compiler's errors.
func (f failure) findings(b *book.Book, chapter string) (findings []result.Finding) {
	positioned := regexp.MustCompile(`^(\S.*?\.go):(\d+)(?::(\d+))?: (.*)`)
	headline := chapter + " does not build: "
	for line := range strings.Lines(wire.WithoutRoot(b.Root, f.output)) {
		line = strings.TrimRight(line, "\r\n")
		switch at := positioned.FindStringSubmatch(line); {
		case line == "" || strings.HasPrefix(line, "# "):
		case at != nil:
			row, _ := strconv.Atoi(at[2])
			column, _ := strconv.Atoi(at[3])
			findings = append(findings, result.FaultAt(filepath.ToSlash(filepath.Clean(at[1])), row, column, headline+at[4]))
		case findings == nil:
			findings = append(findings, result.FaultAt(book.Chapter{Name: chapter}.Dir(), 0, 0, headline+line))
		default:
			last := &findings[len(findings)-1]
			last.Details = append(last.Details, strings.TrimSpace(line))
		}
	}
	return findings
}
