package finite

import "math"

// A line is a function of one variable around x. It remembers its values, so
// that all the outputs share each evaluation.
type line struct {
	f        func(float64) []float64
	x        float64
	centre   []float64
	values   map[float64][]float64
	stencils map[int]*stencil
}

func newLine(f func(float64) []float64, x float64, centre []float64) *line {
	return &line{f, x, centre, map[float64][]float64{x: centre}, map[int]*stencil{}}
}

// at returns one output at x+t, or NaN where it is undefined.
func (l *line) at(output int, t float64) float64 {
	y, known := l.values[l.x+t]
	if !known {
		y = defined(l.f, l.x+t)
		l.values[l.x+t] = y
	}
	if len(y) != len(l.centre) || !isFinite(y[output]) {
		return math.NaN()
	}
	return y[output]
}

// exact returns the step nearest to h that x can take without rounding.
func (l *line) exact(h float64) float64 {
	size := math.Abs(l.x)
	return math.Copysign(float64(size+math.Abs(h))-size, h)
}

// least returns the smallest step worth taking.
func (l *line) least() float64 {
	if l.x == 0 {
		return 1e-40
	}
	return max(8*eps*math.Abs(l.x), 1e-307)
}

// scale returns the size of x, or 1 if it has none.
func (l *line) scale() float64 {
	if l.x == 0 {
		return 1
	}
	return math.Abs(l.x)
}

// The ladder's untidy numbers keep a periodic function from looking smooth.
const firstStep, ratio = 0.3712, 2.2913

// step returns the step on a rung of the ladder, which descends from rung 0.
func (l *line) step(rung int) float64 {
	return l.exact(firstStep * max(math.Abs(l.x), 1) * math.Pow(ratio, -float64(rung)))
}

// localRungs take a step from the size of x to about a thousandth of it.
const localRungs = 7

// localRung returns the first rung whose step is as small beside x as rung 0's is beside 1.
func (l *line) localRung() int { return int(math.Ceil(-math.Log(l.scale()) / math.Log(ratio))) }

// span is the number of rungs in a stencil.
const span = 5

// A stencil holds the weights that turn differences at a run of steps into limits at zero.
type stencil struct {
	steps [span]float64
	// These three extrapolate a series in h². The first, on the four finest
	// steps, is the estimate; the others, on the four coarsest and the three
	// finest, measure its error.
	fine, coarse, short [span]float64
	// kink finds the constant in c + a h + b h³ + …, which is what
	// (f(x+h) - 2f(x) + f(x-h)) / 2h is where the one-sided slopes differ by 2c.
	kink [span]float64
}

// stencil returns the stencil that starts at a rung, or nil below the ladder's foot.
func (l *line) stencil(rung int) *stencil {
	if s, known := l.stencils[rung]; known {
		return s
	}
	if !(l.step(rung+span-1) >= l.least()) {
		return nil
	}
	s := new(stencil)
	var h [span]float64 // relative to the first, so that no product underflows
	for i := range h {
		s.steps[i] = l.step(rung + i)
		h[i] = s.steps[i] / s.steps[0]
	}
	s.fine, s.coarse, s.short = limitWeights(h, 1, span, 2), limitWeights(h, 0, span-1, 2), limitWeights(h, 2, span, 2)
	s.kink = limitWeights(h, 0, span, 1)
	l.stencils[rung] = s
	return s
}

// limitWeights returns the weights on h[from:to] that find c in c + hᵖ q(h²),
// for a polynomial q. Dividing by hᵖ and taking a divided difference in h² removes q.
func limitWeights(h [span]float64, from, to int, p float64) (weights [span]float64) {
	total := 0.0
	for i := from; i < to; i++ {
		weights[i] = math.Pow(h[i], -p)
		for j := from; j < to; j++ {
			if j != i {
				weights[i] /= h[i]*h[i] - h[j]*h[j]
			}
		}
		total += weights[i]
	}
	for i := range weights {
		weights[i] /= total
	}
	return weights
}
