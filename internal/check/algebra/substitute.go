package algebra

import (
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/tex"
)

// A substitution is an equation in a passage that ties one variable to others, such as u = tan x.
type substitution struct {
	variable string
	eval.Definition
}

func (s *substitution) defined(name string) *eval.Definition {
	if name == s.variable {
		return &s.Definition
	}
	return nil
}

// substitutionsBefore is how many passages before a chain may state its substitution.
const substitutionsBefore = 8

// substitutions returns those near the statement that tie one of the variables to others of them, the nearest first.
func substitutions(pass *check.Pass, variables []string) (found []*substitution) {
	isForeign := func(name string) bool { return !slices.Contains(variables, name) }
	for _, e := range equationsNear(pass, substitutionsBefore) {
		roots := [2]*tex.Node{e.sides[0].Root, e.sides[1].Root}
		if root := roots[0]; root.Op == tex.Apply && root.Args[0].Primes == 0 && root.Args[1].Bare().Op == tex.Symbol { // w(x) = 1 + x²
			roots[0] = root.Args[0]
		}
		for k, root := range roots {
			own, others := variablesOf(root), variablesOf(roots[1-k])
			if len(own) != 1 || isForeign(own[0]) || len(others) == 0 || slices.Contains(others, own[0]) || slices.ContainsFunc(others, isForeign) {
				continue
			}
			if body := isolate(root, roots[1-k], own[0]); body != nil {
				found = append(found, &substitution{own[0], eval.Definition{Tokens: e.sides[0].Tokens, Body: body}})
			}
		}
	}
	return found
}

func variablesOf(n *tex.Node) (names []string) {
	n.Free(func(symbol *tex.Node) { names = append(names, symbol.Name) })
	slices.Sort(names)
	return slices.Compact(names)
}

// isolate solves side = value for a variable that side holds once, by undoing its sums and products. It may return nil.
func isolate(side, value *tex.Node, variable string) *tex.Node {
	join := func(op tex.Op, join tex.Join, other *tex.Node) {
		value = &tex.Node{Op: op, Args: []*tex.Node{value, other}, Joins: []tex.Join{join}}
	}
	for side.Op != tex.Symbol {
		holds := func(n *tex.Node) bool { return n.Mentions(variable) }
		at := slices.IndexFunc(side.Args, holds)
		if at < 0 || slices.ContainsFunc(side.Args[at+1:], holds) {
			return nil
		}
		switch side.Op {
		case tex.Group:
		case tex.Negative:
			value = &tex.Node{Op: tex.Negative, Args: []*tex.Node{value}}
		case tex.Fraction:
			if at > 0 {
				return nil
			}
			join(tex.Product, tex.Times, side.Args[1])
		case tex.Sum, tex.Product:
			undo := map[tex.Join]tex.Join{tex.Plus: tex.Minus, tex.Minus: tex.Plus, tex.Beside: tex.Slash, tex.Times: tex.Slash, tex.Dot: tex.Slash, tex.Slash: tex.Times, tex.Divided: tex.Times}
			joins := append([]tex.Join{map[tex.Op]tex.Join{tex.Sum: tex.Plus, tex.Product: tex.Times}[side.Op]}, side.Joins...)
			for i, other := range side.Args {
				if i != at {
					join(side.Op, undo[joins[i]], other)
				}
			}
			if joins[at] >= tex.Slash {
				return nil
			}
			if joins[at] == tex.Minus {
				value = &tex.Node{Op: tex.Negative, Args: []*tex.Node{value}}
			}
		default:
			return nil
		}
		side = side.Args[at]
	}
	return value
}
