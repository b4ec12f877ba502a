package passage

import "github.com/reckon/reckon/internal/math/tex"

// addChains appends chains, joining those that one relation parts: "$3\times4$ = 12", or two displays.
func (p *Passage) addChains(chains []tex.Chain) {
	if n := len(p.Chains) - 1; n >= 0 && len(chains) > 0 {
		before, after := p.Chains[n][len(p.Chains[n])-1], chains[0][0]
		relation := before.To
		if p.Table == nil { // in a row, what is not visible may end a cell
			relation = p.Visible(relation)
		}
		if relation < after.From && p.Tokens[relation].Kind == tex.Relation && (after.From == relation+1 || p.Table == nil && p.Visible(relation+1) >= after.From) {
			after.Relation = relation
			p.Chains[n], chains = append(p.Chains[n], chains[0]...), chains[1:]
		}
	}
	p.Chains = append(p.Chains, chains...)
}
