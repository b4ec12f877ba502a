package passage

import (
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/math/unit"
)

// exemptionInFormula exempts the small whole numbers that give a symbolic formula its shape. Any
// other number in it, such as a fitted coefficient, is as likely to be a result as one that stands alone.
func (p *Passage) exemptionInFormula(i int) string {
	chain, at := p.SideOf(i)
	if chain == nil || !p.integerAt(i, 0, maxSmall) {
		return ""
	}
	side := chain[at]
	if p.isSymbolic(side) {
		if p.hasUnit(i, side) || p.isEntry(i, side) || p.isAssigned(i, side) {
			return ""
		}
		return "in a symbolic formula"
	}
	if key := p.Tokens[i].Key; side.To == side.From+1 && (key == "0" || key == "1") {
		for _, j := range [2]int{at - 1, at + 1} {
			if j < 0 || j >= len(chain) || !p.isSymbolic(chain[j]) {
				continue
			}
			if relation := p.Tokens[chain[max(j, at)].Relation]; strings.Contains("<>≤≥≠", relation.Key) {
				return "a bound on a symbol"
			}
			if key == "0" && chain[j].Root.Op == tex.Sum {
				return "in a symbolic formula" // ax+b=0
			}
		}
	}
	return ""
}

func (p *Passage) isSymbolic(side *tex.Side) bool {
	symbolic, known := p.symbolic[side]
	if known {
		return symbolic
	}
	if side.Root.Op == tex.Opaque {
		for _, t := range p.Tokens[side.From:side.To] {
			symbolic = symbolic || t.Kind == tex.Letter && t.Key != "e" && t.Key != "π" && t.Key != "T"
		}
	} else {
		// A word is a label, as in \text{mean } 3.2, and makes no formula symbolic.
		symbolic = side.Root.HasVariable() && side.Root.Any(func(n *tex.Node) bool {
			return n.Op == tex.Symbol && !n.IsConstant() && p.Tokens[n.From].Kind != tex.Word
		})
	}
	if p.symbolic == nil {
		p.symbolic = map[*tex.Side]bool{}
	}
	p.symbolic[side] = symbolic
	return symbolic
}

// hasUnit recognises 5 N, 4\,\text{k}\Omega, 3^\circ C and 2\%, whose units may be set as variables are.
func (p *Passage) hasUnit(i int, side *tex.Side) bool {
	next := p.Visible(i + 1)
	if p.token(next).Is("^") && p.token(p.Visible(next+1)).IsOneOf("°∘") || p.token(next).IsOneOf("%°") {
		return true
	}
	if before := p.token(i - 1); next >= side.To || before.Is("^") || before.Kind == tex.Number || p.token(i+1).Kind == tex.Close {
		return false // x^2 m, \frac12 m
	}
	if p.Tokens[next].Kind == tex.Word && tex.IsUnit(&p.Tokens[next]) {
		return true
	}
	end := next
	for end < side.To && (p.Tokens[end].Kind == tex.Letter || p.Tokens[end].Kind == tex.Word) {
		end = p.Visible(end + 1)
	}
	letters := tex.Spelling(p.Tokens[next:end])
	switch {
	case p.token(end).IsOneOf("_('") && end < side.To:
		return false
	case utf8.RuneCountInString(letters) != 1:
		return unit.Known(letters)
	}
	// A lone letter is a unit only if it is seldom a variable's, and is set apart or ends a side that holds nothing else.
	return strings.Contains("msgNJVWKLΩ", letters) && (p.token(next).Spaced || p.Visible(side.From) == i && end >= side.To)
}

// isEntry recognises a numeral that is a whole entry of a tuple or a matrix. The 0 of \max(x,0) is none.
func (p *Passage) isEntry(i int, side *tex.Side) bool {
	before, after := i-1, i+1
	if p.token(before).Is("-") {
		before--
	}
	if before < side.From || after >= side.To {
		return false
	}
	parts := func(t *tex.Token) bool { return t.Is(",") || t.Kind == tex.Tab || t.Kind == tex.Newline }
	opens, closes := p.token(before), p.token(after)
	if !parts(opens) && !opens.IsOneOf("([⟨⦃") && opens.Kind != tex.Begin || !parts(closes) && !closes.IsOneOf(")]⟩⦄") && closes.Kind != tex.End {
		return false
	}
	besideVariable := opens.Is(",") && p.token(before-1).Kind != tex.Number || closes.Is(",") && p.token(after+1).Kind != tex.Number && !p.token(after+1).Is("-")
	return (parts(opens) || parts(closes)) && !(besideVariable && p.integerAt(i, 0, 1))
}

// isAssigned recognises the 2 of N(\mu=2, \sigma=s).
func (p *Passage) isAssigned(i int, side *tex.Side) bool {
	before := i - 1
	if p.token(before).Is("-") {
		before--
	}
	return before > side.From && p.token(before).Equates() && p.token(i+1).IsOneOf(",;)]") && !p.integerAt(i, 0, 1)
}
