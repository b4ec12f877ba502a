package excuse

import (
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// mayHoldAs reports whether the link holds with the nodes that match given another meaning, or cannot be tried so.
func mayHoldAs(l *check.Link, match func(*tex.Node) bool, other func(*tex.Node) *tex.Node) bool {
	var roots [2]*tex.Node
	for i, side := range l.Sides() {
		roots[i] = side.Root.Rewritten(func(original, n *tex.Node) *tex.Node {
			if match(original) {
				return other(n)
			}
			return n
		})
	}
	isTrue := func(holds bool) bool { return holds }
	return eval.Kindest(func(reading eval.Reading) (holds bool, ambiguous eval.Reading) {
		env := eval.Env{Tokens: l.Passage.Tokens, Reading: reading}
		var values [2]number.Array
		var tolerance compare.Tolerance
		for i, root := range roots {
			r, err := env.Evaluate(root)
			if err != nil {
				return reading == 0, 0
			}
			values[i], ambiguous = r.Array, ambiguous|r.Ambiguous
			if f, plain := env.Plain(root); plain && i == 1 {
				tolerance.Allowed = compare.Rounding(env.Tokens[f.Token].Key, f.Half, values[0].At(0))
			}
		}
		return tolerance.AcceptsAll(values[1], values[0]), ambiguous
	}, func(holds, _ bool) bool { return holds }, isTrue)
}

// withArgument returns a copy of n with another first argument.
func withArgument(n, argument *tex.Node) *tex.Node {
	copied := *n
	copied.Args = append([]*tex.Node{argument}, n.Args[1:]...)
	return &copied
}

// quotientAsArgument reads \sin\pi/2 as \sin(\pi/2).
func quotientAsArgument(n *tex.Node) *tex.Node {
	product := &tex.Node{Op: tex.Product, From: n.From, To: n.To, Args: []*tex.Node{n.Args[0]}}
	for i, join := range n.Joins {
		last, next := &product.Args[len(product.Args)-1], n.Args[i+1]
		if call := *last; join == tex.Slash && call.Op == tex.Call && next.Op != tex.Call {
			*last = withArgument(call, &tex.Node{Op: tex.Fraction, From: call.From, To: next.To, Args: []*tex.Node{call.Args[0], next}})
		} else {
			product.Args, product.Joins = append(product.Args, next), append(product.Joins, join)
		}
	}
	return simplest(product)
}

// withoutAside reads 5 (4) as 5.
func withoutAside(n *tex.Node) *tex.Node {
	last := len(n.Args) - 1
	if last < 1 || n.Args[last].Op != tex.Group {
		return &tex.Node{Op: tex.Opaque}
	}
	return simplest(&tex.Node{Op: tex.Product, From: n.From, To: n.Args[last-1].To, Args: slices.Clip(n.Args[:last]), Joins: n.Joins[:last-1]})
}

func simplest(product *tex.Node) *tex.Node {
	if len(product.Args) == 1 {
		return product.Args[0]
	}
	return product
}

// fromTheTop reads 2^3^2 as 2^(3^2).
func fromTheTop(n *tex.Node) *tex.Node {
	base := n.Args[0]
	return &tex.Node{Op: tex.Power, From: n.From, To: n.To, Args: []*tex.Node{base.Args[0], withArgument(n, base.Args[1])}}
}

// powerAsArgument reads \ln(3)^2 as \ln(3^2).
func powerAsArgument(n *tex.Node) *tex.Node {
	call := n.Args[0]
	return withArgument(call, withArgument(n, call.Args[0]))
}
