package judge

import "github.com/reckon/reckon/internal/claim"

// An orientation finds the sign by which each column of a claimed value comes
// closest to what is stated. A vector is one column.
type orientation struct {
	value *claim.Value
	dots  []float64
}

func newOrientation(value *claim.Value, shape claim.Shape) orientation {
	if shape.Rows == 1 {
		shape.Cols = 1
	}
	return orientation{value, make([]float64, shape.Cols)}
}

// observe takes note of what is stated for an entry.
func (o orientation) observe(entry int, stated float64) {
	o.dots[entry%len(o.dots)] += stated * o.value.Array.Data[entry]
}

// want returns an entry of the value, negated if it may be and that comes closer.
func (o orientation) want(entry int) float64 {
	if o.value.UpToSign && o.dots[entry%len(o.dots)] < 0 {
		return -o.value.Array.Data[entry]
	}
	return o.value.Array.Data[entry]
}
