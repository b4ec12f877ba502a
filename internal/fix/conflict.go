package fix

import (
	"cmp"
	"slices"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// verdicts gathers what all the chapters say about one file.
type verdicts struct {
	fixes []placedFix
	right []manuscript.Range // the numbers that some claim confirms
}

type placedFix struct {
	result.Finding
	at manuscript.Range
}

func (v *verdicts) addFix(f result.Finding) {
	v.fixes = append(v.fixes, placedFix{f, f.Fix.Span.Origin(f.Fix.From, f.Fix.To)})
}

func (v *verdicts) addNumbers(numbers []result.Number) {
	for _, n := range numbers {
		if (n.Status == result.Verified || n.Status == result.Input) && n.Span.Literal(n.From, n.To) {
			v.right = append(v.right, n.Span.Origin(n.From, n.To))
		}
	}
}

// certain returns the fixes that can be made, in reading order, and hands the others to leave.
func (v *verdicts) certain(leave func(f result.Finding, reason string)) []result.Finding {
	fixes := slices.DeleteFunc(v.fixes, func(f placedFix) bool {
		literal := f.Fix.Span.Literal(f.Fix.From, f.Fix.To)
		if !literal {
			leave(f.Finding, "it comes from a macro, or markup divides it")
		}
		return !literal
	})
	slices.SortStableFunc(fixes, func(a, b placedFix) int { return cmp.Compare(a.at.Start, b.at.Start) })
	slices.SortFunc(v.right, func(a, b manuscript.Range) int { return cmp.Compare(a.Start, b.Start) })

	var kept []result.Finding
	for len(fixes) > 0 {
		first, end, n, agree := fixes[0], fixes[0].at.End, 1, true
		for ; n < len(fixes) && (fixes[n].at.Start < end || fixes[n].at.Start == first.at.Start); n++ {
			end = max(end, fixes[n].at.End)
			agree = agree && fixes[n].at == first.at && fixes[n].Fix.New == first.Fix.New
		}
		if agree && !v.confirmed(first.at) {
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
func (v *verdicts) confirmed(at manuscript.Range) bool {
	i, _ := slices.BinarySearchFunc(v.right, at.Start, func(r manuscript.Range, start int) int { return cmp.Compare(r.Start, start) })
	return i < len(v.right) && v.right[i].Start < at.End
}
