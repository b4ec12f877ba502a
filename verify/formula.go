package verify

import (
	"math"
	"reflect"
	"slices"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/math/finite"
	"github.com/reckon/reckon/internal/math/sample"
)

// A Symbol declares a name that a printed formula may use.
type Symbol struct {
	name     string
	from, to float64 // the range of a variable
	meaning  any     // nil for a variable
}

// Over declares a variable, spelled as in LaTeX, that ranges from one value to
// another. Equal ends fix it there.
func Over(name string, from, to float64) Symbol {
	return Symbol{name: name, from: from, to: to}
}

// Let declares a name, such as `p`, `q'(t)` or `Z_c`. Its meaning is a number,
// slice or matrix, or a Go function that returns one and takes a float64 for
// each variable, in the order of the calls to [Over].
func Let(name string, meaning any) Symbol {
	if meaning == nil {
		misuse("the meaning of %s is nil", name)
	}
	return Symbol{name: name, meaning: meaning}
}

// Formula claims that a printed formula equals f, which has the form of a
// meaning in [Let], at points spread over the variables' ranges.
func Formula(f any, symbols ...Symbol) Value {
	return sampled(claim.Formula, symbols, func(s *claim.Sample, at []float64) { s.Want = call(f, at) })
}

// SlopeOf claims that a printed formula is the derivative of the Go function
// f with respect to the first variable, as finite differences estimate it.
func SlopeOf(f any, symbols ...Symbol) Value {
	return sampled(claim.Formula, symbols, func(s *claim.Sample, at []float64) {
		if len(at) == 0 || reflect.ValueOf(f).Kind() != reflect.Func {
			misuse("SlopeOf needs a function, and a variable declared with Over")
		}
		moved := slices.Clone(at)
		slope := finite.Slope(func(x float64) float64 {
			if plain, ok := f.(func(float64) float64); ok && len(at) == 1 {
				return plain(x) // reflection would cost more than the function
			}
			moved[0] = x
			y := call(f, moved)
			if y.Len() != 1 {
				misuse("SlopeOf needs a function that returns one number, not %s", y.Shape)
			}
			return y.Data[0]
		}, at[0])
		s.Want, s.Error, s.Doubt = claim.Scalar(slope.Value), slope.Error, slope.Doubt
	})
}

// Equation claims that the sides of a printed equation agree with each other:
// at a root given with [Let], or, for an identity, all [Over] a range.
func Equation(symbols ...Symbol) Value {
	return sampled(claim.Equation, symbols, func(*claim.Sample, []float64) {})
}

func sampled(kind claim.Kind, symbols []Symbol, expect func(s *claim.Sample, at []float64)) Value {
	value := claim.Value{Kind: kind}
	for _, at := range samplePoints(symbols) {
		var point claim.Sample
		variables := at
		for _, symbol := range symbols {
			binding := claim.Binding{Name: symbol.name}
			if symbol.meaning == nil {
				binding.Value, variables = claim.Scalar(variables[0]), variables[1:]
			} else {
				binding.Value = call(symbol.meaning, at)
			}
			point.Symbols = append(point.Symbols, binding)
		}
		expect(&point, at)
		value.Samples = append(value.Samples, point)
	}
	return Value{value}
}

// samplePoints returns a seeded Latin hypercube over the variables. Its points
// are irregular on purpose: at 0, 1 or 2, many different formulas agree.
func samplePoints(symbols []Symbol) [][]float64 {
	points := make([][]float64, 1)
	if slices.ContainsFunc(symbols, func(s Symbol) bool { return s.from != s.to }) {
		points = make([][]float64, strata+3)
	}
	for _, s := range symbols {
		if s.meaning != nil {
			continue
		}
		draws := 0
		random := func() float64 { draws++; return sample.Fraction(s.name, draws) }
		values := spread(min(s.from, s.to), max(s.from, s.to), random)
		for i := range points {
			at := int(random() * float64(len(values)))
			points[i], values = append(points[i], values[at]), slices.Delete(values, at, at+1)
		}
	}
	return points
}

const strata = 12

// spread returns a value in each stratum of a range, one just inside each end, and one near 0 or else
// the middle. The ends themselves may be singular. A term such as e⁻ˣ shows only near 0, however wide the range.
func spread(low, high float64, random func() float64) []float64 {
	// The conversions forbid fused multiply-adds, so every machine samples alike.
	about := func(x float64) float64 { return float64(x * (0.6 + float64(0.8*random()))) }
	width := high - low
	var values []float64
	for i := range strata {
		values = append(values, low+float64((float64(i)+about(0.5))/strata*width))
	}
	inset := func(end float64) float64 { return about(min(width/1000, max(math.Abs(end), 1)/50)) }
	values = append(values, low+inset(low), high-inset(high))
	small := about(0.5)
	for _, x := range [...]float64{small, -small} {
		if low < x && x < high {
			return append(values, x)
		}
	}
	return append(values, low+float64(about(0.5)*width))
}

// call evaluates a meaning at a point.
func call(meaning any, at []float64) claim.Array {
	f := reflect.ValueOf(meaning)
	if f.Kind() != reflect.Func {
		return arrayOf(meaning)
	}
	fits := f.Type().NumIn() == len(at) && f.Type().NumOut() == 1
	for in := range f.Type().Ins() {
		fits = fits && in == reflect.TypeFor[float64]()
	}
	if !fits {
		misuse("a %s does not fit: it must take one float64 for each of the %d variables, and return one value", f.Type(), len(at))
	}
	args := make([]reflect.Value, len(at))
	for i, x := range at {
		args[i] = reflect.ValueOf(x)
	}
	return arrayOf(f.Call(args)[0].Interface())
}
