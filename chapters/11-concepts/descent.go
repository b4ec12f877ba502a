package main

import (
	"github.com/reckon/reckon/chapters/11-concepts/internal/logistic"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// descent repeats the step, and compares where it ends with a slope solved another way.
func descent(c *Chapter) {
	problem := firstTarget()
	m := Must(problem.Descend(problem.Start(), stepSize, steps))
	g := problem.Gradient(m)
	reference := Must(logistic.SymmetricSlope(eta))

	s := c.Section("11.4.1")
	s.Says(`update {} times`, Given(steps))
	s.Holds("the final gradient is small", linear.Length(append(g.Theta, g.B0)) < settled)
	s.Equal("descent reaches the slope that bisection finds", m.Theta, linear.Row{reference, 0})

	s = c.Notes("Where the descent ends")
	s.Says(`solves {}`, Equation(Let(`a`, m.Theta[0]), Let(`\sigma(a)`, sigmoid(m.Theta[0])), Let(`\eta`, eta)))
	s.Says(`a\approx{}`, Rounded(reference))
	s.Says(`after {} steps ... {}`, Given(steps), Rounded(m.Theta))
	s.Says(`shorter than {}`, Given(settled))
	s.Says(`falls from {} to {}`, Rounded(problem.Objective(problem.Start())), Rounded(problem.Objective(m)))
	s.Says(`probability of {}`, Rounded(m.Probability(linear.Rows(toy.Z)[3])))
}
