package significance

import (
	"math"
	"strings"

	"gonum.org/v1/gonum/mathext"

	"github.com/reckon/reckon/internal/check/printed"
)

// A family is a kind of statistic, by its usual name.
type family string

const (
	student     family = "t"
	fisher      family = "F"
	chiSquare   family = "χ²"
	normal      family = "z"
	correlation family = "r"
)

// freedoms returns how many degrees of freedom a statistic comes with.
func (f family) freedoms() int {
	switch f {
	case normal:
		return 0
	case fisher:
		return 2
	}
	return 1
}

// A statistic is a reported one, at the tokens from up to to.
type statistic struct {
	family
	from, to  int
	value     printed.Number
	df        []float64
	bracketed bool // it is reported as papers do, t(28) = 2.2, and not step by step
}

// isSigned reports whether the usual p takes in both tails.
func (s statistic) isSigned() bool { return s.family != fisher && s.family != chiSquare }

// isSymmetric reports whether a one-sided test halves p, as it does for the square of a t or a z.
func (s statistic) isSymmetric() bool { return s.isSigned() || s.df[0] == 1 }

// tail returns the chance of a statistic at least so far from zero.
func (s statistic) tail(x float64) float64 {
	switch s.family {
	case student:
		return mathext.RegIncBeta(s.df[0]/2, 0.5, s.df[0]/(s.df[0]+x*x))
	case fisher:
		return mathext.RegIncBeta(s.df[1]/2, s.df[0]/2, s.df[1]/(s.df[1]+s.df[0]*x))
	case chiSquare:
		return mathext.GammaIncRegComp(s.df[0]/2, x/2)
	case correlation:
		return mathext.RegIncBeta(s.df[0]/2, 0.5, max(1-x*x, 0))
	}
	return math.Erfc(x / math.Sqrt2)
}

// Larger degrees of freedom and statistics are taken for something else.
const maxSize = 1e9

func (s statistic) isPossible() bool {
	for _, df := range s.df {
		if df < 1 || df > maxSize {
			return false
		}
	}
	size := math.Abs(s.value.Value)
	return len(s.df) == s.freedoms() && size < maxSize && (s.isSigned() || s.value.Value >= 0) && (s.family != correlation || size <= 1)
}

func (s statistic) String() string {
	var df []string
	for _, x := range s.df {
		df = append(df, printed.Number{Half: 0.5}.Like(x, 2))
	}
	if df == nil {
		return string(s.family) + " = " + s.value.String()
	}
	return string(s.family) + "(" + strings.Join(df, ", ") + ") = " + s.value.String()
}
