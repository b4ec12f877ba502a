package solving

import (
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/math/tex"
)

// mayBeRounded reports whether a numeral is a decimal with three significant digits, or with two and no whole part.
// The 1.06 of six per cent is exact.
func mayBeRounded(t *tex.Token) bool {
	digits := len(strings.TrimLeft(strings.ReplaceAll(t.Key, ".", ""), "0"))
	isGrowth := len(t.Key) == 4 && strings.HasPrefix(t.Key, "1.0")
	return !t.IsInteger() && !isGrowth && (digits >= 3 || digits == 2 && t.Key[0] <= '0')
}

// slack returns how far the rounding of an equation's numerals may have moved its solution.
func (t *trial) slack(s solution, f func(float64) float64) (slack float64) {
	e := s.of
	if plain, m, ok := e.plainValue(); ok {
		if token := &m.tokens[plain.Token]; e.approximate || !token.IsInteger() {
			slack = math.Abs(plain.Half.Float()) * (1 + 1e-9)
			if plain.Unending {
				slack *= 2
			}
		}
		return slack
	}
	if !t.rounded {
		return 0
	}
	values, ok := t.values(e, s.point, true)
	h := 1e-6 * max(math.Abs(s.x), 1e-30)
	if slope := math.Abs(f(s.x+h)-f(s.x-h)) / (2 * h); ok && slope > 0 {
		slack = min((values[0].Spread()+values[1].Spread())/slope, math.Abs(s.x)/4)
	}
	return slack
}

// coarseSlack returns how far a solution may be off because whole numbers were rounded, given the line that it came from.
func (t *trial) coarseSlack(s solution, other cases) float64 {
	e := s.of
	inexact := func() bool {
		return e.approximate || hasDecimals(other) || other.any(func(n *tex.Node) bool {
			return n.Op == tex.Call || n.Op == tex.Root || n.Op == tex.Measure || n.IsConstant()
		})
	}
	plain, m, ok := e.plainValue()
	if !ok {
		isLong := func(t tex.Token) bool { return t.Kind == tex.Number && len(t.Key) >= 3 }
		if t.rounded && (e.approximate || len(e.unknowns) == 1 && e.hasToken(isLong) && inexact()) {
			return math.Abs(s.x) / 200
		}
		return 0
	}
	token, unit, word := &m.tokens[plain.Token], math.Abs(plain.Unit.Float()), m.nextWord()
	if !token.IsInteger() || s.x == 0 {
		return 0
	}
	measured := inexact() || m.root.Has(tex.Measure) || m.root.Has(tex.Degrees) || m.root.Has(tex.Percent) || tex.IsUnit(word)
	zeros, _ := plain.CoarselyFits(m.tokens, 0)
	switch digits := len(token.Key); {
	case !t.rounded && measured && digits > 1:
		return unit / 2
	case !t.rounded:
		return 0
	case measured && strings.Contains("nN", s.pivot), isPlural(word) && (!tex.IsUnit(word) || !other.arePolynomial()):
		return unit * 0.999 // a count is rounded up or down, as the problem asks
	case measured && digits > 1:
		return unit * math.Pow10(min(zeros, digits-2)) / 2
	case measured:
		return math.Abs(s.x) / 100
	case digits > 2:
		return unit / 2
	}
	return 0
}

// nextWord returns the word that follows a member, or a blank token.
func (m *member) nextWord() *tex.Token {
	if m.side.To < len(m.tokens) && m.tokens[m.side.To].Kind == tex.Word {
		return &m.tokens[m.side.To]
	}
	return &tex.Token{}
}

var singularVerbs = tex.Words(`gives yields solves satisfies works means implies does makes thus`)

func isPlural(t *tex.Token) bool {
	return len(t.Key) > 3 && strings.HasSuffix(t.Key, "s") && !singularVerbs.Has(t) || t.Key == "people"
}

func (e *equation) hasToken(test func(tex.Token) bool) bool {
	return slices.ContainsFunc(e.members[0].printed(), test) || slices.ContainsFunc(e.members[1].printed(), test)
}

func hasDecimals(c cases) bool {
	return slices.ContainsFunc(c, func(e *equation) bool {
		return e.hasToken(func(t tex.Token) bool { return t.Kind == tex.Number && !t.IsInteger() })
	})
}
