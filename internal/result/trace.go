package result

import (
	"fmt"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result/wording"
)

// StaleOutput is the cause of a finding in which a notebook's prose disagrees with a stored output.
const StaleOutput Cause = "output"

// A Notebook is how a notebook's prose stands to its stored outputs.
type Notebook struct {
	File   string
	Traces []Trace // in reading order
	Gap    Gap     // empty if nothing was missing
}

// A Trace ties a number in the prose to a value in an output.
type Trace struct {
	manuscript.Position
	Printed    string  // as the prose has it, with a word such as "over"
	Output     string  // as the output has it
	OutputCell int     // counted from 1
	Verdict    Verdict // Holds if it is traced, Loose if it was cut short, Fails, or Skipped if it is silenced
	Reason     string  // why it is loose or skipped
	Mark       Mark    // of the number, for a page
}

// Text words the trace for a listing.
func (t Trace) Text() string {
	return fmt.Sprintf("printed %s; cell %d gives %s", t.Printed, t.OutputCell, t.Output)
}

// A Gap is something that was missing when a notebook was held to its outputs.
type Gap string

const (
	NoOutputs       Gap = "no-outputs"
	NoGit           Gap = "no-git"
	NoHistory       Gap = "no-history" // it is in no repository, or in no commit
	ShallowHistory  Gap = "shallow-history"
	StrippedHistory Gap = "stripped-history" // no earlier version has outputs
	LongHistory     Gap = "long-history"
	BrokenHistory   Gap = "unreadable-history"
	HistoryLeftOut  Gap = "history-left-out"
)

// NotebookSummary sums up the notebooks among the results, a sentence to a line. It is empty if there are none.
func NotebookSummary(results ...*Outcome) (lines []string) {
	traced, seen, gaps := 0, map[string]bool{}, map[Gap]int{}
	for _, outcome := range results {
		for _, text := range outcome.Texts {
			if text.Notebook == nil {
				continue
			}
			traced += text.Notebook.Traced()
			if !seen[text.Notebook.File] { // one notebook may be several chapters
				seen[text.Notebook.File] = true
				gaps[text.Notebook.Gap]++
			}
		}
	}
	if len(seen) == 0 {
		return nil
	}
	lines = []string{fmt.Sprintf("%s traced to outputs in %s.", wording.Count(traced, "number"), wording.Count(len(seen), "notebook"))}
	for _, g := range []struct {
		Gap
		format string
	}{
		{NoOutputs, "Outputs are stripped from %s: run the cells and save, then lint again."},
		{NoGit, "No history for %s: git is not on PATH."},
		{NoHistory, "No history for %s: not committed to a git repository."},
		{ShallowHistory, "History is shallow for %s: `git fetch --unshallow` gets the rest."},
		{StrippedHistory, "No history of outputs for %s: they are stripped from the commits."},
		{LongHistory, "Only the latest 512 MB of history was read for %s."},
		{BrokenHistory, "History could not be read in full for %s: `git log -p` may say why."},
		{HistoryLeftOut, "History was left out for %s."},
	} {
		if n := gaps[g.Gap]; n > 0 {
			lines = append(lines, fmt.Sprintf(g.format, wording.Count(n, "notebook")))
		}
	}
	return lines
}

// Traced counts the numbers that an output gives.
func (n *Notebook) Traced() (count int) {
	for _, t := range n.Traces {
		if t.Verdict == Holds {
			count++
		}
	}
	return count
}
