package congruence

import (
	"math/big"
	"slices"

	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/tex"
)

// An expression is a side in numbers, with its remainders in brackets worked out, and without any mod at its end.
type expression struct {
	env     eval.Env
	root    *tex.Node // nil if it is not in numbers
	mod     modKind
	modulus *big.Int // nil if it has none, or none in numbers
}

const (
	maxModulusBits = 4096
	maxDepth       = 8 // of remainders within remainders
)

// expression reads the formula's tokens from up to to. If base is not 0, numerals that show none are taken in it.
func (f *formula) expression(from, to, base, depth int) (e expression) {
	mod := -1
	for i := from; i < to; i++ {
		if f.origins[i].mod != notMod {
			if mod >= 0 && f.origins[i].mod == operator {
				return expression{mod: operator} // 7 mod 5 + 3 mod 5
			}
			mod = i
		}
		i = f.groupEnd(i, to)
	}
	if mod >= 0 {
		e = f.expression(from, mod, base, depth)
		if inner := e.remainder(); inner != nil {
			e = literal(inner)
		} else if e.mod != notMod {
			e.root = nil
		}
		e.mod, e.modulus = f.origins[mod].mod, nil
		m := f.expression(mod+1, to, base, depth)
		// In "17 mod 5 + 1" it is unclear where the modulus ends.
		if n := m.integer(); n != nil && n.Sign() > 0 && n.BitLen() <= maxModulusBits && m.mod == notMod && m.root.Op != tex.Sum && m.root.Op != tex.Product {
			e.modulus = n
		}
		return e
	}
	for i := from; i < to; i++ {
		token, end := f.tokens[i], f.groupEnd(i, to)
		switch {
		case token.Kind == tex.Letter || token.Kind == tex.Word || token.Kind == tex.Number && token.Role == tex.Quoted:
			return e
		case end > i && token.Kind != tex.Begin && slices.ContainsFunc(f.origins[i:end], func(o origin) bool { return o.mod != notMod }):
			var r *big.Int
			if depth < maxDepth {
				inner := f.expression(i+1, end, base, depth+1)
				if r = inner.remainder(); inner.mod == notMod {
					r = inner.integer()
				}
			}
			if r == nil {
				return e
			}
			e.env.Tokens = append(e.env.Tokens, token, tex.Token{Kind: tex.Number, Key: r.String()})
			token, i = f.tokens[end], end
		case token.Kind == tex.Number && f.origins[i].numeral == nil && base != 0:
			value, _ := valueIn(token.Key, base)
			if value == nil {
				return e
			}
			token.Key = value.RatString()
		case token.Kind == tex.Number && f.origins[i].numeral == nil && f.origins[i].from == f.text.Env.Misprinted:
			e.env.Misprinted, e.env.Misprint = len(e.env.Tokens), f.text.Env.Misprint
		}
		e.env.Tokens = append(e.env.Tokens, token)
	}
	if side := (tex.Side{To: len(e.env.Tokens)}); side.To > 0 {
		if side.Parse(e.env.Tokens); side.Root.IsNumeric() {
			e.root = side.Root
		}
	}
	return e
}

// groupEnd returns the token before to that closes the one at i, or else i.
func (f *formula) groupEnd(i, to int) int {
	for j, depth := i, 0; j < to; j++ {
		if depth += printed.Nesting(&f.tokens[j]); depth <= 0 {
			return j
		}
	}
	return i
}

func literal(n *big.Int) expression {
	return expression{env: eval.Env{Tokens: []tex.Token{{Kind: tex.Number, Key: n.String()}}}, root: &tex.Node{Op: tex.Literal, To: 1}}
}

// exact returns the entries of a part of the expression, or nil unless all are fractions.
func (e expression) exact(n *tex.Node) (entries []*big.Rat) {
	if n == nil {
		return nil
	}
	r, err := e.env.Evaluate(n)
	if err != nil {
		return nil
	}
	for i := range r.Len() {
		if !r.At(i).IsExact() {
			return nil
		}
		entries = append(entries, r.At(i).Rat())
	}
	return entries
}

func (e expression) integer() *big.Int {
	if entries := e.exact(e.root); len(entries) == 1 && entries[0].IsInt() {
		return entries[0].Num()
	}
	return nil
}

// remainder returns the value of an expression that ends in a mod, or nil.
func (e expression) remainder() *big.Int {
	if e.modulus == nil {
		return nil
	}
	if residues := e.residues(e.modulus); len(residues) == 1 {
		return residues[0]
	}
	return nil
}

// residues returns the entries of the expression modulo m, or nil if it has none. To divide is to multiply by an inverse.
func (e expression) residues(m *big.Int) (all []*big.Int) {
	if e.root == nil || e.root.Has(tex.Root) || slices.ContainsFunc(e.env.Tokens, func(t tex.Token) bool { return t.Kind == tex.Number && !t.IsInteger() }) {
		return nil
	}
	if r := e.residue(e.root, m); r != nil {
		return []*big.Int{r}
	}
	entries := e.exact(e.root)
	if len(entries) < 2 {
		return nil
	}
	for _, entry := range entries {
		r := reduce(entry, m)
		if r == nil {
			return nil
		}
		all = append(all, r)
	}
	return all
}

func reduce(x *big.Rat, m *big.Int) *big.Int {
	r := new(big.Int).ModInverse(x.Denom(), m)
	if r == nil {
		return nil
	}
	return r.Mod(r.Mul(r, x.Num()), m)
}

// residue works modulo m throughout, so that a power may be of any size.
func (e expression) residue(n *tex.Node, m *big.Int) *big.Int {
	switch n.Op {
	case tex.Group:
		return e.residue(n.Args[0], m)
	case tex.Negative:
		if r := e.residue(n.Args[0], m); r != nil {
			return r.Mod(r.Neg(r), m)
		}
		return nil
	case tex.Power:
		base, exponent := e.residue(n.Args[0], m), e.exact(n.Args[1])
		if base == nil || len(exponent) != 1 || !exponent[0].IsInt() || exponent[0].Num().BitLen() > maxModulusBits {
			return nil
		}
		return base.Exp(base, exponent[0].Num(), m)
	case tex.Sum, tex.Product:
		if !slices.Contains(n.Joins, tex.Slash) && !slices.Contains(n.Joins, tex.Divided) {
			return e.fold(n, m)
		}
	}
	if entries := e.exact(n); len(entries) == 1 {
		return reduce(entries[0], m)
	}
	return nil
}

func (e expression) fold(n *tex.Node, m *big.Int) *big.Int {
	total := e.residue(n.Args[0], m)
	for i, join := range n.Joins {
		next := e.residue(n.Args[i+1], m)
		switch {
		case total == nil || next == nil:
			return nil
		case join == tex.Plus:
			total.Add(total, next)
		case join == tex.Minus:
			total.Sub(total, next)
		default:
			total.Mul(total, next)
		}
		total.Mod(total, m)
	}
	return total
}
