package main

import (
	"maps"
	"slices"

	"github.com/reckon/reckon/chapters/09-movement/internal/refresh"
	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/people"
	"github.com/reckon/reckon/fixtures"
	. "github.com/reckon/reckon/verify"
)

// A mixture is a number of articles for each cell.
type mixture map[string]int

var (
	// The mixtures of 9.2.
	mostlyEarly = mixture{"E": 90, "L": 10}
	mostlyLate  = mixture{"E": 10, "L": 90}

	// The article of 9.4.1, about someone outside the fit.
	newcomer = fixtures.Article{ID: "new", Cell: "E", Z: linear.Row{0, 0, 0}, People: []string{"X"}}

	// The fixture has no dates, so each cell stands for a period of its own.
	period = map[string]int{"E": 0, "L": 1}
	early  = refresh.Span{From: 0, To: 1}
	late   = refresh.Span{From: 1, To: 2}
	both   = refresh.Span{From: early.From, To: late.To}
)

// corpus enters the fixture's articles in a ledger, and fits the people basis to all of them.
func corpus() (*refresh.Ledger, people.Basis) {
	var ledger refresh.Ledger
	for _, a := range Must(fixtures.Articles()) {
		Must(ledger.Add(a, period[a.Cell]))
	}
	return &ledger, Must(people.FitBasis(ledger.History().Profiles(), people.Directions))
}

// of gives the contrasts this mixture's counts, and keeps their rows.
func (m mixture) of(contrasts []people.Contrast) []people.Contrast {
	mixed := slices.Clone(contrasts)
	for i, c := range mixed {
		mixed[i].Count = m[c.Cell]
	}
	return mixed
}

// byName lists people in order, with their rows.
func byName(byPerson map[string]linear.Row) (names []string, rows []linear.Row) {
	names = slices.Sorted(maps.Keys(byPerson))
	for _, p := range names {
		rows = append(rows, byPerson[p])
	}
	return names, rows
}
