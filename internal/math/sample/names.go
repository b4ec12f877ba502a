package sample

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// An Expr is a parsed side, with the tokens that its numerals refer to.
type Expr struct {
	Tokens []tex.Token
	Root   *tex.Node
}

// Names is what an expression depends on, once its definitions are written out.
type Names struct {
	Variables []string    // free symbols, once for each time that they occur
	Applied   []*tex.Node // such as f(x), whose head is neither bound nor defined
	Whole     []string    // variables that count something
	Indices   []string    // variables that occur in a subscript

	Differentiated []*tex.Node  // the derivatives
	Shape          number.Shape // of the first matrix that is written out, or else of the first vector
	Piecewise      bool         // it may follow one formula here and another there
	Linear         bool         // it has notation for matrices or vectors, beside names
	Complex        bool         // it has a conjugate, or a real or imaginary part
	Unending       bool         // it has a limit, or an infinite bound
	Generic        bool         // an operator runs over an undefined function or sequence
}

// NamesIn surveys an expression. Defined may be nil.
func NamesIn(x Expr, defined func(string) *eval.Definition) *Names {
	s := survey{Names: &Names{}, defined: defined}
	s.walk(x.Root, nil)
	return s.Names
}

type survey struct {
	*Names
	defined func(string) *eval.Definition
	depth   int
}

func (s *survey) definition(name string) *eval.Definition {
	if s.defined == nil {
		return nil
	}
	return s.defined(name)
}

// maxDepth bounds how far definitions are followed.
const maxDepth = 6

// expand surveys a definition, if there is one. Its parameters are bound if it is given arguments.
func (s *survey) expand(d *eval.Definition, called bool, bound []string) bool {
	if d != nil && d.Body == nil {
		s.noteShape(d.Value.Shape())
	}
	if d != nil && d.Body != nil && s.depth < maxDepth {
		if called {
			bound = append(slices.Clip(bound), d.Params...)
		}
		s.depth++
		s.walk(d.Body, bound)
		s.depth--
	}
	return d != nil
}

func (s *survey) walk(root *tex.Node, outer []string) {
	root.Walk(func(n *tex.Node, inner []string) bool {
		bound := inner
		if outer != nil {
			bound = slices.Concat(outer, inner)
		}
		switch n.Op {
		case tex.Symbol:
			s.symbol(n, bound)
		case tex.Apply:
			s.apply(n, bound)
			return false
		case tex.Derivative, tex.Integral:
			if !n.Binds() && !slices.Contains(bound, n.Name) && !s.expand(s.definition(n.Name), false, bound) {
				s.Variables = append(s.Variables, n.Name)
			}
			if n.Op == tex.Derivative {
				s.Differentiated = append(s.Differentiated, n)
			}
		default:
			s.note(n)
		}
		return true
	})
}

func (s *survey) symbol(n *tex.Node, bound []string) {
	if n.IsConstant() || slices.Contains(bound, n.Name) {
		return
	}
	s.Linear = s.Linear || IsVector(n.Name)
	s.Complex = s.Complex || n.Name == `\barz` || n.Name == `\barw`
	if n.Index != nil {
		varies := slices.ContainsFunc(bound, n.Index.Mentions)
		if !varies && s.expand(s.definition(n.Name), false, bound) {
			return
		}
		if s.expand(s.definition(n.Name[:strings.LastIndex(n.Name, "_")+1]), true, bound) {
			s.walk(n.Index, bound)
			s.counts(n.Index)
			return
		}
		s.Generic = s.Generic || varies
		n.Index.Free(func(index *tex.Node) { s.Indices = append(s.Indices, index.Name) })
	}
	if !s.expand(s.definition(n.Name), false, bound) && (n.Primes == 0 || !s.expand(s.definition(n.Stem), false, bound)) {
		s.Variables = append(s.Variables, n.Name)
	}
}

func (s *survey) apply(n *tex.Node, bound []string) {
	head, argument := n.Args[0], n.Args[1]
	varies := slices.ContainsFunc(bound, argument.Mentions)
	if !varies && s.expand(s.definition(n.Name), false, bound) {
		return
	}
	if !head.IsConstant() && !slices.Contains(bound, head.Name) && !s.expand(s.definition(head.Name), true, bound) && !s.expand(s.definition(head.Stem), true, bound) {
		s.Applied = append(s.Applied, n)
		s.Generic = s.Generic || varies && looksLikeFunction(n)
	}
	s.walk(argument, bound)
}

func (s *survey) noteShape(shape number.Shape) {
	if shape.Len() > 1 && (s.Shape.Len() == 0 || min(s.Shape.Rows, s.Shape.Cols) == 1 && min(shape.Rows, shape.Cols) > 1) {
		s.Shape = shape
	}
}

// counts notes that the variables of n are whole numbers.
func (s *survey) counts(n *tex.Node) {
	n.Free(func(v *tex.Node) { s.Whole = append(s.Whole, v.Name) })
}

func (s *survey) note(n *tex.Node) {
	s.Unending = s.Unending || n.Op == tex.Limit || n.Op == tex.Infinity
	switch n.Op {
	case tex.Factorial, tex.Binomial:
		s.counts(n)
	case tex.Series, tex.Products:
		for _, bound := range n.Bounds {
			s.counts(bound)
		}
	case tex.Power:
		base, exponent := n.Args[0].Bare(), n.Args[1].Bare()
		if base.Op == tex.Negative && base.Args[0].Op == tex.Literal {
			s.counts(exponent)
		}
		s.Piecewise = s.Piecewise || exponent.Op != tex.Literal && base.Op != tex.Literal && base.Op != tex.Symbol
		s.Linear = s.Linear || exponent.Op == tex.Negative && base.Op == tex.Symbol && isCapital(base.Name)
	case tex.Bars, tex.Root, tex.Floor, tex.Ceiling, tex.Limit, tex.Infinity:
		s.Piecewise = true
	case tex.Transpose, tex.Norm:
		s.Linear, s.Piecewise = true, true
	case tex.Matrix:
		s.noteShape(number.Shape{Rows: len(n.Args) / n.Cols, Cols: n.Cols})
	case tex.Conjugate:
		s.Complex = true
	case tex.Call:
		switch n.Name {
		case "det", "tr":
			s.Linear = true
		case "Re", "Im", "arg":
			s.Complex, s.Piecewise = true, true
		case "max", "min", "abs", "sgn", "√":
			s.Piecewise = true
		case "gcd", "lcm":
			s.counts(n)
		default:
			s.Piecewise = s.Piecewise || strings.HasPrefix(n.Name, "arc")
		}
	}
}

// IsVector reports whether a name is in bold face, or has an arrow.
func IsVector(name string) bool {
	return strings.HasPrefix(name, `\mathbf`) || strings.HasPrefix(name, `\vec`)
}

// isCapital reports whether a name is one Latin capital, perhaps with an accent or an index.
func isCapital(name string) bool {
	name, _, _ = strings.Cut(name, "_")
	if name == "" {
		return false
	}
	last := name[len(name)-1]
	return 'A' <= last && last <= 'Z' && (len(name) == 1 || name[0] == '\\')
}

// looksLikeFunction tells f(x+1) and v(t) from a(b+c), where nothing else does.
func looksLikeFunction(apply *tex.Node) bool {
	head := apply.Args[0]
	letter, _, _ := strings.Cut(head.Stem, "_")
	isWord := len(letter) > 2 && letter[0] != '\\' && letter[0] < 0x80
	return head.Primes > 0 || isWord || strings.Contains("fghFGHφψ", letter) || apply.Args[1].Bare().Op != tex.Sum
}
