package main

import (
	"fmt"

	"github.com/reckon/reckon/chapters/internal/linear"
	. "github.com/reckon/reckon/verify"
)

func figures(c *Chapter) {
	c.Section("11.3").Figure("ridge-scores",
		"The two fitted scores along the diagonal that joins two training rows. Beyond those rows the lines go on, and the scores leave the range of a probability.",
		ridgeScores)

	s := c.Section("11.3.1")
	s.Figure("ridge-objective",
		"The objective is the squared error plus the penalty. Its minimum lies between the slope that fits the labels exactly and the slope that costs nothing.",
		ridgeObjective)
	s.Figure("slope-against-penalty",
		"A stronger penalty shrinks the fitted slope toward zero, and never quite gets it there.",
		slopeAgainstPenalty)

	s = c.Section("11.4.1")
	s.Figure("logistic-curve",
		"The logistic function is steepest at a score of zero, where it follows its tangent closely.",
		logisticCurve)
	s.Figure("descent",
		fmt.Sprintf("Gradient descent reaches the slope that bisection finds. The length of the gradient is clipped at %g, the bound that the final step must meet.", settled),
		descentPath)

	c.Section("11.5.1").Figure("averaging-gap",
		"Averaging the scores first gives the point on the curve. Averaging the probabilities gives the point on the chord, which is lower because the curve bends down.",
		averagingChord)

	s = c.Section("11.6.1")
	s.Figure("procrustes",
		"Before the fit, each row of X is a quarter turn from its partner in Y. After it the pairs coincide, as does the reserved pair, which the fit never saw.",
		beforeAndAfter)
	s.Figure("singular-values",
		fmt.Sprintf("Centering the identity removes one direction and leaves the others as they were. Values below %g are rounding error, and are drawn at that floor.", linear.Noise),
		spectrum)

	c.Notes("Bins and their uncertainty").Figure("reliability",
		"Each bin's observed fraction, with its Wilson interval and its number of articles. Only the book's bin, in rust, lies clear of the diagonal.",
		reliabilityDiagram)
}
