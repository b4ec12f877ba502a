package judge

import "github.com/reckon/reckon/internal/claim"

// A proposal is one claim's correction of one number.
type proposal struct {
	number, finding int
	text            string
	source          claim.Source
}

// withdrawConflicts withdraws the fix of a number on which two claims disagree.
func (a *account) withdrawConflicts() {
	rivals := map[int][]proposal{}
	for _, p := range a.fixes {
		if others := rivals[p.number]; len(others) == 0 || len(others) == 1 && others[0].text != p.text {
			rivals[p.number] = append(others, p)
		}
	}
	for _, p := range a.fixes {
		other := a.entries[p.number].agreed
		for _, rival := range rivals[p.number] {
			if rival.text != p.text {
				other = rival.source
			}
		}
		if other.Line > 0 {
			f := &a.findings[p.finding]
			f.Fix, f.Unfixed = nil, "two claims disagree about it"
			f.Details = append(f.Details, "the claim at "+other.String()+" gives another value")
		}
	}
}
