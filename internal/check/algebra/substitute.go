package algebra

import (
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/tex"
)

// A substitution is an equation in a passage that ties one variable to others, such as u = tan x.
type substitution struct {
	variable string
	others   []string
	eval.Definition
}

func (s *substitution) defined(name string) *eval.Definition {
	if name == s.variable {
		return &s.Definition
	}
	return nil
}

type substitutionsKey struct{ *passage.Passage }

// How many passages around a chain may state its substitution.
const passagesBefore, passagesAfter = 8, 1

// substitutions returns those near the statement that tie one of the variables to others of them, the nearest first.
func substitutions(pass *check.Pass, variables []string) (found []*substitution) {
	add := func(p *passage.Passage) {
		for _, s := range check.Remember(pass, substitutionsKey{p}, func() []*substitution { return substitutionsIn(*p) }) {
			if slices.Contains(variables, s.variable) && !slices.ContainsFunc(s.others, func(v string) bool { return !slices.Contains(variables, v) }) {
				found = append(found, s)
			}
		}
	}
	for p, i := pass.Passage, 0; p != nil && i <= passagesBefore; p, i = p.Prev, i+1 {
		add(p)
	}
	for p, i := pass.Passage.Next, 0; p != nil && i < passagesAfter; p, i = p.Next, i+1 {
		add(p)
	}
	return found
}

// substitutionsIn reads a copy of a passage, since the driver may not have come to it, or may have released it.
func substitutionsIn(p passage.Passage) (found []*substitution) {
	p.Read()
	for _, chain := range slices.Backward(p.Chains) {
		for i := 1; i < len(chain) && p.Tokens[chain[i].Relation].Key == "=" && i < 4; i++ {
			sides := [2]*form{formOf(p.Tokens, chain[0]), formOf(p.Tokens, chain[i])}
			if !sides[0].isReadable() || !sides[1].isReadable() || sides[0].operation() != nil || sides[1].operation() != nil {
				continue
			}
			if root := sides[0].Root; root.Op == tex.Apply && root.Args[0].Primes == 0 && root.Args[1].Bare().Op == tex.Symbol { // w(x) = 1 + x²
				sides[0].Root = root.Args[0]
			}
			for k, side := range sides {
				own, others := variablesOf(side.Root), variablesOf(sides[1-k].Root)
				if len(own) != 1 || len(others) == 0 || slices.Contains(others, own[0]) {
					continue
				}
				if body := isolate(side.Root, sides[1-k].Root, own[0]); body != nil {
					found = append(found, &substitution{own[0], others, eval.Definition{Tokens: p.Tokens, Body: body}})
				}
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
