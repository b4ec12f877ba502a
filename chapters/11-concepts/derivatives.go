package main

import (
	"math"

	"github.com/reckon/reckon/chapters/11-concepts/internal/logistic"
	. "github.com/reckon/reckon/verify"
)

// derivatives compares each printed step of the chain rule with finite differences.
func derivatives(c *Chapter) {
	s := c.Section("11.4.1")
	anyT, anyP, anyQ, anyY := Over(`t`, -4, 4), Over(`p`, 0.05, 0.95), Over(`q`, 0.5, 4), Over(`y`, 0, 1)

	reciprocal := func(q float64) float64 { return 1 / q }
	s.Says(`derivative of \exp(t) is {}`, SlopeOf(math.Exp, anyT))
	s.Says(`derivative of \log p is {}`, SlopeOf(math.Log, anyP))
	s.Says(`reciprocal {} ... q is {}`, Formula(reciprocal, anyQ), SlopeOf(reciprocal, anyQ))

	q := func(t float64) float64 { return 1 / sigmoid(t) }
	qSlope := func(t float64) float64 { return -math.Exp(-t) }
	s.Says(`q(t)={}`, Formula(q, anyT))
	s.Says(`sign has derivative {}`, SlopeOf(func(t float64) float64 { return -t }, anyT))
	s.Says(`q'(t)={}`, SlopeOf(q, anyT))
	s.Says(`\sigma'(t)={}`, SlopeOf(sigmoid, anyT, Let(`q(t)`, q), Let(`q'(t)`, qSlope)))

	t, p := 0.0, Let(`p`, sigmoid)
	s.Says(`other is {}`, Formula(func(t float64) float64 { return sigmoid(-t) }, anyT, p))
	s.Says(`the derivative is {}`, SlopeOf(sigmoid, anyT, p))
	s.Says(`t={}, its value is {}`, Given(t), logistic.SigmoidSlope(t))
	s.Slope("the logistic function", sigmoid, logistic.SigmoidSlope, 2, t, -2)

	s.Says(`\frac{d\mathcal L}{dp}={}`, SlopeOf(logistic.Loss, anyP, anyY))
	s.Says(`dp/dt={}`, SlopeOf(sigmoid, anyT, p))
	s.Says(`d\mathcal L/dt={}`, SlopeOf(logistic.ScoreLoss, anyT, anyY, Let(`p`, func(t, _ float64) float64 { return sigmoid(t) })))
}
