package main

import (
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// ripple measures what the article of 9.4.1 does to people whom it never mentions.
func ripple(c *Chapter) {
	s := c.Notes("One article moves everyone")
	ledger, basis := corpus()
	all := ledger.History()

	names, before := byName(all.Profiles())
	Qbefore := basis.Residual(Must(all.Profile("A")))
	Must(ledger.Add(newcomer, period["E"]))

	var shifts []linear.Row
	for i, p := range names {
		shifts = append(shifts, linear.Row{linear.Distance(before[i], Must(all.Profile(p)))})
	}
	s.Table(names, []string{"shift"}, Rounded(shifts))
	s.Says(`goes from {} to {}`, Rounded(Qbefore), Rounded(basis.Residual(Must(all.Profile("A")))))
}
