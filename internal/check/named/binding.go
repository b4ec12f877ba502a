package named

import (
	"fmt"
	"slices"

	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
)

// checkBindings holds each name to one value throughout, and to the value that the text gave it.
func (m *match) checkBindings() {
	p := m.Passage
	value := func(n *tex.Node) (eval.Result, bool) {
		r, err := eval.Env{Tokens: p.Tokens, Budget: 10_000}.Evaluate(n)
		return r, err == nil
	}
	var contradicted []slip
	for i, b := range m.bindings {
		got, ok := value(b.value)
		if !ok || got.Len() == 1 && slices.ContainsFunc(m.kept, sample.IsVector) { // Av may be 3v
			continue
		}
		first := m.bindings[slices.IndexFunc(m.bindings, func(other binding) bool { return other.name.Name == b.name.Name })]
		if earlier, ok := value(first.value); ok && first != m.bindings[i] && sample.Judge(got.Array, earlier.Array) == sample.Differ {
			m.slips = append(m.slips, slip{formula: b.name, values: b.value, certain: true,
				message: fmt.Sprintf("%s is %s here, but %s before", p.Brief(b.name.From, b.name.To), got.Text(10), earlier.Text(10))})
		} else if d := m.Names.Lookup(b.name.Name); d != nil && d.Body == nil && first == b && d.Value.Shape().Fits(got.Shape()) {
			if m.fits(b.value, d) {
				m.confirmed = append(m.confirmed, d)
			} else {
				named, put := compare.Texts(d.Value, got.Array)
				contradicted = append(contradicted, slip{formula: b.name, values: b.value, definition: d,
					message: fmt.Sprintf("%s is %s, but %s is put in for it", p.Brief(b.name.From, b.name.To), named, put)})
			}
		}
	}
	for _, s := range contradicted { // the other names show that the text still means these definitions
		s.certain = len(m.confirmed) > 0 && m.Names.Age(s.definition) <= slices.Max(m.ages())
		m.slips = append(m.slips, s)
	}
}

func (m *match) ages() (ages []int) {
	for _, d := range m.confirmed {
		ages = append(ages, m.Names.Age(d))
	}
	return ages
}

// fits reports whether a value put in is the named one, either of which may be rounded.
func (m *match) fits(value *tex.Node, d *scope.Definition) bool {
	r, err := eval.Env{Tokens: m.Passage.Tokens}.WithDecimalsRounded().Evaluate(value)
	return err == nil && sample.Judge(r.Array, d.Value) == sample.Agree
}

// checkFolded holds each part that was worked out to the values put in elsewhere, and reports whether they all have one.
func (m *match) checkFolded() bool {
	for _, part := range m.folded {
		want, ok := m.valueOf(part.name, m.bindings)
		got, _ := m.valueOf(part.value, nil)
		if !ok && !slices.ContainsFunc(m.bindings, func(b binding) bool { return part.name.Mentions(b.name.Name) }) && isAbbreviation(part.name) {
			continue
		}
		if !ok || want.Len() != 1 {
			return false
		}
		if m.leaves++; sample.Judge(want, got) != sample.Agree {
			named, put := compare.Texts(want, got)
			m.slips = append(m.slips, slip{formula: part.name, values: part.value, certain: !m.mayBeReordered(part.name),
				message: fmt.Sprintf("%s is %s, but %s is put in for it", m.Passage.Brief(part.name.From, part.name.To), named, put)})
		}
	}
	return true
}

// isAbbreviation recognises SE and df, which read as products of letters.
func isAbbreviation(n *tex.Node) bool {
	return n.Op == tex.Product && !slices.ContainsFunc(n.Args, func(letter *tex.Node) bool { return letter.Op != tex.Symbol })
}

const maxReordered = 12

// mayBeReordered recognises k(k-1) = 3·4: with another of the values put in for a name, the part comes to one of them.
func (m *match) mayBeReordered(part *tex.Node) bool {
	values := slices.Concat(m.bindings, m.folded)
	if len(values) > maxReordered {
		return true
	}
	for _, b := range m.bindings {
		for _, other := range values {
			got, ok := m.valueOf(part, append([]binding{{b.name, other.value}}, m.bindings...))
			if ok && slices.ContainsFunc(values, func(v binding) bool {
				value, known := m.valueOf(v.value, nil)
				return known && v != other && part.Mentions(b.name.Name) && sample.Judge(got, value) == sample.Agree
			}) {
				return true
			}
		}
	}
	return false
}

// valueOf works a part out, with each name standing for its first binding.
func (m *match) valueOf(n *tex.Node, bindings []binding) (number.Array, bool) {
	env := eval.Env{Tokens: m.Passage.Tokens, Budget: 10_000}.WithDecimalsRounded()
	symbols := map[string]number.Array{}
	for _, b := range slices.Backward(bindings) {
		if r, err := env.Evaluate(b.value); err == nil {
			symbols[b.name.Name] = r.Array
		}
	}
	env.Symbols = symbols
	r, err := env.Evaluate(n)
	return r.Array, err == nil
}
