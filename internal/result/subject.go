package result

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/result/wording"
)

// Subject says what an Outcome is about.
type Subject int

const (
	Named      Subject = iota // a chapter, or a linted file
	Unassigned                // the parts of a whole-book file that no chapter covers, which are only linted
	Report                    // the files that `reckon report --check` found out of date
)

// OutdatedReport is the cause of every finding against a [Report].
const OutdatedReport Cause = "outdated"

// About returns the outcomes that have a subject.
func About(subject Subject, outcomes []*Outcome) []*Outcome {
	return slices.DeleteFunc(slices.Clone(outcomes), func(c *Outcome) bool { return c.Subject != subject })
}

// Parts names the parts of an [Unassigned] outcome.
func (c *Outcome) Parts() (names []string) {
	for _, s := range c.Texts[0].Sections {
		names = append(names, cmp.Or(s.Title, "the start of "+c.Name))
	}
	return names
}

// UnassignedSummary says in a sentence which parts have no chapter.
func UnassignedSummary(parts []string) string {
	const most = 10
	var names []string
	for _, name := range parts[:min(len(parts), most)] {
		names = append(names, "“"+wording.Clip(name, 50)+"”")
	}
	list := strings.Join(names, ", ")
	if len(parts) > most {
		list += fmt.Sprintf(" and %d more", len(parts)-most)
	}
	return "No chapter covers these parts, so they were only linted: " + list + "."
}
