package totals

import (
	"fmt"
	"slices"

	"github.com/reckon/reckon/internal/check/printed"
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
		v := &verdict{kind: result.ShareLink, row: holder, stated: *share, computed: 100 * count.Value / s.total.Value, Verdict: result.Holds}
		possible := printed.Exactly(v.computed)
		if !count.Whole {
			possible = count.Range().Over(s.total.Range()).Scaled(100)
		}
		if !share.Range().Meets(possible) {
			v.Verdict, v.headline = result.Loose, fmt.Sprintf("%s of %s is %s, not %s", count.Number, s.total.Number, share.Like(v.computed, 2), share)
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
