package linear

import (
	"cmp"
	"maps"
	"slices"

	"github.com/reckon/reckon/internal/math/number"
)

// partners returns the eigenvalues, by their places in the list, of which the i-th eigenvector is said to have one.
func (e *eigenSentence) partners(i int) (places []int) {
	if len(e.values) == len(e.vectors) {
		if j := slices.IndexFunc(e.values, func(s stated) bool { return s.index != "" && s.index == e.vectors[i].index }); j >= 0 && e.values[i].index != e.vectors[i].index {
			return []int{j}
		}
		return []int{i}
	}
	for j := range e.values {
		places = append(places, j)
	}
	return places
}

func (e *eigenSentence) test(m *number.Meter, s *subject) trial {
	n := s.value.Order()
	if n > maxOrder || slices.ContainsFunc(e.vectors, func(v stated) bool { return v.value.Len() != n }) {
		number.Refuse("the sizes differ")
	}
	t := trial{wrong: map[*term]blame{}}
	exact := make([]*number.Value, len(e.values))
	isSlip := false // one small change makes an eigenvector of a vector that is none
	held := 0       // what holds, but for the eigenvalues 0 and 1 that so many matrices have
	for i, λ := range e.values {
		if v, ok := s.exactEigenvalue(m, λ.value.At(0), λ.allowed); !ok {
			t.wrong[λ.term] = blame{term: λ.term, message: λ.term.brief() + " is not an eigenvalue of " + s.title(), details: []string{s.showEigenvalues(m)}}
		} else if exact[i] = &v; !v.MayBeZero() && !agree(v, number.Int(1)) || s.isBorneOut || e.count-s.passage <= 1 {
			held++
		}
	}
	for i, v := range e.vectors {
		var wanted []number.Value
		places := e.partners(i)
		for _, j := range places {
			if exact[j] != nil {
				wanted = append(wanted, *exact[j])
			}
		}
		λ, isEigenvector := s.eigenvalueOf(m, v.value)
		if slices.ContainsFunc(wanted, func(λ number.Value) bool { return s.hasEigenpair(m, λ, v.value) }) ||
			isEigenvector && (len(wanted) < len(places) || len(places) == 0 || len(e.vectors) > len(e.values)) {
			held++
			continue
		}
		b := blame{term: v.term, value: v.value, used: v.used, message: show(v.value) + " is not an eigenvector of " + s.title()}
		if len(wanted) == 1 {
			b.message += " for " + showNumber(wanted[0])
		}
		if len(places) == 0 {
			wanted = s.spectrum(m)
		}
		var found []mend
		for _, λ := range wanted {
			found = append(found, solutionMends(m, shifted(m, s.value, λ), v.value, zero())...)
		}
		b.mend = likeliest(v.value, slices.CompactFunc(found, func(f, g mend) bool { return f.entry == g.entry && agree(f.value, g.value) }))
		isSlip = b.mend != nil && v.value.Len() > 2 && b.mend.likelihood(v.value) >= offByOne
		if b.details = []string{"the matrix takes it to " + show(m.Product(s.value, v.value))}; isEigenvector {
			b.details, b.mend = []string{"its eigenvalue is " + showNumber(λ)}, nil
		}
		t.wrong[v.term] = b
	}
	t.isClose = len(t.wrong) == 1 && (held > 0 || isSlip && len(e.values) == 0)
	if len(t.wrong) > 1 && held < len(t.wrong) { // one misprint in the matrix is likelier than all these
		e.keepFirst(t.wrong)
	}
	return t
}

// keepFirst leaves the first of several faults to speak for the rest.
func (e *eigenSentence) keepFirst(wrong map[*term]blame) {
	first := slices.MinFunc(slices.Collect(maps.Keys(wrong)), func(a, b *term) int { return a.From - b.From })
	for t := range wrong {
		if t != first {
			wrong[t] = blame{}
		}
	}
}

func (s *subject) title() string { return cmp.Or(s.name, "the matrix") }
