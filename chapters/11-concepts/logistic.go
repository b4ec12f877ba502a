package main

import (
	"math"

	. "github.com/reckon/reckon/verify"
)

// logisticValues evaluates the logistic function at three scores.
func logisticValues(c *Chapter) {
	s := c.Section("11.4.1")
	anyT := Over(`t`, -4, 4)
	s.Says(`\exp(t)={}`, Formula(math.Exp, anyT))
	s.Says(`e\approx{}`, Rounded(math.E))
	s.Says(`p={}`, Formula(sigmoid, anyT))

	t := 0.0
	s.Says(`at {}, \exp({})={} ... \sigma({})={}`, Given(t), Given(-t), math.Exp(-t), Given(t), sigmoid(t))
	t = 2
	s.Says(`at {}, \exp({})\approx{} ... \sigma({})\approx{}`, Given(t), Given(-t), Rounded(math.Exp(-t)), Given(t), Rounded(sigmoid(t)))
	s.Says(`at {}, \sigma({})\approx{}`, Given(-t), Given(-t), Rounded(sigmoid(-t)))
}
