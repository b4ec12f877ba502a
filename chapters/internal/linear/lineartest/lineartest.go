// Package lineartest has what the tests of the mathematics share: seeded random tables, and a comparison.
package lineartest

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
)

// A Source makes random tables, the same ones on every run.
type Source struct{ *rand.Rand }

// Repeat runs a property on 50 seeds, each as a subtest.
func Repeat(t *testing.T, property func(t *testing.T, random Source)) {
	for seed := range 50 {
		t.Run(strconv.Itoa(seed), func(t *testing.T) { property(t, Source{rand.New(rand.NewPCG(uint64(seed), 0))}) })
	}
}

// Row returns n normal deviates.
func (s Source) Row(n int) linear.Row {
	row := make(linear.Row, n)
	for j := range row {
		row[j] = s.NormFloat64()
	}
	return row
}

// Matrix returns a table of normal deviates.
func (s Source) Matrix(rows, cols int) *mat.Dense { return mat.NewDense(rows, cols, s.Row(rows*cols)) }

// Orthonormal returns a table with orthonormal columns. If square, it may rotate or reflect.
func (s Source) Orthonormal(rows, cols int) *mat.Dense {
	var qr mat.QR
	qr.Factorize(s.Matrix(rows, rows))
	var Q mat.Dense
	qr.QTo(&Q)
	signs := linear.Ones(cols)
	signs[0] = float64(1 - 2*s.IntN(2))
	return linear.Product(Q.Slice(0, rows, 0, cols), linear.Diag(signs))
}

// Near fails t unless two numbers, rows or matrices agree to nine places.
func Near(t *testing.T, what string, got, want any) {
	t.Helper()
	if g, w := matrix(got), matrix(want); !mat.EqualApprox(g, w, 1e-9) {
		t.Errorf("%s:\n got %v\nwant %v", what, linear.Rows(g), linear.Rows(w))
	}
}

// Refused fails t unless err names the cause.
func Refused(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got error %v, want one about %q", err, cause)
	}
}

func matrix(v any) mat.Matrix {
	switch v := v.(type) {
	case float64:
		return linear.Matrix(linear.Row{v})
	case linear.Row:
		return linear.Matrix(v)
	}
	return v.(mat.Matrix)
}
