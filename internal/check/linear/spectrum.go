package linear

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/math/number"
)

// maxOrder is the size of the largest matrix whose eigenvalues are checked.
const maxOrder = 10

// shifted returns a - λI.
func shifted(m *number.Meter, a number.Array, λ number.Value) number.Array {
	return number.Matrix(a.Order(), a.Order(), func(i, j int) number.Value {
		if i == j {
			return m.Sub(a.Cell(i, j), λ)
		}
		return a.Cell(i, j)
	})
}

// characteristic returns the coefficients of det(λI - a), highest first, by the Faddeev–LeVerrier recurrence.
func characteristic(m *number.Meter, a number.Array) number.Array {
	n := a.Order()
	coefficients, b := []number.Value{number.Int(1)}, number.Identity(n)
	for k := 1; k <= n; k++ {
		b = m.Product(a, b)
		c := m.Div(b.Diagonal().Fold(m.Add), number.Int(int64(-k)))
		coefficients, b = append(coefficients, c), shifted(m, b, c.Neg())
	}
	return number.Matrix(1, n+1, func(_, j int) number.Value { return coefficients[j] })
}

// eigenvalues returns the roots of the subject's characteristic polynomial, by the Durand–Kerner iteration.
// A root of multiplicity k has only a k-th of the digits, so exact statements are never held to these.
func (s *subject) eigenvalues(m *number.Meter) []complex128 {
	if s.roots != nil {
		return s.roots
	}
	p := characteristic(m, s.value)
	roots := make([]complex128, s.value.Order())
	for i := range roots {
		roots[i] = cmplx.Rect(1+s.value.Size(), 0.4+2*math.Pi*float64(i)/float64(len(roots)))
	}
	for range 200 {
		for i, z := range roots {
			var step complex128
			for k := range p.Len() {
				step = step*z + p.At(k).Complex()
			}
			for j, other := range roots {
				if j != i && z != other {
					step /= z - other
				}
			}
			roots[i] -= step
		}
	}
	slices.SortFunc(roots, func(a, b complex128) int {
		return cmp.Or(cmp.Compare(number.Round(real(a), 6), number.Round(real(b), 6)), cmp.Compare(imag(a), imag(b)))
	})
	s.roots = roots
	return roots
}

// blur is how far the rounding of its entries, and float noise, may move an eigenvalue of the subject.
func (s *subject) blur() float64 {
	most := 0.0
	for i := range s.value.Len() {
		most = max(most, s.value.At(i).Spread())
	}
	return most*float64(s.value.Order()) + 1e-7*s.value.Size()
}

// exactEigenvalue returns the eigenvalue that a printed number is, or is a rounding of.
func (s *subject) exactEigenvalue(m *number.Meter, λ number.Value, allowed float64) (exact number.Value, ok bool) {
	if m.Determinant(shifted(m, s.value, λ)).MayBeZero() {
		return λ, true
	}
	if allowed == 0 && !isRounded(s.value) {
		return exact, false
	}
	nearest := slices.MinFunc(s.eigenvalues(m), func(a, b complex128) int { return cmp.Compare(cmplx.Abs(a-λ.Complex()), cmplx.Abs(b-λ.Complex())) })
	gap := nearest - λ.Complex()
	if max(math.Abs(real(gap)), math.Abs(imag(gap))) > allowed+s.blur() || λ.IsInteger() && λ.Size() >= 10 && !isRounded(s.value) && cmplx.Abs(gap) < 1e-3 {
		return exact, false
	}
	return number.Complex(nearest).Widened(s.blur()), true
}

// hasEigenpair reports whether av = λv, but for the rounding of a and v.
func (s *subject) hasEigenpair(m *number.Meter, λ number.Value, v number.Array) bool {
	a := shifted(m, s.value, λ)
	if every(v, number.Value.IsZero) {
		return false
	}
	if !isRounded(v) && !isRounded(s.value) && λ.IsExact() {
		return every(m.Product(a, v), number.Value.MayBeZero)
	}
	for i := range v.Len() {
		var sum complex128
		allowed := (λ.Noise() + 1e-9*s.value.Size()) * v.Size()
		for j := range v.Len() {
			sum += a.Cell(i, j).Complex() * v.At(j).Complex()
			allowed += a.Cell(i, j).Size()*v.At(j).Spread() + s.value.Cell(i, j).Spread()*v.At(j).Size()
		}
		if max(math.Abs(real(sum)), math.Abs(imag(sum))) > allowed {
			return false
		}
	}
	return true
}

// eigenvalueOf returns the eigenvalue for which v is an eigenvector, if it is one.
func (s *subject) eigenvalueOf(m *number.Meter, v number.Array) (λ number.Value, ok bool) {
	if every(v, number.Value.IsZero) {
		return λ, false
	}
	conjugate := v.Map(number.Value.Conjugate)
	if λ = m.Div(m.Dot(conjugate, m.Product(s.value, v)), m.Dot(conjugate, v)); s.hasEigenpair(m, λ, v) {
		return λ, true
	}
	for _, root := range s.eigenvalues(m) {
		if λ = number.Complex(root).Widened(s.blur()); isRounded(v) && s.hasEigenpair(m, λ, v) {
			return λ, true
		}
	}
	return λ, false
}

// spectrum returns the subject's eigenvalues, exactly where they are short fractions.
func (s *subject) spectrum(m *number.Meter) (all []number.Value) {
	const denominator = 600
	for _, root := range s.eigenvalues(m) {
		v := number.Complex(root).Widened(s.value.Size() * 1e-7)
		for _, den := range [...]int64{1, denominator} { // a repeated root is found only roughly
			short := number.Ratio(int64(math.Round(real(root)*float64(den))), den)
			if !v.IsExact() && cmplx.Abs(root-short.Complex()) < 0.02 && m.Determinant(shifted(m, s.value, short)).MayBeZero() {
				v = short
			}
		}
		all = append(all, v)
	}
	return all
}

// showEigenvalues lists them for a finding.
func (s *subject) showEigenvalues(m *number.Meter) string {
	var texts []string
	for _, v := range s.spectrum(m) {
		texts = append(texts, showNumber(v))
	}
	return "its eigenvalues are " + strings.Join(texts, ", ")
}
