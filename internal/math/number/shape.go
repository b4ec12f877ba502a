package number

import "fmt"

// Shape is the size of a matrix. A scalar is 1 by 1. A list, which may be
// printed as a row or as a column, is one row with List set.
type Shape struct {
	Rows, Cols int
	List       bool
}

// Len counts the entries.
func (s Shape) Len() int { return s.Rows * s.Cols }

// Fits reports whether entries of the two shapes pair off in order.
func (s Shape) Fits(t Shape) bool {
	if s.List || t.List {
		return s.Len() == t.Len() && min(s.Rows, s.Cols) == 1 && min(t.Rows, t.Cols) == 1
	}
	return s.Rows == t.Rows && s.Cols == t.Cols
}

func (s Shape) String() string {
	switch {
	case s.Len() == 1:
		return "one number"
	case s.List:
		return fmt.Sprintf("a list of %d", s.Len())
	}
	return fmt.Sprintf("a %d by %d matrix", s.Rows, s.Cols)
}

// Entry names the i-th entry for a reader, or nothing for a scalar.
func (s Shape) Entry(i int) string {
	switch {
	case s.Len() == 1:
		return ""
	case s.Rows == 1 || s.Cols == 1:
		return fmt.Sprintf("entry %d", i+1)
	}
	return fmt.Sprintf("row %d, column %d", i/s.Cols+1, i%s.Cols+1)
}
