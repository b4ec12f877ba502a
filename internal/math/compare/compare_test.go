package compare_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/number"
)

func TestAccepts(t *testing.T) {
	half, program := compare.Tolerance{Allowed: number.Ratio(1, 200)}, compare.Tolerance{FromProgram: true}
	for name, c := range map[string]struct {
		tolerance    compare.Tolerance
		stated, want number.Value
		accepted     bool
	}{
		"equal fractions":          {compare.Tolerance{}, number.Ratio(2, 6), number.Ratio(1, 3), true},
		"beyond a float's digits":  {program, number.Integer("100000000000000000001"), number.Integer("100000000000000000000"), false},
		"rounded":                  {half, number.Ratio(67, 100), number.Ratio(2, 3), true},
		"cut short":                {half, number.Ratio(66, 100), number.Ratio(2, 3), false},
		"a tie, down":              {half, number.Ratio(12, 100), number.Ratio(1, 8), true},
		"a tie, up":                {half, number.Ratio(13, 100), number.Ratio(1, 8), true},
		"a program's noise":        {program, number.Ratio(3, 10), number.Float(0.30000000000000004), true},
		"more than noise":          {program, number.Ratio(3, 10), number.Float(0.300000001), false},
		"noise about zero":         {program, number.Int(0), number.Float(1e-15), true},
		"zero among tiny values":   {compare.Tolerance{FromProgram: true, Scale: 1e-14}, number.Int(0), number.Float(1e-15), false},
		"noise under a long digit": {compare.Tolerance{FromProgram: true, Cap: 0.01}, number.Int(1e12), number.Float(1e12 + 1), false},
		"not a number":             {half, number.Int(1), number.Float(math.NaN()), false},
		"infinity":                 {half, number.Float(math.Inf(1)), number.Float(math.Inf(1)), false},
	} {
		if got := c.tolerance.Accepts(c.stated, c.want); got != c.accepted {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestOneDigitIsWithinATenth(t *testing.T) {
	for _, c := range []struct {
		numeral  string
		want     float64
		accepted bool
	}{
		{"5", 5.385, true}, {"7", 7.07, true}, {"1", 1.1, true}, {"14", 14.49, true}, {"0", 0, true},
		{"0", 0.4, false}, {"0", 0.001, false}, {"1", 0.75, false}, {"2", 2.4, false}, {"9", 8.4, false},
	} {
		want := number.Float(c.want)
		tolerance := compare.Tolerance{Allowed: compare.Rounding(c.numeral, number.Ratio(1, 2), want)}
		if got := tolerance.Accepts(number.Integer(c.numeral), want); got != c.accepted {
			t.Errorf("%s for %v: got %t", c.numeral, c.want, got)
		}
	}
}

func TestOnlyTheNearestNumeralIsAccepted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// An odd denominator makes no tie.
		num, den := rapid.Int64Range(0, 1e6).Draw(t, "num"), 2*rapid.Int64Range(0, 500).Draw(t, "den")+1
		nearest := (200*num + den) / (2 * den)
		for step := int64(-1); step <= 1; step++ {
			got := compare.Tolerance{Allowed: number.Ratio(1, 200)}.Accepts(number.Ratio(nearest+step, 100), number.Ratio(num, den))
			if got != (step == 0) {
				t.Fatalf("%d hundredths for %d/%d: got %t", nearest+step, num, den, got)
			}
		}
	})
}

func TestRangesMustOverlap(t *testing.T) {
	want, half := number.Int(10).Between(9.5, 12), compare.Tolerance{Allowed: number.Ratio(1, 2)}
	for stated, accepted := range map[int64]bool{8: false, 9: false, 10: true, 12: true, 13: false} {
		if got := half.MayAccept(number.Int(stated), want); got != accepted {
			t.Errorf("%d: got %t", stated, got)
		}
	}
	if !(compare.Tolerance{}).MayAccept(number.Int(12), want) {
		t.Error("the end of a range is refused")
	}
}

func TestShapesMustFit(t *testing.T) {
	zeros := func(rows, cols int) number.Array {
		return number.Matrix(rows, cols, func(int, int) number.Value { return number.Int(0) })
	}
	var exact compare.Tolerance
	if exact.AcceptsAll(zeros(2, 3), zeros(3, 2)) || exact.AcceptsAll(number.Single(number.Int(0)), number.Identity(2)) {
		t.Error("arrays that differ are accepted")
	}
	if !exact.AcceptsAll(number.Single(number.Int(0)), zeros(2, 3)) {
		t.Error("0 does not stand for a zero matrix")
	}
}

func TestTextsShowTheDifference(t *testing.T) {
	if a, b := compare.Texts(number.Single(number.Float(1.00000001)), number.Single(number.Float(1.00000002))); a != "1.00000001" || b != "1.00000002" {
		t.Errorf("got %s and %s", a, b)
	}
}
