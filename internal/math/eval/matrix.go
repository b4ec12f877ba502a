package eval

import (
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

func (e *evaluator) table(entries []*tex.Node, shape number.Shape) number.Array {
	return number.Filled(shape, func(i int) number.Value { return e.scalar(entries[i]) })
}

func (e *evaluator) matrix(n *tex.Node) number.Array {
	v := e.table(n.Args, number.Shape{Rows: len(n.Args) / n.Cols, Cols: n.Cols})
	if len(n.Args) == 2 && n.Cols == 1 && e.Tokens[n.From].Key != "bmatrix" && e.reads(Choose) {
		return number.Single(e.Binomial(v.At(0), v.At(1)))
	}
	return v
}

func (e *evaluator) list(n *tex.Node) number.Array {
	if n.Paired && e.reads(Thousands) {
		total := e.scalar(n.Args[0]).Abs()
		for _, group := range n.Args[1:] {
			total = e.Add(e.Mul(total, number.Int(1000)), e.scalar(group))
		}
		if n.Args[0].Op == tex.Negative {
			total = total.Neg()
		}
		return number.Single(total)
	}
	if first := n.Args[0].Bare(); first.Op == tex.List { // [[1,2],[3,4]]
		var entries []*tex.Node
		for _, row := range n.Args {
			if row = row.Bare(); row.Op != tex.List || len(row.Args) != len(first.Args) {
				number.Refuse("the rows of its matrix differ in length")
			}
			entries = append(entries, row.Args...)
		}
		return e.table(entries, number.Shape{Rows: len(n.Args), Cols: len(first.Args)})
	}
	return e.table(n.Args, number.Shape{Rows: 1, Cols: len(n.Args), List: true})
}

// times multiplies or divides, as the operator and the shapes say.
func (e *evaluator) times(a number.Array, join tex.Join, b number.Array) number.Array {
	switch {
	case a.Len() == 1 && b.Len() == 1 && join >= tex.Slash:
		return number.Single(e.Div(a.At(0), b.At(0)))
	case a.Len() == 1 && b.Len() == 1:
		return number.Single(e.Mul(a.At(0), b.At(0)))
	case b.Len() == 1 && join >= tex.Slash:
		return a.Map(func(s number.Value) number.Value { return e.Div(s, b.At(0)) })
	case join >= tex.Slash:
		return a.Zip(b, "divide", e.Div)
	case b.Len() == 1:
		return a.Map(func(s number.Value) number.Value { return e.Mul(s, b.At(0)) })
	case a.Len() == 1:
		return b.Map(func(s number.Value) number.Value { return e.Mul(a.At(0), s) })
	case join != tex.Beside && a.Shape() == b.Shape() && e.reads(Entrywise):
		return a.Zip(b, "multiply", e.Mul)
	case !a.IsVector() || !a.Shape().Fits(b.Shape()):
	case join == tex.Dot:
		return number.Single(e.Dot(a, b))
	case join == tex.Times && a.Len() == 3:
		return e.Cross(a, b)
	}
	return e.Product(a, b)
}

func (e *evaluator) norm(v number.Array, order string) number.Value {
	switch {
	case v.Len() == 1:
		return v.At(0).Abs()
	case order == "F", v.IsVector() && (order == "" || order == "2"):
		return e.Length(v)
	case v.IsVector() && order == "1":
		return v.Map(number.Value.Abs).Fold(e.Add)
	case !v.IsVector() || order != `\infty`:
		number.Refuse("it is unclear which norm is meant")
	}
	return v.Map(number.Value.Abs).Fold(number.Larger)
}
