package eval

import (
	"math"
	"slices"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/math/tex"
)

func filled(rows, cols int, entry func(i, j int) Scalar) Value {
	if rows*cols > maxWork/10 {
		refuse("a matrix has more than %d entries", maxWork/10)
	}
	v := Value{claim.Shape{Rows: rows, Cols: cols}, make([]Scalar, 0, rows*cols)}
	for i := range rows {
		for j := range cols {
			v.Entries = append(v.Entries, entry(i, j))
		}
	}
	return v
}

// Like returns v or, if v is a lone 0, the zero matrix of the other's shape, for which a 0 may stand.
func (v Value) Like(other Value) Value {
	if v.Len() == 1 && other.Len() > 1 && v.Entries[0].IsZero() {
		return other.each(func(Scalar) Scalar { return whole(0) })
	}
	return v
}

func (v Value) at(i, j int) Scalar { return v.Entries[i*v.Cols+j] }

func (v Value) isVector() bool { return v.Rows == 1 || v.Cols == 1 }

func (v Value) square() Value {
	if v.Rows != v.Cols {
		refuse("%s is not square", v.Shape)
	}
	return v
}

func (v Value) each(f func(Scalar) Scalar) Value {
	mapped := Value{v.Shape, make([]Scalar, len(v.Entries))}
	for i, s := range v.Entries {
		mapped.Entries[i] = f(s)
	}
	return mapped
}

func (v Value) zip(w Value, verb string, op func(a, b Scalar) Scalar) Value {
	if !v.Fits(w.Shape) {
		refuse("cannot %s %s and %s", verb, v.Shape, w.Shape)
	}
	zipped := Value{v.Shape, make([]Scalar, len(v.Entries))}
	if v.List {
		zipped.Shape = w.Shape
	}
	for i, s := range v.Entries {
		zipped.Entries[i] = op(s, w.Entries[i])
	}
	return zipped
}

// transposed makes a column of a list, which is written as a row.
func (v Value) transposed() Value {
	return filled(v.Cols, v.Rows, func(i, j int) Scalar { return v.at(j, i) })
}

// diagonal makes a diagonal matrix of a vector, or a list of a matrix's diagonal.
func diagonal(v Value) Value {
	if !v.isVector() {
		d := filled(1, min(v.Rows, v.Cols), func(_, j int) Scalar { return v.at(j, j) })
		d.List = true
		return d
	}
	return filled(v.Len(), v.Len(), func(i, j int) Scalar {
		if i == j {
			return v.Entries[i]
		}
		return whole(0)
	})
}

func identity(n int) Value { return diagonal(filled(1, n, func(int, int) Scalar { return whole(1) })) }

func (e *evaluator) table(entries []*tex.Node, cols int) Value {
	return filled(len(entries)/cols, cols, func(i, j int) Scalar { return e.scalar(entries[i*cols+j]) })
}

func (e *evaluator) matrix(n *tex.Node) Value {
	v := e.table(n.Args, n.Cols)
	if v.Rows == 2 && v.Cols == 1 && e.Tokens[n.From].Key != "bmatrix" && e.reads(Choose) {
		return single(e.binomial(v.Entries[0], v.Entries[1]))
	}
	return v
}

func (e *evaluator) list(n *tex.Node) Value {
	if n.Paired && e.reads(Thousands) {
		total := e.scalar(n.Args[0]).abs()
		for _, group := range n.Args[1:] {
			total = e.add(e.mul(total, whole(1000)), e.scalar(group))
		}
		if n.Args[0].Op == tex.Negative {
			total = total.Neg()
		}
		return single(total)
	}
	if first := n.Args[0].Bare(); first.Op == tex.List { // [[1,2],[3,4]]
		var entries []*tex.Node
		for _, row := range n.Args {
			if row = row.Bare(); row.Op != tex.List || len(row.Args) != len(first.Args) {
				refuse("the rows of its matrix differ in length")
			}
			entries = append(entries, row.Args...)
		}
		return e.table(entries, len(first.Args))
	}
	v := e.table(n.Args, len(n.Args))
	v.List = true
	return v
}

// times multiplies or divides, as the operator and the shapes say.
func (e *evaluator) times(a Value, join tex.Join, b Value) Value {
	vectors := a.isVector() && a.Fits(b.Shape)
	switch {
	case b.Len() == 1 && join >= tex.Slash:
		return a.each(func(s Scalar) Scalar { return e.div(s, b.Entries[0]) })
	case join >= tex.Slash:
		return a.zip(b, "divide", e.div)
	case b.Len() == 1:
		return a.each(func(s Scalar) Scalar { return e.mul(s, b.Entries[0]) })
	case a.Len() == 1:
		return b.each(func(s Scalar) Scalar { return e.mul(a.Entries[0], s) })
	case join != tex.Beside && a.Shape == b.Shape && e.reads(Entrywise):
		return a.zip(b, "multiply", e.mul)
	case vectors && join == tex.Dot:
		return single(fold(a.zip(b, "multiply", e.mul).Entries, e.add))
	case vectors && join == tex.Times && a.Len() == 3:
		return e.cross(a, b)
	case b.List && a.Cols != 1: // a list stands for whichever of row and column fits
		b = b.transposed()
	}
	if a.Cols != b.Rows {
		refuse("cannot multiply %s by %s", a.Shape, b.Shape)
	}
	e.charge(a.Rows * a.Cols * b.Cols / 8) // fail early if it is hopeless
	product := filled(a.Rows, b.Cols, func(i, j int) Scalar {
		sum := whole(0)
		for k := range a.Cols {
			sum = e.add(sum, e.mul(a.at(i, k), b.at(k, j)))
		}
		return sum
	})
	product.List = a.List
	return product
}

func (e *evaluator) cross(a, b Value) Value {
	c := Value{a.Shape, make([]Scalar, 3)}
	for i := range 3 {
		j, k := (i+1)%3, (i+2)%3
		c.Entries[i] = e.sub(e.mul(a.Entries[j], b.Entries[k]), e.mul(a.Entries[k], b.Entries[j]))
	}
	return c
}

func (e *evaluator) norm(v Value, order string) Scalar {
	switch {
	case v.Len() == 1:
		return v.Entries[0].abs()
	case order == "F", v.isVector() && (order == "" || order == "2"):
		return squareRoot(fold(v.zip(v, "multiply", e.mul).Entries, e.add))
	case v.isVector() && order == "1":
		return fold(v.each(Scalar.abs).Entries, e.add)
	case v.isVector() && order == `\infty`:
		return fold(v.each(Scalar.abs).Entries, larger)
	}
	refuse("it is unclear which norm is meant")
	return Scalar{}
}

func (e *evaluator) matrixPower(base Value, exponent Scalar) Value {
	if exponent.den != 1 {
		refuse("a matrix is raised to a power that is not a small whole number")
	}
	n, power := exponent.num, identity(base.square().Rows)
	if n < 0 {
		base, n = e.inverse(base), -n
	}
	for ; n > 0; n >>= 1 {
		if n&1 == 1 {
			power = e.times(power, tex.Beside, base)
		}
		if n > 1 {
			base = e.times(base, tex.Beside, base)
		}
	}
	return power
}

func (e *evaluator) determinant(v Value) Scalar {
	return e.eliminate(Value{v.square().Shape, slices.Clone(v.Entries)})
}

func (e *evaluator) inverse(v Value) Value {
	n, unit := v.Rows, identity(v.Rows)
	augmented := filled(n, 2*n, func(i, j int) Scalar {
		if j < n {
			return v.at(i, j)
		}
		return unit.at(i, j-n)
	})
	if e.eliminate(augmented).IsZero() {
		refuse("it inverts a singular matrix")
	}
	return filled(n, n, func(i, j int) Scalar { return augmented.at(i, n+j) })
}

// eliminate does Gauss-Jordan elimination on a, in place, and returns the
// determinant of its leading square.
func (e *evaluator) eliminate(a Value) Scalar {
	row := func(i int) []Scalar { return a.Entries[i*a.Cols : (i+1)*a.Cols] }
	det := whole(1)
	for k := range a.Rows {
		best := k
		for i := k + 1; i < a.Rows; i++ {
			if a.at(i, k).abs().Exceeds(a.at(best, k).abs()) {
				best = i
			}
		}
		pivot := a.at(best, k)
		if pivot.IsZero() || !pivot.Exact() && math.Abs(pivot.Float) <= pivot.Radius {
			return whole(0).widened(spread(pivot.Radius, det.Float))
		}
		if det = e.mul(det, pivot); best != k {
			det = det.Neg()
		}
		for j, s := range row(best) {
			row(best)[j] = row(k)[j]
			row(k)[j] = s
		}
		for i := range a.Rows {
			if factor := a.at(i, k); i != k {
				factor = e.div(factor, pivot)
				for j := k + 1; j < a.Cols; j++ {
					row(i)[j] = e.sub(row(i)[j], e.mul(factor, row(k)[j]))
				}
			}
		}
		for j := k + 1; j < a.Cols; j++ {
			row(k)[j] = e.div(row(k)[j], pivot)
		}
	}
	return det
}
