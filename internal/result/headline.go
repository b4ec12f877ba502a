package result

import (
	"fmt"
	"strings"

	"github.com/reckon/reckon/internal/result/wording"
)

// Headline returns a finding's message, with the notebook cell that it is in.
func (f Finding) Headline() string {
	if f.Cell > 0 {
		return fmt.Sprintf("%s (cell %d)", f.Message, f.Cell)
	}
	return f.Message
}

// Word returns PASS or FAIL, which opens the last line of a run.
func (t Tally) Word() string {
	if t.Passed() {
		return "PASS"
	}
	return "FAIL"
}

// Headline sums up a check of chapters.
func (t Tally) Headline() string {
	var failures []string
	if t.UnassignedErrors > 0 {
		failures = append(failures, wording.Count(t.UnassignedErrors, "finding")+" where no chapter covers the text")
	}
	if t.OutdatedFiles > 0 {
		failures = append(failures, "the report is out of date in "+wording.Count(t.OutdatedFiles, "file"))
	}
	if t.Failed > 0 {
		return strings.Join(append([]string{t.chapters()}, failures...), "; ")
	}
	return strings.Join(append(failures, t.chapters()), "; ")
}

func (t Tally) chapters() string {
	chapters := wording.Count(t.Outcomes, "chapter")
	switch {
	case t.Failed == t.Outcomes:
		return fmt.Sprintf("%s in %s", wording.Count(t.Errors, "finding"), chapters)
	case t.Failed > 0:
		return fmt.Sprintf("%s in %d of %s", wording.Count(t.Errors, "finding"), t.Failed, chapters)
	}
	line := wording.Count(t.Numbers[Verified], "number") + " verified"
	if t.Checks > 0 {
		line += " and " + wording.Count(t.ChecksHeld, "check") + " passed"
	}
	line += " in " + chapters
	if n := t.Numbers[Unchecked]; n > 0 {
		line += fmt.Sprintf("; %d unchecked, as the coverage floor allows", n)
	}
	return line
}

// LintHeadline sums up linted files. Unless the links have been listed, it says how to list them.
func (t Tally) LintHeadline(listed bool) string {
	checked := t.Links[Holds] + t.Links[Fails] + t.Links[Loose]
	line := fmt.Sprintf("%s checked in %s", wording.Count(checked, "link"), wording.Count(t.Outcomes, "file"))
	switch {
	case t.OldErrors > 0:
		line = fmt.Sprintf("%s, %d old; %s", wording.Count(t.Errors, "new finding"), t.OldErrors, line)
	case t.Errors > 0:
		line = wording.Count(t.Errors, "finding") + "; " + line
	}
	if n := t.Links[Loose]; n > 0 {
		line += fmt.Sprintf(", %d holding only if inputs were rounded", n)
	}
	line += fmt.Sprintf(", %d skipped", t.Links[Skipped])
	if t.Links[Skipped] > 0 && !listed {
		line += " (-v says why)"
	}
	return line
}

// Remarks returns the lines that stand above the headline: what a run did not or could not check.
func Remarks(outcomes []*Outcome) (lines []string) {
	for _, c := range About(Unassigned, outcomes) {
		lines = append(lines, UnassignedSummary(c.Parts()))
	}
	if unknown := UnknownCommands(outcomes); unknown != "" {
		lines = append(lines, unknown)
	}
	return append(lines, NotebookSummary(outcomes...)...)
}
