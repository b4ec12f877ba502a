package algebra

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// A form is a side as algebra reads it: without the unit or remark in words that may follow it.
type form struct {
	sample.Expr
	side *tex.Side
	// about, if set, makes of the side what the sentence says of it, such as its derivative.
	about func(*tex.Node) *tex.Node
}

func formOf(tokens []tex.Token, side *tex.Side) *form {
	side = side.WithoutWords(tokens)
	side.Parse(tokens)
	return &form{Expr: sample.Expr{Tokens: tokens, Root: side.Root}, side: side}
}

func (f *form) isReadable() bool { return f.side.Unreadable == "" }

// reread returns the form with other tokens, which are those of its side alone, or with another reach of its operators.
func (f *form) reread(tokens []tex.Token, reach tex.Reach) *form {
	side := &tex.Side{From: f.side.From, To: f.side.To}
	if tokens == nil {
		tokens = f.Tokens
	} else {
		side.From, side.To = 0, len(tokens)
	}
	side.ParseAs(tokens, reach)
	again := &form{Expr: sample.Expr{Tokens: tokens, Root: side.Root}, side: side, about: f.about}
	if f.about != nil {
		again.Root = f.about(side.Root)
	}
	return again
}

func (f *form) tokens() []tex.Token { return f.Tokens[f.side.From:f.side.To] }

// name returns what the form merely names, as y, f'(x), dy/dx and "area" do, or nil.
func (f *form) name() *tex.Node {
	n := f.Root.Bare()
	varies := false // the π of dπ/dq is a profit
	for n.Op == tex.Derivative || n.Op == tex.Negative || n.Op == tex.Evaluated && len(n.Bounds) == 1 {
		varies = varies || n.Op == tex.Derivative
		n = n.Args[0].Bare()
	}
	switch {
	case n.Op == tex.Symbol && (varies || !n.IsConstant()):
		return n
	case n.Op == tex.Apply && !n.Args[0].IsConstant() && !n.Args[1].Mentions(n.Args[0].Name):
		return n.Args[0]
	case n.Op == tex.Product && len(n.Args) <= 4 && n.Args[0].Name == "d" && n.Args[1].Op == tex.Symbol && (len(n.Args) == 2 || n.Joins[1] == tex.Slash):
		return n.Args[1]
	}
	return nil
}

// names reports whether the form gives a name to the other, or takes one that is known from elsewhere.
func (f *form) names(other *form) bool {
	name := f.name()
	return name != nil && !other.Root.Mentions(name.Stem)
}

// operation returns the first operator that the form carries out on more than a name, or nil.
func (f *form) operation() (found *tex.Node) {
	f.Root.Any(func(n *tex.Node) bool {
		switch n.Op {
		case tex.Derivative:
			if body := n.Args[0].Bare(); body.Op == tex.Symbol && body.Name != n.Name || body.Op == tex.Apply || body.Op == tex.Derivative {
				return false
			}
		case tex.Bars, tex.Call:
			if n.Op == tex.Call && n.Name != "det" || n.Args[0].Bare().Op != tex.Matrix {
				return false
			}
		case tex.Integral, tex.Evaluated, tex.Limit, tex.Series, tex.Products:
		default:
			return false
		}
		found = n
		return true
	})
	return found
}

func isIndefinite(n *tex.Node) bool { return n.Op == tex.Integral && !n.Binds() }

// isAntiderivative reports whether n is known only up to a constant.
func isAntiderivative(n *tex.Node) bool {
	return isIndefinite(n) || n.Op != tex.Derivative && slices.ContainsFunc(n.Args, isAntiderivative)
}

func isUnending(n *tex.Node) bool { return n.Op == tex.Sum && n.Args[len(n.Args)-1].Op == tex.Dots }

// endsInConstant recognises the + C of an antiderivative.
func (f *form) endsInConstant() bool {
	n := f.Root.Bare()
	return n.Op == tex.Sum && n.Args[len(n.Args)-1].Op == tex.Symbol && sample.IsArbitrary(n.Args[len(n.Args)-1].Name)
}

// isRough recognises O(h²), which is no function, and the margin of 0.48 ± 0.01.
func (f *form) isRough() bool {
	return f.Root.Any(func(n *tex.Node) bool {
		return n.Op == tex.Product && n.Args[0].Name == tex.EitherSign && strings.Contains(f.Tokens[n.To-1].Key, ".") ||
			n.Op == tex.Apply && slices.Contains([]string{"O", "o", `\mathcalO`, "Θ", "Ω"}, n.Args[0].Name)
	})
}

// kindOf names a link by the most advanced thing in it.
func kindOf(forms [2]*form) result.LinkKind {
	has := func(ops ...tex.Op) bool {
		test := func(n *tex.Node) bool { return slices.Contains(ops, n.Op) }
		return forms[0].Root.Any(test) || forms[1].Root.Any(test)
	}
	switch {
	case has(tex.Limit):
		return result.LimitLink
	case has(tex.Integral):
		return result.IntegralLink
	case has(tex.Derivative):
		return result.DerivativeLink
	case has(tex.Evaluated):
		return result.IntegralLink
	case has(tex.Series, tex.Products, tex.Dots):
		return result.SeriesLink
	}
	return result.IdentityLink
}
