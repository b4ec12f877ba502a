package export

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// GitHub writes each finding as a workflow command, which GitHub Actions shows
// at its line, and then a line of summary.
func GitHub(w io.Writer, results []*result.Outcome, opt Options) error {
	message := strings.NewReplacer("%", "%25", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	out := bufio.NewWriter(w)
	opt.Path = opt.Path.Cached()
	for _, f := range byUrgency(results) {
		level := "error"
		if f.Severity == result.Note {
			level = "notice"
		}
		fmt.Fprintf(out, "::%s file=%s", level, property.Replace(wording.Plain(inWorkspace(opt.Path.Of(f.File)))))
		if f.Line > 0 {
			fmt.Fprintf(out, ",line=%d", f.Line)
		}
		if f.Column > 0 {
			fmt.Fprintf(out, ",col=%d", f.Column)
			if text := f.Excerpt.Text; text != "" && !strings.Contains(text, "\n") {
				fmt.Fprintf(out, ",endColumn=%d", f.Column+utf8.RuneCountInString(text)-1)
			}
		}
		lines := []string{wording.Plain(f.Headline())}
		for _, detail := range f.Details {
			lines = append(lines, wording.Plain(detail))
		}
		fmt.Fprintf(out, ",title=%s::%s\n", property.Replace("reckon: "+string(f.Cause)), message.Replace(strings.Join(lines, "\n")))
	}
	for _, line := range result.Remarks(results) {
		fmt.Fprintln(out, strings.ReplaceAll(wording.Plain(line), "##[", "## [")) // which starts a command anywhere in a line
	}
	tally := result.Sum(results...)
	headline := tally.Headline()
	if opt.Lint {
		headline = tally.LintHeadline(false)
	}
	fmt.Fprintf(out, "%s: %s.\n", tally.Word(), headline)
	return out.Flush()
}

// byUrgency puts wrong numbers first, since GitHub shows only ten annotations of each level. It leaves out old findings.
func byUrgency(results []*result.Outcome) (findings []result.Finding) {
	later := []result.Cause{result.FailedCheck, result.Fault, result.BadLocator, result.BadMarkup, result.FailedFigure, result.UncheckedNumber, result.OutdatedReport}
	for _, c := range results {
		findings = append(findings, c.Findings...)
	}
	findings = slices.DeleteFunc(findings, result.Finding.IsOld)
	slices.SortStableFunc(findings, func(a, b result.Finding) int {
		return cmp.Or(cmp.Compare(a.Severity, b.Severity), slices.Index(later, a.Cause)-slices.Index(later, b.Cause))
	})
	return findings
}

// inWorkspace returns a file's path from the top of the repository, which is
// how GitHub knows it even if the book is in a subfolder.
func inWorkspace(file string) string {
	if top := os.Getenv("GITHUB_WORKSPACE"); top != "" {
		absolute, _ := filepath.Abs(file)
		if relative, err := filepath.Rel(top, absolute); err == nil && filepath.IsLocal(relative) {
			return filepath.ToSlash(relative)
		}
	}
	return file
}
