package algebra

import (
	"slices"

	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
)

// A method is one way to hold two forms to each other.
type method struct {
	inside   bool   // compare what stands under their like operators
	variable string // compare their derivatives by this variable
	terms    [2]int // cut their series short
	taylor   bool   // what they differ by must be smaller in order than the last term written
	hopital  bool   // on the left, differentiate the top and the bottom of a quotient
	rounded  [2]func(*tex.Token) bool
	domain   map[string]sample.Range
	known    sample.Known
	defined  func(string) *eval.Definition
}

// A trial is a method and its outcome, in the kindest reading.
type trial struct {
	method
	sample.Outcome
	forms [2]*form // as that reading has them
}

// The bits of a reading from here up are a tex.Reach.
const firstReach = sample.FirstFree

// expr returns what the method compares of a form, or a nil Root if it does not apply.
func (m method) expr(side int, f *form) sample.Expr {
	x := f.Expr
	if m.inside {
		x.Root, _ = inside(x.Root)
	}
	if m.hopital && side == 0 {
		return sample.Expr{Tokens: x.Tokens, Root: hopital(f.Root)}
	}
	if m.variable != "" && x.Root != nil {
		x.Root = derivative(x.Root, m.variable)
	}
	return x
}

func derivative(n *tex.Node, variable string) *tex.Node {
	return &tex.Node{Op: tex.Derivative, From: n.From, To: n.To, Name: variable, Args: []*tex.Node{n}}
}

// hopital returns the quotient of derivatives that L'Hôpital's rule makes of the limit of a quotient, or nil.
func hopital(root *tex.Node) *tex.Node {
	limit := root.Bare()
	if limit.Op != tex.Limit || limit.Args[0].Bare().Op != tex.Fraction {
		return nil
	}
	quotient := *limit.Args[0].Bare()
	quotient.Args = []*tex.Node{derivative(quotient.Args[0], limit.Name), derivative(quotient.Args[1], limit.Name)}
	return &quotient
}

// once makes a trial in one reading.
func (m method) once(forms [2]*form, reading eval.Reading, budget *int) trial {
	t := trial{method: m, forms: forms}
	pair := sample.Pair{Defined: m.defined, Reading: reading, Terms: m.terms, Budget: budget, Known: m.known, Domain: m.domain, Rounded: m.rounded}
	for i, f := range forms {
		if reach := tex.Reach(reading / firstReach); reach&f.side.Ambiguous != 0 {
			t.forms[i] = f.reread(nil, reach)
		}
		if pair.Sides[i] = m.expr(i, t.forms[i]); pair.Sides[i].Root == nil || !t.forms[i].isReadable() {
			return t
		}
	}
	if m.taylor {
		t.Outcome = taylor(pair)
	} else {
		t.Outcome = pair.Compare()
	}
	t.Ambiguous |= firstReach * eval.Reading(forms[0].side.Ambiguous|forms[1].side.Ambiguous)
	return t
}

// try makes a trial in each reading, until one agrees.
func (m method) try(forms [2]*form, budget *int) trial {
	return eval.Kindest(func(reading eval.Reading) (trial, eval.Reading) {
		t := m.once(forms, reading, budget)
		switch {
		case t.Agreement == sample.Undecided: // little else can give a value where there was none
			t.Ambiguous &= sample.ImaginaryUnit | eval.Choose | eval.BinomAsColumn | ^(firstReach - 1)
		case t.Agreement == sample.Differ && len(t.Strays()) > 0:
			t.Ambiguous &= sample.ImaginaryUnit | sample.OtherBrackets | ^(firstReach - 1)
		}
		return t, t.Ambiguous
	}, func(other, best trial) bool {
		if other.Agreement == sample.Differ { // only a complex reading says more about a failure than the usual one
			return other.Reading == sample.ImaginaryUnit && best.Agreement <= sample.Differ && looksComplex(other)
		}
		if other.Agreement == sample.Undecided && other.Reading == sample.ImaginaryUnit && best.differs() {
			return other.Space != nil && looksComplex(other) // a limit as z → i, say
		}
		return other.Agreement > best.Agreement
	}, func(t trial) bool { return t.Agreement >= sample.Partly })
}

// looksComplex tells (1+i)(1-i) = 3 from 100(1+i)² = 121, where i is a rate.
func looksComplex(t trial) bool {
	count, marked := 0, false
	for _, f := range t.forms {
		f.Root.Any(func(n *tex.Node) bool {
			switch {
			case n.Op == tex.Symbol && n.Name == "i":
				count++
			case n.Op == tex.Bars, n.Op == tex.Conjugate, n.Op == tex.Call && n.Name != "ln" && n.Name != "log",
				n.Op == tex.Power && (n.Args[0].IsConstant() || n.Args[0].Name == "i"):
				marked = true
			}
			return false
		})
	}
	return count > 1 || marked && t.Imaginary() == "i"
}

// inside returns n with its one operator left out, and that operator, if n is a multiple of it.
func inside(n *tex.Node) (body, operator *tex.Node) {
	switch n.Op {
	case tex.Limit, tex.Series, tex.Integral:
		return n.Args[0], n
	case tex.Group, tex.Negative, tex.Fraction, tex.Product, tex.Apply:
	default:
		return nil, nil
	}
	for i, arg := range n.Args {
		inner, found := inside(arg)
		if found == nil {
			continue
		}
		others := slices.Delete(slices.Clone(n.Args), i, i+1)
		if n.Op == tex.Fraction && i > 0 || n.Op == tex.Product && slices.ContainsFunc(n.Joins[:i], func(j tex.Join) bool { return j >= tex.Slash }) ||
			slices.ContainsFunc(others, func(other *tex.Node) bool { return other.Mentions(found.Name) || other.Any((*tex.Node).Binds) }) {
			break
		}
		copied := *n
		copied.Args = slices.Insert(others, i, inner)
		return &copied, found
	}
	return nil, nil
}

// likeOperator returns the operator that both forms are a multiple of, with the same variable and bounds, or nil.
func likeOperator(forms [2]*form) *tex.Node {
	_, a := inside(forms[0].Root)
	_, b := inside(forms[1].Root)
	if a == nil || b == nil || a.Op != b.Op || a.Name != b.Name || !slices.EqualFunc(a.Bounds, b.Bounds, func(x, y *tex.Node) bool {
		return tex.Spelling(forms[0].Tokens[x.From:x.To]) == tex.Spelling(forms[1].Tokens[y.From:y.To])
	}) {
		return nil
	}
	return a
}

// isLinearInIntegrals reports whether n is a sum of constant multiples of its indefinite
// integrals, so that their constants of integration only add a constant to it.
func isLinearInIntegrals(n *tex.Node) bool {
	if !n.Any(isIndefinite) {
		return true
	}
	switch n.Op {
	case tex.Integral:
		return !n.Args[0].Any(isIndefinite)
	case tex.Sum, tex.Group, tex.Negative, tex.Derivative:
		return !slices.ContainsFunc(n.Args, func(arg *tex.Node) bool { return !isLinearInIntegrals(arg) })
	case tex.Product, tex.Fraction, tex.Apply:
		at := slices.IndexFunc(n.Args, func(arg *tex.Node) bool { return arg.Any(isIndefinite) })
		for i, factor := range n.Args {
			if i != at && (factor.Any(isIndefinite) || n.Args[at].Any(func(n *tex.Node) bool { return isIndefinite(n) && factor.Mentions(n.Name) })) {
				return false
			}
		}
		return at >= 0 && (n.Op != tex.Fraction || at == 0) && isLinearInIntegrals(n.Args[at])
	}
	return false
}
