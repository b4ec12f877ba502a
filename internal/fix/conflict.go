package fix

import (
	"cmp"
	"slices"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// proposals gathers what all the chapters say about one file.
type proposals struct {
	fixes []placedFix
	right []manuscript.Range // the numbers that some claim confirms
}

type placedFix struct {
	result.Finding
	at manuscript.Range
}

func (p *proposals) addFix(f result.Finding) {
	p.fixes = append(p.fixes, placedFix{f, f.Fix.Span.Origin(f.Fix.From, f.Fix.To)})
}

func (p *proposals) addNumbers(numbers []result.Number) {
	for _, n := range numbers {
		if (n.Status == result.Verified || n.Status == result.Input) && n.Span.Literal(n.From, n.To) {
			p.right = append(p.right, n.Span.Origin(n.From, n.To))
		}
	}
}

// certain returns the fixes that can be made, in reading order, and hands the others to leave.
func (p *proposals) certain(leave func(f result.Finding, reason string)) []result.Finding {
	fixes := slices.DeleteFunc(p.fixes, func(f placedFix) bool {
		literal := f.Fix.Span.Literal(f.Fix.From, f.Fix.To)
		if !literal {
			leave(f.Finding, "it comes from a macro, or markup divides it")
		}
		return !literal
	})
	slices.SortStableFunc(fixes, func(a, b placedFix) int { return cmp.Compare(a.at.Start, b.at.Start) })
	slices.SortFunc(p.right, func(a, b manuscript.Range) int { return cmp.Compare(a.Start, b.Start) })

	var kept []result.Finding
	for len(fixes) > 0 {
		first, end, n, agree := fixes[0], fixes[0].at.End, 1, true
		for ; n < len(fixes) && (fixes[n].at.Start < end || fixes[n].at.Start == first.at.Start); n++ {
			end = max(end, fixes[n].at.End)
			agree = agree && fixes[n].at == first.at && fixes[n].Fix.New == first.Fix.New
		}
		if agree && !p.confirmed(first.at) {
			kept = append(kept, first.Finding)
		} else {
			for _, f := range fixes[:n] {
				leave(f.Finding, "two claims disagree about it")
			}
		}
		fixes = fixes[n:]
	}
	return kept
}

// confirmed reports whether a claim holds a number within a range to be right as it stands.
func (p *proposals) confirmed(at manuscript.Range) bool {
	i, _ := slices.BinarySearchFunc(p.right, at.Start, func(r manuscript.Range, start int) int { return cmp.Compare(r.Start, start) })
	return i < len(p.right) && p.right[i].Start < at.End
}
