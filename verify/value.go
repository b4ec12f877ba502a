package verify

import (
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"reflect"
	"slices"
	"strings"

	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/internal/claim"
)

// A Value is a computed value together with the way that the text is held to it.
type Value struct{ value claim.Value }

// Given marks v as an input of the program. The text must print it exactly.
func Given(v any) Value { return numeric(claim.Input, v) }

// Rounded claims that the text prints v correctly rounded at the digits that
// it shows, trailing zeros included. At a tie either neighbour is right.
func Rounded(v any) Value { return numeric(claim.Rounded, v) }

// Within claims that no entry is further than tolerance from v. Reports show
// the reason for allowing more than rounding.
func Within(v any, tolerance float64, reason string) Value {
	if !(tolerance > 0) || math.IsInf(tolerance, 0) {
		misuse("the tolerance is %v; it must be positive and finite", tolerance)
	}
	if strings.TrimSpace(reason) == "" {
		misuse("a tolerance needs a reason")
	}
	w := numeric(claim.Within, v)
	w.value.Tolerance, w.value.Reason = tolerance, reason
	return w
}

// UpToSign also accepts the negative of v, as for an eigenvector. Each column
// of a matrix has a sign of its own. It combines with the others:
// UpToSign(Rounded(v)).
func UpToSign(v any) Value {
	value := valueOf(v)
	if value.Array.Len() == 0 {
		misuse("UpToSign takes numbers, not %s", value.Kind)
	}
	value.UpToSign = true
	return Value{value}
}

func numeric(kind claim.Kind, v any) Value {
	value := valueOf(v)
	if value.Kind != claim.Exact {
		misuse("a value cannot be both %s and %s", value.Kind, kind)
	}
	value.Kind = kind
	return Value{value}
}

func valueOf(v any) claim.Value {
	switch v := v.(type) {
	case Value:
		return v.value
	case *big.Int:
		value := claim.Value{Kind: claim.Exact}
		approximate, _ := v.Float64()
		if value.Array = claim.Scalar(approximate); v.BitLen() > 53 {
			value.Whole = v.String()
		}
		return value
	case int, int64, uint, uint64:
		n, _ := new(big.Int).SetString(fmt.Sprint(v), 10)
		return valueOf(n)
	case string:
		return words([]string{v})
	case []string:
		return words(slices.Clone(v))
	case json.Number:
		if n, ok := new(big.Int).SetString(v.String(), 10); ok {
			return valueOf(n)
		}
	case []any:
		if list, ok := stringsIn(v); ok {
			return words(list)
		}
	case [][]string:
		return words(slices.Concat(v...))
	}
	return claim.Value{Kind: claim.Exact, Array: arrayOf(v)}
}

// stringsIn flattens a decoded JSON array, if it holds only strings.
func stringsIn(v any) (all []string, ok bool) {
	if word, isWord := v.(string); isWord {
		return []string{word}, true
	}
	list, _ := v.([]any)
	for _, entry := range list {
		some, ok := stringsIn(entry)
		if !ok {
			return nil, false
		}
		all = append(all, some...)
	}
	return all, all != nil
}

func words(list []string) claim.Value {
	if strings.TrimSpace(strings.Join(list, "")) == "" {
		misuse("the words are empty")
	}
	return claim.Value{Kind: claim.Words, Words: list}
}

// arrayOf copies v, so that what the chapter does to it later changes no claim.
func arrayOf(v any) claim.Array {
	var a claim.Array
	if m, ok := v.(mat.Matrix); ok {
		a = matrixArray(m)
	} else {
		a = nestedArray(reflect.ValueOf(v))
	}
	if a.Len() == 0 {
		misuse("the %T is empty", v)
	}
	return a
}

func matrixArray(m mat.Matrix) claim.Array {
	var a claim.Array
	a.Rows, a.Cols = m.Dims()
	for i := range a.Rows {
		a.Data = append(a.Data, mat.Row(nil, i, m)...)
	}
	if _, ok := m.(mat.Vector); ok {
		a.Shape = claim.Shape{Rows: 1, Cols: a.Len(), List: true}
	}
	return a
}

func nestedArray(v reflect.Value) claim.Array {
	switch {
	case !v.IsValid():
		misuse("the value is nil")
	case v.Kind() == reflect.Interface: // an entry of a decoded JSON array
		return nestedArray(v.Elem())
	case v.Type() == reflect.TypeFor[json.Number]():
		if n, ok := new(big.Int).SetString(v.String(), 10); ok {
			return wholeScalar(n)
		}
		return claim.Scalar(Must(json.Number(v.String()).Float64()))
	case v.CanFloat():
		return claim.Scalar(v.Float())
	case v.CanInt():
		return wholeScalar(big.NewInt(v.Int()))
	case v.CanUint():
		return wholeScalar(new(big.Int).SetUint64(v.Uint()))
	case v.Kind() != reflect.Slice && v.Kind() != reflect.Array:
		misuse("a %s is not a number, a slice of numbers or a gonum matrix", v.Type())
	}
	a := claim.Array{Shape: claim.Shape{Rows: v.Len()}}
	for i := range v.Len() {
		row := nestedArray(v.Index(i))
		if row.Rows != 1 || i > 0 && row.Cols != a.Cols {
			misuse("the rows of the %s are not lists of one length", v.Type())
		}
		a.Cols, a.List = row.Cols, !row.List
		a.Data = append(a.Data, row.Data...)
	}
	if a.List {
		a.Rows, a.Cols = 1, a.Rows
	}
	return a
}

// wholeScalar refuses an integer whose last digits a float64 would lose, since a misprint in them would pass.
func wholeScalar(n *big.Int) claim.Array {
	x, accuracy := n.Float64()
	if accuracy != big.Exact {
		misuse("%v is too large to stay exact here; claim it alone, or convert it to float64", n)
	}
	return claim.Scalar(x)
}
