package eval

import (
	"maps"
	"math"
	"slices"

	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/numeric"
	"github.com/reckon/reckon/internal/math/tex"
)

func (e *evaluator) sum(n *tex.Node) number.Array {
	total := e.value(n.Args[0])
	for i := 1; i < len(n.Args); i++ {
		switch {
		case n.Args[i].Op != tex.Dots:
			total = e.plus(total, e.term(n, i))
		case e.Terms != AllWritten || n.Args[len(n.Args)-1].Op == tex.Dots:
			return number.Single(e.dotted(n, i))
		}
	}
	return total
}

func (e *evaluator) plus(a, b number.Array) number.Array {
	if a.Len() == 1 && b.Len() == 1 {
		return number.Single(e.Add(a.At(0), b.At(0)))
	}
	return a.Zip(b, "add", e.Add)
}

// term returns the i-th term of a sum, with its sign.
func (e *evaluator) term(sum *tex.Node, i int) number.Array {
	v := e.value(sum.Args[i])
	if i > 0 && sum.Joins[i-1] == tex.Minus {
		return v.Map(number.Value.Neg)
	}
	return v
}

// indexed evaluates \sum and \prod.
func (e *evaluator) indexed(n *tex.Node) number.Array {
	if lists := e.listsIn(n); lists != nil {
		return number.Single(e.overLists(n.Args[0], lists))
	}
	if !n.Binds() {
		number.Refuse("its sum runs over no declared list")
	}
	first := e.whole(n.Bounds[0])
	if infinity(n.Bounds[1]) > 0 && n.Op == tex.Series {
		return e.infinite(n, first)
	}
	total, last := number.Single(number.Int(0)), e.whole(n.Bounds[1])
	if n.Op == tex.Products {
		total = number.Single(number.Int(1))
	}
	if last-first > maxTerms {
		number.Refuse("it has more than %d terms", maxTerms)
	}
	for k := first; k <= last; k++ {
		switch term := e.with(n.Name, number.Int(k), n.Args[0]); {
		case k == first:
			total = term
		case n.Op == tex.Products:
			total = e.times(total, tex.Beside, term)
		default:
			total = e.plus(total, term)
		}
	}
	return total
}

// maxTerms is the most terms of a finite sum that are added up.
const maxTerms = 2000

func (e *evaluator) whole(n *tex.Node) int64 {
	k, den, _ := e.scalar(n).Small()
	if den != 1 {
		number.Refuse("a bound of its sum is not a whole number")
	}
	return k
}

func (e *evaluator) infinite(n *tex.Node, first int64) number.Array {
	return e.over(n.Name, n.Args[0], float64(first), func(f numeric.Function) number.Value {
		if e.Terms <= 0 {
			return numeric.Series(f, first)
		}
		total := number.Int(0)
		for k, kept := first, 0; kept < e.Terms && k < first+4*int64(e.Terms); k++ {
			if term := f(number.Int(k)); !term.MayBeZero() {
				total, kept = e.Add(total, term), kept+1
			}
		}
		return total
	})
}

// listsIn returns the declared lists in a sum over all their entries, as \sum_i x_i and \sum_{i=1}^n x_i are.
func (e *evaluator) listsIn(n *tex.Node) (lists map[string]number.Array) {
	if e.Symbols == nil || n.Op != tex.Series {
		return nil
	}
	n.Args[0].Any(func(n *tex.Node) bool {
		if v := e.Symbols[n.Name]; v.Shape().List {
			if lists == nil {
				lists = map[string]number.Array{}
			}
			lists[n.Name] = v
		}
		return false
	})
	if lists != nil && n.Binds() && (e.whole(n.Bounds[0]) != 1 || n.Bounds[1].Bare().Op != tex.Symbol) {
		number.Refuse("its sum may not run over all of a list")
	}
	return lists
}

func (e *evaluator) overLists(term *tex.Node, lists map[string]number.Array) number.Value {
	outer, length := e.Symbols, 0
	for _, list := range lists {
		if length > 0 && list.Len() != length {
			number.Refuse("the lists in its sum differ in length")
		}
		length = list.Len()
	}
	defer func() { e.Symbols = outer }()
	e.Symbols = maps.Clone(outer)
	total := number.Int(0)
	for i := range length {
		for name, list := range lists {
			e.Symbols[name] = number.Single(list.At(i))
		}
		total = e.Add(total, e.scalar(term))
	}
	return total
}

const noPattern = "it is unclear what its dots stand for"

// dotted evaluates a sum whose first dots are its term at gap.
func (e *evaluator) dotted(n *tex.Node, gap int) number.Value {
	var head []number.Value
	for i := range gap {
		if term := e.term(n, i).Scalar(); !term.IsZero() || i == gap-1 || n.Args[len(n.Args)-1].Op != tex.Dots {
			head = append(head, term)
		}
	}
	if n.Args[len(n.Args)-1].Op != tex.Dots {
		return e.filledIn(n, head)
	}
	switch ratio, geometric := e.progression(head, e.Div); {
	case e.Terms == AllButLast:
		head = head[:len(head)-1]
	case e.Terms > 0:
		head = head[:min(e.Terms, len(head))]
	case e.Terms == AllWritten:
	case geometric && len(head) > 2 && ratio.Size() < 1:
		return e.Div(head[0], e.Sub(number.Int(1), ratio))
	default:
		number.Refuse(noPattern)
	}
	return e.total(head)
}

func (e *evaluator) total(terms []number.Value) number.Value {
	total := number.Int(0)
	for _, term := range terms {
		total = e.Add(total, term)
	}
	return total
}

// progression returns the difference or the ratio of neighbouring terms, if that is constant.
func (e *evaluator) progression(terms []number.Value, op func(a, b number.Value) number.Value) (step number.Value, ok bool) {
	if len(terms) < 2 || slices.ContainsFunc(terms, number.Value.MayBeZero) {
		return step, false
	}
	step = op(terms[1], terms[0])
	for i := 2; i < len(terms); i++ {
		if !same(op(terms[i], terms[i-1]), step) {
			return step, false
		}
	}
	return step, true
}

func same(a, b number.Value) bool { return compare.Tolerance{}.Accepts(a, b) }

// filledIn sums a_1 + a_2 + ... + a_n. The terms must follow the formula of the last, or else be in progression.
func (e *evaluator) filledIn(n *tex.Node, head []number.Value) number.Value {
	var tail []number.Value
	for i := len(head) + 1; i < len(n.Args); i++ {
		tail = append(tail, e.term(n, i).Scalar())
	}
	written := func(terms []number.Value) bool {
		return len(terms) >= len(head)+len(tail) && slices.EqualFunc(terms[:len(head)], head, same) && slices.EqualFunc(terms[len(terms)-len(tail):], tail, same)
	}
	for _, terms := range [...]func() []number.Value{
		func() []number.Value { return e.byFormula(n, head[0]) },
		func() []number.Value { return e.byProgression(head, tail[len(tail)-1], e.Sub, e.Add) },
		func() []number.Value { return e.byProgression(head, tail[len(tail)-1], e.Div, e.Mul) },
	} {
		var all []number.Value
		if err := number.Try(func() { all = terms() }); err == nil && written(all) {
			return e.total(all)
		}
	}
	number.Refuse(noPattern)
	return number.Value{}
}

// byFormula counts a whole variable in the last term down, until that term is the first.
func (e *evaluator) byFormula(sum *tex.Node, first number.Value) (terms []number.Value) {
	last := len(sum.Args) - 1
	for _, name := range [...]string{"n", "k", "N", "m"} {
		if !sum.Args[last].Mentions(name) {
			continue
		}
		defer func(outer []binding) { e.bound = outer }(e.bound)
		top := e.whole(&tex.Node{Op: tex.Symbol, Name: name})
		e.bound = append(e.bound, binding{name: name})
		for k := top; k >= -2 && top-k < maxTerms; k-- {
			e.bound[len(e.bound)-1].value = number.Single(number.Int(k))
			if terms = append(terms, e.term(sum, last).Scalar()); len(terms) > 1 && same(terms[len(terms)-1], first) {
				slices.Reverse(terms)
				return terms
			}
		}
		break
	}
	return nil
}

func (e *evaluator) byProgression(head []number.Value, last number.Value, compare, advance func(a, b number.Value) number.Value) []number.Value {
	step, ok := e.progression(head, compare)
	terms := []number.Value{head[0]}
	for ok && len(terms) < maxTerms {
		current := terms[len(terms)-1]
		if same(current, last) {
			return terms
		}
		next := advance(current, step)
		ok = math.Abs(next.Size()-last.Size()) < math.Abs(current.Size()-last.Size()) || len(terms) < 12
		terms = append(terms, next)
	}
	return nil
}
