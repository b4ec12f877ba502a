package scaffold

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/console"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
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
	texts, err := alone.Read(nil)
	if err != nil {
		return nil, "", err
	}
	verdict := texts[0].Judge(book.Recording{Claims: &claim.Chapter{}})
	if len(verdict.Texts) == 0 {
		f := verdict.Findings[0]
		return nil, "", fmt.Errorf("%s: %s", b.Shown(f.File), f.Message)
	}
	own := verdict.Texts[claim.Manuscript]
	if whole, err := own.Document.Chapter(manuscript.Selector{}); err == nil && whole.Extent() != own.Extent() {
		part = own.Title
	}
	taken := map[string]bool{}
	for which, text := range verdict.Texts {
		var current *manuscript.Section
		var drafted map[string]bool
		for _, n := range text.Numbers {
			if n.Status != result.Unchecked || n.Locator == "" {
				continue
			}
			if n.Section != current {
				current, drafted = n.Section, map[string]bool{}
				sections = append(sections, section{
					Heading:  console.Plain(strings.TrimSpace(current.Number + " " + current.Title)),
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

// identifier makes an unused Go name from a title's first words.
func identifier(title string, taken map[string]bool) string {
	words := slices.DeleteFunc(asciiWords(title), func(word string) bool {
		return unicode.IsDigit(rune(word[0])) || slices.Contains([]string{"a", "an", "the"}, word)
	})
	if len(words) == 0 {
		words = []string{"section"}
	}
	// The suffix leaves the plain noun free for the author's mathematics.
	base := words[0]
	for _, word := range words[1:min(len(words), 3)] {
		base += capital(word)
	}
	base += "Claims"
	name := base
	for i := 2; taken[name]; i++ {
		name = base + strconv.Itoa(i)
	}
	taken[name] = true
	return name
}

// asciiWords returns the words of a text in lower case, without their accents.
func asciiWords(text string) []string {
	bare := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
	return strings.FieldsFunc(bare, func(r rune) bool { return !('a' <= r && r <= 'z' || '0' <= r && r <= '9') })
}

func literal(text string) string {
	if strconv.CanBackquote(text) && console.Plain(text) == text {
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
