// Package logistic fits the probability of one binary label by gradient descent.
package logistic

import "math"

// Sigmoid returns σ(t) = 1/(1 + exp(−t)).
func Sigmoid(t float64) float64 { return 1 / (1 + math.Exp(-t)) }

// SigmoidSlope returns σ′(t) = σ(t)σ(−t). That is p(1 − p), without the
// subtraction that would lose its digits where p is near 1.
func SigmoidSlope(t float64) float64 { return Sigmoid(t) * Sigmoid(-t) }

// Loss returns the log loss of a probability p, with 0 < p < 1, for the target y.
func Loss(p, y float64) float64 { return -y*math.Log(p) - (1-y)*math.Log1p(-p) }

// ScoreLoss returns Loss(σ(t), y), and stays finite where σ(t) rounds to 0 or 1.
func ScoreLoss(t, y float64) float64 { return max(t, 0) - y*t + math.Log1p(math.Exp(-math.Abs(t))) }
