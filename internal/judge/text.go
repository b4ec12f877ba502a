package judge

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/driver"
	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/judge/locate"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// A Text is a text with its formulas parsed. It does not depend on any
// claim, so it can be prepared while the chapter builds, and judged many times.
type Text struct {
	part     *manuscript.Part
	indexes  map[*manuscript.Section]*locate.Index
	blocks   []*block
	blockOf  map[*passage.Passage]*block
	numerals []numeral
}

// A numeral is the little that is kept of a number between judgings.
type numeral struct {
	end       int    // the token after it
	exemption string // the rule that ignores it, if one does
}

// A block is a passage, with its numerals and its arithmetic.
type block struct {
	*passage.Passage
	order    int
	section  *manuscript.Section
	numerals []int // the tokens that are numerals, or start a number word that states an amount
	first    int   // the index of the first in Text.numerals
	links    []*check.Link
}

// Read prepares a text for judging.
func Read(text *manuscript.Part) *Text {
	r := &Text{part: text, indexes: map[*manuscript.Section]*locate.Index{}, blockOf: map[*passage.Passage]*block{}}
	for _, section := range text.Sections {
		blocks := section.Blocks
		if section.Heading != nil {
			blocks = append([]*manuscript.Block{section.Heading}, blocks...)
		}
		var body []*passage.Passage
		driver.Walk(passage.Split(text.Document, blocks), func(p *passage.Passage, links []*check.Link) {
			if blk := r.read(p, section, links); p.Kind != manuscript.Verbatim && (p.Kind != manuscript.Heading || r.hasUnchecked(blk)) {
				body = append(body, p)
			}
		})
		r.indexes[section] = locate.NewIndex(body)
	}
	return r
}

func (r *Text) read(p *passage.Passage, section *manuscript.Section, links []*check.Link) *block {
	p.Parse()
	blk := &block{Passage: p, order: len(r.blocks), section: section, first: len(r.numerals), links: links}
	r.blocks, r.blockOf[p] = append(r.blocks, blk), blk
	words := locate.WordQuantities(p)
	for i := range p.Tokens {
		n := numeral{end: i + 1}
		switch {
		case len(words) > 0 && words[0].From == i:
			n.end, words = words[0].To, words[1:]
		case p.Tokens[i].Kind == tex.Number:
			n.exemption = p.Exemption(i)
		default:
			continue
		}
		blk.numerals, r.numerals = append(blk.numerals, i), append(r.numerals, n)
	}
	return blk
}

// hasUnchecked reports whether the block that was read last has a number to account for.
func (r *Text) hasUnchecked(last *block) bool {
	return slices.ContainsFunc(r.numerals[last.first:], func(n numeral) bool { return n.exemption == "" })
}

// unread reports what may hide numbers from the judge: bad markup, and files that could not be included.
func (r *Text) unread() (findings []result.Finding) {
	for _, problem := range r.part.Problems {
		if r.part.Covers(problem.Start) {
			findings = append(findings, result.ProblemFinding(r.part.Document, problem))
		}
	}
	return findings
}

// number returns the tokens from up to to as an unchecked number.
func (blk *block) number(from, to int) result.Number {
	n := result.Number{Mark: blk.Mark(from, to), Section: blk.section, Status: result.Unchecked}
	_, n.Text, _ = blk.Doc.Excerpt(n.Span.Origin(n.From, n.To))
	if printed := n.Span.Text[n.From:n.To]; !n.Span.Literal(n.From, n.To) && !strings.Contains(n.Text, printed) {
		n.Text = printed // the file has only a macro's name here
	}
	return n
}

// isQuantity reports whether the number at a token may stand for an amount.
func (blk *block) isQuantity(token int) bool { return blk.Tokens[token].Role == tex.Quantity }
