package main

import . "github.com/reckon/reckon/verify"

var newsAxes = []string{"N1", "N2", "N3"}

// profiles goes from the articles to a unit row for each person.
func profiles(c *Chapter) {
	s := c.Notes("From articles to profiles")
	ledger, _ := corpus()
	all := ledger.History()

	s.Says(`q_E={}`, all.Background("E").Mean())
	s.Says(`q_L={}`, all.Background("L").Mean())
	for _, contrast := range all.Contrasts("A") {
		s.Says(`{} articles in `+contrast.Cell+` ... contrast of {}`, contrast.Count, contrast.Row)
	}
	names, B := byName(all.Profiles())
	s.Table(names, newsAxes, Rounded(B))
}
