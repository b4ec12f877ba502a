package outputs

import (
	"math"
	"slices"
)

// nearMiss returns the value that a number which nothing gives was evidently meant to be, if there is one.
// traced has the notebook's other numbers, with what gives them.
func (m *mention) nearMiss(v *version, traced map[*mention]match) (found match, ok bool) {
	w := v.window(m.cell)
	if m.digits < 2 || m.worked || m.before().Has(supposedWords) {
		return found, false
	}
	for _, c := range w.nearest {
		next := m.bestIn(c)
		if next.fit >= allowed && (m.side == 0 && m.partner == nil || next.miss < wideShare) {
			return found, false
		}
		if next.fit < allowed && c.hasAtMost(shortOutput) && next.isBetter(found) {
			found = next
		}
		for _, s := range m.namedIn(c) {
			if named := m.against(s); next.fit < allowed && named.isBetter(found) {
				found = named
			}
		}
	}
	if found.fit == unrelated {
		if found, ok = m.besideSibling(w, traced); !ok {
			return found, false
		}
	}
	if m.whole && !(found.cell.hasAtMost(tinyOutput) && (m.close || m.digits >= 3 && m.roundingUnit() == m.unit)) {
		return found, false // a count is seldom the value that it happens to be near
	}
	unmarked := m.percent && !found.value().percent && found.factor != 1 // 25.6 may be a percentage, or an age
	if unmarked && (found.value().whole || !found.cell.hasAtMost(tinyOutput) && !slices.Contains(found.cell.codeLiterals(), 100)) || m.isComplementIn(found.cell) {
		return found, false
	}
	for other, source := range traced {
		restated := other.x == m.x && other.unit == m.unit
		spokenFor := source.slot == found.slot && other.passage == m.passage && other.sentence == m.sentence
		if restated || spokenFor {
			return found, false
		}
	}
	return found, true
}

// wideShare is how far off a miss may be where more than its size shows which value is meant.
const wideShare = 0.15

// besideSibling finds a wider miss in a sentence that reads values off one short output, in their order:
// the number's neighbour is written alike and is given by the next value.
func (m *mention) besideSibling(w window, traced map[*mention]match) (found match, ok bool) {
	for _, n := range [2]struct {
		sibling *mention
		step    int
	}{{m.previous, 1}, {m.next, -1}} {
		beside, isTraced := traced[n.sibling]
		if !isTraced || m.whole || m.side != 0 || m.partner != nil || n.sibling.sentence != m.sentence || n.sibling.unit != m.unit || n.sibling.percent != m.percent ||
			!slices.Contains(w.nearest, beside.cell) || !beside.cell.hasAtMost(shortOutput) {
			continue
		}
		if i := beside.i + n.step; i >= 0 && i < len(beside.cell.values) {
			if found = m.scaled(slot{beside.cell, i}, beside.factor); found.miss <= wideShare && found.fit < allowed {
				return found, true
			}
		}
	}
	return found, false
}

// isComplementIn recognises an error rate beside an accuracy.
func (m *mention) isComplementIn(c *cell) bool {
	return slices.ContainsFunc(c.results(), func(v value) bool { return math.Abs(1-v.x-m.x) <= m.unit/2 })
}

// mayBeResult reports whether the number may have been copied from an output near it.
func (m *mention) mayBeResult(w window) bool {
	if m.isSingleDigit() && !slices.ContainsFunc(w.nearest, (*cell).givesOneCount) {
		return false
	}
	return !m.isSetting() && !m.echoes(w.all())
}

// echoes reports whether the number is a literal in the code of one of the cells.
func (m *mention) echoes(cells []*cell) bool {
	isMention := func(x float64) bool {
		return math.Abs(x-math.Abs(m.x)) < m.unit/1e6 || m.percent && math.Abs(x-math.Abs(m.written)) < m.unit/1e6
	}
	return slices.ContainsFunc(cells, func(c *cell) bool { return slices.ContainsFunc(c.codeLiterals(), isMention) })
}

// isTimingOf reports whether the number is a time that the cell measured, which no two runs agree on.
func (m *mention) isTimingOf(c *cell) bool {
	return m.after().StartsWith(timeUnits) && c.codeHasAny("time.time", "time()", "perf_counter", "timeit", "default_timer", "process_time", ".now()", "@elapsed", "@belapsed", "system.time")
}
