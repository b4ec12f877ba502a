package named

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/reckon/reckon/internal/check/excuse"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// A match lays a formula over the side that puts values in for its names.
type match struct {
	*step
	kept      []string // the names that the second side still has
	bindings  []binding
	folded    []binding   // parts of the formula that the second side has worked out, as 0.3 for 1 - p
	signed    []*tex.Node // names whose value is taken to be negative, since their sign changes
	leaves    int         // that match, names apart
	confirmed []*scope.Definition
	slips     []slip
}

type binding struct{ name, value *tex.Node }

// A slip is a place where the two sides differ, though their shape is the same.
type slip struct {
	formula, values *tex.Node
	message         string
	certain         bool // no value of the names could explain it
	ofSign          bool
	definition      *scope.Definition
}

const maxBindings = 100

// holdToShape decides a link such as (x - μ)/σ = (95.4 - 92.6)/3.6, if its sides have one shape.
func (s *step) holdToShape() {
	l := s.link
	formula, values := l.Left.Root, l.Right.Root
	if isAtom(formula.Bare()) || len(formula.Entries()) > 1 || l.Left.Unreadable != "" || l.Right.Unreadable != "" {
		return
	}
	m := &match{step: s}
	values.Any(func(n *tex.Node) bool {
		if n.Op == tex.Symbol || n.Op == tex.Apply {
			m.kept = append(m.kept, n.Name)
		}
		return false
	})
	if !m.lay(formula, values) || len(m.bindings) == 0 || len(m.bindings)+len(m.folded) > maxBindings || m.replacesANameTwoWays() || !m.checkFolded() || len(m.bindings)+m.leaves < 2 {
		return
	}
	m.checkBindings()
	switch {
	case m.mayBeAnEquation():
	case len(m.slips) == 0 && (s.retry == nil || !s.retry.Differs()) && !slices.ContainsFunc(m.signed, m.isUnconfirmed):
		l.Verdict, l.Uses = result.Holds, m.confirmed
	case len(m.slips) == 1 && m.slips[0].certain && m.putsInValues() && m.isTelling(m.slips[0]):
		l.Verdict = result.Fails
		if excuse.Apply(l); l.Verdict == result.Fails {
			m.explain(m.slips[0])
		}
	}
}

// isTelling reports whether enough else matches for a slip to be no chance.
func (m *match) isTelling(s slip) bool {
	if len(m.bindings)+m.leaves >= 3 || len(m.folded) > 0 && len(m.bindings) > 1 {
		return true
	}
	// In a longer chain the sign of what cannot be negative takes less, though P(X ≤ 3) - P(X ≤ 1) may be regrouped.
	isRelation := func(t tex.Token) bool { return t.Kind == tex.Relation }
	return len(m.Chain) > 2 && s.ofSign && cannotBeNegative(s.formula) && !slices.ContainsFunc(m.link.Tokens(m.link.Left), isRelation)
}

func (m *match) isUnconfirmed(name *tex.Node) bool {
	return !slices.ContainsFunc(m.confirmed, func(d *scope.Definition) bool { return d.Name == name.Name })
}

// replacesANameTwoWays recognises x dx = ⅓ du, whose sides are alike by chance.
func (m *match) replacesANameTwoWays() bool {
	return slices.ContainsFunc(m.bindings, func(b binding) bool {
		return b.value.HasVariable() && slices.ContainsFunc(m.bindings, func(other binding) bool {
			return other.name.Name == b.name.Name && !m.isSame(bare(other.value), bare(b.value))
		})
	})
}

// mayBeAnEquation recognises x/2 = 10/2 and 2b² = 4k², whose shape proves nothing about a name that has no value yet.
func (m *match) mayBeAnEquation() bool {
	first := m.bindings[0].name.Name
	isOneName := !slices.ContainsFunc(m.bindings, func(b binding) bool { return b.name.Name != first })
	isRenaming := !slices.ContainsFunc(m.bindings, func(b binding) bool { return !b.value.HasVariable() })
	return len(m.confirmed) == 0 && len(m.Chain) == 2 && (isOneName || isRenaming)
}

// putsInValues reports whether each name gives way to a number or a vector. A formula put in for one may change the rest.
func (m *match) putsInValues() bool {
	return !slices.ContainsFunc(m.bindings, func(b binding) bool {
		return b.value.HasVariable() && !isAtom(bare(b.value)) && !sample.IsVector(b.name.Name)
	}) && !m.link.Right.Root.Any(func(n *tex.Node) bool { return n.Op == tex.Apply && n.Args[0].Name == "O" })
}

func isAtom(n *tex.Node) bool {
	return n.Op == tex.Symbol && !n.IsConstant() || n.Op == tex.Apply && isFunctionValue(n)
}

// isFunctionValue tells P(A) from p(1 - p).
func isFunctionValue(apply *tex.Node) bool {
	head := apply.Args[0]
	return !head.IsConstant() && (apply.Args[1].Bare().Op != tex.Sum || strings.Contains("fghFGT", head.Stem) || len(head.Stem) > 2 && head.Stem[0] != '\\' && !strings.Contains(head.Stem, "_"))
}

// A part is a term with its sign, or a factor and whether it divides.
type part struct {
	*tex.Node
	inverse bool
}

// terms returns the terms of a sum, or n alone.
func terms(n *tex.Node) (all []part) {
	if n.Op != tex.Sum {
		return []part{unsigned(n, false)}
	}
	for i, term := range n.Args {
		all = append(all, unsigned(term, i > 0 && n.Joins[i-1] == tex.Minus))
	}
	return all
}

// unsigned takes a leading minus off a term.
func unsigned(n *tex.Node, negative bool) part {
	switch {
	case n.Op == tex.Negative:
		return unsigned(n.Args[0], !negative)
	case n.Op == tex.Product && n.Args[0].Op == tex.Negative:
		product := *n
		product.Args = append([]*tex.Node{n.Args[0].Args[0]}, n.Args[1:]...)
		return unsigned(&product, !negative)
	}
	return part{n, negative}
}

// factors returns the factors of a product or a quotient, or n alone.
func factors(n *tex.Node) (all []part) {
	switch {
	case n.Op == tex.Fraction:
		return []part{{n.Args[0], false}, {n.Args[1], true}}
	case n.Op == tex.Apply && !isFunctionValue(n):
		return []part{{n.Args[0], false}, {n.Args[1], false}}
	case n.Op != tex.Product:
		return []part{{n, false}}
	}
	for i, factor := range n.Args {
		if divides := i > 0 && n.Joins[i-1] >= tex.Slash; !divides && factor.Op == tex.Apply {
			all = append(all, factors(factor)...)
		} else {
			all = append(all, part{factor, divides})
		}
	}
	return all
}

func bare(n *tex.Node) *tex.Node {
	for n = n.Bare(); n.Op == tex.Measure; n = n.Args[0].Bare() {
	}
	if n.Op == tex.Product && !slices.ContainsFunc(n.Args, isNoWord) && !slices.ContainsFunc(n.Joins, func(j tex.Join) bool { return j != tex.Beside }) {
		phrase := &tex.Node{Op: tex.Symbol, From: n.From, To: n.To} // "point estimate" is one name
		for _, word := range n.Args {
			phrase.Name += word.Name
		}
		return phrase
	}
	return n
}

func isNoWord(n *tex.Node) bool {
	return n.Op != tex.Symbol || len(n.Name) < 2 || strings.ContainsFunc(n.Name, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) })
}

// lay reports whether two trees have one shape, and notes what the names stand for and where else they differ.
func (m *match) lay(formula, values *tex.Node) bool {
	formula, values = bare(formula), bare(values)
	if isAtom(formula) && !slices.Contains(m.kept, formula.Name) {
		m.bindings = append(m.bindings, binding{formula, values})
		return true
	}
	if values.Op == tex.Literal && formula.Op != tex.Literal && !formula.Any((*tex.Node).IsConstant) && formula != bare(m.link.Left.Root) {
		m.folded = append(m.folded, binding{formula, values})
		return true
	}
	if a, b := terms(formula), terms(values); len(a) > 1 || a[0].inverse || len(b) == 1 && b[0].inverse && !formula.HasVariable() {
		return len(a) == len(b) && m.layTerms(a, b)
	}
	if a, b := factors(formula), factors(values); len(a) > 1 {
		return slices.EqualFunc(a, b, func(x, y part) bool { return x.inverse == y.inverse && m.lay(x.Node, y.Node) })
	}
	tokens := m.Passage.Tokens
	switch {
	case formula.Op != values.Op || len(formula.Args) != len(values.Args) || formula.Name != values.Name || formula.Binds():
		return false
	case formula.Op == tex.Literal && !sameNumeral(tokens[formula.From].Key, tokens[values.From].Key):
		m.slips = append(m.slips, slip{formula: formula, values: values, certain: true,
			message: fmt.Sprintf("the formula has %s, and its values have %s", tokens[formula.From].Key, tokens[values.From].Key)})
		fallthrough
	case len(formula.Args) == 0 || formula.Op == tex.Apply:
		m.leaves++
		return true
	}
	if formula.Op == tex.Power && isAtom(bare(formula.Args[0])) && values.Args[0].HasVariable() && !m.isSame(formula.Args[0], values.Args[0]) && !m.isSame(formula.Args[1], values.Args[1]) {
		return false // r(y)² may well be y⁴
	}
	return slices.EqualFunc(formula.Args, values.Args, m.lay)
}

func (m *match) isSame(a, b *tex.Node) bool {
	return tex.Spelling(m.Passage.Tokens[a.From:a.To]) == tex.Spelling(m.Passage.Tokens[b.From:b.To])
}

func sameNumeral(a, b string) bool {
	short := func(key string) string {
		if strings.Contains(key, ".") {
			key = strings.TrimRight(strings.TrimRight(key, "0"), ".")
		}
		return strings.TrimLeft(key, "0")
	}
	return short(a) == short(b)
}

func (m *match) layTerms(formula, values []part) bool {
	for i, term := range formula {
		value := values[i].Node
		switch signs := term.inverse != values[i].inverse; {
		case signs && isAtom(bare(term.Node)) && !cannotBeNegative(term.Node) && !m.isUnsigned(bare(term.Node), value): // a + b may well be 3 - 2
			m.signed = append(m.signed, bare(term.Node))
			value = &tex.Node{Op: tex.Negative, From: value.From, To: value.To, Args: []*tex.Node{value}}
		case signs:
			m.slips = append(m.slips, slip{formula: term.Node, values: value, ofSign: true, certain: cannotBeNegative(term.Node) || isAtom(bare(term.Node)) || m.isSettled(term.Node, value),
				message: "this term has one sign in the formula, and the other among its values"})
		}
		if !m.lay(term.Node, value) {
			return false
		}
	}
	return true
}

// isUnsigned reports whether a name stands for a value as it is printed, and not for its negative:
// the text has named it so, or it is a proportion, or the value is 0, which nobody writes as -0.
func (m *match) isUnsigned(name, value *tex.Node) bool {
	r, ok := m.asPrinted(value)
	if !ok || r.Len() > 1 {
		return false
	}
	letter, _, _ := strings.Cut(strings.TrimPrefix(name.Name, `\hat`), "_")
	d := m.Names.Lookup(name.Name)
	return r.At(0).IsZero() || letter == "p" && r.Size() < 1 && !r.At(0).IsInteger() || d != nil && d.IsNumber() && m.fits(value, d)
}

// isSettled reports whether no name in a term could take its sign: those that are replaced are vectors, or are given a signed value.
func (m *match) isSettled(term, value *tex.Node) bool {
	return !term.Any(func(n *tex.Node) bool {
		return isAtom(n) && !slices.Contains(m.kept, n.Name) && !sample.IsVector(n.Name)
	}) || bare(value).Op == tex.Product && slices.ContainsFunc(bare(value).Args, func(n *tex.Node) bool { return n.Bare().Op == tex.Negative })
}

// cannotBeNegative recognises probabilities, squares and their products and quotients, perhaps over a count.
func cannotBeNegative(n *tex.Node) bool {
	n = bare(n)
	if parts := factors(n); len(parts) > 1 {
		return !slices.ContainsFunc(parts, func(p part) bool { return !cannotBeNegative(p.Node) })
	}
	switch n.Op {
	case tex.Literal, tex.Root, tex.Norm:
		return true
	case tex.Power:
		return n.Args[1].Bare().Op == tex.Literal
	case tex.Apply:
		return slices.Contains([]string{"P", "Pr", `\mathbbP`, "Var"}, n.Args[0].Name)
	}
	return n.Op == tex.Symbol && (n.Name == "n" || strings.HasPrefix(n.Name, "n_"))
}

func (m *match) explain(s slip) {
	l, p := m.link, m.Passage
	details := []string{"formula: " + p.Brief(l.Left.From, l.Left.To), "values:  " + p.Brief(l.Right.From, l.Right.To)}
	if s.definition != nil {
		details = append(details, m.remarks([]*scope.Definition{s.definition})...)
	}
	l.Suspect = l.Right
	l.Explain = func(suspect *tex.Side) result.Finding {
		at := s.values
		if suspect == l.Left {
			at = s.formula
		}
		f := p.Finding(at.From, at.To, result.WrongArithmetic, s.message, details...)
		f.Unfixed = "no claim says which side is right"
		return f
	}
}
