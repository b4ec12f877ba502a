package judge

import (
	"fmt"
	"slices"

	"github.com/reckon/reckon/internal/judge/locate"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

const (
	maxHunts      = 50  // lost claims for which the text is searched
	maxCandidates = 500 // locators of a section that are tried for one
)

// A stray is a hole that has found nothing, or a number other than its value. The text may have been reworded.
type stray struct {
	hole
	section  *manuscript.Section
	findings [2]int // the range of the account's findings that it caused
}

// adviseStrays tells each stray hole of a locator that now finds its value among the numbers that no claim
// has taken. What the hole takes at present may then be another number, and is not fixed.
func (a *account) adviseStrays() {
	if len(a.strays) == 0 {
		return
	}
	scratch, spare := newAccount(a.text, a.language), map[*manuscript.Section][]string{}
	for _, s := range a.strays[:min(len(a.strays), maxHunts)] {
		if _, known := spare[s.section]; !known {
			spare[s.section] = a.spareLocators(s.section)
		}
		candidates := spare[s.section]
		if wantOf(s.value).Sort == locate.Formula {
			candidates = a.text.indexes[s.section].SuggestFormulas()
		}
		var found []string
		for _, locator := range candidates[:min(len(candidates), maxCandidates)] {
			if len(found) < maxSuggested && !slices.Contains(found, locator) && (hole{scratch, s.claim, s.value}).holdsAt(s.section, locator) {
				found = append(found, locator)
			}
		}
		for i := s.findings[0]; i < s.findings[1]; i++ {
			for _, locator := range found {
				f := &a.findings[i]
				f.Details = append(f.Details, fmt.Sprintf("the locator %s now finds %s", a.language.Literal(locator), s.valueName()))
				withdraw(f, "its value is printed elsewhere in the section, so the locator may have taken another number")
			}
		}
	}
}

const maxSuggested = 3

func (h hole) valueName() string {
	for i := range h.claim.Values {
		if h.value == &h.claim.Values[i] && len(h.claim.Values) > 1 {
			return fmt.Sprintf("the value of hole %d", i+1)
		}
	}
	return "its value"
}

// spareLocators returns locators for the quantities of a section that no claim has taken.
func (a *account) spareLocators(section *manuscript.Section) (locators []string) {
	tries := 2 * maxCandidates // a number that no locator finds costs the most
	for i, n := range a.numbers[:len(a.text.numerals)] {
		if e := a.entries[i]; n.Section == section && a.isSpare(i) && len(locators) < maxCandidates && tries > 0 {
			tries--
			blk := a.text.blocks[e.block]
			for _, isOpen := range []func(int) bool{a.isSpare, func(int) bool { return false }} { // in a list, and alone
				if locator, _, _ := a.suggest(blk, e.token, isOpen); locator != "" && !slices.Contains(locators, locator) {
					locators = append(locators, locator)
				}
			}
		}
	}
	return locators
}

func (a *account) isSpare(i int) bool {
	return a.entries[i].strength == byRule && a.numbers[i].Status == result.Unchecked
}

// holdsAt reports whether the hole's value is what a locator finds.
func (h hole) holdsAt(section *manuscript.Section, source string) bool {
	locator, err := locate.Compile(source)
	if err != nil || locator.Holes != 1 {
		return false
	}
	matches := h.text.indexes[section].Find(locator, []locate.Want{wantOf(h.value)})
	h.findings = nil
	for _, m := range matches {
		h.hold(m.Takes[0])
	}
	return len(matches) > 0 && h.findings == nil
}
