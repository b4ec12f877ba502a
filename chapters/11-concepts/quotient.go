package main

import . "github.com/reckon/reckon/verify"

// differenceQuotient approaches the derivative of a square.
func differenceQuotient(c *Chapter) {
	s := c.Section("11.3.1")
	f := func(a float64) float64 { return a * a }
	moved := func(a, epsilon float64) float64 { return f(a + epsilon) }
	quotient := func(a, epsilon float64) float64 { return (f(a+epsilon) - f(a)) / epsilon }

	s.Says(`f(a)={}`, Formula(f, Over(`a`, -3, 3)))
	s.Says(`difference quotient is {}`, Formula(quotient, Over(`a`, -3, 3), Over(`\varepsilon`, 0.1, 1),
		Let(`f(a+\varepsilon)`, moved), Let(`f(a)`, func(a, _ float64) float64 { return f(a) })))
	s.Says(`this approaches {}`, SlopeOf(f, Over(`a`, -3, 3)))

	a, large, small := 2.0, 0.1, 0.01
	s.Says(`a={}, changes of {} and {}`, Given(a), Given(large), Given(small))
	s.Says(`quotients {} and {}`, quotient(a, large), quotient(a, small))
	s.Says(`approaching {}`, SlopeOf(f, Over(`a`, a, a)))
	s.Says(`equal {}`, f(a))
}
