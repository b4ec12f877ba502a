package number_test

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/reckon/reckon/internal/math/number"
)

var operations = []struct {
	sign  string
	ours  func(*number.Meter, number.Value, number.Value) number.Value
	exact func(z, x, y *big.Rat) *big.Rat
}{
	{"+", (*number.Meter).Add, (*big.Rat).Add},
	{"-", (*number.Meter).Sub, (*big.Rat).Sub},
	{"*", (*number.Meter).Mul, (*big.Rat).Mul},
	{"/", (*number.Meter).Div, (*big.Rat).Quo},
}

// Small fractions are held in machine words, so the sizes here lie on both sides of their overflow.
func TestRationalArithmeticIsExactAtEverySize(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	draw := func() (number.Value, *big.Rat) {
		num, den := 1+random.Int64N(1<<random.IntN(63)), 1+random.Int64N(1<<random.IntN(63))
		num *= 1 - 2*random.Int64N(2)
		return number.Ratio(num, den), big.NewRat(num, den)
	}
	for range 3000 {
		got, want := draw()
		for range 4 {
			op := operations[random.IntN(len(operations))]
			operand, exact := draw()
			got, want = op.ours(new(number.Meter), got, operand), op.exact(new(big.Rat), want, exact)
			if !got.IsExact() || got.Rat().Cmp(want) != 0 {
				t.Fatalf("after %s %v: got %v, want %v", op.sign, exact, got.Rat(), want)
			}
		}
	}
}

func TestARangeHoldsTheResultOfEveryPointInItsOperands(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	draw := func() (ranged, point number.Value) {
		centre := float64(1+random.IntN(99)) / 10 * float64(1-2*random.IntN(2))
		return number.Float(centre).Between(centre-0.05, centre+0.05), number.Float(centre + 0.0999*(random.Float64()-0.5))
	}
	for range 3000 {
		op := operations[random.IntN(len(operations))]
		a, x := draw()
		b, y := draw()
		lo, hi := op.ours(new(number.Meter), a, b).Bounds()
		if z := op.ours(new(number.Meter), x, y).Float(); z < lo || z > hi {
			t.Fatalf("%v %s %v is %v, outside [%v, %v]", x.Float(), op.sign, y.Float(), z, lo, hi)
		}
	}
}

func TestAnInverseUndoesItsMatrixAndRankShowsWhenThereIsNone(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 300 {
		m, n := new(number.Meter), 2+random.IntN(3)
		a := number.Matrix(n, n, func(int, int) number.Value { return number.Int(random.Int64N(5) - 2) })
		if _, rank := m.Echelon(a); (rank < n) != m.Determinant(a).IsZero() {
			t.Fatalf("%s has rank %d and determinant %s", a.Text(5), rank, m.Determinant(a).Text(5))
		} else if rank < n {
			continue
		}
		if got, want := m.Product(a, m.Inverse(a)).Text(15), number.Identity(n).Text(15); got != want {
			t.Fatalf("%s times its inverse is %s", a.Text(5), got)
		}
	}
}
