package scaffold

import (
	"fmt"
	"path"
	"strings"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/claim/syntax"
	"github.com/reckon/reckon/internal/judge/texts"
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

// draft judges the chapter's texts with no claims, and turns what is left
// unchecked into claims. It copies no printed number. If the chapter is only
// part of its manuscript, it also returns that part's title.
func draft(b *book.Book, c book.Chapter) (sections []section, part string, err error) {
	alone := *b
	alone.Chapters = []book.Chapter{c}
	sets, err := texts.Read(&alone, nil)
	if err != nil {
		return nil, "", err
	}
	outcome := sets[0].Judge(result.Recording{Claims: &claim.Set{}})
	if len(outcome.Texts) == 0 {
		f := outcome.Findings[0]
		return nil, "", fmt.Errorf("%s: %s", b.Shown(f.File), f.Message)
	}
	own := outcome.Texts[claim.Manuscript]
	if whole, err := own.Document.Part(manuscript.Selector{}); err == nil && whole.Extent() != own.Extent() {
		part = own.Title
	}
	taken := map[string]bool{}
	for which, text := range outcome.Texts {
		var current *manuscript.Section
		var drafted map[draftClaim]bool
		for _, n := range text.Numbers {
			if n.Status != result.Unchecked || n.Locator == "" {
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
			c := draftClaim{table: n.Table}
			if c.table == nil {
				c.locator = n.Locator
			}
			if !drafted[c] {
				drafted[c] = true
				c.Where = where(n.Position, text.Path)
				s := &sections[len(sections)-1]
				s.Claims = append(s.Claims, c)
			}
		}
	}
	return sections, part, nil
}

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
