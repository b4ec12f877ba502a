package judge

import (
	"fmt"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge/locate"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// findSections notes the sections that claims name rightly, so that none is taken for a renamed one.
func (t *judge) findSections() {
	t.sections = map[claim.Place]*manuscript.Section{}
	for _, c := range t.claims {
		if t.sections[c.Place] == nil && int(c.Text) < len(t.accounts) {
			if section, err := t.accounts[c.Text].text.part.Section(c.Section); err == nil {
				t.sections[c.Place] = section
			}
		}
	}
}

// section finds a place, and reports once if there is no such section.
func (t *judge) section(place claim.Place, source claim.Source) (*account, *manuscript.Section) {
	section, known := t.sections[place]
	if int(place.Text) >= len(t.accounts) {
		if t.sections[place] = nil; !known {
			t.reportAt(source, result.BadLocator, fmt.Sprintf("the chapter has no notes.md to hold section %q", place.Section))
		}
		return nil, nil
	}
	a := t.accounts[place.Text]
	if known {
		return a, section
	}
	section, err := a.text.part.Section(place.Section)
	if err != nil {
		if section = t.renamed(a, place); section == nil {
			t.reportAt(source, result.BadLocator, err.Error())
		} else {
			a.moved[section] = fmt.Sprintf("the claims at %s name its section wrongly", source)
			t.renames = append(t.renames, findingAt(source, result.BadLocator, err.Error(),
				fmt.Sprintf("its locators match in section %q, and were judged there; give it that name", a.text.part.Name(section))))
		}
	}
	t.sections[place] = section
	return a, section
}

// reportRenamed fails a chapter with a renamed section only if a number is unchecked, since
// that number may be the one that the claims were meant for.
func (t *judge) reportRenamed(anyUnchecked bool) {
	for _, f := range t.renames {
		if !anyUnchecked {
			f.Severity = result.Note
		}
		t.verdict.Findings = append(t.verdict.Findings, f)
	}
}

// maxSections bounds the search for a renamed one, which indexes them all.
const maxSections = 500

// renamed finds the section whose heading has changed since claims named it: the one, named by no
// other claim, in which most of their locators match. In doubt it returns nil.
func (t *judge) renamed(a *account, place claim.Place) (best *manuscript.Section) {
	if len(a.text.part.Sections) > maxSections {
		return nil
	}
	named := map[*manuscript.Section]bool{}
	for other, section := range t.sections {
		named[section] = other.Text == place.Text || named[section]
	}
	votes, claims := map[*manuscript.Section]int{}, 0
	for i := range t.claims {
		c := &t.claims[i]
		if c.Place != place {
			continue
		}
		if claims++; claims > maxHunts {
			claims--
			break
		}
		isFoundIn := finder(c)
		for _, section := range a.text.part.Sections {
			if section.Heading != nil && !named[section] && isFoundIn(a.text.indexes[section]) {
				votes[section]++
			}
		}
	}
	most, isTied := claims/2, false
	for _, section := range a.text.part.Sections {
		if n := votes[section]; n > most {
			best, most, isTied = section, n, false
		} else if n == most {
			isTied = true
		}
	}
	if isTied {
		return nil
	}
	return best
}

// finder returns a test of whether a claim matches in a section.
func finder(c *claim.Claim) func(*locate.Index) bool {
	if c.Table != nil {
		return func(index *locate.Index) bool {
			grids := index.Tables(c.Table)
			return len(grids) > 0 && grids[0].Missing == nil
		}
	}
	locator, err := compile(c)
	return func(index *locate.Index) bool { return err == nil && len(index.Find(locator, wantsOf(c, locator))) > 0 }
}
