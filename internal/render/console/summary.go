package console

import (
	"fmt"
	"strconv"

	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// table prints a row for each chapter.
func (p printer) table(results []*result.Outcome) {
	rows := [][]string{{"chapter"}}
	for _, status := range result.Statuses {
		rows[0] = append(rows[0], string(status))
	}
	rows[0] = append(rows[0], "checks")
	for _, c := range results {
		t, row := Sum(c), []string{wording.Plain(c.Name)}
		for _, status := range result.Statuses {
			row = append(row, strconv.Itoa(t.Numbers[status]))
		}
		rows = append(rows, append(row, fmt.Sprintf("%d/%d", t.ChecksHeld, t.Checks)))
	}
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for j, cell := range row {
			widths[j] = max(widths[j], columns(cell))
		}
	}
	for i, row := range rows {
		verdict := "    "
		if i > 0 {
			verdict = p.verdict(results[i-1].Passed(), "ok  ")
		}
		fmt.Fprintf(p, "%s %-*s", verdict, widths[0], row[0])
		for j := 1; j < len(row); j++ {
			fmt.Fprintf(p, " %*s", widths[j]+1, row[j])
		}
		fmt.Fprintln(p)
	}
	fmt.Fprintln(p)
}

// Summary returns the verdict on a run, in one line.
func (v View) Summary(results []*result.Outcome) string {
	t := Sum(results...)
	var summary string
	switch chapters := wording.Count(len(results), "chapter"); {
	case v.Lint:
		summary = v.lintSummary(t, len(results))
	case t.Failed == len(results):
		summary = fmt.Sprintf("%s in %s", wording.Count(t.Errors, "finding"), chapters)
	case t.Failed > 0:
		summary = fmt.Sprintf("%s in %d of %s", wording.Count(t.Errors, "finding"), t.Failed, chapters)
	default:
		summary = wording.Count(t.Numbers[result.Verified], "number") + " verified"
		if t.Checks > 0 {
			summary += " and " + wording.Count(t.ChecksHeld, "check") + " passed"
		}
		summary += " in " + chapters
		if n := t.Numbers[result.Unchecked]; n > 0 {
			summary += fmt.Sprintf("; %d unchecked, as the coverage floor allows", n)
		}
	}
	return fmt.Sprintf("%s: %s.", v.verdict(t.Failed == 0, "PASS"), summary)
}

func (v View) lintSummary(t Tally, files int) string {
	checked := t.Links[result.Holds] + t.Links[result.Fails] + t.Links[result.Loose]
	summary := fmt.Sprintf("%s checked in %s", wording.Count(checked, "link"), wording.Count(files, "file"))
	if t.Errors > 0 {
		summary = wording.Count(t.Errors, "finding") + "; " + summary
	}
	if n := t.Links[result.Loose]; n > 0 {
		summary += fmt.Sprintf(", %d holding only if inputs were rounded", n)
	}
	summary += fmt.Sprintf(", %d skipped", t.Links[result.Skipped])
	if t.Links[result.Skipped] > 0 && !v.Verbose {
		summary += " (-v says why)"
	}
	return summary
}

func (v View) verdict(passed bool, praise string) string {
	if passed {
		return v.paint(green, praise)
	}
	return v.paint(red, "FAIL")
}
