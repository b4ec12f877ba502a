package wire

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/result/wording"
)

// A float is a number, or one of the three words for what JSON cannot write.
type float float64

func (f float) MarshalJSON() ([]byte, error) { return appendFloat(nil, float64(f)), nil }

func (f *float) UnmarshalJSON(data []byte) error {
	x, _, err := parseNumber(string(data))
	*f = float(x)
	return err
}

// appendFloat gives a large float an exponent, so that it is not taken for an exact integer.
func appendFloat(data []byte, x float64) []byte {
	switch {
	case math.IsNaN(x):
		return append(data, `"NaN"`...)
	case math.IsInf(x, 1):
		return append(data, `"Infinity"`...)
	case math.IsInf(x, -1):
		return append(data, `"-Infinity"`...)
	}
	return strconv.AppendFloat(data, x, 'g', -1, 64)
}

// parseNumber reads one JSON value. It also returns the digits of an integer too long for a float.
func parseNumber(text string) (x float64, whole string, err error) {
	switch text {
	case `"NaN"`:
		return math.NaN(), "", nil
	case `"Infinity"`:
		return math.Inf(1), "", nil
	case `"-Infinity"`:
		return math.Inf(-1), "", nil
	case "null":
		return 0, "", errors.New(`null is not a number; write "NaN", "Infinity" or "-Infinity", in quotes`)
	}
	bare := strings.Trim(text, `"`)
	digits := strings.TrimPrefix(bare, "-")
	integer := digits != "" && strings.Trim(digits, "0123456789") == ""
	x, err = strconv.ParseFloat(bare, 64)
	switch {
	case integer && math.Abs(x) >= 1<<53:
		return x, strings.TrimSuffix(bare, digits) + strings.TrimLeft(digits, "0"), nil
	case errors.Is(err, strconv.ErrRange):
		return 0, "", fmt.Errorf("%s is too large for a float", wording.Clip(text, 40))
	case err != nil || bare != text && !integer:
		return 0, "", fmt.Errorf("%s is not a number", wording.Clip(text, 40))
	}
	return x, "", nil
}

func formatArray(a claim.Array) (data numbers) {
	row := func(entries []float64) {
		data = append(data, '[')
		for _, x := range entries {
			data = append(appendFloat(data, x), ',')
		}
		data[len(data)-1] = ']'
	}
	switch {
	case a.Len() == 0:
	case a.List:
		row(a.Data)
	case a.Len() == 1:
		data = appendFloat(data, a.Data[0])
	default:
		data = append(data, '[')
		for i := range a.Rows {
			row(a.Data[i*a.Cols : (i+1)*a.Cols])
			data = append(data, ',')
		}
		data[len(data)-1] = ']'
	}
	return data
}

// A parsed is an array, and what it could not hold.
type parsed struct {
	claim.Array
	whole   string // the digits of a long integer that stood alone
	inexact string // those of one in a list, which lost some
}

// parseArray reads valid JSON. It is written out because a matrix may have a million entries.
func parseArray(data numbers) (p parsed, err error) {
	if len(data) == 0 {
		return p, errors.New("is missing")
	}
	errShape := errors.New("must be a number, a list of numbers, or a list of rows of one length")
	depth, numberDepth, rowStart := 0, -1, 0
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case ' ', '\t', '\r', '\n', ',':
		case '{':
			return p, errShape
		case '[':
			depth, rowStart = depth+1, len(p.Data)
		case ']':
			if n := len(p.Data) - rowStart; n == 0 {
				return p, errors.New("has an empty list")
			} else if depth == numberDepth {
				if p.Rows++; p.Rows > 1 && n != p.Cols {
					return p, errShape
				}
				p.Cols = n
			}
			depth--
		default:
			if depth > 2 || numberDepth >= 0 && depth != numberDepth {
				return p, errShape
			}
			end := tokenEnd(data, i)
			x, whole, err := parseNumber(string(data[i:end]))
			if err != nil {
				return p, fmt.Errorf("is wrong: %w", err)
			}
			if p.whole = whole; whole != "" && !isFloat(whole, x) {
				p.inexact = whole
			}
			p.Data, numberDepth, i = append(p.Data, x), depth, end-1
		}
	}
	if p.List = numberDepth == 1; numberDepth == 0 {
		p.Rows, p.Cols = 1, 1
	}
	if p.Len() == 1 {
		p.inexact = ""
	} else {
		p.whole = ""
	}
	return p, nil
}

func tokenEnd(data []byte, start int) int {
	if data[start] == '"' {
		return start + 2 + bytes.IndexByte(data[start+1:], '"')
	}
	if n := bytes.IndexAny(data[start:], ",] \t\r\n"); n >= 0 {
		return start + n
	}
	return len(data)
}

// isFloat reports whether x is exactly the integer.
func isFloat(whole string, x float64) bool {
	return !math.IsInf(x, 0) && big.NewFloat(x).Text('f', 0) == whole
}
