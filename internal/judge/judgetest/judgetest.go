// Package judgetest puts an outcome in a form that a test can compare.
package judgetest

import (
	"strings"

	"github.com/reckon/reckon/internal/result"
)

// Statuses gives the first letter of each number's status, after the heading's; cited is q and ignored is a dot.
func Statuses(outcome *result.Outcome) string {
	var b strings.Builder
	for _, n := range outcome.Texts[0].Numbers[1:] {
		b.WriteString(strings.NewReplacer("cited", "q", "ignored", ".").Replace(string(n.Status))[:1])
	}
	return b.String()
}

// Messages returns the lines of all the findings.
func Messages(outcome *result.Outcome) string {
	var lines []string
	for _, f := range outcome.Findings {
		lines = append(append(lines, f.Message), f.Details...)
	}
	return strings.Join(lines, "\n")
}
