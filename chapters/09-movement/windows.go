package main

import (
	"errors"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/people"
	. "github.com/reckon/reckon/verify"
)

// windows scores one person in two windows, with the basis of the whole history.
func windows(c *Chapter) {
	ledger, basis := corpus()
	w1, w2 := ledger.Open(early).Summary(), ledger.Open(both).Summary()

	s := c.Section("9.1")
	b := Must(w1.Profile("A"))
	u1, u2 := basis.Scores(b), basis.Scores(Must(w2.Profile("A")))
	s.Says(`u_{pw}={}`, Formula(u1, Let(`b_{pw}`, b), Let(`\bar b`, basis.Mean), Let(`W`, basis.W)))
	s.Says(`\Delta_p={}`, Formula(linear.Distance(u1, u2), Let(`u_{p,w_1}`, u1), Let(`u_{p,w_2}`, u2)))

	s = c.Section("9.3")
	s.Cites(`{}-month ... {}-day`, "the production system's choice of windows")
	none, err := ledger.Open(late).Summary().Profile("A")
	s.Holds("an unsupported profile is absent, not the origin", none == nil && errors.Is(err, people.ErrAbsent))
}
