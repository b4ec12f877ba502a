package scaffold

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim"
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
	Locator string // as a Go literal
	Where   string
}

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
		var drafted map[string]bool
		for _, n := range text.Numbers {
			if n.Status != result.Unchecked || n.Locator == "" {
				continue
			}
			if n.Section != current {
				current, drafted = n.Section, map[string]bool{}
				sections = append(sections, section{
					Heading:  wording.Plain(strings.TrimSpace(current.Number + " " + current.Title)),
					Function: identifier(current.Title, taken),
					Method:   []string{claim.Manuscript: "Section", claim.Notes: "Notes"}[which],
					Name:     text.Name(current),
				})
			}
			if !drafted[n.Locator] {
				drafted[n.Locator] = true
				s := &sections[len(sections)-1]
				s.Claims = append(s.Claims, draftClaim{literal(n.Locator), where(n.Position)})
			}
		}
	}
	return sections, part, nil
}

func literal(text string) string {
	if strconv.CanBackquote(text) && wording.Plain(text) == text {
		return "`" + text + "`"
	}
	return strconv.Quote(text)
}

func where(p manuscript.Position) string {
	if p.Cell > 0 {
		return fmt.Sprintf("cell %d", p.Cell)
	}
	return fmt.Sprintf("line %d", p.Line)
}
