package main

import (
	"maps"
	"slices"

	. "github.com/reckon/reckon/verify"
)

// newBackground adds an article about someone else to cell E, and takes it out again.
func newBackground(c *Chapter) {
	s := c.Section("9.4.1")
	ledger, _ := corpus()
	all := ledger.History()

	before, fitted := all.Background("E"), all.Profiles()
	s.Says(`has count {}`, before.Count)
	s.Says(`coordinate sum {}`, before.Sum)

	Must(ledger.Add(newcomer, period["E"]))
	after := all.Background("E")
	s.Says(`has row {}`, Given(newcomer.Z))
	s.Says(`{} fitted`, len(fitted))
	s.Says(`count becomes {}`, after.Count)
	s.Says(`sum stays {}`, after.Sum)
	s.Says(`background becomes {} ... {}`, after.Mean(), Rounded(after.Mean()))
	for _, p := range slices.Sorted(maps.Keys(fitted)) {
		s.Holds(p+" moves with no new article", !slices.Equal(Must(all.Profile(p)), fitted[p]))
	}

	Must(ledger.Remove(newcomer.ID))
	restored := all.Background("E")
	s.Says(`count to {}`, restored.Count)
	s.Holds("the background comes back exactly", slices.Equal(restored.Mean(), before.Mean()))
}
