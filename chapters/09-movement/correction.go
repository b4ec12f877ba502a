package main

import . "github.com/reckon/reckon/verify"

// correction takes one early article away from A, and gives A another.
func correction(c *Chapter) {
	s := c.Section("9.4.1")
	ledger, _ := corpus()
	all := ledger.History()
	background := all.Background("E")
	s.Says(`E sum ... {}`, all.Personal("A", "E").Sum)

	wrong := Must(ledger.Unlink("E1-1", "A"))
	right := Must(ledger.Link("E3-1", "A"))
	corrected := all.Personal("A", "E")
	s.Says(`replacing {} with {} ... {}`, Given(wrong.Z), Given(right.Z), corrected.Sum)
	s.Says(`count at {}`, corrected.Count)
	s.Equal("a correction leaves the background alone", all.Background("E").Mean(), background.Mean())
}
