package outline

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// A Summary is a chapter's line in the index. The manifest stores it, so that
// the index can be written again without judging every chapter.
type Summary struct {
	Name       string                `json:"name"`
	Title      string                `json:"title"`
	State      State                 `json:"state"`
	Findings   int                   `json:"findings"`
	Numbers    map[result.Status]int `json:"numbers"`
	Checks     int                   `json:"checks"`
	ChecksHeld int                   `json:"checksHeld"`
}

// State is the verdict on a whole chapter.
type State string

const (
	Passes     State = "passes"
	Fails      State = "fails"
	Unreported State = "unreported"
	Changed    State = "changed" // since it was reported
)

// Summarize counts what a verdict holds.
func Summarize(c *result.Outcome) Summary {
	tally := result.Sum(c)
	s := Summary{c.Name, c.Name, Fails, tally.Errors, c.Count(), tally.Checks, tally.ChecksHeld}
	if c.Passed() {
		s.State = Passes
	}
	if len(c.Texts) > 0 {
		text := c.Texts[0]
		if s.Title = cmp.Or(text.Title, c.Name); len(text.Sections) > 0 {
			s.Title = readable(s.Title, text.Sections[0].Heading)
		}
	}
	return s
}

// Verdict words the chapter's state.
func (s Summary) Verdict() string {
	switch {
	case s.State == Fails:
		return "✗ " + wording.Count(s.Findings, "finding")
	case s.State == Changed:
		return "Changed since it was reported"
	case s.State != Passes:
		return "Not reported yet"
	case s.Numbers[result.Unchecked] > 0:
		return fmt.Sprintf("✓ Passes, with %d unchecked", s.Numbers[result.Unchecked])
	}
	return "✓ Passes"
}

// Judged reports whether the summary holds a verdict that stands.
func (s Summary) Judged() bool { return s.State == Passes || s.State == Fails }

// Counts words how far the chapter is proven.
func (s Summary) Counts() string {
	var parts []string
	for _, status := range result.Statuses {
		if n := s.Numbers[status]; n > 0 && status != result.Ignored {
			parts = append(parts, fmt.Sprintf("%d %s", n, status))
		}
	}
	counts := "No number was judged."
	if len(parts) > 0 {
		counts = "Numbers: " + strings.Join(parts, ", ") + "."
	}
	if s.Checks > 0 {
		counts += fmt.Sprintf(" Checks that hold: %d of %d.", s.ChecksHeld, s.Checks)
	}
	return counts
}
