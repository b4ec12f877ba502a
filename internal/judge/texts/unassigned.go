package texts

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/check/driver"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/result"
)

// Unassigned lints what no chapter covers, and returns an outcome for each
// manuscript that has such parts. It passes over a manuscript that holds a
// chapter which is not among the sets, since only a part of it was asked for.
func Unassigned(b *book.Book, sets []*Set) (outcomes []*result.Outcome) {
	var documents []*manuscript.Document
	parts, read := map[*manuscript.Document][]*manuscript.Part{}, map[string]bool{}
	for _, t := range sets {
		if len(t.Parts) == 0 {
			continue
		}
		part := t.Parts[0]
		if parts[part.Document] == nil {
			documents = append(documents, part.Document)
		}
		parts[part.Document], read[t.chapter.Name] = append(parts[part.Document], part), true
	}
	for _, doc := range documents {
		rest := uncovered(doc, parts[doc])
		other := func(c book.Chapter) bool { return !read[c.Name] && holds(b, doc, rest, c) }
		if len(rest) == 0 || slices.ContainsFunc(b.All, other) {
			continue
		}
		outcome := lintSections(doc, rest, parts[doc])
		// A bare title, as of the book, is not worth naming.
		if text := outcome.Texts[0]; outcome.Passed() {
			text.Sections = slices.DeleteFunc(rest, func(s *manuscript.Section) bool { return len(s.Blocks) == 0 })
		}
		if len(outcome.Texts[0].Sections) > 0 {
			outcomes = append(outcomes, outcome)
		}
	}
	return outcomes
}

// uncovered returns the blocks outside the parts, cut at each heading as high as a chapter's.
func uncovered(doc *manuscript.Document, parts []*manuscript.Part) (rest []*manuscript.Section) {
	covered, level := map[*manuscript.Block]bool{}, 1
	for _, part := range parts {
		for i, s := range part.Sections {
			if covered[s.Heading] = true; i == 0 && s.Heading != nil {
				level = max(level, s.Heading.Level)
			}
			for _, block := range s.Blocks {
				covered[block] = true
			}
		}
	}
	var open *manuscript.Section
	for _, block := range doc.Blocks {
		switch {
		case covered[block]:
			open = nil
		case block.Kind == manuscript.Heading && (block.Level <= level || open == nil):
			open = &manuscript.Section{Heading: block, Title: titleOf(block)}
			rest = append(rest, open)
		case open == nil:
			open = &manuscript.Section{Blocks: []*manuscript.Block{block}}
			rest = append(rest, open)
		default:
			open.Blocks = append(open.Blocks, block)
		}
	}
	return rest
}

func titleOf(heading *manuscript.Block) string {
	var title strings.Builder
	for _, span := range heading.Spans {
		title.WriteString(span.Text)
	}
	return strings.Join(strings.Fields(title.String()), " ")
}

// holds reports whether a chapter's text is in the document. In a file given with --manuscript, it has to be looked for.
func holds(b *book.Book, doc *manuscript.Document, rest []*manuscript.Section, c book.Chapter) bool {
	if slices.ContainsFunc(doc.Files, func(f *source.File) bool { return f.Name == c.Manuscript }) {
		return true
	}
	if b.Substitute() == "" {
		return false
	}
	part, err := doc.Part(manuscript.Selector{Number: book.Number(c.Name), Heading: c.Heading})
	if err != nil || part.Extent() == doc.Files[0].Extent() {
		return false
	}
	return slices.ContainsFunc(rest, func(s *manuscript.Section) bool { return s.Heading != nil && part.Covers(s.Heading.Markup.Start) })
}

func lintSections(doc *manuscript.Document, sections []*manuscript.Section, chapters []*manuscript.Part) *result.Outcome {
	text := &result.Text{Part: &manuscript.Part{Document: doc, Sections: sections}}
	outcome := &result.Outcome{Name: doc.Path, Subject: result.Unassigned, Texts: []*result.Text{text}}
	var blocks []*manuscript.Block
	for _, s := range sections {
		if s.Heading != nil {
			blocks = append(blocks, s.Heading)
		}
		blocks = append(blocks, s.Blocks...)
	}
	text.Links, outcome.Findings = driver.Blocks(doc, blocks, false)
	for _, problem := range doc.Problems {
		if !slices.ContainsFunc(chapters, func(c *manuscript.Part) bool { return c.Covers(problem.Start) }) {
			outcome.Findings = append(outcome.Findings, result.LintProblem(doc, problem))
		}
	}
	result.Sort(outcome.Findings)
	return outcome
}
