package console

import (
	"fmt"
	"strconv"

	"github.com/reckon/reckon/internal/render/diagnostic"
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
		t, row := result.Sum(c), []string{wording.Plain(c.Name)}
		for _, status := range result.Statuses {
			row = append(row, strconv.Itoa(t.Numbers[status]))
		}
		rows = append(rows, append(row, fmt.Sprintf("%d/%d", t.ChecksHeld, t.Checks)))
	}
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for j, cell := range row {
			widths[j] = max(widths[j], diagnostic.Columns(cell))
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
	t := result.Sum(results...)
	headline := t.Headline()
	if v.Lint {
		headline = t.LintHeadline(v.Verbose)
	}
	return fmt.Sprintf("%s: %s.", v.verdict(t.Passed(), t.Word()), headline)
}

func (v View) verdict(passed bool, praise string) string {
	if passed {
		return v.paint(green, praise)
	}
	return v.paint(red, "FAIL")
}
