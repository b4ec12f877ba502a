package main

import (
	"github.com/reckon/reckon/chapters/11-concepts/internal/logistic"
	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

// logLoss holds the objective and its gradient, term by term, to one article.
func logLoss(c *Chapter) {
	s := c.Section("11.4.1")
	z, y := linear.Rows(uneven.Z)[0], uneven.Y.At(0, 0)
	m := logistic.Model{Theta: linear.Row{0.3, -0.2, 0.7}, B0: -0.4}
	plain := Must(logistic.NewProblem(linear.Matrix(z), linear.Row{y}, 0))
	penalized := Must(logistic.NewProblem(linear.Matrix(z), linear.Row{y}, eta))
	zi, yi, pi := Let(`z_i`, z), Let(`y_i`, y), Let(`p_i`, m.Probability(z))
	theta, penalty := Let(`\theta`, linear.Column(m.Theta)), Let(`\eta`, eta)

	s.Says(`t_i={}`, Formula(m.Score(z), zi, theta, Let(`b_0`, m.B0)))
	s.Says(`one row is {}`, Formula(logistic.Loss, Over(`p_i`, 0.05, 0.95), Over(`y_i`, 0, 1)))
	s.Says(`adds {}`, Formula(penalized.Objective(m)-plain.Objective(m), penalty, theta))
	s.Says(`\eta={}`, Given(eta))

	g := plain.Gradient(m)
	s.Says(`average of {} plus {}`, Formula(g.Theta, zi, pi, yi), Formula(linear.Minus(penalized.Gradient(m).Theta, g.Theta), penalty, theta))
	s.Says(`intercept gradient ... average of {}`, Formula(g.B0, pi, yi))

	// Finite differences take the coefficients as one list, with the intercept first.
	all := Must(logistic.NewProblem(uneven.Z, linear.Columns(uneven.Y)[0], eta))
	model := func(x linear.Row) logistic.Model { return logistic.Model{B0: x[0], Theta: x[1:]} }
	list := func(m logistic.Model) linear.Row { return append(linear.Row{m.B0}, m.Theta...) }
	s.Gradient("the penalized log loss",
		func(x linear.Row) float64 { return all.Objective(model(x)) },
		func(x linear.Row) linear.Row { return list(all.Gradient(model(x))) }, list(m))
}
