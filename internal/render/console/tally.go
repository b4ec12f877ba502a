package console

import (
	"github.com/reckon/reckon/internal/result"
)

// A Tally sums results.
type Tally struct {
	Numbers            map[result.Status]int
	Links              map[result.Verdict]int
	Checks, ChecksHeld int
	Errors, Notes      int // findings
	Failed             int // chapters or files
}

// Sum counts what the results hold.
func Sum(results ...*result.Outcome) Tally {
	t := Tally{Numbers: map[result.Status]int{}, Links: map[result.Verdict]int{}}
	for _, c := range results {
		for status, n := range c.Count() {
			t.Numbers[status] += n
		}
		for _, text := range c.Texts {
			for _, link := range text.Links {
				t.Links[link.Verdict]++
			}
		}
		t.Checks += len(c.Checks)
		for _, check := range c.Checks {
			if check.Verdict == result.Holds {
				t.ChecksHeld++
			}
		}
		for _, f := range c.Findings {
			if f.Severity == result.Error {
				t.Errors++
			} else {
				t.Notes++
			}
		}
		if !c.Passed() {
			t.Failed++
		}
	}
	return t
}
