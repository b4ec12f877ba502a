package totals

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/result"
)

// shares checks the percentages beside counts that add up, whether in brackets or in the next column.
// They are taken for shares of this total if most of them are.
func (s *sum) shares(m *margin) (verdicts []*verdict) {
	if s.fit != exact || s.total.Value <= 0 {
		return nil
	}
	var beside *sum
	if at := slices.Index(m.sums, s) + 1; at < len(m.sums) && m.sums[at].total.Value == 100 && len(m.sums[at].terms) == len(s.terms) && s.total.Value != 100 {
		beside = m.sums[at]
	}
	wrong := 0
	for i, count := range s.terms {
		holder, share := count, count.share
		if share == nil && beside != nil {
			holder, share = beside.terms[i], &beside.terms[i].Number
		}
		if share == nil {
			return nil
		}
		v := shareVerdict(holder, count, *share, s.total.Value)
		v.operands = s.terms
		possible := printed.Exactly(v.computed)
		if !count.Whole {
			possible = count.Range().Over(s.total.Range()).Scaled(100)
		}
		if !share.Range().Meets(possible) {
			v.Verdict = result.Loose
			if !share.Range().Widened(share.Half).Meets(possible) { // more than a nudge to make them add up to 100
				v.Verdict = result.Fails
			}
			wrong++
		}
		verdicts = append(verdicts, v)
	}
	if right := len(verdicts) - wrong; right < 2*wrong && (right != 1 || wrong != 1 || s.terms[0].Value == 0 || s.terms[1].Value == 0 || verdicts[0].stated.Half > 0.05) {
		return nil
	}
	return verdicts
}

// shareVerdict starts the verdict on the percentage in a cell, which holds until it is changed.
func shareVerdict(holder, count *cell, share printed.Number, whole float64) *verdict {
	v := &verdict{kind: result.ShareLink, row: holder, stated: share, computed: 100 * count.Value / whole, Verdict: result.Holds}
	v.headline = fmt.Sprintf("%s of %s is %s, not %s", count.Number, count.Like(whole, 0), share.Like(v.computed, 2), share)
	return v
}

// sharesOfHeadings checks cells such as "12 (30%)" under a heading with "n = 40", if most of them are shares of that.
// A share that a few missing values would explain is passed over.
func (g grid) sharesOfHeadings() (all []*verdict) {
	for column := range g[0] {
		var verdicts []*verdict
		size, wrong := 0.0, 0
		for _, row := range g {
			c := row[column]
			if _, rest, found := strings.Cut(string(c.words), " n = "); found {
				numeral, _, _ := strings.Cut(rest, " ")
				size, _ = strconv.ParseFloat(numeral, 64)
			}
			if c.share == nil || !(size > 0) || c.Value > size {
				continue
			}
			v := shareVerdict(c, c, *c.share, size)
			if !c.share.Range().Meets(printed.Exactly(v.computed)) {
				fewest, most := math.Ceil(100*c.Value/c.share.Range().Hi), math.Floor(100*c.Value/c.share.Range().Lo)
				if fewest <= most && most < size && most >= 0.7*size || !c.share.Percent && !row[0].words.Has(percentWords) {
					continue // a bare number in brackets may be a standard deviation
				}
				v.Verdict = result.Fails
				wrong++
			}
			verdicts = append(verdicts, v)
		}
		if right := len(verdicts) - wrong; right >= 3 && right >= 3*wrong {
			all = append(all, verdicts...)
		}
	}
	return all
}

var percentWords = scope.PhrasesOf(`%`)
