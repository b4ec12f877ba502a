package sample

import (
	"math"
	"slices"

	"github.com/reckon/reckon/internal/math/number"
)

// A Point gives each unknown of a space a value that depends on its name and the draw alone.
// It is an eval.Unknowns.
type Point struct {
	space  *Space
	draw   int
	names  []string
	values []number.Array
}

// Point returns the point of a draw, counted from 0.
func (s *Space) Point(draw int) *Point { return &Point{space: s, draw: draw} }

// Set gives a variable a value of the caller's choice.
func (p *Point) Set(name string, v number.Array) {
	p.names, p.values = append(p.names, name), append(p.values, v)
}

// Fraction returns a number between 0 and 1 that looks random, and is the same on every run and machine.
func Fraction(name string, seed int) float64 {
	h := uint64(seed)*0x9e3779b97f4a7c15 + 0x243f6a8885a308d3
	for i := range len(name) {
		h = (h ^ uint64(name[i])) * 0x100000001b3
	}
	for _, odd := range [...]uint64{0xbf58476d1ce4e5b9, 0x94d049bb133111eb} {
		h = (h ^ h>>31) * odd
	}
	return (float64(h>>24) + 0.5) / (1 << 40)
}

// The first draws put every real variable in one of these regions; the later ones mix them.
var regions = [...][2]float64{{0.31, 0.93}, {1.17, 2.71}, {-0.93, -0.31}, {3.3, 9.1}, {-2.71, -1.17}, {0.04, 0.24}, {-9.1, -3.3}}

// Draws is how many points there are to try.
const Draws = 20

func (p *Point) fraction(name string, part int) float64 { return Fraction(name, p.draw*64+part) }

// A Range is the values that a variable is assumed to take. Either end may be infinite.
type Range struct{ From, To float64 }

// at returns the value that a fraction stands for. Towards an infinite end, the values spread out.
func (r Range) at(fraction float64) float64 {
	switch {
	case math.IsInf(r.From, 0):
		return r.To - fraction/(1.1-fraction)
	case math.IsInf(r.To, 0):
		return r.From + fraction/(1.1-fraction)
	}
	return r.From + float64(fraction*(r.To-r.From))
}

func (p *Point) real(name string, part int) float64 {
	if r, assumed := p.space.domain[name]; assumed {
		return r.at(p.fraction(name, part))
	}
	region := p.draw
	if region >= len(regions) {
		choice := p.fraction(name, 63)
		if marks := p.space.landmarks; p.draw >= 12 && len(marks) > 0 && choice < 0.8 {
			mark := marks[(p.draw/2+int(choice*1.25*float64(len(p.names))))%len(marks)]
			return float64(1-p.draw%2*2)*mark + 0.6*p.fraction(name, part) - 0.3
		}
		region = [...]int{0, 1, 3, 2, 1, 4}[int(choice*6)]
	}
	return regions[region][0] + float64(p.fraction(name, part)*(regions[region][1]-regions[region][0]))
}

// whole keeps k below n, and unlike any other whole number that the point has, with both parities in turn.
func (p *Point) whole(name string) number.Value {
	n := int64(2 + (p.draw+int(5*Fraction(name, 0)))%7)
	if name == "n" || name == "N" || name == "m" || name == "M" {
		n += 6
	}
	for slices.ContainsFunc(p.values, func(v number.Array) bool { return v.Len() == 1 && v.At(0).Float() == float64(n) }) {
		n++
	}
	return number.Int(n)
}

// Variable returns the value of a name.
func (p *Point) Variable(name string) number.Array {
	if i := slices.Index(p.names, name); i >= 0 {
		return p.values[i]
	}
	dimension := min(p.space.dimension, 7)
	entry := func(i, j int) number.Value { return number.Float(4*p.fraction(name, 1+i*dimension+j) - 1.7) }
	var v number.Array
	switch p.space.sortOf(name) {
	case realNumber:
		v = number.Single(number.Float(p.real(name, 0)))
	case wholeNumber:
		v = number.Single(p.whole(name))
	case complexNumber:
		v = number.Single(number.Complex(complex(p.real(name, 0), p.real(name, 1))))
	case sign:
		v = number.Single(number.Int(int64(1 - p.draw%2*2)))
	case vector:
		v = number.Matrix(dimension, 1, entry)
	case zeroVector:
		v = number.Matrix(dimension, 1, func(int, int) number.Value { return number.Int(0) })
	case matrix:
		v = number.Matrix(dimension, dimension, entry)
	case identity:
		v = number.Identity(dimension)
	}
	p.Set(name, v)
	return v
}

// IsFunction reports whether a name before a bracket is a function's.
func (p *Point) IsFunction(stem string) bool { return slices.Contains(p.space.functions, stem) }

// Argument returns the variable that a bare name is a function of, if it is one.
func (p *Point) Argument(stem string) string { return p.space.arguments[stem] }

// Function stands a smooth, positive function in for an undefined one: 2 + a sin(bx + c) + d e^(x/5).
// Several arguments are weighted and added; a column gives a column.
func (p *Point) Function(m *number.Meter, stem string, order int, x number.Array) number.Array {
	a, b, c, d := 0.5+Fraction(stem, -1), 0.6+Fraction(stem, -2), 6*Fraction(stem, -3), 0.2+Fraction(stem, -4)
	k := float64(order)
	f := number.Function{Real: func(x float64) float64 {
		y := a*math.Pow(b, k)*math.Sin(b*x+c+k*math.Pi/2) + d*math.Pow(0.2, k)*math.Exp(x/5)
		if order == 0 {
			y += 2
		}
		return y
	}}
	at := func(x number.Value) number.Value { return m.Apply(f, x).Widened(1e-15) }
	if !x.Shape().List {
		return x.Map(at)
	}
	weighted := number.Int(0)
	for i := range x.Len() {
		weighted = m.Add(weighted, m.Mul(number.Float(0.4+Fraction(stem, -5-i)), x.At(i)))
	}
	return number.Single(at(weighted))
}
