package linear

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
)

// Matrix stacks rows of one length.
func Matrix(rows ...Row) *mat.Dense {
	m := mat.NewDense(len(rows), len(rows[0]), nil)
	for i, row := range rows {
		m.SetRow(i, row)
	}
	return m
}

// Rows undoes [Matrix].
func Rows(m mat.Matrix) []Row {
	n, _ := m.Dims()
	rows := make([]Row, n)
	for i := range rows {
		rows[i] = mat.Row(nil, i, m)
	}
	return rows
}

// Columns lists the columns of m.
func Columns(m mat.Matrix) []Row { return Rows(m.T()) }

// Column stands a row on end.
func Column(a Row) mat.Matrix { return Matrix(a).T() }

// Diag returns the diagonal matrix with these entries.
func Diag(entries Row) *mat.Dense {
	return mat.DenseCopyOf(mat.NewDiagDense(len(entries), entries))
}

// Diagonal returns the diagonal of a square matrix.
func Diagonal(m mat.Matrix) Row {
	n, _ := m.Dims()
	entries := make(Row, n)
	for j := range entries {
		entries[j] = m.At(j, j)
	}
	return entries
}

// Ones returns a row of n ones.
func Ones(n int) Row { return slices.Repeat(Row{1}, n) }

// Identity returns the n by n identity.
func Identity(n int) *mat.Dense { return Diag(Ones(n)) }

// Rotation turns axes i and j of n by an angle in radians, and leaves the
// others. With two axes it is (cos, −sin; sin, cos).
func Rotation(n, i, j int, angle float64) *mat.Dense {
	sin, cos := math.Sincos(angle)
	r := Identity(n)
	r.Set(i, i, cos)
	r.Set(i, j, -sin)
	r.Set(j, i, sin)
	r.Set(j, j, cos)
	return r
}

// Product multiplies matrices from left to right.
func Product(first mat.Matrix, rest ...mat.Matrix) *mat.Dense {
	if len(rest) == 0 {
		return mat.DenseCopyOf(first)
	}
	var product mat.Dense
	product.Mul(first, rest[0])
	if len(rest) == 1 {
		return &product
	}
	return Product(&product, rest[1:]...)
}

// Difference returns a − b.
func Difference(a, b mat.Matrix) *mat.Dense {
	var d mat.Dense
	d.Sub(a, b)
	return &d
}

// SumOfSquares is the square of the Frobenius norm.
func SumOfSquares(m mat.Matrix) float64 {
	rows, cols := m.Dims()
	sum := 0.0
	for i := range rows {
		for j := range cols {
			sum += m.At(i, j) * m.At(i, j)
		}
	}
	return sum
}

// Mean returns the average row.
func Mean(m mat.Matrix) Row {
	var mean Row
	for _, column := range Columns(m) {
		mean = append(mean, stat.Mean(column, nil))
	}
	return mean
}

// Sum adds up the rows.
func Sum(m mat.Matrix) Row {
	n, _ := m.Dims()
	return Times(Ones(n), m)
}

// Centered subtracts the average row from every row.
func Centered(m mat.Matrix) *mat.Dense {
	mean := Mean(m)
	var centered mat.Dense
	centered.Apply(func(_, j int, x float64) float64 { return x - mean[j] }, m)
	return &centered
}
