package outline

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"

	"github.com/reckon/reckon/internal/console"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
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
)

// Summarize counts what a verdict holds.
func Summarize(c *result.Chapter) Summary {
	tally := console.Sum(c)
	s := Summary{c.Name, c.Name, Fails, tally.Errors, c.Count(), tally.Checks, tally.ChecksHeld}
	if c.Passed() {
		s.State = Passes
	}
	if len(c.Texts) > 0 {
		s.Title = cmp.Or(c.Texts[0].Title, c.Name)
	}
	return s
}

// Verdict words the chapter's state.
func (s Summary) Verdict() string {
	switch {
	case s.State == Fails:
		return "✗ " + console.Count(s.Findings, "finding")
	case s.State != Passes:
		return "Not reported yet"
	case s.Numbers[result.Unchecked] > 0:
		return fmt.Sprintf("✓ Passes, with %d unchecked", s.Numbers[result.Unchecked])
	}
	return "✓ Passes"
}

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

// Overall words the state of a book.
func Overall(chapters []Summary) (State, string) {
	count := map[State]int{}
	for _, c := range chapters {
		count[c.State]++
	}
	all := console.Count(len(chapters), "chapter")
	switch {
	case count[Fails] > 0:
		return Fails, fmt.Sprintf("✗ Findings in %d of %s", count[Fails], all)
	case count[Passes] < len(chapters):
		return Unreported, fmt.Sprintf("%d of %s reported, with no findings", count[Passes], all)
	}
	return Passes, "✓ No findings in " + all
}

// Meanings explains each status, for a legend.
var Meanings = map[result.Status]string{
	result.Verified:   "recomputed; a misprint would be reported",
	result.Input:      "equal to an input of the program",
	result.Consistent: "in arithmetic that holds, but a misprint might not show",
	result.Cited:      "cannot be recomputed, for a stated reason",
	result.Ignored:    "not a quantity: a label, an index, a date",
	result.Wrong:      "disagrees, or is part of something that does",
	result.Unchecked:  "nothing accounts for it",
}

// Sign returns the character that stands for a verdict.
func Sign(v result.Verdict) string {
	switch v {
	case result.Holds:
		return "✓"
	case result.Fails:
		return "✗"
	}
	return "?"
}

// Place words a position, as far as it is known.
func Place(p manuscript.Position) string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Address spells a relative path for a link, in HTML or in Markdown.
func Address(path string) string {
	parts := strings.Split(path, "/")
	for i, part := range parts {
		parts[i] = strings.ReplaceAll(url.QueryEscape(part), "+", "%20")
	}
	return strings.Join(parts, "/")
}

// Clip shortens text to at most n characters.
func Clip(text string, n int) string {
	kept := 0
	for i := range text {
		if n--; n == 0 {
			kept = i
		} else if n < 0 {
			return text[:kept] + "…"
		}
	}
	return text
}
