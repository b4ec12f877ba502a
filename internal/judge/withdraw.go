package judge

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge/locate"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/result"
)

// A proposal is one claim's correction of one number.
type proposal struct {
	number, finding int
	text            string
	source          claim.Source
	printed         number.Value
	half            number.Value // of the printed number's last place
	reach           locate.Reach // of its locator
	distinctive     bool         // it has digits enough not to recur by chance
}

// A computed is one entry of a claim's value, and whether the text agrees with it.
type computed struct {
	target
	source         claim.Source
	number         int // that it was held to
	rounded, holds bool
}

// withdraw takes back the fix of a finding, if it has one.
func withdraw(f *result.Finding, reason string) {
	if f.Fix != nil {
		f.Fix, f.Unfixed = nil, reason
	}
}

// withdrawIfCodeIsInDoubt takes back every fix of a chapter whose program has shown that it cannot be trusted.
func withdrawIfCodeIsInDoubt(findings []result.Finding) {
	at := slices.IndexFunc(findings, func(f result.Finding) bool { return f.Cause == result.Fault || f.Cause == result.FailedCheck })
	if at < 0 {
		return
	}
	reason := "the chapter's code is in doubt while one of its checks fails"
	if findings[at].Cause == result.Fault {
		reason = "the chapter's code is in doubt while part of it does not run"
	}
	for i := range findings {
		withdraw(&findings[i], reason)
	}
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

// withdrawWhereTextMoved withdraws the fixes of each section that shows signs of
// having been rearranged, since its locators may now take one another's numbers.
func (a *account) withdrawWhereTextMoved() {
	if len(a.fixes) == 0 {
		return
	}
	for section, values := range a.computed {
		slices.SortStableFunc(values, func(x, y computed) int { return cmp.Compare(x.want, y.want) })
		a.computed[section] = slices.CompactFunc(values, func(x, y computed) bool { return x.want == y.want && x.holds == y.holds && x.rounded == y.rounded })
	}
	for _, p := range a.fixes {
		n := &a.numbers[p.number]
		if a.moved[n.Section] != "" {
			continue
		}
		if owner, found := p.owner(a.computed[n.Section]); found {
			a.moved[n.Section] = fmt.Sprintf("the %s on line %d is the value of the claim at %s, so the section may have been rearranged", n.Text, n.Line, owner)
		}
	}
	for _, p := range a.fixes {
		if reason := a.moved[a.numbers[p.number].Section]; reason != "" {
			withdraw(&a.findings[p.finding], reason)
		}
	}
}

// doubtfulReach is how far a match has skipped, less what the claim's shape vouches for: other
// holes that match too, or past a comma the length of a list.
func (h hole) doubtfulReach(m locate.Match) locate.Reach {
	if len(m.Takes) > 1 || m.Reach == locate.PastComma && h.value.Array.Len() > 1 {
		return min(m.Reach, locate.PastWords)
	}
	return m.Reach
}

// withdrawBeyondGaps withdraws the fixes of locators that skip words, where they may have reached the wrong
// number.
func (a *account) withdrawBeyondGaps() {
	hasUnchecked := map[int]bool{}
	for i := 0; i < len(a.numbers) && len(a.fixes) > 0; i++ {
		if a.numbers[i].Status == result.Unchecked {
			hasUnchecked[a.entries[i].block] = true
		}
	}
	for _, p := range a.fixes {
		switch f := &a.findings[p.finding]; {
		case p.reach == locate.Adjacent:
		case p.reach >= locate.PastComma:
			withdraw(f, "its locator skips to another clause, and may be meant for a number that has gone")
		case a.isInSoundLink(a.entries[p.number].spot):
			withdraw(f, "its locator skips words, and has reached a calculation that holds")
		case hasUnchecked[a.entries[p.number].block]:
			withdraw(f, "its locator skips words, and may be meant for an unchecked number of its paragraph")
		case p.number < len(a.text.numerals) && a.text.numerals[p.number].exemption != "":
			withdraw(f, "its locator skips words, and has reached what may be no quantity")
		}
	}
}

func (a *account) isInSoundLink(at spot) bool {
	return slices.ContainsFunc(a.text.blocks[at.block].links, func(l *check.Link) bool {
		return l.Verdict == result.Holds && min(l.Left.From, l.Right.From) <= at.token && at.token < max(l.Left.To, l.Right.To)
	})
}

// loseLocator notes that a claim finds nothing in its section.
func (h hole) loseLocator(section *manuscript.Section) {
	h.moved[section] = fmt.Sprintf("the claim at %s is lost in its section, so others may have taken the wrong numbers", h.claim.Source)
}

// owner finds, among sorted values, another whose right form is the printed number.
func (p proposal) owner(values []computed) (claim.Source, bool) {
	reach := 2 * p.half.Float()
	at, _ := slices.BinarySearchFunc(values, p.printed.Float()-reach, func(c computed, x float64) int { return cmp.Compare(c.want, x) })
	for _, c := range values[at:] {
		if c.want > p.printed.Float()+reach {
			break
		}
		if c.rounded {
			c.Allowed = p.half
		}
		if c.number != p.number && (!c.holds || p.distinctive) && c.accepts(p.printed) {
			return c.source, true
		}
	}
	return claim.Source{}, false
}
