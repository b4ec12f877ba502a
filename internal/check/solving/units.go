package solving

import (
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/math/measure"
	"github.com/reckon/reckon/internal/math/tex"
)

// isInOtherUnit reports whether a stated solution is right but for the factor between two units, as 25 cm is for 0.25.
func (l *line) isInOtherUnit() bool {
	s := &l.step
	if !s.after.areValues() || s.added == nil {
		return false
	}
	if l.goesOnInSmallerUnit() {
		return true
	}
	t := &trial{budget: new(testBudget), reading: s.reading, rounded: true}
	stated := *s.added
	stated.slack = max(stated.slack, t.coarseSlack(stated, s.before))
	fits := func(factor float64) bool {
		return slices.ContainsFunc(s.before, func(e *equation) bool { return t.accepts(e, stated.scaled(factor)) })
	}
	return slices.ContainsFunc(l.ratios(), func(ratio float64) bool { return math.Abs(ratio-1) > 1e-9 && (fits(ratio) || fits(1/ratio)) })
}

// ratios lists the factors by which a stated solution may differ from the root of its equation.
func (l *line) ratios() (ratios []float64) {
	s := &l.step
	if s.before.any(isPeriodic) && !s.after.any(func(n *tex.Node) bool { return n.Op == tex.Degrees }) {
		ratios = append(ratios, math.Pi/180)
	}
	if l.hasDirection() {
		ratios = append(ratios, -1)
	}
	lines := []*line{l, s.from}
	if s.values != nil { // a rate may be given in per cent
		lines, ratios = append(lines, s.values), append(ratios, 100)
	}
	for _, with := range lines {
		tokens := with.last().passage.Tokens
		for _, side := range with.last().chain {
			side.Parse(tokens)
			units := measure.Of(tokens, side)
			if units.Written && !side.Root.Has(tex.Degrees) || side.Root.Has(tex.Scaled) || side.WithoutWords(tokens) != side {
				ratios = slices.Concat(ratios, units.Ratios(), []float64{100, 1e3, 1e6, 1e9})
			}
		}
	}
	return ratios
}

var directions = tex.Words(`left right up upward upwards down downward downwards backward backwards below above behind ago earlier opposite
	west south east north clockwise counterclockwise anticlockwise cw ccw compression compressive tension loss`)

// hasDirection reports whether words or an arrow after a value may stand for its sign.
func (l *line) hasDirection() bool {
	s := l.last()
	tokens := s.passage.Tokens
	for i := s.chain[len(s.chain)-1].From; i < min(s.to+6, len(tokens)) && !tokens[i].Is(".") && tokens[i].Kind != tex.Newline; i++ {
		if t := &tokens[i]; directions.Has(t) || t.Key == "←" || t.Key == "→" || strings.HasSuffix(t.Key, "arrow") || t.Is("(") && tokens[i-1].Kind == tex.Word {
			return true
		}
	}
	return false
}

// goesOnInSmallerUnit recognises the 2 of "2 h 30 min".
func (l *line) goesOnInSmallerUnit() bool {
	after := l.last().passage.Tokens[l.last().to:]
	return len(after) > 1 && tex.IsUnit(&after[0]) && after[1].IsQuantity()
}
