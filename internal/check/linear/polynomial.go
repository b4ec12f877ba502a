package linear

import (
	"math"
	"math/cmplx"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// polynomialClaim takes a characteristic polynomial with either sign, and an equation at any scale.
func polynomialClaim(r *reader, found *match) *claim {
	g, about := found.values[0], found.matrix
	if len(g.written()) > 0 {
		return nil // a determinant that is written out is a matter of algebra
	}
	for _, t := range g {
		if name := polynomialsMatrix(t); name != nil && about == nil {
			about = group{name}
		}
		var variables []string
		t.root().Free(func(n *tex.Node) { variables = append(variables, n.Name) })
		if variables = slices.Compact(variables); len(variables) != 1 || t.root().Op == tex.Symbol || polynomialsMatrix(t) != nil || isCapital(variables[0]) {
			continue
		}
		valueAt := func(x number.Value) number.Value {
			return t.evaluate(&setting{symbols: map[string]number.Array{variables[0]: number.Single(x)}}).Scalar()
		}
		last := g[len(g)-1]
		isEquation := tex.Spelling(last.tokens()) == "0"
		if !isEquation && at(r.sentence, found.from+1).is("equation") {
			return nil
		}
		return &claim{about: about, parts: []*term{t}, test: func(m *number.Meter, s *subject) trial {
			return testPolynomial(m, s, t, variables[0], valueAt, isEquation)
		}}
	}
	return nil
}

// polynomialsMatrix returns the A of χ_A(t), det(A - λI) or det(λI - A), or nil.
func polynomialsMatrix(t *term) *term {
	hasIdentity := func(n *tex.Node) bool {
		return n.Any(func(n *tex.Node) bool { return n.Op == tex.Symbol && isIdentity(n.Name) })
	}
	switch root := t.root(); {
	case root.Op == tex.Apply && root.Args[0].Index != nil && root.Args[0].Primes == 0 && root.Args[1].Bare().Op == tex.Symbol:
		if index := root.Args[0].Index.Bare(); index.Op == tex.Symbol && isCapital(index.Name) {
			return t.part(index.From, index.To)
		}
	case root.Op == tex.Call && root.Name == "det", root.Op == tex.Bars:
		if sum := root.Args[0].Bare(); sum.Op == tex.Sum && len(sum.Args) == 2 && sum.Joins[0] == tex.Minus {
			for i, n := range sum.Args {
				if multiple := sum.Args[1-i]; hasIdentity(multiple) && multiple.Op == tex.Product && len(multiple.Args) == 2 && multiple.Args[0].Op == tex.Symbol {
					return t.part(n.From, n.To)
				}
			}
		}
	}
	return nil
}

func testPolynomial(m *number.Meter, s *subject, t *term, variable string, valueAt func(number.Value) number.Value, anyScale bool) trial {
	n := s.value.Order()
	if n > maxOrder {
		number.Refuse("it is too large")
	}
	// Its values at 1, 2, ..., n+2 give its coefficients, and show whether its degree is higher.
	powers := number.Matrix(n+2, n+2, func(i, j int) number.Value { return m.IntPow(number.Int(int64(i+1)), int64(n+1-j)) })
	all := m.Product(m.Inverse(powers), number.Matrix(n+2, 1, func(i, _ int) number.Value { return valueAt(number.Int(int64(i + 1))) }))
	lead := all.At(1)
	if !all.At(0).MayBeZero() || lead.MayBeZero() {
		number.Refuse("the degrees differ")
	}
	if !anyScale {
		lead = number.Int(int64(math.Copysign(1, lead.Float())))
	}
	printed, want := number.Matrix(1, n+1, func(_, j int) number.Value { return m.Div(all.At(j+1), lead) }), characteristic(m, s.value)
	entries := differing(printed, want)
	if entries == nil {
		return trial{}
	}
	sharesRoot := slices.ContainsFunc(s.eigenvalues(m), func(z complex128) bool { return cmplx.Abs(z) > 1e-3 && valueAt(number.Complex(z)).Size() < 1e-4 })
	b := blame{term: t, message: "this is not the characteristic polynomial of " + s.title(), details: []string{"up to sign, that is " + showPolynomial(want, variable)}}
	return wrong(b, len(entries) == 1 || sharesRoot)
}

func showPolynomial(coefficients number.Array, variable string) string {
	var terms []string
	for i := range coefficients.Len() {
		c, degree := coefficients.At(i), coefficients.Len()-1-i
		text := showNumber(c)
		if degree > 0 && (text == "1" || text == "-1") {
			text = strings.TrimSuffix(text, "1")
		}
		if degree > 0 {
			text += variable
		}
		if degree > 1 {
			text += "^" + strconv.Itoa(degree)
		}
		if !c.MayBeZero() {
			terms = append(terms, text)
		}
	}
	return strings.ReplaceAll(strings.Join(terms, " + "), "+ -", "- ")
}
