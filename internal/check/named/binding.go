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
	var contradicted []slip
	for i, b := range m.bindings {
		got, ok := m.asPrinted(b.value)
		if !ok || got.Len() == 1 && slices.ContainsFunc(m.kept, sample.IsVector) { // Av may be 3v
			continue
		}
		first := m.bindings[slices.IndexFunc(m.bindings, func(other binding) bool { return other.name.Name == b.name.Name })]
		if earlier, ok := m.asPrinted(first.value); ok && first != m.bindings[i] && sample.Judge(got.Array, earlier.Array) == sample.Differ {
			m.slips = append(m.slips, slip{formula: b.name, values: b.value, certain: true,
				message: fmt.Sprintf("%s is %s here, but %s before", p.Brief(b.name.From, b.name.To), got.Text(10), earlier.Text(10))})
		} else if d := m.Names.Lookup(b.name.Name); d != nil && d.Body == nil && first == b && d.Value.Shape().Fits(got.Shape()) {
			if m.fits(b.value, d) {
				m.confirmed = append(m.confirmed, d)
			} else {
				s := m.wrongValue(b, d.Value, got.Array)
				s.definition = d
				contradicted = append(contradicted, s)
			}
		}
	}
	for _, s := range contradicted { // the other names show that the text still means these definitions
		s.certain = slices.ContainsFunc(m.confirmed, func(d *scope.Definition) bool { return m.Names.Age(s.definition) <= m.Names.Age(d) })
		m.slips = append(m.slips, s)
	}
}

// wrongValue is the slip of putting in another value than a name, or a part of the formula, has.
func (m *match) wrongValue(b binding, want, got number.Array) slip {
	named, put := compare.Texts(want, got)
	return slip{formula: b.name, values: b.value,
		message: fmt.Sprintf("%s is %s, but %s is put in for it", m.Passage.Brief(b.name.From, b.name.To), named, put)}
}

// valueBudget bounds the work for one value that is put in.
const valueBudget = 10_000

// asPrinted works a value out with its decimals taken as exact.
func (m *match) asPrinted(n *tex.Node) (eval.Result, bool) {
	r, err := eval.Env{Tokens: m.Passage.Tokens, Budget: valueBudget}.Evaluate(n)
	return r, err == nil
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
			s := m.wrongValue(part, want, got)
			s.certain = !m.mayBeReordered(part.name)
			m.slips = append(m.slips, s)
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
		if !part.Mentions(b.name.Name) {
			continue
		}
		for _, other := range values {
			got, ok := m.valueOf(part, append([]binding{{b.name, other.value}}, m.bindings...))
			if ok && slices.ContainsFunc(values, func(v binding) bool {
				value, known := m.valueOf(v.value, nil)
				return known && v != other && sample.Judge(got, value) == sample.Agree
			}) {
				return true
			}
		}
	}
	return false
}

// valueOf works a part out, with each name standing for its first binding.
func (m *match) valueOf(n *tex.Node, bindings []binding) (number.Array, bool) {
	env := eval.Env{Tokens: m.Passage.Tokens, Budget: valueBudget}.WithDecimalsRounded()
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
