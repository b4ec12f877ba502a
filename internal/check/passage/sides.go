package passage

import "github.com/reckon/reckon/internal/math/tex"

// A place is the side that a token belongs to: Chains[chain-1][side].
type place struct{ chain, side int32 }

// Parse reads the passage, parses every side, and notes which side each token belongs to.
func (p *Passage) Parse() {
	p.Read()
	p.places = make([]place, len(p.Tokens))
	for c, chain := range p.Chains {
		for s, side := range chain {
			side.Parse(p.Tokens)
			for i := side.From; i < side.To; i++ {
				p.places[i] = place{int32(c + 1), int32(s)}
			}
		}
	}
}

// SideOf returns the chain that token i of a parsed passage stands in, if any, and the index of its side.
func (p *Passage) SideOf(i int) (tex.Chain, int) {
	if i < 0 || i >= len(p.places) || p.places[i].chain == 0 {
		return nil, 0
	}
	return p.Chains[p.places[i].chain-1], int(p.places[i].side)
}

// Visible returns the first visible token from i on, or the number of tokens.
func (p *Passage) Visible(i int) int {
	for i < len(p.Tokens) && !p.Tokens[i].Visible() {
		i++
	}
	return i
}

// VisibleBefore returns the last visible token before i, or -1.
func (p *Passage) VisibleBefore(i int) int {
	for i--; i >= 0 && !p.Tokens[i].Visible(); i-- {
	}
	return i
}

// InsideSide reports whether a break before the visible token i would split a side.
func (p *Passage) InsideSide(i int) bool {
	before := p.VisibleBefore(i)
	return before >= 0 && i < len(p.places) && p.places[i].chain != 0 && p.places[i] == p.places[before]
}

// HasQuantity reports whether a numeral among the tokens from up to to may stand for an amount.
func (p *Passage) HasQuantity(from, to int) bool {
	for i := from; i < to; i++ {
		if p.Tokens[i].IsQuantity() {
			return true
		}
	}
	return false
}
