package totals

import (
	"math"
	"slices"

	"github.com/reckon/reckon/internal/check/scope"
)

// A sum is a cell, and the cells of its row or column that it may be the total of.
type sum struct {
	total   *cell
	terms   []*cell
	value   float64 // of the terms
	allowed float64 // by the rounding of them all
	half    float64 // by that of the total alone
	fit     fit
	gapped  bool // a term is left blank
	measure bool // its heading names something that does not add up, such as a mean
}

type fit uint8

const (
	misses fit = iota
	rounded
	exact
)

func (s *sum) miss() float64 { return s.total.Value - s.value }

// A margin is a row or a column that may hold totals. The code speaks of rows; columns are those of the transposed grid.
type margin struct {
	sums     []*sum
	label    *cell // nil if none calls it a total
	isColumn bool
}

func (m *margin) count(f fit) (n int) {
	for _, s := range m.sums {
		if s.fit == f && !(f == misses && (s.measure || s.gapped)) {
			n++
		}
	}
	return n
}

func (m *margin) holding() int { return m.count(exact) + m.count(rounded) }

// evidence is how many digits of agreement chance would have to explain, were the margin no totals.
func (m *margin) evidence() (digits float64) {
	for _, s := range m.sums {
		var largest, second float64
		for _, term := range s.terms {
			size := math.Abs(term.Value)
			largest, second = max(largest, size), max(second, min(largest, size))
		}
		if s.fit != misses && second > 0 {
			digits += max(0, math.Log10(second/(s.total.Half+math.Abs(s.miss())))-0.3)
		}
	}
	return digits
}

var (
	measureWords = scope.PhrasesOf(`mean, means, average, avg, median, rate, ratio, sd, se, std, error, deviation, variance, margin, min, max,
		minimum, maximum, per, price, unique, distinct, ms, p value, index, rank, change, growth, ci, year, id, score, accuracy`)
	statistics = scope.PhrasesOf(`f, t, z`)
	// What these count may recur from row to row, and is counted once in the total.
	sharedWords = scope.PhrasesOf(`vocab*, types, speakers, users, authors, participants, subjects, patients, languages, countries, classes, labels, species`)
	summaries   = scope.PhrasesOf(`mean, average, avg, median, sd, min, max`)
	partWords   = scope.PhrasesOf(`of which, thereof, incl*, o / w`)
)

// addUp returns the sum of a column over some rows, or nil if that is no sum of numbers.
func (g grid) addUp(total int, rows []int, column int) *sum {
	s := &sum{total: g[total][column]}
	if s.total.kind != numeric {
		return nil
	}
	size, whole, unit := math.Abs(s.total.Value), s.total.Whole, 1e6
	for _, row := range rows {
		switch c := g[row][column]; c.kind {
		case text:
			return nil
		case blank:
			s.gapped = true
		case numeric:
			if c.unit != s.total.unit {
				return nil
			}
			s.terms, s.value, size, whole = append(s.terms, c), s.value+c.Value, size+math.Abs(c.Value), whole && c.Whole
		}
	}
	if len(s.terms) < 2 {
		return nil
	}
	// A 0 or a 5 among decimals is as precise as they are, and whole numbers that all end in 00 are rounded to hundreds.
	finest := s.total.Half
	for _, c := range append(s.terms, s.total) {
		for finest = min(finest, c.Half); unit > 1 && math.Mod(c.Value, unit) != 0; {
			unit /= 10
		}
	}
	for _, c := range append(s.terms, s.total) {
		switch s.half = c.Half; {
		case whole && unit >= 100:
			s.half = unit / 2
		case c.Whole && (c != s.total || c.Value == 1 || c.Value == 100):
			s.half = finest
		}
		s.allowed += s.half
	}
	noise := 1e-13 * size
	if miss := math.Abs(s.miss()); miss <= noise {
		s.fit = exact
	} else if miss < s.allowed-noise {
		s.fit = rounded
	}
	for row := 0; row < min(rows[0], total, maxHeading); row++ {
		heading := g[row][column].words
		s.measure = s.measure || heading.Has(measureWords) || slices.Contains(statistics, string(heading)) || s.miss() < 0 && heading.Has(sharedWords)
	}
	return s
}

const (
	maxHeading  = 4  // rows
	maxReadings = 40 // of which rows a total is of
)

func hasNumber(row []*cell) bool {
	return slices.ContainsFunc(row, func(c *cell) bool { return c.kind == numeric })
}

// labelOf returns the cell before a row's numbers that calls it a total, or nil.
func labelOf(row []*cell) *cell {
	for _, c := range row[:min(len(row), maxHeading)] {
		if c.isTotal() {
			return c
		} else if c.kind == numeric {
			break
		}
	}
	return nil
}

// margins returns the rows of a grid that may be totals: those so labelled or, if none is, the last and the first.
func (g grid) margins(isColumn bool) (all []*margin) {
	var body, totals []int
	for i, row := range g {
		isElided := slices.ContainsFunc(row, func(c *cell) bool { return c.words == " … " || c.words == " ⋮ " })
		switch {
		case hasNumber(row) && labelOf(row) != nil:
			totals = append(totals, i)
		case (hasNumber(row) || isElided) && !row[0].words.StartsWith(partWords) && !slices.Contains(summaries, string(row[0].words)):
			body = append(body, i)
		}
	}
	for k, total := range totals {
		m := g.bestMargin(total, readings(total, body, totals, k))
		m.label, m.isColumn = labelOf(g[total]), isColumn
		all = append(all, m)
	}
	if n := len(body); totals == nil && n > 2 {
		last, first := g.bestMargin(body[n-1], [][]int{body[:n-1], body[1 : n-1]}), g.bestMargin(body[0], [][]int{body[1:]})
		if first.evidence() > last.evidence() {
			last = first
		}
		last.isColumn = isColumn
		all = append(all, last)
	}
	return all
}

// readings lists the sets of rows that the k-th total may be of, the likeliest first.
func readings(total int, body, totals []int, k int) [][]int {
	end, _ := slices.BinarySearch(body, total)
	start, next := 0, len(body)
	if k > 0 {
		start, _ = slices.BinarySearch(body, totals[k-1])
	}
	if k+1 < len(totals) {
		next, _ = slices.BinarySearch(body, totals[k+1])
	}
	own := body[start:end]
	all := [][]int{own, body[end:next]}
	if len(totals) <= maxReadings || k == len(totals)-1 {
		all = append(all, body[:end], body[min(1, end):end])
		for first := max(0, k-maxReadings); first < k; first++ { // subtotals, and the rows after them
			all = append(all, slices.Concat(totals[first:k], own))
		}
	}
	for skipped := 1; skipped < min(len(own)-1, maxReadings) && (skipped <= maxHeading || len(own) < maxReadings); skipped++ {
		all = append(all, own[skipped:]) // headings in figures, or another breakdown of the same total
	}
	for step := 2; step <= 3; step++ { // counts that alternate with percentages
		var rows []int
		for i := len(own) - step; i >= 0 && len(own) < maxReadings; i -= step {
			rows = slices.Insert(rows, 0, own[i])
		}
		all = append(all, rows)
	}
	return all
}

// bestMargin takes a row as the total of the set of rows that most of its cells agree with.
// A cell that is exactly the total of another set is let stand.
func (g grid) bestMargin(total int, readings [][]int) *margin {
	best, explained := &margin{}, map[*cell]bool{}
	for _, rows := range readings {
		if len(rows) < 2 {
			continue
		}
		m := &margin{}
		for column := range g[total] {
			if s := g.addUp(total, rows, column); s != nil {
				m.sums = append(m.sums, s)
				explained[s.total] = explained[s.total] || s.fit == exact && len(rows) >= len(readings[0])-1
			}
		}
		if best.sums == nil || m.holding() > best.holding() || m.holding() == best.holding() && m.count(exact) > best.count(exact) {
			best = m
		}
		if best.sums != nil && best.count(exact) == len(best.sums) {
			break
		}
	}
	best.sums = slices.DeleteFunc(best.sums, func(s *sum) bool { return s.fit == misses && explained[s.total] })
	return best
}
