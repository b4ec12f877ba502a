package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge/locate"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// A hole holds what one hole took to one value.
type hole struct {
	*account
	claim *claim.Claim
	value *claim.Value
}

// compare starts the record of a comparison that the claim makes.
func (h hole) compare(t locate.Term) *result.Comparison {
	c := h.comparison(t, h.value.Kind)
	c.Source, c.Locator, c.Reason = h.claim.Source, h.claim.Locator, h.value.Reason
	return c
}

// reject marks a term wrong and reports it, as something that cannot be fixed for the given reason.
func (h hole) reject(t locate.Term, c *result.Comparison, unfixed, message string, details ...string) {
	h.recordAll(t, evidence{strength: wrong, source: h.claim.Source, comparison: c})
	f := t.Passage.Finding(t.From, t.To, result.WrongNumber, message, details...)
	f.Unfixed = unfixed
	h.findings = append(h.findings, f)
}

func (h hole) claimedAt() string { return "claimed at " + h.claim.Source.String() }

func (t *judge) claim(c *claim.Claim) {
	a, section := t.section(c.Place, c.Source)
	if section == nil {
		return
	}
	if c.Table != nil {
		t.table(hole{a, c, &c.Values[0]}, section)
		return
	}
	locator, err := compile(c)
	if err != nil {
		t.reportAt(c.Source, result.BadLocator, fmt.Sprintf("the locator `%s` %v", c.Locator, err))
		return
	}
	holes, wants := make([]hole, locator.Holes), wantsOf(c, locator)
	for i := range holes {
		holes[i] = hole{a, c, valueAt(c, i)}
	}
	matches := a.text.indexes[section].Find(locator, wants)
	if len(matches) == 0 { // a misprint may have garbled the place
		lenient := slices.Clone(wants)
		for i := range lenient {
			lenient[i].Garbled = true
		}
		matches = a.text.indexes[section].Find(locator, lenient)
	}
	if len(matches) == 0 {
		holes[0].loseLocator(section)
		t.noMatch(holes[0], section, locator, wants)
	}
	for i, h := range holes {
		before := len(a.findings)
		for _, m := range matches {
			proposed := len(a.fixes)
			h.hold(m.Takes[i])
			for j := proposed; j < len(a.fixes); j++ {
				a.fixes[j].reach = h.doubtfulReach(m)
			}
		}
		if len(matches) > 1 && len(a.findings) > before {
			listMatches(a.findings[before:], matches, i)
		}
		if len(matches) == 0 {
			before-- // the finding of noMatch
		}
		if len(a.findings) > before && !isExcuse(c) {
			a.strays = append(a.strays, stray{h, section, [2]int{before, len(a.findings)}})
		}
	}
}

func compile(c *claim.Claim) (*locate.Locator, error) {
	locator, err := locate.Compile(c.Locator)
	if err == nil && !isExcuse(c) && locator.Holes != len(c.Values) {
		err = fmt.Errorf("has %s but is given %s", wording.Count(locator.Holes, "hole"), wording.Count(len(c.Values), "value"))
	}
	return locator, err
}

// valueAt returns the value of a hole. A reason serves them all.
func valueAt(c *claim.Claim, hole int) *claim.Value { return &c.Values[min(hole, len(c.Values)-1)] }

func wantsOf(c *claim.Claim, locator *locate.Locator) []locate.Want {
	wants := make([]locate.Want, locator.Holes)
	for i := range wants {
		wants[i] = wantOf(valueAt(c, i))
	}
	return wants
}

func wantOf(v *claim.Value) locate.Want {
	switch v.Kind {
	case claim.Formula, claim.Equation:
		return locate.Want{Sort: locate.Formula}
	case claim.Words:
		return locate.WordsWant(v.Words)
	case claim.Cited, claim.Ignored:
		return locate.Want{Sort: locate.Numerals, Count: locate.AnyCount}
	}
	return locate.Want{Sort: locate.Numbers, Count: v.Array.Len()}
}

func (h hole) hold(take locate.Take) {
	switch h.value.Kind {
	case claim.Formula, claim.Equation:
		h.holdFormula(take.Terms)
	case claim.Words:
		if len(take.Terms) != len(h.value.Words) {
			h.wrongShape(take.Terms, wording.Count(len(take.Terms), "cell"), wording.Count(len(h.value.Words), "cell"))
			return
		}
		for i, term := range take.Terms {
			h.holdWords(term, h.value.Words[i], "")
		}
	case claim.Cited, claim.Ignored:
		e := evidence{strength: cited, reason: h.value.Reason, source: h.claim.Source}
		if h.value.Kind == claim.Ignored {
			e.strength = ignored
		}
		for _, term := range take.Terms {
			h.recordAll(term, e)
		}
	default:
		h.holdNumbers(take)
	}
}

func (h hole) holdWords(t locate.Term, want, entry string) {
	c := h.compare(t)
	c.Kind, c.Computed, c.Allowed, c.Entry, c.Holds = claim.Words, want, "the same words", entry, t.Says(want)
	if c.Holds {
		h.recordAll(t, evidence{strength: recomputed, source: h.claim.Source, comparison: c})
		return
	}
	h.reject(t, c, "it is a word", fmt.Sprintf("printed %q, should be %q", c.Stated, want), h.claimedAt())
}

// maxListed bounds the places or entries that one finding lists.
const maxListed = 6

// listMatches adds to findings the places that one hole took, if they disagree. The
// locator may then have caught some other number, so nothing is fixed.
func listMatches(findings []result.Finding, matches []locate.Match, at int) {
	var places []string
	differ, first := false, ""
	for i, m := range matches {
		term := m.Takes[at].Terms[len(m.Takes[at].Terms)-1]
		text := term.Passage.Brief(term.From, term.To)
		if i == 0 {
			first = text
		}
		if differ = differ || text != first; i < maxListed {
			at := term.Passage.Mark(term.From, term.To)
			place := fmt.Sprintf("%d:%d", at.Line, at.Column)
			if at.File != term.Passage.Doc.Path {
				place = at.File + ":" + place
			}
			places = append(places, text+" at "+place)
		}
	}
	if !differ {
		return
	}
	detail := fmt.Sprintf("the locator matches %d places, which disagree: %s", len(matches), strings.Join(places, ", "))
	for i := range findings {
		findings[i].Details = append(findings[i].Details, detail)
		withdraw(&findings[i], "its locator matches several places, which disagree")
	}
}

// noMatch reports a locator that finds nothing, at the nearest text if there is any.
func (t *judge) noMatch(h hole, section *manuscript.Section, locator *locate.Locator, wants []locate.Want) {
	name := h.claim.Section
	message := fmt.Sprintf("the locator `%s` finds nothing in section %q", h.claim.Locator, name)
	var details []string
	anything := slices.Repeat([]locate.Want{{Sort: locate.Numerals, Count: locate.AnyCount}}, len(wants))
	if matches := h.text.indexes[section].Find(locator, anything); len(matches) > 0 {
		for i, take := range matches[0].Takes {
			if term := take.Terms[0]; take.Cells && term.Passage.Table != nil && wants[i].Count == 1 {
				details = append(details, fmt.Sprintf("its hole takes %s of a table, so its value must be a list", wording.Count(len(take.Terms), "cell")))
			} else if term.Node != nil && wants[i].Sort == locate.Numbers && !term.Node.IsNumeric() {
				details = append(details, fmt.Sprintf("its hole stands at %s, which is not one number; claim that with %s, or spell it out around the hole", term.Passage.Brief(term.From, term.To), h.language.Name("Formula")))
			}
		}
	}
	if t.misses++; t.misses <= maxHunts {
		for _, other := range h.text.part.Sections {
			if matches := h.text.indexes[other].Find(locator, wants); len(matches) > 0 {
				details = append(details, fmt.Sprintf("it matches in section %q; a section does not include its subsections", h.text.part.Name(other)))
				break
			}
		}
	}
	p, from, to := h.text.indexes[section].Nearest(locator)
	if p == nil {
		h.findings = append(h.findings, findingAt(h.claim.Source, result.BadLocator, message+" of "+h.text.part.Path, details...))
		return
	}
	details = append([]string{"this is the nearest text; " + h.claimedAt()}, details...)
	h.findings = append(h.findings, p.Finding(from, to, result.BadLocator, message, details...))
}
