package locate

import (
	"slices"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/tex"
)

// maxEverydayWord is the largest number word that prose uses without giving a result: "two cases", "twelve months".
const maxEverydayWord = 12

var (
	// operations join numbers, or take them as operands.
	operations = tex.Words(`plus minus times divided multiplied multiply multiplying divide dividing add adds adding added subtract
		subtracting subtracted sum sums total totals make makes equals leaves product difference average averages`)
	// unaryOperations need only one number besides their result.
	unaryOperations = tex.Words(`half twice double doubling doubled halving halved squared cubed root`)
	// A number before one of these counts no noun.
	afterOperand = tex.Words(`and or to by from is are was gives give giving yields gets`)
	// These make a pronoun of the "one" after them.
	beforePronoun = tex.Words(`the this that each every no any which other another last first next new same`)
)

// WordQuantities returns the number words of a passage that state an amount:
// those above twelve, and all those of a sentence that spells out a calculation.
func WordQuantities(p *passage.Passage) (found []Term) {
	if p.Kind == manuscript.Heading || p.Kind == manuscript.Verbatim {
		return nil
	}
	var s sentence
	for i := 0; i < len(p.Tokens); i++ {
		t := &p.Tokens[i]
		if t.IsOneOf(".;:?!") || t.Kind == tex.Tab && p.Table != nil {
			found, s = append(found, s.quantities()...), sentence{}
			continue
		}
		if t.Kind != tex.Word && t.Kind != tex.Number || t.Role != tex.Quantity {
			continue
		}
		if t.Kind == tex.Number {
			if p.Spans[t.Span].Kind == manuscript.Prose {
				s.addNumber(p, i+1)
			}
		} else if word, end := numberWord(p, i); word == nil {
			if isOperation := operations.Has(t); (isOperation || unaryOperations.Has(t)) && isBesideNumber(p, i) {
				s.operation, s.unary = s.operation || isOperation, s.unary || !isOperation
			}
		} else {
			if statesAmount(p, i, end, word) {
				s.words = append(s.words, Term{Passage: p, From: i, To: end, Word: word})
				s.addNumber(p, end)
			}
			i = end - 1
		}
	}
	return append(found, s.quantities()...)
}

// isBesideNumber reports whether a number stands next to token i, or one word away.
func isBesideNumber(p *passage.Passage, i int) bool {
	return slices.ContainsFunc(p.Tokens[max(i-2, 0):min(i+3, len(p.Tokens))], func(t tex.Token) bool { return endsNumber(&t) })
}

// statesAmount is false for "Chapter Thirteen", "twenty-first", "two-sided", "non-zero", "this one" and "one of them".
func statesAmount(p *passage.Passage, from, to int, word *NumberWord) bool {
	if chain, _ := p.SideOf(from); chain != nil || p.IsLabel(from) || isPartOfPhrase(p, from, to, false, true) {
		return false
	}
	next := p.Tokens[to:min(to+2, len(p.Tokens))]
	if len(next) == 2 && next[0].Is("-") && !next[0].Spaced && (ordinalWords.Has(&next[1]) || !word.isLarge()) {
		return false
	}
	isOne := to == from+1 && fold(p.Tokens[from].Key) == "one"
	return !isOne || !(from > 0 && beforePronoun.Has(&p.Tokens[from-1]) || len(next) > 0 && next[0].Key == "of")
}

var ordinalWords = tex.Words(`first second third fourth fifth sixth seventh eighth ninth`)

// A sentence gathers the signs of a calculation in words.
type sentence struct {
	words            []Term
	numbers          int // in words or digits
	operands         int // those that count no noun
	operation, unary bool
}

// addNumber counts a number that ends before token end.
func (s *sentence) addNumber(p *passage.Passage, end int) {
	s.numbers++
	if end == len(p.Tokens) {
		s.operands++
	} else if next := &p.Tokens[end]; next.IsOneOf(".,;:?!)") || next.Kind == tex.Tab || afterOperand.Has(next) || operations.Has(next) || unaryOperations.Has(next) {
		s.operands++
	}
}

func (s *sentence) quantities() (found []Term) {
	calculates := s.operation && s.numbers >= 3 || (s.operation || s.unary) && s.operands >= 2
	for _, w := range s.words {
		if calculates || w.Word.isLarge() {
			found = append(found, w)
		}
	}
	return found
}

func (w *NumberWord) isLarge() bool { return max(w.Value, -w.Value) > maxEverydayWord }
