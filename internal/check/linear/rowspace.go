package linear

import (
	"slices"

	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/number"
)

// agree reports whether two numbers are equal, or may be but for the rounding of printed decimals.
func agree(a, b number.Value) bool { return compare.Tolerance{}.MayAccept(a, b) }

func vanishes(v number.Value) bool { return agree(v, number.Int(0)) }

func zero() number.Array { return number.Single(number.Int(0)) }

func every(a number.Array, test func(number.Value) bool) bool {
	for i := range a.Len() {
		if !test(a.At(i)) {
			return false
		}
	}
	return true
}

func isRounded(a number.Array) bool {
	return !every(a, func(v number.Value) bool { return !v.IsRanged() })
}

func isSquare(a number.Array) bool { return a.Len() > 1 && a.Shape().Rows == a.Shape().Cols }

func isSymmetric(a number.Array) bool { return isSquare(a) && differing(a, a.Transposed()) == nil }

// differing lists the entries in which two arrays of one size disagree.
func differing(a, b number.Array) (entries []int) {
	for i := range a.Len() {
		if !agree(a.At(i), b.At(i)) {
			entries = append(entries, i)
		}
	}
	return entries
}

func row(a number.Array, i int) number.Array {
	return number.Matrix(1, a.Shape().Cols, func(_, j int) number.Value { return a.Cell(i, j) })
}

// column returns a vector as a column.
func column(v number.Array) number.Array {
	return number.Matrix(v.Len(), 1, func(i, _ int) number.Value { return v.At(i) })
}

// with returns a copy of a with another i-th entry.
func with(a number.Array, i int, v number.Value) number.Array {
	return number.Filled(a.Shape(), func(k int) number.Value {
		if k == i {
			return v
		}
		return a.At(k)
	})
}

// beside joins blocks from left to right. A lone 0 is a column of zeros.
func beside(blocks ...number.Array) number.Array {
	rows := blocks[0].Shape().Rows
	var entries []number.Value // column by column
	for _, b := range blocks {
		if b = b.Like(number.Matrix(rows, 1, blocks[0].Cell)); b.Shape().Rows != rows {
			number.Refuse("its blocks differ in height")
		}
		for i := range b.Len() {
			entries = append(entries, b.Cell(i%rows, i/rows))
		}
	}
	return number.Matrix(rows, len(entries)/rows, func(i, j int) number.Value { return entries[j*rows+i] })
}

func rank(m *number.Meter, a number.Array) int {
	_, r := m.Echelon(a)
	return r
}

// leading returns the column of the first entry of a row that is not zero, or the number of columns.
func leading(a number.Array, i int) (j int) {
	for j < a.Shape().Cols && a.Cell(i, j).MayBeZero() {
		j++
	}
	return j
}

func isEchelon(a number.Array) bool {
	for i := 1; i < a.Shape().Rows; i++ {
		if j := leading(a, i); j <= leading(a, i-1) && j < a.Shape().Cols {
			return false
		}
	}
	return true
}

func isReduced(m *number.Meter, a number.Array) bool {
	reduced, _ := m.Echelon(a)
	return differing(a, reduced) == nil
}

// annihilator returns a square matrix N such that x N = 0 just when x is a combination of the rows of a.
func annihilator(m *number.Meter, a number.Array) number.Array {
	reduced, rank := m.Echelon(a)
	n := a.Shape().Cols
	pivotRow := slices.Repeat([]int{-1}, n)
	for i := range rank {
		pivotRow[leading(reduced, i)] = i
	}
	unit := number.Identity(n)
	return number.Matrix(n, n, func(i, j int) number.Value {
		if pivotRow[i] < 0 {
			return unit.Cell(i, j)
		}
		return m.Sub(unit.Cell(i, j), reduced.Cell(pivotRow[i], j))
	})
}

// areEquivalent reports whether two matrices have the same row space. Rounding may have raised the rank of the first.
func areEquivalent(m *number.Meter, a, b number.Array) bool {
	ra, rb := rank(m, a), rank(m, b)
	switch {
	case ra > rb && !isRounded(a) && !isRounded(b):
		return false
	case ra < rb:
		return isRounded(b) && !isEchelon(b) && every(m.Product(b, annihilator(m, a)), vanishes)
	}
	return every(m.Product(a, annihilator(m, b)), vanishes) && (ra > rb || every(m.Product(b, annihilator(m, a)), vanishes))
}
