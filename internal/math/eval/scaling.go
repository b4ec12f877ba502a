package eval

import (
	"maps"
	"slices"
	"strconv"

	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// EvaluateScaled returns the value of root with some of its nodes multiplied by a factor, as a change of unit or base does.
func (env Env) EvaluateScaled(root *tex.Node, factors map[*tex.Node]number.Value) (Result, *number.Error) {
	if len(factors) == 0 {
		return env.Evaluate(root)
	}
	symbols := map[string]number.Array{}
	maps.Copy(symbols, env.Symbols)
	var scaled func(n *tex.Node) *tex.Node
	scaled = func(n *tex.Node) *tex.Node {
		copied := *n
		copied.Args = slices.Clone(n.Args)
		for i, arg := range n.Args {
			copied.Args[i] = scaled(arg)
		}
		factor, given := factors[n]
		if !given {
			return &copied
		}
		symbol := &tex.Node{Op: tex.Symbol, From: n.From, To: n.To, Name: "factor " + strconv.Itoa(len(symbols))}
		symbols[symbol.Name] = number.Single(factor)
		return &tex.Node{Op: tex.Product, From: n.From, To: n.To, Args: []*tex.Node{symbol, &copied}, Joins: []tex.Join{tex.Times}}
	}
	root, env.Symbols = scaled(root), symbols
	return env.Evaluate(root)
}
