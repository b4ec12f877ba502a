package numeric

import (
	"math"
	"math/cmplx"
	"slices"
	"sync"

	"gonum.org/v1/gonum/integrate/quad"

	"github.com/reckon/reckon/internal/math/number"
)

const (
	ruleSize  = 8
	maxPanels = 40
	// A panel is not cut in the middle, where the two sides of a pole would cancel.
	cut = 0.4871
	gap = 0.02 // from an end of a stretch to its nearest node
)

var rule = sync.OnceValues(func() (nodes, weights []float64) {
	nodes, weights = make([]float64, ruleSize), make([]float64, ruleSize)
	quad.Legendre{}.FixedLocations(nodes, weights, 0, 1)
	return nodes, weights
})

// reach has the weights that carry the values at the nodes on to the start of their stretch, and in reverse to its end.
var reach = sync.OnceValue(func() (weights [ruleSize]float64) {
	nodes, _ := rule()
	for i := range weights {
		weights[i] = 1
		for j, other := range nodes {
			if j != i {
				weights[i] *= other / (other - nodes[i])
			}
		}
	}
	return weights
})

// An integrand returns f at the point that t from 0 to 1 stands for, and dx/dt there.
type integrand func(t float64) (y number.Value, slope float64)

// An area is the rule applied to one stretch.
type area struct {
	estimate               // whose error is float noise
	from, to float64       // of t
	size     float64       // the integral of |f|
	ends     [2]complex128 // what the nodes foretell at from and at to
}

func (g integrand) area(from, to float64) area {
	a := area{from: from, to: to}
	nodes, weights := rule()
	reach := reach()
	for i, node := range nodes {
		y, slope := g(from + node*(to-from))
		weight := weights[i] * (to - from) * slope
		a.value += complex(weight, 0) * y.Complex()
		a.ends[0] += complex(reach[i]*slope, 0) * y.Complex()
		a.ends[1] += complex(reach[ruleSize-1-i]*slope, 0) * y.Complex()
		a.size += math.Abs(weight) * y.Size()
		a.err += math.Abs(weight) * y.Inexact().Noise()
	}
	return a
}

// unseen estimates what a kink or a jump adds between one end of an area and the nearest node, given the value found there.
func (a *area) unseen(end int, value complex128) float64 {
	return cmplx.Abs(a.ends[end]-value) * gap * (a.to - a.from) / 2
}

// A panel is a stretch in two parts, and how far their sum is from the rule on the whole.
type panel struct {
	parts  [2]area
	change float64
}

func (g integrand) panel(whole area) panel {
	middle := whole.from + cut*(whole.to-whole.from)
	p := panel{parts: [2]area{g.area(whole.from, middle), g.area(middle, whole.to)}}
	p.change = cmplx.Abs(p.parts[0].value + p.parts[1].value - whole.value)
	return p
}

// doubt is the error of the i-th of some adjacent panels.
func doubt(panels []panel, i int) float64 {
	first, second := &panels[i].parts[0], &panels[i].parts[1]
	err := panels[i].change + first.unseen(1, second.ends[0])
	if i > 0 {
		err += first.unseen(0, panels[i-1].parts[1].ends[1])
	}
	if i+1 < len(panels) {
		err += second.unseen(1, panels[i+1].parts[0].ends[0])
	}
	return err
}

// integrate divides the worst panel until the total is good, or there are so many panels.
func (g integrand) integrate(limit int) (total estimate, size float64, panels []panel) {
	panels = []panel{g.panel(g.area(0, 1))}
	for {
		total, size = estimate{}, 0
		worst, most, noise := 0, 0.0, 0.0
		for i, p := range panels {
			for _, part := range p.parts {
				total.value, size, noise = total.value+part.value, size+part.size, noise+part.err
			}
			err := doubt(panels, i)
			if total.err += err; err > most {
				worst, most = i, err
			}
		}
		if done := total.err <= max(1e-7*size, noise); done || len(panels) >= limit {
			total.err += noise + 1e-15*size
			return total, size, panels
		}
		parts := panels[worst].parts
		panels = slices.Replace(panels, worst, worst+1, g.panel(parts[0]), g.panel(parts[1]))
	}
}

// Integral estimates the integral of f from a to b, either of which may be infinite.
func Integral(f Function, a, b float64) number.Value {
	switch {
	case a == b:
		return number.Int(0)
	case a > b:
		return Integral(f, b, a).Neg()
	case math.IsInf(a, 0) && math.IsInf(b, 0):
		return new(number.Meter).Add(Integral(f, a, 0), Integral(f, 0, b))
	case math.IsInf(a, 0):
		return Integral(func(x number.Value) number.Value { return f(x.Neg()) }, -b, -a)
	}
	g := unbounded(f, a)
	if !math.IsInf(b, 0) {
		g = func(t float64) (number.Value, float64) { return f(number.Computed(a + t*(b-a))), b - a }
		total, size, panels := g.integrate(2)
		for end, outer := range [2]*area{&panels[0].parts[0], &panels[len(panels)-1].parts[1]} {
			if y, ok := f.try(number.Computed([2]float64{a, b}[end])); ok {
				total.err += outer.unseen(end, y.Complex()*complex(b-a, 0))
			}
		}
		if size > 0 && total.within(1e-7, size) {
			return total.bounded()
		}
	}
	total, size, _ := g.smoothed().integrate(maxPanels)
	if !total.within(1e-6, max(size, 1e-6)) || size == 0 && b-a > 100 { // a peak may lie between the nodes
		number.Refuse("its integral diverges, or cannot be estimated well enough")
	}
	return total.bounded()
}

// unbounded maps t to the half line from a.
func unbounded(f Function, a float64) integrand {
	scale := max(1, math.Abs(a))
	return func(t float64) (number.Value, float64) {
		x, slope := number.Computed(a+scale*t/(1-t)), scale/((1-t)*(1-t))
		if x.Float() < a+100*scale {
			return f(x), slope
		}
		// So far out, the parts of an integrand overflow where its value is nothing.
		y, _ := f.try(x)
		return y, slope
	}
}

// smoothed slows t down at both ends, which tames a root or a logarithm there.
func (g integrand) smoothed() integrand {
	return func(t float64) (number.Value, float64) {
		y, slope := g(t * t * (3 - 2*t))
		return y, slope * 6 * t * (1 - t)
	}
}
