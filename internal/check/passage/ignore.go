package passage

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/tex"
)

var (
	labelWords = tex.Words(`chapter chapters ch section sections sec subsection appendix part volume vol page pages pp
		figure figures fig table tables equation equations eq eqn theorem theorems lemma corollary proposition definition
		example examples exercise exercises problem problems check checkpoint question remark algorithm listing edition version`)
	// These are labels only with a capital: "Step 2", but "a step 2 units long".
	capitalLabelWords = tex.Words(`step case rule note item box panel property axiom solution answer hint`)
	// These are verbs or nouns of their own as often as labels.
	everydayWords = tex.Words(`check part table question example version figure volume problem exercise page`)

	distributives = tex.Words(`each every per`)

	months = tex.Words(`january february march april may june july august september october november december
		jan feb mar apr jun jul aug sep sept oct nov dec`)
	yearWords  = tex.Words(`in since until year`)
	ordinals   = tex.Words(`st nd rd th`)
	shapeWords = tex.Words(`matrix matrices array table identity block grid system`)
)

// Exemption says why the numeral at token i is no quantity by rule, or returns
// nothing if it may be one. The rules are narrow, since an exempt number is never questioned.
func (p *Passage) Exemption(i int) string {
	t := &p.Tokens[i]
	span := p.Spans[t.Span]
	switch {
	case p.Kind == manuscript.Heading:
		return "in a heading"
	case span.Kind == manuscript.Code:
		return "in code"
	case t.Role == tex.Quoted || span.Target != "":
		return "in a link or reference"
	case t.Role == tex.Index, p.startsRange(i):
		return "an index"
	case t.Role == tex.Name, p.token(i+1).Key == "D" && !p.token(i+1).Spaced && p.integerAt(i, 1, 4),
		p.token(p.VisibleBefore(i)).Is("^") && p.token(p.VisibleBefore(i)-1).Kind == tex.Word: // 3D, m$^2$
		return "part of a name"
	case ordinals.Has(p.token(i+1)) && !p.token(i+1).Spaced:
		return "an ordinal"
	case p.isShape(i):
		return "the shape of a matrix"
	case span.Kind != manuscript.Prose:
		return p.exemptionInFormula(i)
	case p.isLabel(i):
		return "a label"
	case p.isDate(i):
		return "a date"
	}
	return ""
}

var nothing = tex.Token{Kind: tex.Gap, Spaced: true}

func (p *Passage) token(i int) *tex.Token {
	if i < 0 || i >= len(p.Tokens) {
		return &nothing
	}
	return &p.Tokens[i]
}

func isCapital(t *tex.Token) bool {
	return t.Kind == tex.Word && unicode.IsUpper([]rune(t.Key)[0])
}

func (p *Passage) exemptionInFormula(i int) string {
	chain, at := p.SideOf(i)
	if chain == nil {
		return ""
	}
	side := chain[at]
	if p.isSymbolic(side) {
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

// startsRange recognises the 1 of "from 1 to K".
func (p *Passage) startsRange(i int) bool {
	return p.integerAt(i, 0, 1) && p.token(i-1).Key == "from" && p.token(i+1).Key == "to" && p.token(i+2).Kind == tex.Letter
}

// isShape recognises either numeral of "2×2 matrix".
func (p *Passage) isShape(i int) bool {
	if p.token(i - 1).Is("×") {
		i -= 2
	}
	return p.token(i).IsInteger() && p.token(i+1).Is("×") && p.token(i+2).IsInteger() && !p.token(i-1).IsOperator() &&
		(shapeWords.Has(p.token(i+3)) || p.token(i+3).Kind == tex.Word && shapeWords.Has(p.token(i+4)))
}

// isLabel recognises "Figure 2", "§3.4", "equation (3)" and the 9 of "chapters 3, 9 and 11".
func (p *Passage) isLabel(i int) bool {
	if after := p.token(i + 1); after.Is("%") || after.Is("×") || after.Kind == tex.Relation {
		return false
	}
	listed := false
	for range 8 {
		j := i - 1
		for ; p.token(j).IsOneOf(",-") || p.token(j).Key == "and" || p.token(j).Key == "to" || p.token(j).Key == "or"; j-- {
		}
		if j == i-1 || p.token(j).Kind != tex.Number || !p.token(i-1).Is("-") && p.integerAt(i, 100, math.MaxInt) {
			break
		}
		i, listed = j, true
	}
	word := i - 1
	if p.token(word).Is("(") && p.token(i+1).Is(")") || p.token(word).Is(".") && len(p.token(word-1).Key) <= 3 {
		word--
	}
	label := p.token(word)
	switch {
	case label.Is("§"), label.Key == "p" && p.token(word+1).Is("."):
		return true
	case distributives.Has(p.token(word - 1)):
		return false // each chapter 25 pages
	case listed && !strings.HasSuffix(label.Key, "s") && !p.token(i+1).Is("-") && label.Key != "pp":
		return false
	case everydayWords.Has(label) && !isCapital(label):
		return p.token(word-1).Key == "see" || p.token(word-1).Key == "in" || p.token(word-1).Key == "on"
	case everydayWords.Has(label) && strings.HasPrefix(p.Tokens[i].Key, "0"):
		return false
	}
	return labelWords.Has(label) || capitalLabelWords.Has(label) && isCapital(label) && p.Tokens[i].IsInteger()
}

// integerAt reports whether token i is a plain whole number from low to high.
func (p *Passage) integerAt(i, low, high int) bool {
	t := p.token(i)
	n, err := strconv.Atoi(t.Key)
	return err == nil && low <= n && n <= high && int(t.To-t.From) == len(t.Key)
}

func (p *Passage) monthAt(i int) bool { return months.Has(p.token(i)) && isCapital(p.token(i)) }

// isDate recognises "4 September 2026", "May 4, 2026", "2026-09-04", "the 1990s", "in 1983," and "Bryan (2006)".
func (p *Passage) isDate(i int) bool {
	for first := i - 4; first <= i; first += 2 {
		if p.integerAt(first, 1000, 2999) && p.token(first+1).Is("-") && p.integerAt(first+2, 1, 12) && p.token(first+3).Is("-") && p.integerAt(first+4, 1, 31) {
			return true
		}
	}
	if p.integerAt(i, 1, 31) {
		return p.monthAt(i-1) && !strings.EqualFold(p.token(i-2).Key, "in") || p.monthAt(i+1)
	}
	if !p.integerAt(i, 1500, 2099) {
		return false
	}
	before, after := p.token(i-1), p.token(i+1)
	if p.monthAt(i-1) || before.Is(",") && (p.monthAt(i-2) || p.monthAt(i-3)) || after.Key == "s" && !after.Spaced {
		return true
	}
	if before.Role == tex.Name && p.token(i-2).Key == "Q" { // Q3 2024
		return true
	}
	if !p.integerAt(i, 1500, 2039) || strings.HasPrefix(p.token(i-2).Key, "result") {
		return false
	}
	if after.Kind == tex.Word || after.IsOperator() || after.Kind == tex.Relation {
		return yearWords.Has(before) && afterYear.Has(after)
	}
	cited := before.IsOneOf("(,") && isCapital(p.token(i-2)) || isCapital(before) || p.token(i-2).Key == "al" || p.token(i-3).Key == "al"
	return yearWords.Has(before) || cited && (after.IsOneOf(");") || after.Is(",") && before.Is("("))
}

// afterYear are words that no count is followed by, as "steps" follows "in 2000".
var afterYear = tex.Words(`the a an and by he she they we it when with as to was is`)
