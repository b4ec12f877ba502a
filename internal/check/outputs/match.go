package outputs

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/math/compare"
	"github.com/reckon/reckon/internal/math/number"
)

// A fit is how well a value bears out a mention. A greater one is better.
type fit int

const (
	unrelated fit = iota
	wrongSign
	nearMiss
	cutShort // the mention is the value with its last digits dropped
	allowed  // the value does not give the mention, and does not contradict it
	given
)

// nearShare is how far off a near miss may be, as a share of the value.
const nearShare = 0.02

// A match is a value that a mention has been held to.
type match struct {
	slot
	fit    fit
	factor float64 // puts the value on the mention's scale: 0.01 for "57%" against 57.6
	miss   float64 // as a share of the mention
}

func (a match) isBetter(b match) bool {
	return a.fit > b.fit || a.fit == b.fit && (b.cell == nil || a.miss < b.miss)
}

// factor returns the scale on which a value is meant: of two that it may be, the one that brings it nearer.
func (m *mention) factor(v *value) float64 {
	other := 1.0
	switch {
	case m.percent && v.percent:
		return 0.01
	case m.percent && m.digits < 2 && math.Abs(v.x) < 1:
	case m.percent, v.percent:
		other = 0.01
	case math.Abs(m.x) > 1000: // "1.2 million", of a column in millions
		other = m.x / m.written
	}
	if other != 1 && math.Abs(math.Log(math.Abs(v.x*other/m.x))) < math.Abs(math.Log(math.Abs(v.x/m.x))) {
		return other
	}
	return 1
}

// against holds the mention to one value.
func (m *mention) against(s slot) match { return m.scaled(s, m.factor(s.value())) }

func (m *mention) scaled(s slot, factor float64) match {
	x := s.value().x * factor
	found := match{slot: s, factor: factor, miss: math.Abs(math.Abs(x/m.x) - 1)}
	if x*m.x >= 0 || m.side != 0 && !m.close || m.partner != nil && m.partner.x*m.x < 0 {
		found.fit = m.fitOf(x, s, factor)
	} else if flipped := m.fitOf(-x, s, factor); flipped >= nearMiss && m.mayOmitSign() {
		found.fit = flipped
	} else if flipped == given && m.side == 0 {
		found.fit = wrongSign
	}
	return found
}

// fitOf is the fit of x, which is the value at s times a factor.
func (m *mention) fitOf(x float64, s slot, factor float64) fit {
	distance := math.Abs(x - m.x)
	near := distance <= nearShare*max(math.Abs(x), math.Abs(m.x))
	if !near && distance > 10*m.roundingUnit() && m.side == 0 && m.partner == nil && distance > s.value().half*factor {
		return unrelated // the usual case, and quick
	}
	within := func(allowed float64) bool {
		return compare.Tolerance{Allowed: number.Float(allowed), FromProgram: true}.Accepts(number.Float(m.x), number.Float(x))
	}
	coarse := s.mayBeRounded() && s.value().half*factor > m.unit*0.75 && within(s.value().half*factor)
	rightSide := float64(m.side)*(x-m.x) > 0
	switch {
	case m.strict && !rightSide && !within(0) && !coarse:
	case within(m.unit / 2):
		return given
	case rightSide && (near || m.digits > 1 && within(m.unit)):
		return given
	case rightSide && (!m.close || within(max(m.roundingUnit(), 0.1*math.Abs(m.x)))):
		return allowed
	case m.partner != nil && (x-m.x)*(x-m.partner.x) < 0 && !m.partner.isGivenBy(s.cell):
		return allowed
	case coarse, m.side == 0 && (m.close || m.whole && !m.copied) && within(min(m.roundingUnit()/2, wideShare*math.Abs(m.x))):
		return allowed
	case m.side == 0 && math.Abs(x) > math.Abs(m.x) && distance < m.unit*(1-1e-6):
		return cutShort
	}
	if near {
		return nearMiss
	}
	return unrelated
}

// roundingUnit is the place value of the last digit that is surely significant: 100 for 1200.
func (m *mention) roundingUnit() float64 {
	t := m.tokens().at(m.numeral)
	if !t.IsInteger() {
		return m.unit
	}
	return m.unit * math.Pow10(len(t.Key)-len(strings.TrimRight(t.Key, "0")))
}

// isGivenBy reports whether the cell gives one end of a range, so that the ends are values and not bounds.
func (m *mention) isGivenBy(c *cell) bool {
	return !c.hasAtMost(1) && m.asCopied().bestIn(c).fit == given
}

// asCopied returns the mention as one value that was read off an output, and so is neither a range nor a round figure.
func (m *mention) asCopied() *mention {
	alone := *m
	alone.partner, alone.copied = nil, true
	return &alone
}

// mayBeRounded reports whether the value may have had more digits than the output shows.
func (s slot) mayBeRounded() bool {
	return len(s.cell.values) > 1 && !s.value().whole || s.value().percent || s.cell.codeHasAny("round", "%.", ":.", "signif")
}

// bestIn returns the value that best bears the mention out, the first if several do equally.
func (m *mention) bestIn(cells ...*cell) (best match) {
	for _, c := range cells {
		for i := range c.results() {
			if next := m.against(slot{c, i}); next.isBetter(best) {
				best = next
			}
		}
	}
	return best
}

// isTelling reports whether a match is unlikely to be chance. The farther away its cell is, the more digits it takes.
func (m *mention) isTelling(found match, distance int) bool {
	digits := m.digits
	if m.whole {
		digits = significantDigits(strings.TrimRight(m.tokens()[m.numeral].Key, "0"))
		if m.digits > 1 && found.cell.hasAtMost(tinyOutput) && found.miss == 0 {
			digits = max(digits, 2)
		}
		if !found.value().whole && !m.close && !found.cell.hasAtMost(tinyOutput) && found.miss > 0 {
			digits--
		}
	}
	switch distance {
	case 0:
		if m.isSingleDigit() {
			return m.x != 1 && found.miss == 0 && found.cell.givesOneCount()
		}
		if !m.whole {
			return digits >= 2 || found.miss == 0 || m.isUnlikelyChance(found) || found.cell.hasAtMost(shortOutput)
		}
		return digits >= 3 || digits == 2 && (found.cell.hasAtMost(shortOutput) || m.names(found.value()))
	case 1:
		return digits >= 3 || digits == 2 && !m.whole && found.cell.hasAtMost(shortOutput)
	}
	return m.side == 0 && (digits >= 4 && !(m.whole && digits == 4) || digits == 3 && found.cell.hasAtMost(shortOutput))
}

// isUnlikelyChance reports whether the sentence names the value, or its output has too few to give so many digits by chance.
func (m *mention) isUnlikelyChance(found match) bool {
	return m.digits > 1 && m.names(found.value()) || float64(len(found.cell.values)) <= tinyOutput*math.Pow10(m.digits-1)
}

// trace returns the values that give a mention in a cell of some version: those of the nearest cells that have any.
func (m *mention) trace(v *version, around *cell) []match {
	w := v.window(around)
	var found []match
	consider := func(s slot, distance int) {
		if m.whole && s.cell.away(around) > min(m.digits, 3) {
			distance = max(distance, 1) // prose is full of whole numbers
		}
		if next := m.against(s); next.fit == given && m.isTelling(next, distance) {
			found = append(found, next)
		}
	}
	for distance, cells := range [2][]*cell{w.nearest, w.others} {
		for _, c := range cells {
			for i := range c.results() {
				consider(slot{c, i}, distance)
			}
		}
		if found != nil {
			return m.preferNamed(found)
		}
	}
	if m.digits < 3 {
		return nil
	}
	for _, scale := range [3]float64{1, 100, 0.01} {
		for _, s := range v.sized((math.Abs(m.x)-m.unit)*scale, (math.Abs(m.x)+m.unit)*scale) {
			consider(s, 2)
		}
	}
	slices.SortFunc(found, func(a, b match) int {
		return cmp.Or(a.cell.away(around)-b.cell.away(around), a.cell.number-b.cell.number, a.i-b.i)
	})
	return found
}
