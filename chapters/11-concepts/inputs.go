package main

import (
	"github.com/reckon/reckon/chapters/11-concepts/internal/logistic"
	"github.com/reckon/reckon/chapters/11-concepts/internal/ridge"
	"github.com/reckon/reckon/chapters/internal/linear"
)

// The reviewed articles of 11.3, the penalty, and the row to be scored.
var (
	toy = ridge.Data{
		Z: linear.Matrix([]linear.Row{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}...),
		Y: linear.Matrix([]linear.Row{{0, 0}, {0, 1}, {1, 0}, {1, 1}}...),
	}
	rho    = 1.0
	newRow = linear.Row{2, -2}
)

// The hypothetical bin of 11.4.
var overconfident = batch{articles: 100, predicted: 0.8, positives: 55}

// The logistic fit of 11.4.1.
const (
	eta      = 0.1
	stepSize = 0.2
	steps    = 2000

	settled = 1e-8 // a gradient shorter than this counts as zero
)

// The two article scores of 11.5.1.
const lowScore, highScore = 0.0, 2.0

// The map that makes the targets of 11.6.1, the row kept out of its fit, and the size of the real problem.
var (
	knownMap    = linear.Matrix(linear.Row{0, -1}, linear.Row{1, 0})
	reservedRow = linear.Row{0.3, -0.7}
	sharedNames = 60
)

// uneven is our own data, for the general formulas. The toy is so symmetric
// that it would forgive a missing transpose or an uncentered table.
var uneven = ridge.Data{
	Z: linear.Matrix([]linear.Row{{1.2, -0.4, 0.3}, {-0.7, 1.5, 0.9}, {0.4, 0.8, -1.6}, {2.1, 0.2, 1.1}, {-1.3, -0.9, 0.5}}...),
	Y: linear.Matrix([]linear.Row{{1, 0}, {0, 1}, {1, 1}, {1, 0}, {0, 0}}...),
}

// articleModel is the notebook's arbitrary predictor for the people fixture (11.5.1).
var articleModel = ridge.Model{A: linear.Matrix([]linear.Row{{0.4, 0}, {0, 0.4}, {0.2, -0.1}}...), Beta: linear.Row{0.5, 0.5}}

var sigmoid = logistic.Sigmoid
