package main

import (
	"fmt"

	"gonum.org/v1/plot"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/people"
	"github.com/reckon/reckon/figure"
	. "github.com/reckon/reckon/verify"
)

func figures(c *Chapter) {
	c.Section("9.2").Figure("people-map",
		"The fitted people, and where A lands when the same two contrasts are weighted by two mixtures of early and late articles. With equal weights A stays at its own point.",
		peopleMap)
	c.Section("9.4.1").Figure("background-shift",
		"How each person's scores change when one article about someone else joins the early background. Nobody's own articles have changed.",
		backgroundShift)
}

func peopleMap() *plot.Plot {
	ledger, basis := corpus()
	p := figure.New("A's two mixtures on the people map", "first people score, P1", "second people score, P2")

	A := ledger.History().Contrasts("A")
	var path []linear.Row
	for _, m := range []mixture{mostlyEarly, mostlyLate} {
		u := basis.Scores(Must(people.Pooled.Profile(m.of(A))))
		figure.Label(p, figure.Rust, u[0], u[1], fmt.Sprintf("%d:%d", m["E"], m["L"]))
		path = append(path, u)
	}
	xy := linear.Columns(linear.Matrix(path...))
	figure.Points(p, figure.Rust.Named("A, cells weighted by count"), xy[0], xy[1])

	names, B := byName(ledger.History().Profiles())
	var scores []linear.Row
	for i, b := range B {
		u := basis.Scores(b)
		figure.Label(p, figure.Blue, u[0], u[1], names[i])
		scores = append(scores, u)
	}
	xy = linear.Columns(linear.Matrix(scores...))
	figure.Points(p, figure.Blue.Named("cells weighted equally"), xy[0], xy[1])
	figure.EqualScales(p)
	return p
}

func backgroundShift() *plot.Plot {
	ledger, basis := corpus()
	p := figure.New("One background article moves everyone", "change in P1", "change in P2")

	names, before := byName(ledger.History().Profiles())
	Must(ledger.Add(newcomer, period["E"]))
	for i, name := range names {
		shift := linear.Minus(basis.Scores(Must(ledger.History().Profile(name))), basis.Scores(before[i]))
		figure.Arrow(p, figure.Blue, 0, 0, shift[0], shift[1])
		figure.Label(p, figure.Blue, shift[0], shift[1], name)
	}
	figure.Point(p, figure.Black, 0, 0, "before")
	figure.EqualScales(p)
	figure.Size(p, 4.8, 4.4)
	return p
}
