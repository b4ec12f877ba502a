package main

import (
	"github.com/reckon/reckon/chapters/11-concepts/internal/logistic"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// firstTarget is the logistic fit of the toy's first concept.
func firstTarget() logistic.Problem {
	return Must(logistic.NewProblem(toy.Z, linear.Columns(toy.Y)[0], eta))
}

// firstStep takes one step of gradient descent from zero.
func firstStep(c *Chapter) {
	s := c.Section("11.4.1")
	problem := firstTarget()
	start := problem.Start()
	s.Says(`intercept at {}`, Given(start.B0))
	for _, z := range linear.Rows(toy.Z) {
		s.Says(`every prediction is {}`, start.Probability(z))
	}
	errors := problem.Errors(start)
	s.Says(`{} errors are {}`, len(errors), errors)

	g := problem.Gradient(start)
	s.Says(`averaging gives {}`, g.Theta[0])
	s.Says(`are both {}`, g.Theta[1])
	s.Says(`are both {}`, g.B0)

	m, positive := Must(problem.Descend(start, stepSize, 1)), linear.Rows(toy.Z)[3]
	s.Says(`step size {} ... new slopes ... {}`, Given(stepSize), m.Theta)
	s.Says(`intercept stays {}`, m.B0)
	s.Says(`receive \sigma({})\approx{}`, m.Score(positive), Rounded(m.Probability(positive)))
}
