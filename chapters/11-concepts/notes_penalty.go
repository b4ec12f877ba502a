package main

import (
	"github.com/reckon/reckon/chapters/11-concepts/internal/ridge"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// heldOutPenalty lets rows that the fit never saw choose the penalty.
func heldOutPenalty(c *Chapter) {
	s := c.Notes("Choosing the penalty")
	heldOut := ridge.Data{
		Z: linear.Matrix([]linear.Row{{2, 1}, {-1, -2}, {1, -1}, {-2, 1}}...),
		Y: linear.Matrix([]linear.Row{{1, 1}, {0, 0}, {0, 0}, {0, 1}}...),
	}
	s.Says(`Z={}`, Given(heldOut.Z))
	s.Says(`Y={}`, Given(heldOut.Y))

	names, candidates := []string{"none", "light", "medium", "heavy"}, linear.Row{0, 1, 4, 16}
	choice := Must(toy.ChoosePenalty(candidates, heldOut))
	s.Table(names, []string{"strength"}, Given(linear.Column(candidates)))
	s.Table(names, []string{"training error", "held-out error"}, linear.Matrix(choice.Training, choice.HeldOut).T())
	s.Says(`choose \rho={}`, choice.Rho)
}
