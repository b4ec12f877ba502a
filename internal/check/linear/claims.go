package linear

import (
	"fmt"
	"slices"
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
		return wrong(b, b.mend != nil && rank(m, v) > 1 && rank(m, v) < v.Shape().Cols && b.mend.likelihood(v) >= offByOne && !s.isDerived && r.count-s.passage <= 2)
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
	if tokens := right.tokens(); tokens[0].Kind == tex.Accent && tex.Spelling(tokens[1:]) == "0" {
		b, ok = zero(), true
	}
	if name := found.values[0][0].name(); !ok || !b.IsVector() || len(found.values[0]) > 1 && name != root.Args[1].Name && !strings.HasPrefix(name, root.Args[1].Name+"_") {
		return nil
	}
	matrix := left.part(root.From, root.Args[1].From)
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
