package judge

import (
	"slices"

	"github.com/reckon/reckon/internal/arith"
	"github.com/reckon/reckon/internal/locate"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/passage"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/tex"
)

// A Reading is a text with its formulas parsed. It does not depend on any
// claim, so it can be prepared while the chapter builds, and judged many times.
type Reading struct {
	text     *manuscript.Chapter
	indexes  map[*manuscript.Section]*locate.Index
	pages    []*page
	pageOf   map[*passage.Passage]*page
	numerals []result.Number // each unchecked, or ignored by rule
}

// A page is a passage, with its numerals and its arithmetic.
type page struct {
	*passage.Passage
	order    int
	section  *manuscript.Section
	numerals []int // the tokens that are numerals
	first    int   // the index of the first in Reading.numerals
	links    []*arith.Link
}

// Read prepares a text for judging.
func Read(text *manuscript.Chapter) *Reading {
	r := &Reading{text: text, indexes: map[*manuscript.Section]*locate.Index{}, pageOf: map[*passage.Passage]*page{}}
	for _, section := range text.Sections {
		blocks := section.Blocks
		if section.Heading != nil {
			blocks = append([]*manuscript.Block{section.Heading}, blocks...)
		}
		var body []*passage.Passage
		for _, p := range passage.Split(text.Document, blocks) {
			r.read(p, section)
			if p.Kind != manuscript.Heading && p.Kind != manuscript.Verbatim {
				body = append(body, p)
			}
		}
		r.indexes[section] = locate.NewIndex(body)
	}
	return r
}

func (r *Reading) read(p *passage.Passage, section *manuscript.Section) {
	p.Parse()
	pg := &page{Passage: p, order: len(r.pages), section: section, first: len(r.numerals), links: arith.Links(p)}
	r.pages, r.pageOf[p] = append(r.pages, pg), pg
	for i := range p.Tokens {
		if p.Tokens[i].Kind != tex.Number {
			continue
		}
		n := pg.number(i, i+1)
		if n.Reason = p.Exemption(i); n.Reason != "" {
			n.Status = result.Ignored
		}
		pg.numerals, r.numerals = append(pg.numerals, i), append(r.numerals, n)
	}
}

// unread reports what may hide numbers from the judge: bad markup, and the text of other files.
func (r *Reading) unread() (findings []result.Finding) {
	problems := slices.Clone(r.text.Problems)
	for _, include := range r.text.Includes {
		if r.text.SilenceAt(include.Start) == nil {
			problems = append(problems, manuscript.Problem{Range: include,
				Message: `the included file is not read; make it a chapter of its own, or add the comment "reckon: ignore, REASON"`})
		}
	}
	extent := r.text.Extent()
	for _, problem := range problems {
		if extent.Start <= problem.Start && problem.Start < extent.End {
			findings = append(findings, result.ProblemFinding(r.text.Document, problem))
		}
	}
	return findings
}

// number returns the tokens from up to to as an unchecked number.
func (pg *page) number(from, to int) result.Number {
	n := result.Number{Mark: pg.Mark(from, to), Section: pg.section, Status: result.Unchecked}
	_, n.Text, _ = pg.Doc.Excerpt(n.Span.Origin(n.From, n.To))
	return n
}
