package finite

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/reckon/reckon/internal/claim"
)

// A Map is a function of an Input with any number of outputs, and its coded
// Jacobian, one row for each output. Both get their own copy of x.
type Map struct {
	Input    claim.Shape
	F        func(x []float64) []float64
	Jacobian func(x []float64) []float64
}

// Probe compares m's Jacobian with finite differences at x and
// at seeded points near it. It also returns the error of plain central
// differences by step size, for one component at x. A panic of m at x is passed
// on; anywhere else it means that m is undefined there.
func Probe(m Map, x []float64) ([]claim.Probe, []claim.Step, error) {
	p := point{Map: m, x: x}
	p.value, p.coded = p.f(x), p.jacobian(x)
	switch want := len(p.value) * len(x); {
	case want == 0:
		return nil, nil, errors.New("the function has no input or no output")
	case len(p.coded) != want:
		return nil, nil, fmt.Errorf("the coded derivative has %d entries; it must have %d", len(p.coded), want)
	}
	where := "the given point"
	if len(x) == 1 {
		where = fmt.Sprintf("%.12g", x[0])
	}
	probes, measurements := p.compare(where)
	curve := p.curve(measurements)
	if !slices.ContainsFunc(probes, inDoubt) {
		random := rand.New(rand.NewPCG(3, 5))
		// The first point moves even the entries that are tiny; the second keeps their scale.
		for i, floor := range [...]float64{1, 0} {
			near := fmt.Sprint("nearby point ", i+1)
			if len(x) == 1 {
				near = "a point near " + where
			}
			probes = append(probes, p.compareNear(near, random, floor)...)
		}
	}
	return probes, curve, nil
}

// A point is a map with its value and coded Jacobian at x.
type point struct {
	Map
	x, value, coded []float64
}

// f and jacobian copy the result too, since a function may reuse its buffer.
func (m Map) f(x []float64) []float64        { return slices.Clone(m.F(slices.Clone(x))) }
func (m Map) jacobian(x []float64) []float64 { return slices.Clone(m.Jacobian(slices.Clone(x))) }

func (p point) line(input int) *line {
	return newLine(func(t float64) []float64 {
		moved := slices.Clone(p.x)
		moved[input] = t
		return slices.Clone(p.F(moved))
	}, p.x[input], p.value)
}

// compare probes every entry of the Jacobian, and lists them row by row.
func (p point) compare(where string) ([]claim.Probe, []measurement) {
	n := len(p.x)
	measurements := make([]measurement, len(p.coded))
	largest := make([]float64, len(p.value)) // the steepest slope of each output
	for input := range n {
		l := p.line(input)
		for output := range p.value {
			v := l.slope(output)
			if measurements[output*n+input] = v; v.Doubt == "" {
				largest[output] = max(largest[output], math.Abs(v.Value), v.first.variation)
			}
		}
	}
	probes := make([]claim.Probe, len(measurements))
	for i, v := range measurements {
		probes[i] = v.probe(p.coded[i], largest[i/n])
		probes[i].Label = p.label(i/n, i%n, where)
	}
	return probes, measurements
}

// probe pairs a measurement with the coded slope, given the largest slope of the same output.
func (v measurement) probe(coded, largest float64) claim.Probe {
	p := claim.Probe{Coded: coded, Estimate: v.Value, Error: v.Error, Doubt: v.Doubt}
	dust := min(1e-11*largest, negligible)
	switch {
	case (v.Doubt == tooCoarse || v.Doubt == unsettled || v.flat) && math.Abs(v.Value) <= v.Error && v.Error <= dust:
		// Beside the other components, this one is zero but for rounding.
		p.Doubt, p.Error = "", max(v.Error, dust/1000)
	case v.flat && coded != 0 && math.Abs(coded) <= v.Error && (v.still || v.Error > negligible):
		p.Doubt = tooCoarse
	}
	return p
}

func (p point) label(output, input int, where string) string {
	component := p.Input.Entry(input)
	switch {
	case len(p.value) > 1:
		return fmt.Sprintf("output %d by input %d, at %s", output+1, input+1, where)
	case component != "":
		return component + ", at " + where
	}
	return "at " + where
}

func inDoubt(p claim.Probe) bool { return p.Doubt != "" }

func isWrong(p claim.Probe) bool {
	return p.Doubt == "" && !(math.Abs(p.Coded-p.Estimate) <= p.Error)
}

// compareNear compares at a seeded point near p. Each entry moves by a share of
// its size, or of the floor if that is larger. The author did not choose the
// point, so one that is out of the domain or in doubt is replaced by a closer one.
func (p point) compareNear(where string, random *rand.Rand, floor float64) []claim.Probe {
	probes := []claim.Probe{{Label: "at " + where, Doubt: noNearbyPoint}}
	for share, doubts := 0.05, 0; share > 1e-14 && doubts < 4; share /= 16 {
		q := point{Map: p.Map, x: slices.Clone(p.x)}
		for i, x := range q.x {
			size := max(math.Abs(x), floor)
			if x == 0 {
				size = 1
			}
			move := math.Copysign(0.5+random.Float64()/2, random.Float64()-0.5)
			q.x[i] += float64(share * size * move) // not fused, so that every machine moves alike
		}
		if q.value = defined(q.f, q.x); len(q.value) != len(p.value) || slices.ContainsFunc(q.value, func(y float64) bool { return !isFinite(y) }) {
			floor /= 1e3
			continue
		}
		if q.coded = defined(q.jacobian, q.x); len(q.coded) != len(p.coded) {
			continue
		}
		probes, _ = q.compare(where)
		if slices.ContainsFunc(probes, isWrong) || !slices.ContainsFunc(probes, inDoubt) {
			break
		}
		floor /= 1e3
		doubts++
	}
	return probes
}

// curve picks a component whose curve shows something above the noise floor,
// if one of the first few does. It passes over those that may be mere noise.
func (p point) curve(measurements []measurement) []claim.Step {
	largest := 0.0
	for _, v := range measurements {
		largest = max(largest, v.first.variation)
	}
	var fallback []claim.Step
	tried := 0
	for i, v := range measurements {
		if v.Doubt != "" || v.first.stencil == nil || v.first.variation < 3.18e-4*largest {
			continue
		}
		curve := p.line(i%len(p.x)).curve(i/len(p.x), v)
		if slices.ContainsFunc(curve, func(s claim.Step) bool { return !s.Clipped }) {
			return curve
		}
		if tried++; tried == 1 {
			fallback = curve
		} else if tried == 8 {
			break
		}
	}
	return fallback
}
