package eval

import (
	"maps"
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
	root = root.Rewritten(func(n, copied *tex.Node) *tex.Node {
		factor, given := factors[n]
		if !given {
			return copied
		}
		symbol := &tex.Node{Op: tex.Symbol, From: n.From, To: n.To, Name: "factor " + strconv.Itoa(len(symbols))}
		symbols[symbol.Name] = number.Single(factor)
		return &tex.Node{Op: tex.Product, From: n.From, To: n.To, Args: []*tex.Node{symbol, copied}, Joins: []tex.Join{tex.Times}}
	})
	env.Symbols = symbols
	return env.Evaluate(root)
}
