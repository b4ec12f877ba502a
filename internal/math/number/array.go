package number

// An Array is one number, a list or a matrix. Its zero value is the zero Value.
type Array struct {
	one  Value // unless it has a grid, so that scalars need no memory
	grid *grid
}

type grid struct {
	Shape
	entries []Value // row by row
}

// Single returns v as an Array.
func Single(v Value) Array { return Array{one: v} }

// maxEntries bounds the size of a matrix.
const maxEntries = MaxWork / 10

// Filled returns an array of the given shape, whose i-th entry, row by row, is entry(i).
func Filled(shape Shape, entry func(i int) Value) Array {
	if shape == (Shape{Rows: 1, Cols: 1}) {
		return Single(entry(0))
	}
	if shape.Len() > maxEntries {
		Refuse("a matrix has more than %d entries", maxEntries)
	}
	entries := make([]Value, shape.Len())
	for i := range entries {
		entries[i] = entry(i)
	}
	return Array{grid: &grid{shape, entries}}
}

// Matrix is Filled for a matrix whose entries are known by row and column.
func Matrix(rows, cols int, entry func(i, j int) Value) Array {
	return Filled(Shape{Rows: rows, Cols: cols}, func(i int) Value { return entry(i/cols, i%cols) })
}

// Floats returns computed numbers as an Array.
func Floats(shape Shape, data []float64) Array {
	entries := make([]Value, len(data))
	for i, x := range data {
		entries[i] = Float(x)
	}
	return Array{grid: &grid{shape, entries}}
}

// Shape returns the size of a.
func (a Array) Shape() Shape {
	if a.grid == nil {
		return Shape{Rows: 1, Cols: 1}
	}
	return a.grid.Shape
}

// Len counts the entries.
func (a Array) Len() int {
	if a.grid == nil {
		return 1
	}
	return len(a.grid.entries)
}

// At returns the i-th entry, row by row.
func (a Array) At(i int) Value {
	if a.grid == nil {
		return a.one
	}
	return a.grid.entries[i]
}

// Cell returns the entry in row i and column j.
func (a Array) Cell(i, j int) Value { return a.At(i*a.Shape().Cols + j) }

// Scalar returns the only entry. It refuses a list or a matrix.
func (a Array) Scalar() Value {
	if a.grid == nil {
		return a.one
	}
	if a.Len() != 1 {
		Refuse("%s stands where one number belongs", a.Shape())
	}
	return a.At(0)
}

// IsVector reports whether a has one row or one column.
func (a Array) IsVector() bool { return a.Shape().Rows == 1 || a.Shape().Cols == 1 }

// Size returns the largest modulus among the entries.
func (a Array) Size() (size float64) {
	for i := range a.Len() {
		size = max(size, a.At(i).Size())
	}
	return size
}

// Map returns f of each entry.
func (a Array) Map(f func(Value) Value) Array {
	if a.grid == nil {
		return Single(f(a.one))
	}
	return Filled(a.Shape(), func(i int) Value { return f(a.At(i)) })
}

// Zip returns op of each pair of entries. It refuses shapes that differ, saying what could not be done.
func (a Array) Zip(b Array, verb string, op func(x, y Value) Value) Array {
	shape := a.Shape()
	if !shape.Fits(b.Shape()) {
		Refuse("cannot %s %s and %s", verb, shape, b.Shape())
	}
	if shape.List {
		shape = b.Shape()
	}
	return Filled(shape, func(i int) Value { return op(a.At(i), b.At(i)) })
}

// Fold combines the entries from first to last.
func (a Array) Fold(op func(x, y Value) Value) Value {
	total := a.At(0)
	for i := 1; i < a.Len(); i++ {
		total = op(total, a.At(i))
	}
	return total
}

// Like returns a or, if a is a lone 0, the zero matrix of the other's shape, for which a 0 may stand.
func (a Array) Like(other Array) Array {
	if a.Len() == 1 && other.Len() > 1 && a.At(0).IsZero() {
		return other.Map(func(Value) Value { return Int(0) })
	}
	return a
}

// Transposed swaps rows and columns. It makes a column of a list, which is written as a row.
func (a Array) Transposed() Array {
	return Matrix(a.Shape().Cols, a.Shape().Rows, func(i, j int) Value { return a.Cell(j, i) })
}

// Diagonal makes a diagonal matrix of a vector, or a list of a matrix's diagonal.
func (a Array) Diagonal() Array {
	if s := a.Shape(); !a.IsVector() {
		return Filled(Shape{Rows: 1, Cols: min(s.Rows, s.Cols), List: true}, func(i int) Value { return a.Cell(i, i) })
	}
	return Matrix(a.Len(), a.Len(), func(i, j int) Value {
		if i == j {
			return a.At(i)
		}
		return Int(0)
	})
}

// Identity returns the n by n identity matrix.
func Identity(n int) Array {
	return Matrix(1, n, func(int, int) Value { return Int(1) }).Diagonal()
}

// Order returns the number of rows of a square matrix. It refuses any other.
func (a Array) Order() int {
	s := a.Shape()
	if s.Rows != s.Cols {
		Refuse("%s is not square", s)
	}
	return s.Rows
}
