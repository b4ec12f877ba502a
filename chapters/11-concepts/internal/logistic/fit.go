package logistic

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
)

// A Model gives a row z the probability σ(zθ + b₀).
type Model struct {
	Theta []float64
	B0    float64
}

// Score returns t = zθ + b₀.
func (m Model) Score(z linear.Row) float64 { return floats.Dot(z, m.Theta) + m.B0 }

// Probability returns σ(t).
func (m Model) Probability(z linear.Row) float64 { return Sigmoid(m.Score(z)) }

// A Problem is rows, their targets, and the penalty η on the slopes.
type Problem struct {
	rows []linear.Row
	y    []float64
	eta  float64
}

// NewProblem requires a target of 0 or 1 for each row of Z.
func NewProblem(Z mat.Matrix, y []float64, eta float64) (Problem, error) {
	if err := linear.CheckFinite("Z", Z); err != nil {
		return Problem{}, err
	}
	rows := linear.Rows(Z)
	if len(y) != len(rows) {
		return Problem{}, fmt.Errorf("%d rows have %d targets", len(rows), len(y))
	}
	if i := slices.IndexFunc(y, func(y float64) bool { return y != 0 && y != 1 }); i >= 0 {
		return Problem{}, fmt.Errorf("target %d is %v; it must be 0 or 1", i+1, y[i])
	}
	if !(eta >= 0) || math.IsInf(eta, 0) {
		return Problem{}, fmt.Errorf("the penalty is %v; it must be finite and not negative", eta)
	}
	return Problem{rows, slices.Clone(y), eta}, nil
}

// Start returns the model whose slopes and intercept are all zero.
func (p Problem) Start() Model { return Model{Theta: make([]float64, len(p.rows[0]))} }

// Errors returns pᵢ − yᵢ for each row.
func (p Problem) Errors(m Model) []float64 {
	errors := make([]float64, len(p.rows))
	for i, z := range p.rows {
		errors[i] = m.Probability(z) - p.y[i]
	}
	return errors
}

// Objective returns the mean log loss plus η‖θ‖²/2.
func (p Problem) Objective(m Model) float64 {
	loss := 0.0
	for i, z := range p.rows {
		loss += ScoreLoss(m.Score(z), p.y[i])
	}
	return loss/float64(len(p.rows)) + p.eta*floats.Dot(m.Theta, m.Theta)/2
}

// Gradient returns the objective's derivative by each coefficient, in that coefficient's place.
func (p Problem) Gradient(m Model) Model {
	g := p.Start()
	p.gradientTo(&g, m)
	return g
}

func (p Problem) gradientTo(g *Model, m Model) {
	floats.ScaleTo(g.Theta, p.eta, m.Theta)
	g.B0 = 0
	for i, z := range p.rows {
		share := (m.Probability(z) - p.y[i]) / float64(len(p.rows))
		floats.AddScaled(g.Theta, share, z)
		g.B0 += share
	}
}

// Descend takes steps of one size against the gradient, from the model m.
func (p Problem) Descend(m Model, size float64, steps int) (Model, error) {
	g := p.Start()
	if len(m.Theta) != len(g.Theta) {
		return Model{}, fmt.Errorf("the model has %d slopes for %d coordinates", len(m.Theta), len(g.Theta))
	}
	if !(size > 0) || steps < 0 {
		return Model{}, fmt.Errorf("cannot take %d steps of size %v", steps, size)
	}
	m.Theta = slices.Clone(m.Theta)
	for range steps {
		p.gradientTo(&g, m)
		floats.AddScaled(m.Theta, -size, g.Theta)
		m.B0 -= size * g.B0
	}
	if objective := p.Objective(m); math.IsNaN(objective) || math.IsInf(objective, 0) {
		return Model{}, fmt.Errorf("descent diverged with steps of size %v", size)
	}
	return m, nil
}

// SymmetricSlope solves σ(a) − 1 + ηa = 0 by bisection. Its root is the best
// slope for a coordinate that is +1 where the target is 1, and −1 elsewhere.
func SymmetricSlope(eta float64) (float64, error) {
	low, high := 0.0, 1/eta // σ is below 1 at the first, and ηa is 1 at the second
	if !(high > 0) || math.IsInf(high, 0) {
		return 0, fmt.Errorf("the penalty is %v; only a positive one bounds the slope", eta)
	}
	for {
		switch a := (low + high) / 2; {
		case a == low || a == high:
			return a, nil
		case eta*a < Sigmoid(-a):
			low = a
		default:
			high = a
		}
	}
}
