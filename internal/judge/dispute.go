package judge

import (
	"slices"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/result"
)

// A proposal is one claim's correction of one number.
type proposal struct {
	number, finding int
	text            string
	source          claim.Source
}

// settleDisputes withdraws the fix of a number on which two claims disagree,
// and keeps one finding where they agree.
func (a *account) settleDisputes() {
	first := map[int]proposal{}
	dispute := func(finding int, other claim.Source) {
		f := &a.findings[finding]
		f.Fix, f.Unfixed = nil, "two claims disagree about it"
		f.Details = append(f.Details, "the claim at "+other.String()+" gives another value")
	}
	for _, p := range a.fixes {
		earlier, seen := first[p.number]
		switch agreed := a.entries[p.number].agreed; {
		case seen && earlier.text == p.text:
			a.findings[p.finding].Cause = ""
		case seen:
			dispute(earlier.finding, p.source)
			dispute(p.finding, earlier.source)
		case agreed.Line > 0:
			dispute(p.finding, agreed)
			fallthrough
		default:
			first[p.number] = p
		}
	}
	a.findings = slices.DeleteFunc(a.findings, func(f result.Finding) bool { return f.Cause == "" })
}
