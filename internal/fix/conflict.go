package fix

import (
	"cmp"
	"slices"

	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/result"
)

// proposals gathers what all the chapters say about one file.
type proposals struct {
	fixes []proposal
	right []source.Range // the numbers that some claim confirms
}

type proposal struct {
	source.Splice
	finding result.Finding
}

func (p *proposals) add(f result.Finding, s source.Splice) { p.fixes = append(p.fixes, proposal{s, f}) }

func (p *proposals) confirm(at source.Range) { p.right = append(p.right, at) }

// certain returns the fixes that can be made, in the file's order, and hands the others to leave.
func (p *proposals) certain(leave func(f result.Finding, reason string)) (kept []proposal) {
	fixes := p.fixes
	slices.SortStableFunc(fixes, func(a, b proposal) int { return cmp.Compare(a.Start, b.Start) })
	slices.SortFunc(p.right, func(a, b source.Range) int { return cmp.Compare(a.Start, b.Start) })
	for len(fixes) > 0 {
		first, end, n, agree := fixes[0], fixes[0].End, 1, true
		for ; n < len(fixes) && (fixes[n].Start < end || fixes[n].Start == first.Start); n++ {
			end = max(end, fixes[n].End)
			agree = agree && fixes[n].Splice == first.Splice
		}
		if agree && !p.confirmed(first.Range) {
			kept = append(kept, first)
		} else {
			for _, f := range fixes[:n] {
				leave(f.finding, "two claims disagree about it")
			}
		}
		fixes = fixes[n:]
	}
	return kept
}

// confirmed reports whether a claim holds a number within a range to be right as it stands.
func (p *proposals) confirmed(at source.Range) bool {
	i, _ := slices.BinarySearchFunc(p.right, at.Start, func(r source.Range, start int) int { return cmp.Compare(r.Start, start) })
	return i < len(p.right) && p.right[i].Start < at.End
}
