package reader

import (
	"unicode/utf8"

	"github.com/reckon/reckon/internal/manuscript"
)

// A Spot is a place in a block's text, which may not be in a span yet.
type Spot struct {
	leaf     *manuscript.Block
	span, at int
}

// Spot returns where the next text will stand.
func (r *State) Spot() Spot {
	if r.Leaf == nil {
		return Spot{}
	}
	return Spot{r.Leaf, len(r.Leaf.Spans), r.Run.Len()}
}

type pendingReprint struct {
	manuscript.Reprint
	from, to Spot
}

// Reprint has a page print something else between two spots. One that is not in the open block stands for its start.
func (r *State) Reprint(from, to Spot, as manuscript.Reprint) {
	if r.Leaf == nil {
		return
	}
	for _, spot := range []*Spot{&from, &to} {
		if spot.leaf != r.Leaf {
			*spot = Spot{leaf: r.Leaf}
		}
	}
	r.reprints = append(r.reprints, pendingReprint{as, from, to})
}

// placeReprints gives each reprint to the first span that it covers, and blanks the others.
func (r *State) placeReprints() {
	placed := map[*manuscript.Span][]manuscript.Reprint{}
	for _, p := range r.reprints {
		spans := p.from.leaf.Spans
		if p.from == p.to && len(spans) > 0 {
			s, at := p.from.inSpans()
			p.From, p.To = at, at
			if p.Kind == manuscript.AsCaption { // it is known only once its text is read
				placed[s] = append([]manuscript.Reprint{p.Reprint}, placed[s]...)
			} else {
				placed[s] = append(placed[s], p.Reprint)
			}
			continue
		}
		for i := p.from.span; i <= p.to.span && i < len(spans); i++ {
			s := spans[i]
			p.From, p.To = 0, len(s.Text)
			if i == p.from.span {
				p.From = boundary(s.Text, p.from.at)
			}
			if i == p.to.span {
				p.To = boundary(s.Text, p.to.at)
			}
			if p.From < p.To {
				placed[s], p.Reprint = append(placed[s], p.Reprint), manuscript.Reprint{}
			}
		}
	}
	r.Doc.Print.Reprints = placed
}

// inSpans returns the span and the byte at which a spot has come to lie. Between two spans, it ends the first.
func (s Spot) inSpans() (*manuscript.Span, int) {
	spans := s.leaf.Spans
	if s.span < len(spans) && s.at > 0 && spans[s.span].Kind == manuscript.Prose {
		return spans[s.span], boundary(spans[s.span].Text, s.at)
	}
	if s.span == 0 {
		return spans[0], 0
	}
	before := spans[min(s.span, len(spans))-1]
	return before, len(before.Text)
}

// boundary moves an offset to the start of a character, since text may have been trimmed or joined after a spot was taken.
func boundary(text string, at int) int {
	for at < len(text) && !utf8.RuneStart(text[at]) {
		at++
	}
	return min(at, len(text))
}

// MarkFootnote counts a footnote, and has a page print its mark here.
func (r *State) MarkFootnote() *manuscript.Numbered {
	n := r.Counters.Footnote()
	r.Reprint(r.Spot(), r.Spot(), manuscript.Reprint{Kind: manuscript.AsFootnote, Of: n})
	return n
}
