package verify

import (
	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/math/finite"
)

// Holds checks a statement that the book makes without printing a number.
func (s *Section) Holds(statement string, truth bool) {
	s.check(claim.Check{Name: statement, Kind: claim.Property, True: truth})
}

// Equal checks that two computations agree but for float noise. To allow more,
// wrap want in [Within]; to allow either sign, in [UpToSign].
func (s *Section) Equal(statement string, got, want any) {
	wanted := valueOf(want)
	if wanted.Kind != claim.Exact && wanted.Kind != claim.Within {
		misuse("Equal reads no text, so its value cannot be %s", wanted.Kind)
	}
	s.check(claim.Check{Name: statement, Kind: claim.Property, Got: arrayOf(got), Want: &wanted})
}

// Slope checks a coded derivative of f against finite differences, at each
// given point and at seeded points nearby.
func (s *Section) Slope(name string, f, slope func(float64) float64, at ...float64) {
	if len(at) == 0 {
		misuse("Slope needs at least one point")
	}
	m := finite.Map{
		Input:    claim.Shape{Rows: 1, Cols: 1},
		F:        func(x []float64) []float64 { return []float64{f(x[0])} },
		Jacobian: func(x []float64) []float64 { return []float64{slope(x[0])} },
	}
	check := claim.Check{Name: name, Kind: claim.Derivative}
	for _, x := range at {
		probes, curve := probe(m, []float64{x})
		check.Probes = append(check.Probes, probes...)
		if check.Curve == nil {
			check.Curve = curve
		}
	}
	s.check(check)
}

// Gradient checks a coded gradient of f against finite differences, at the
// given point and at seeded points nearby.
func (s *Section) Gradient(name string, f func([]float64) float64, gradient func([]float64) []float64, at []float64) {
	s.derivative(name, arrayOf(at), func(x []float64) []float64 { return []float64{f(x)} }, gradient)
}

// MatrixGradient is [Section.Gradient] for a function of a matrix, whose
// gradient has the same shape.
func (s *Section) MatrixGradient(name string, f func(mat.Matrix) float64, gradient func(mat.Matrix) *mat.Dense, at mat.Matrix) {
	rows, cols := at.Dims()
	s.derivative(name, arrayOf(at),
		func(x []float64) []float64 { return []float64{f(mat.NewDense(rows, cols, x))} },
		func(x []float64) []float64 { return entries(gradient(mat.NewDense(rows, cols, x)), rows, cols) })
}

// Jacobian is [Section.Gradient] for a function with many outputs. Row i of
// its Jacobian is the gradient of output i.
func (s *Section) Jacobian(name string, f func([]float64) []float64, jacobian func([]float64) *mat.Dense, at []float64) {
	point := arrayOf(at)
	outputs := len(f(arrayOf(at).Data))
	s.derivative(name, point, f, func(x []float64) []float64 { return entries(jacobian(x), outputs, len(at)) })
}

// entries lists a coded derivative, which must have the given shape.
func entries(m *mat.Dense, rows, cols int) []float64 {
	if r, c := m.Dims(); r != rows || c != cols {
		misuse("the coded derivative is %d by %d; it must be %d by %d", r, c, rows, cols)
	}
	return arrayOf(m).Data
}

func (s *Section) derivative(name string, at claim.Array, f, jacobian func([]float64) []float64) {
	probes, curve := probe(finite.Map{Input: at.Shape, F: f, Jacobian: jacobian}, at.Data)
	s.check(claim.Check{Name: name, Kind: claim.Derivative, Probes: probes, Curve: curve})
}

func probe(m finite.Map, at []float64) ([]claim.Probe, []claim.Step) {
	probes, curve, err := finite.Probe(m, at)
	if err != nil {
		misuse("%v", err)
	}
	return probes, curve
}

func (s *Section) check(c claim.Check) {
	c.Place, c.Source = s.place, caller()
	s.chapter.recorded.Checks = append(s.chapter.recorded.Checks, c)
}
