package main

import (
	"errors"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/people"
	. "github.com/reckon/reckon/verify"
)

// gates tries A's contrasts with too few articles behind them.
func gates(c *Chapter) {
	s := c.Notes("Support gates")
	ledger, _ := corpus()
	A, rule := ledger.History().Contrasts("A"), people.Balanced
	s.Says(`fewer than {}`, Given(rule.PerCell))
	s.Says(`at least {}`, Given(rule.InAll))

	thin := mixture{"E": 6, "L": 4}
	_, err := rule.Profile(thin.of(A))
	s.Says(`split {}:{}`, Given(thin["E"]), Given(thin["L"]))
	s.Holds("a dropped cell does not count toward the total", errors.Is(err, people.ErrAbsent))

	lopsided := mixture{"E": 15, "L": 4}
	b := Must(rule.Profile(lopsided.of(A)))
	s.Says(`with {}:{} ... {}`, Given(lopsided["E"]), Given(lopsided["L"]), Rounded(b))
	s.Equal("the early cell alone then sets the profile", b, Must(linear.Unit(A[0].Row)))
}
