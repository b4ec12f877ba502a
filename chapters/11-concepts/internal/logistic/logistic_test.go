package logistic

import (
	"errors"
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/linear/lineartest"
)

var corners = mat.NewDense(4, 2, []float64{-1, -1, -1, 1, 1, -1, 1, 1})

func toy(t testing.TB) Problem {
	p, err := NewProblem(corners, []float64{0, 0, 1, 1}, 0.1)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// The reference values are those of the author's notebook.
func TestTheToyGivesTheReferenceValues(t *testing.T) {
	p := toy(t)
	lineartest.Near(t, "starting loss", p.Objective(p.Start()), math.Ln2)
	if g := p.Gradient(Model{Theta: []float64{0.3, -0.2}}); !floats.EqualApprox(g.Theta, []float64{-0.396281, -0.068740}, 5e-7) {
		t.Errorf("gradient %v", g)
	}

	first, err1 := p.Descend(p.Start(), 0.2, 1)
	last, err2 := p.Descend(first, 0.2, 1999)
	slope, err3 := SymmetricSlope(0.1)
	if err := errors.Join(err1, err2, err3); err != nil {
		t.Fatal(err)
	}
	lineartest.Near(t, "after one step", first.Probability(linear.Row{1, 1}), 0.52497918747894)
	lineartest.Near(t, "at the end", last.Probability(linear.Row{1, 1}), 0.836649382984415)
	lineartest.Near(t, "slopes", last.Theta, linear.Row{1.63350617015585, 0})
	lineartest.Near(t, "final objective, from numpy", p.Objective(last), 0.311767313922)
	lineartest.Near(t, "bisection", slope, 1.6335061701558462)
}

func TestDescentOfAnyShapeEndsAtTheMinimum(t *testing.T) {
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		K, y := 1+random.IntN(4), []float64{0, 1}
		for range 4 + random.IntN(6) {
			y = append(y, float64(random.IntN(2)))
		}
		p, err := NewProblem(random.Matrix(len(y), K), y, 0.3)
		if err != nil {
			t.Fatal(err)
		}
		m, err := p.Descend(p.Start(), 0.5, 1000)
		if err != nil {
			t.Fatal(err)
		}
		lineartest.Near(t, "gradient", p.Gradient(m).Theta, make(linear.Row, K))
		lineartest.Near(t, "mean error", floats.Sum(p.Errors(m)), 0.0)
		nearby := Model{linear.Plus(m.Theta, linear.Scaled(1e-3, random.Row(K))), m.B0 + 1e-3*random.NormFloat64()}
		if p.Objective(nearby) <= p.Objective(m) {
			t.Errorf("%v does better than %v", nearby, m)
		}
	})
}

func TestExtremeScores(t *testing.T) {
	lineartest.Near(t, "losses", linear.Row{ScoreLoss(1000, 0), ScoreLoss(-1000, 0), ScoreLoss(0.7, 1)}, linear.Row{1000, 0, Loss(Sigmoid(0.7), 1)})
	lineartest.Near(t, "slope over its limit", SigmoidSlope(50)/math.Exp(-50), 1.0)
}

func TestAStepAllocatesNothing(t *testing.T) {
	p := toy(t)
	allocations := func(steps int) float64 {
		return testing.AllocsPerRun(5, func() { p.Descend(p.Start(), 0.2, steps) })
	}
	if one, many := allocations(1), allocations(100); many > one {
		t.Errorf("%v allocations for one step, %v for a hundred", one, many)
	}
}

func TestDegenerateInput(t *testing.T) {
	_, err := NewProblem(corners, []float64{0, 1}, 0)
	lineartest.Refused(t, err, "4 rows have 2 targets")
	_, err = NewProblem(corners, []float64{0, 1, 0.5, 1}, 0)
	lineartest.Refused(t, err, "target 3 is 0.5")
	_, err = NewProblem(corners, []float64{0, 0, 1, 1}, math.NaN())
	lineartest.Refused(t, err, "penalty is NaN")
	_, err = SymmetricSlope(0)
	lineartest.Refused(t, err, "positive")

	p := toy(t)
	_, err = p.Descend(Model{}, 0.2, 1)
	lineartest.Refused(t, err, "0 slopes for 2")
	_, err = p.Descend(p.Start(), 0, 1)
	lineartest.Refused(t, err, "size 0")
	_, err = p.Descend(p.Start(), 100, 2000)
	lineartest.Refused(t, err, "diverged")
}

func BenchmarkDescend(b *testing.B) {
	p := toy(b)
	for b.Loop() {
		p.Descend(p.Start(), 0.2, 2000)
	}
}
