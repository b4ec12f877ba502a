// Package outline arranges a chapter's verdict by section, as both the Markdown
// and the HTML report show it, and holds the wording that they share.
package outline

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// An Outline is the verdict on a chapter, arranged by section.
type Outline struct {
	Summary
	Findings []result.Finding // errors first
	Texts    []Text
	Unplaced Section  // the checks and figures whose section is not in the text
	Charts   []Figure // of the verdict itself

	OtherFormats map[string][]string // those in which the report has a figure beside SVG, by its path
}

// A Text is the manuscript or the notes.
type Text struct {
	*result.Text
	Sections []*Section
	IDs      map[string]string // of the sections, by anchor; the empty anchor is the start
}

// A Section is everything that stands under one heading.
type Section struct {
	*manuscript.Section
	ID          string // unique in the chapter, and fit for an address
	Numbers     []*result.Number
	Comparisons []*result.Comparison
	Checks      []result.Check
	Figures     []Figure
}

// FiguresDir holds the chapter's own figures, so that no name of theirs can clash with a chart's.
const FiguresDir = "figures"

// A Figure is a plot and its place in the chapter's folder.
type Figure struct {
	Path    string // without an extension
	Caption string
	Images  map[string][]byte // by format
}

// Arrange outlines c. It leaves Charts to the caller.
func Arrange(c *result.Outcome) *Outline {
	o := &Outline{Summary: Summarize(c), Findings: slices.Clone(c.Findings), OtherFormats: map[string][]string{}}
	slices.SortStableFunc(o.Findings, func(a, b result.Finding) int { return cmp.Compare(a.Severity, b.Severity) })

	ids, sections := names{}, map[*manuscript.Section]*Section{}
	in := func(s *manuscript.Section) *Section { return cmp.Or(sections[s], &o.Unplaced) }
	for _, t := range c.Texts {
		text := Text{Text: t, IDs: map[string]string{}}
		for _, s := range t.Sections {
			sections[s] = &Section{Section: s, ID: "s-" + ids.unique(cmp.Or(s.Number, s.Title))}
			text.Sections = append(text.Sections, sections[s])
			for _, anchor := range append([]string{"", slug(s.Title), slug(strings.ReplaceAll(s.Number, ".", "") + " " + s.Title)}, s.Anchors...) {
				text.IDs[anchor] = cmp.Or(text.IDs[anchor], sections[s].ID)
			}
		}
		for i := range t.Numbers {
			s := in(t.Numbers[i].Section)
			s.Numbers = append(s.Numbers, &t.Numbers[i])
		}
		for _, comparison := range t.Comparisons {
			s := in(comparison.Section)
			s.Comparisons = append(s.Comparisons, comparison)
		}
		o.Texts = append(o.Texts, text)
	}
	for _, check := range c.Checks {
		s := in(check.Section)
		s.Checks = append(s.Checks, check)
	}
	for _, f := range c.Figures {
		if s := in(f.Section); len(f.Images["svg"]) > 0 {
			s.Figures = append(s.Figures, Figure{FiguresDir + "/" + f.Name, f.Caption, f.Images})
		}
	}
	return o
}

// Sections lists the sections of every text, and then Unplaced.
func (o *Outline) Sections() (all []*Section) {
	for _, t := range o.Texts {
		all = append(all, t.Sections...)
	}
	return append(all, &o.Unplaced)
}

// Figures lists every plot of the chapter, its charts included.
func (o *Outline) Figures() []Figure {
	figures := slices.Clone(o.Charts)
	for _, s := range o.Sections() {
		figures = append(figures, s.Figures...)
	}
	return figures
}

// Label names a section for a reader.
func (s *Section) Label() string {
	return cmp.Or(strings.TrimSpace(s.Number+" "+readable(s.Title, s.Heading)), "Before the first heading")
}

// Fails reports whether a number or a check in the section needs the author.
func (s *Section) Fails() bool {
	return slices.ContainsFunc(s.Numbers, func(n *result.Number) bool { return n.Status == result.Wrong || n.Status == result.Unchecked }) ||
		slices.ContainsFunc(s.Checks, func(c result.Check) bool { return c.Verdict != result.Holds })
}

// names hands out names that differ, and are safe in an address.
type names map[string]int

func (taken names) unique(title string) string {
	name := cmp.Or(fmt.Sprintf("%.50s", slug(title)), "start")
	if taken[name]++; taken[name] > 1 {
		return fmt.Sprintf("%s_%d", name, taken[name])
	}
	return name
}

func slug(title string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
}
