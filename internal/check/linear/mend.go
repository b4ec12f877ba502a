package linear

import (
	"slices"

	"github.com/reckon/reckon/internal/math/number"
)

// A mend is another value for one entry of an array.
type mend struct {
	entry int
	value number.Value
}

func (f mend) applied(a number.Array) number.Array { return with(a, f.entry, f.value) }

// mends lists the changes of one entry of x after which x n = want.
func mends(m *number.Meter, x, n, want number.Array) (found []mend) {
	product := m.Product(x, n)
	residual := product.Zip(want.Like(product), "subtract", m.Sub)
	wrong := -1
	for i := range x.Shape().Rows {
		if !every(row(residual, i), vanishes) {
			if wrong >= 0 {
				return nil
			}
			wrong = i
		}
	}
	for j := 0; j < x.Shape().Cols && wrong >= 0; j++ {
		if k := leading(n, j); k < n.Shape().Cols {
			excess := m.Div(residual.Cell(wrong, k), n.Cell(j, k))
			if differing(row(residual, wrong), row(n, j).Map(func(v number.Value) number.Value { return m.Mul(v, excess) })) == nil {
				found = append(found, mend{wrong*x.Shape().Cols + j, m.Sub(x.Cell(wrong, j), excess)})
			}
		}
	}
	return found
}

// The kinds of misprint, from the least likely.
const (
	anyChange = iota
	otherNumerator
	offByOne
	otherSign
)

// likelihood ranks a mend by how easily its value is misprinted as the one in a.
func (f mend) likelihood(a number.Array) int {
	printed := a.At(f.entry)
	num, den, isSmall := f.value.Small()
	was, over, _ := printed.Small()
	switch {
	case agree(printed.Neg(), f.value):
		return otherSign
	case isSmall && den == over && num*was >= 0 && max(num-was, was-num) == 1:
		return offByOne
	case isSmall && den == over:
		return otherNumerator
	}
	return anyChange
}

// likeliest returns the mend that is likelier than all the others, or nil.
func likeliest(a number.Array, all []mend) (best *mend) {
	most := -1
	for i, f := range all {
		if l := f.likelihood(a); l > most {
			best, most = &all[i], l
		} else if l == most {
			best = nil
		}
	}
	return best
}

// solutionMends lists the changes of one entry of a column v after which av = b, and v is not zero.
func solutionMends(m *number.Meter, a, v, b number.Array) []mend {
	return slices.DeleteFunc(mends(m, v.Transposed(), a.Transposed(), b.Transposed()), func(f mend) bool { return every(f.applied(v), vanishes) })
}

// rowMends lists the changes of one entry after which the rows of x are combinations of those of another matrix.
func rowMends(m *number.Meter, x, other number.Array) []mend {
	return mends(m, x, annihilator(m, other), zero())
}

// equivalenceMend returns the likeliest change of one entry that makes x row equivalent to another matrix, and keeps its form.
func equivalenceMend(m *number.Meter, x, other number.Array) *mend {
	wasEchelon, wasReduced := isEchelon(x), isReduced(m, x)
	return likeliest(x, slices.DeleteFunc(rowMends(m, x, other), func(f mend) bool {
		mended := f.applied(x)
		return wasEchelon && !isEchelon(mended) || wasReduced && !isReduced(m, mended) || !areEquivalent(m, other, mended)
	}))
}
