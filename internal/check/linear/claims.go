package linear

import (
	"fmt"
	"math"
	"math/cmplx"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// wrong is the trial of a claim of one part that does not hold.
func wrong(b blame, isClose bool) trial {
	return trial{wrong: map[*term]blame{b.term: b}, isClose: isClose}
}

func rankClaim(r *reader, found *match) *claim {
	return countClaim(r, found, "rank", func(rank, _ int) int { return rank })
}

func nullityClaim(r *reader, found *match) *claim {
	return countClaim(r, found, "nullity", func(rank, cols int) int { return cols - rank })
}

func countClaim(_ *reader, found *match, noun string, count func(rank, cols int) int) *claim {
	t := found.values[0][len(found.values[0])-1]
	v, ok := t.value(&setting{})
	if !ok || v.Len() != 1 || !v.At(0).IsInteger() {
		return nil
	}
	return &claim{about: found.matrix, parts: []*term{t}, isWeak: true, ofAny: true, test: func(m *number.Meter, s *subject) trial {
		want := count(rank(m, s.value), s.value.Shape().Cols)
		if agree(v.At(0), number.Int(int64(want))) {
			return trial{}
		}
		if isRounded(s.value) {
			number.Refuse("rounding may have changed its rank")
		}
		return wrong(blame{term: t, message: fmt.Sprintf("the %s of %s is %d, not %s", noun, s.title(), want, t.brief())}, false)
	}}
}

// statedMatrix returns the matrix of numbers that a phrase states, or a nil term.
func statedMatrix(found *match) (*term, number.Array) {
	for _, t := range slices.Backward(found.values[0].written()) {
		if v, ok := t.value(&setting{}); ok && !v.IsVector() {
			return t, v
		}
	}
	return nil, number.Array{}
}

func reducedClaim(r *reader, found *match) *claim { return echelonClaim(r, found, true) }

func equivalentClaim(r *reader, found *match) *claim { return echelonClaim(r, found, false) }

func echelonClaim(r *reader, found *match, reduced bool) *claim {
	t, v := statedMatrix(found)
	if t == nil || at(r.sentence, found.end).kind == arrowItem {
		return nil
	}
	c := &claim{about: found.matrix, parts: []*term{t}, ofAny: true, isHedged: found.matrix == nil && !r.sentence[found.from].is("its") && at(r.sentence, found.from-1).is("whose")}
	c.test = func(m *number.Meter, s *subject) trial {
		if s.value.Shape() != v.Shape() {
			number.Refuse("the sizes differ")
		}
		want, _ := m.Echelon(s.value)
		if areEquivalent(m, s.value, v) && (!reduced || isReduced(m, v)) {
			return trial{}
		}
		b := blame{term: t, value: v, message: "this is not row equivalent to " + s.title(), details: []string{"it reduces to " + show(want)}}
		b.mend = equivalenceMend(m, v, s.value)
		if entries := differing(v, want); reduced {
			if b.message = "this is not the reduced echelon form of " + s.title(); len(entries) == 1 {
				b.mend = &mend{entries[0], want.At(entries[0])}
			}
		}
		if found.matrix == nil && b.mend == nil && !r.sentence[found.from].is("its") {
			number.Refuse("it may be that of a matrix that is not written")
		}
		return wrong(b, b.mend != nil && rank(m, v) > 1 && rank(m, v) < v.Shape().Cols && b.mend.likelihood(v) > 1 && !s.isDerived && r.count-s.passage <= 2)
	}
	return c
}

func inverseClaim(_ *reader, found *match) *claim {
	t, v := statedMatrix(found)
	if t == nil || !isSquare(v) {
		return nil
	}
	return &claim{about: found.matrix, parts: []*term{t}, test: func(m *number.Meter, s *subject) trial {
		if s.value.Shape() != v.Shape() {
			number.Refuse("the sizes differ")
		}
		b := blame{term: t, value: v, message: s.title() + " is singular, so it has no inverse"}
		if rank(m, s.value) < v.Order() {
			return wrong(b, false)
		}
		want := m.Inverse(s.value)
		entries := differing(v, want)
		if entries == nil {
			return trial{}
		}
		if b.message, b.details = "this is not the inverse of "+s.title(), []string{"the inverse is " + show(want)}; len(entries) == 1 {
			b.mend = &mend{entries[0], want.At(entries[0])}
		}
		return wrong(b, b.mend != nil)
	}}
}

func nullClaim(r *reader, found *match) *claim {
	return vectorsClaim(r, found.matrix, found.values, zero(), func(s *subject) string { return "is not in the null space of " + s.title() })
}

// solutionClaim reads "the solution of Ax = b is ...".
func solutionClaim(r *reader, found *match) *claim {
	if len(found.equation) != 2 {
		return nil
	}
	left, right := found.equation[0], found.equation[1]
	root := left.root()
	if root.Op != tex.Product || len(root.Args) != 2 || root.Args[1].Op != tex.Symbol || root.Args[1].Primes > 0 {
		return nil
	}
	b, ok := right.value(r.setting())
	if name := found.values[0][0].name(); !ok || !b.IsVector() || len(found.values[0]) > 1 && name != root.Args[1].Name && !strings.HasPrefix(name, root.Args[1].Name+"_") {
		return nil
	}
	matrix := &term{text: left.text, partner: left.partner, Side: tex.Side{From: root.From, To: root.Args[1].From, Relation: -1}}
	return vectorsClaim(r, group{matrix}, found.values, column(b), func(*subject) string { return "does not solve " + r.text.Brief(left.From, right.To) })
}

// vectorsClaim says that a matrix takes each of some vectors to b, whatever their free variables are.
func vectorsClaim(r *reader, matrix group, groups []group, b number.Array, fault func(*subject) string) *claim {
	c := &claim{about: matrix}
	var vectors []blame
	for _, g := range groups {
		t, s := g[len(g)-1], r.setting()
		s.generic = true
		if v, ok := t.value(s); ok && v.IsVector() && v.Len() > 1 && len(s.parameters) < v.Len() {
			c.parts, vectors = append(c.parts, t), append(vectors, blame{term: t, value: column(v), used: s.used, isGeneric: len(s.parameters) > 0})
		}
	}
	c.test = func(m *number.Meter, s *subject) trial {
		t := trial{wrong: map[*term]blame{}}
		for _, v := range vectors {
			image := m.Product(s.value, v.value)
			want := b.Like(image)
			if want.Len() != image.Len() {
				number.Refuse("the sizes differ")
			}
			if differing(image, want) == nil {
				continue
			}
			if v.message, v.mend = "this "+fault(s), likeliest(v.value, solutionMends(m, s.value, v.value, want)); !v.isGeneric {
				v.message, v.details = show(v.value)+" "+fault(s), []string{"the matrix takes it to " + show(image)}
			}
			t.wrong[v.term] = v
		}
		t.isClose = len(t.wrong) < len(vectors)
		return t
	}
	return c
}

// polynomialClaim takes a characteristic polynomial with either sign, and an equation at any scale.
func polynomialClaim(r *reader, found *match) *claim {
	g, about := found.values[0], found.matrix
	if len(g.written()) > 0 {
		return nil // a determinant that is written out is a matter of algebra
	}
	for _, t := range g {
		if name := determinantsMatrix(t); name != nil && about == nil {
			about = group{name}
		}
		var variables []string
		t.root().Free(func(n *tex.Node) { variables = append(variables, n.Name) })
		if variables = slices.Compact(variables); len(variables) != 1 || t.root().Op == tex.Symbol || isCapital(variables[0]) {
			continue
		}
		valueAt := func(x number.Value) number.Value {
			return t.evaluate(&setting{symbols: map[string]number.Array{variables[0]: number.Single(x)}}).Scalar()
		}
		last := g[len(g)-1]
		isEquation := tex.Spelling(last.tokens()) == "0"
		if !isEquation && r.sentence[found.from+1].is("equation") {
			return nil
		}
		return &claim{about: about, parts: []*term{t}, test: func(m *number.Meter, s *subject) trial {
			return testPolynomial(m, s, t, variables[0], valueAt, isEquation)
		}}
	}
	return nil
}

// determinantsMatrix returns the A of det(A - λI) or det(λI - A), or nil.
func determinantsMatrix(t *term) *term {
	if root := t.root(); root.Op == tex.Call && root.Name == "det" || root.Op == tex.Bars {
		for _, n := range root.Args[0].Bare().Args {
			if !n.Any(func(n *tex.Node) bool { return n.Op == tex.Symbol && isIdentity(n.Name) }) {
				return &term{text: t.text, partner: t.partner, Side: tex.Side{From: n.From, To: n.To, Relation: -1}}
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
	// Its values at 0, 1, ..., n+1 give its coefficients, and show whether its degree is higher.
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
