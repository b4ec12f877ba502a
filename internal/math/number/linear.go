package number

// Product returns the matrix product of a and b. A list stands for whichever of row and column fits.
func (m *Meter) Product(a, b Array) Array {
	left := a.Shape()
	if b.Shape().List && left.Cols != 1 {
		b = b.Transposed()
	}
	right := b.Shape()
	if left.Cols != right.Rows {
		Refuse("cannot multiply %s by %s", left, right)
	}
	m.Charge(left.Len() * right.Cols / 8) // fail early if it is hopeless
	return Filled(Shape{Rows: left.Rows, Cols: right.Cols, List: left.List}, func(i int) Value {
		sum := Int(0)
		for k := range left.Cols {
			sum = m.Add(sum, m.Mul(a.Cell(i/right.Cols, k), b.Cell(k, i%right.Cols)))
		}
		return sum
	})
}

// Dot returns the dot product of two vectors.
func (m *Meter) Dot(a, b Array) Value { return a.Zip(b, "multiply", m.Mul).Fold(m.Add) }

// Cross returns the cross product of two vectors of three entries.
func (m *Meter) Cross(a, b Array) Array {
	return Filled(a.Shape(), func(i int) Value {
		j, k := (i+1)%3, (i+2)%3
		return m.Sub(m.Mul(a.At(j), b.At(k)), m.Mul(a.At(k), b.At(j)))
	})
}

// Length returns the Euclidean length of a vector, or the Frobenius norm of a matrix.
func (m *Meter) Length(a Array) Value {
	return m.Sqrt(a.Map(func(v Value) Value { return m.IntPow(v.Abs(), 2) }).Fold(m.Add))
}

// MatrixPow returns a square matrix to a whole power.
func (m *Meter) MatrixPow(base Array, n int64) Array {
	power := Identity(base.Order())
	if n < 0 {
		base, n = m.Inverse(base), -n
	}
	for ; n > 0; n >>= 1 {
		if n&1 == 1 {
			power = m.Product(power, base)
		}
		if n > 1 {
			base = m.Product(base, base)
		}
	}
	return power
}

// Determinant returns the determinant of a square matrix.
func (m *Meter) Determinant(a Array) Value {
	_, _, det := m.reduce(a, a.Order())
	return det
}

// Inverse returns the inverse of a square matrix. It refuses a singular one.
func (m *Meter) Inverse(a Array) Array {
	n := a.Order()
	unit := Identity(n)
	reduced, rank, _ := m.reduce(Matrix(n, 2*n, func(i, j int) Value {
		if j < n {
			return a.Cell(i, j)
		}
		return unit.Cell(i, j-n)
	}), n)
	if rank < n {
		Refuse("it inverts a singular matrix")
	}
	return Matrix(n, n, func(i, j int) Value { return reduced.Cell(i, n+j) })
}

// Echelon returns the reduced row echelon form of a, and its rank.
func (m *Meter) Echelon(a Array) (reduced Array, rank int) {
	reduced, rank, _ = m.reduce(a, a.Shape().Cols)
	return reduced, rank
}

// reduce does Gauss-Jordan elimination with pivots in the first columns of a.
// If those are square, det is their determinant.
func (m *Meter) reduce(a Array, columns int) (reduced Array, rank int, det Value) {
	shape := a.Shape()
	rows := make([][]Value, shape.Rows)
	for i := range rows {
		rows[i] = make([]Value, shape.Cols)
		for j := range rows[i] {
			rows[i][j] = a.Cell(i, j)
		}
	}
	det = Int(1)
	for k := 0; k < columns && rank < len(rows); k++ {
		best := rank
		for i := rank + 1; i < len(rows); i++ {
			if rows[i][k].Abs().Exceeds(rows[best][k].Abs()) {
				best = i
			}
		}
		pivot := rows[best][k]
		if pivot.IsZero() || !pivot.IsExact() && pivot.MayBeZero() {
			det = m.Mul(det, Int(0).Widened(2*pivot.noise))
			for _, row := range rows[rank:] {
				row[k] = Int(0)
			}
			continue
		}
		if det = m.Mul(det, pivot); best != rank {
			det, rows[best], rows[rank] = det.Neg(), rows[rank], rows[best]
		}
		lead := rows[rank]
		for j := k + 1; j < shape.Cols; j++ {
			lead[j] = m.Div(lead[j], pivot)
		}
		for i, row := range rows {
			for j := k + 1; j < shape.Cols && i != rank; j++ {
				row[j] = m.Sub(row[j], m.Mul(row[k], lead[j]))
			}
			row[k] = Int(0)
		}
		lead[k] = Int(1)
		rank++
	}
	return Matrix(shape.Rows, shape.Cols, func(i, j int) Value { return rows[i][j] }), rank, det
}
