package outline

import (
	"fmt"

	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// An Index is the state of a whole book.
type Index struct {
	Chapters   []Summary
	Unassigned []Unassigned
}

// Unassigned is the verdict on the parts of a file that no chapter covers. The manifest stores it.
type Unassigned struct {
	File     string   `json:"file"`
	Parts    []string `json:"parts"`
	State    State    `json:"state"`
	Findings []string `json:"findings,omitempty"` // the errors, a line each
}

// SummarizeUnassigned sums up an outcome whose subject is [result.Unassigned].
func SummarizeUnassigned(c *result.Outcome) Unassigned {
	u := Unassigned{File: c.Name, Parts: c.Parts(), State: Passes}
	for _, f := range c.Findings {
		if f.Severity == result.Error {
			u.State, u.Findings = Fails, append(u.Findings, result.Place(f.Position)+": "+f.Headline())
		}
	}
	return u
}

// Verdict words the state of the parts.
func (u Unassigned) Verdict() string {
	return Summary{State: u.State, Findings: len(u.Findings)}.Verdict()
}

// Overall words the state of the book.
func (x Index) Overall() (State, string) {
	count, rest := map[State]int{}, map[State]int{}
	for _, c := range x.Chapters {
		count[c.State]++
	}
	for _, u := range x.Unassigned {
		rest[u.State]++
	}
	all := wording.Count(len(x.Chapters), "chapter")
	switch {
	case count[Fails] > 0:
		return Fails, fmt.Sprintf("✗ Findings in %d of %s", count[Fails], all)
	case rest[Fails] > 0:
		return Fails, "✗ Findings where no chapter covers the text"
	case count[Changed] > 0:
		return Changed, fmt.Sprintf("%d of %s changed since the last report", count[Changed], all)
	case rest[Changed] > 0:
		return Changed, "The text has changed since the last report"
	case count[Passes] < len(x.Chapters):
		return Unreported, fmt.Sprintf("%d of %s reported, with no findings", count[Passes], all)
	}
	return Passes, "✓ No findings in " + all
}
