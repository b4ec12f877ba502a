package scaffold

import (
	"fmt"
	"path"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/claim/syntax"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
)

// A section is one function of a drafted program.
type section struct {
	Heading  string // for a comment
	Function string
	Method   string // of verify.Chapter
	Name     string // the argument of Method
	Claims   []draftClaim
}

type draftClaim struct {
	locator string
	table   *claim.Table // in place of the locator
	Where   string
}

// Go returns the claim's call, for the template.
func (c draftClaim) Go() string { return syntax.Go.Claim(c.locator, c.table) }

// draft turns what an outcome leaves unchecked into claims, and counts them in added. It copies no
// printed number, and repeats no name or claim that stands in the chapter's code already.
func draft(outcome *result.Outcome, code []string, added *Added) (sections []section) {
	own := outcome.Texts[claim.Manuscript]
	if whole, err := own.Document.Part(manuscript.Selector{}); err == nil && whole.Extent() != own.Extent() {
		added.Part = own.Title
	}
	taken := map[string]bool{}
	for _, source := range code {
		for word := range strings.FieldsFuncSeq(source, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
			taken[word] = true
		}
	}
	for which, text := range outcome.Texts {
		var current *manuscript.Section
		var drafted map[draftClaim]bool
		for _, n := range text.Numbers {
			if n.Status != result.Unchecked {
				continue
			}
			c := draftClaim{table: n.Table}
			if c.table == nil {
				c.locator = n.Locator
			}
			if c == (draftClaim{}) {
				added.Undrafted++
				continue
			}
			if n.Section == current && drafted[c] || c.isIn(code, text.Name(n.Section)) {
				continue
			}
			if n.Section != current {
				current, drafted = n.Section, map[draftClaim]bool{}
				sections = append(sections, section{
					Heading:  wording.Plain(strings.TrimSpace(current.Number + " " + current.Title)),
					Function: identifier(current.Title, taken),
					Method:   []string{claim.Manuscript: "Section", claim.Notes: "Notes"}[which],
					Name:     text.Name(current),
				})
			}
			drafted[c] = true
			c.Where = where(n.Position, text.Path)
			s := &sections[len(sections)-1]
			s.Claims = append(s.Claims, c)
			added.Claims++
		}
	}
	return sections
}

// isIn reports whether an earlier draft still has the claim, under the name of its section.
func (c draftClaim) isIn(code []string, section string) bool {
	for _, language := range []syntax.Language{syntax.Go, syntax.Python} {
		for _, source := range code {
			for _, name := range []string{strconv.Quote(section), language.Literal(section)} {
				_, below, found := strings.Cut(source, "("+name+")")
				if end := nextSection.FindStringIndex(below); end != nil {
					below = below[:end[0]]
				}
				if found && strings.Contains(below, language.Claim(c.locator, c.table)) {
					return true
				}
			}
		}
	}
	return false
}

var nextSection = regexp.MustCompile(`(?i)\.(section|notes)\(`)

// where names a place in a manuscript, or in a file that it includes.
func where(p manuscript.Position, root string) string {
	place := fmt.Sprintf("line %d", p.Line)
	if p.Cell > 0 {
		place = fmt.Sprintf("cell %d", p.Cell)
	}
	if p.File != root {
		place += " of " + wording.Plain(path.Base(p.File))
	}
	return place
}
