package main

import (
	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/people"
	"github.com/reckon/reckon/fixtures"
	. "github.com/reckon/reckon/verify"
)

// mixtures holds A's contrasts fixed, and changes only the counts behind them.
func mixtures(c *Chapter) {
	s := c.Section("9.2")
	ledger, basis := corpus()
	A := ledger.History().Contrasts("A")
	s.Says(`{} cell contrasts`, len(A))
	s.Says(`{}:{} and {}:{}`, Given(mostlyEarly["E"]), Given(mostlyEarly["L"]), Given(mostlyLate["E"]), Given(mostlyLate["L"]))
	s.Says(`{}-article`, len(Must(fixtures.Articles())))

	first := basis.Scores(Must(people.Pooled.Profile(mostlyEarly.of(A))))
	second := basis.Scores(Must(people.Pooled.Profile(mostlyLate.of(A))))
	s.Says(`{} in the first`, Rounded(first))
	s.Says(`{} in the second`, Rounded(second))
	s.Says(`apparent movement ... {}`, Rounded(linear.Distance(first, second)))

	original := basis.Scores(Must(people.Balanced.Profile(A)))
	s.Says(`people coordinates {}`, Rounded(original))
	s.Equal("equal weights keep A in place in the first mixture", basis.Scores(Must(people.Balanced.Profile(mostlyEarly.of(A)))), original)
	s.Equal("equal weights keep A in place in the second mixture", basis.Scores(Must(people.Balanced.Profile(mostlyLate.of(A)))), original)
}
