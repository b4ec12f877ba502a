package solving

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/tex"
)

// A join is what the text between two equations says of the second, from the least to the most.
type join uint8

const (
	apart     join = iota // words that say nothing of the kind, or turn to something else
	listed                // a comma, "and", "or", or the next column
	hinted                // "so", among words that may bring in something new
	described             // likewise, but they only say what is found: "so the price is"
	stacked               // it is the next row of a display
	concluded             // "so", "which gives", "the solution is", or an implication sign
	attested              // "is a solution of"
)

var (
	concluding = tex.Words(`so thus hence therefore then gives give giving yields yield yielding implies imply implying means get gets obtain obtaining
		find follows equivalently equivalent becomes simplifies rearranges reduces leaves leaving whence consequently conclude leads iff namely factors
		occurs happens written rewritten`)
	// operating words lead to the next line, unless it is their object, as in "solve 2x = 6".
	operating = tex.Words(`solving solve simplifying simplify rearranging rearrange factoring factorising factorizing factor dividing multiplying adding
		subtracting divide multiply add subtract expanding expand squaring collecting isolating isolate`)
	// answering words lead to a value.
	answering = tex.Words(`solution solutions root roots answer`)
	// governing words make the next equation part of their own phrase.
	governing = tex.Words(`of from in into by for with using on to and or`)
	// verbs make the equation before them the subject of a sentence.
	verbs = tex.Words(`has have does`)
	// neutral words may stand beside those without changing the subject.
	neutral = tex.Words(`and or we us you it its this that these which is are be has have had must to the a an of for by from on in into as both
		sides side each equation equations result finally now see i e only one two unique single real positive negative non zero nonzero
		taking take square cube logarithms logarithm logs log natural terms like out through left right hand can will at once immediately
		easily turn quadratic formula using use applying apply cross exactly precisely approximately about with there either
		combining combine distributing distribute clearing fractions denominators brackets parentheses completing cancelling canceling after
		need needs want system simultaneously together them know tells shows says s`)
	// turning words bring in an equation that need not follow.
	turning = tex.Words(`if suppose supposing let letting try trying check checking test testing guess assume assuming consider next another similarly
		likewise not no but however whereas while case where whether instead example exercise differentiating differentiate derivative integrating
		integrate replacing replace set setting put putting since because unless except otherwise compare versus also cannot never t would were
		wrong incorrect incorrectly mistake student claims start starting initial near between first second third when other maximum minimum remaining`)
	listing = tex.Words(`and or`)
	// conditional words lead from an equation to its solution, if nothing else stands between.
	conditional = tex.Words(`when whenever if iff`)
	narrowing   = tex.Words(`and only exactly precisely which that this happens occurs holds is true satisfied`)
)

// A gap is a survey of the tokens between two equations.
type gap struct {
	words, concluding, answering, foreign, conditional, narrowing, listing int

	turning, sign, row, column, stop, displays bool

	last    string // the latest word, in lower case
	governs bool   // that word takes what follows as its object
}

// read adds some tokens of a passage.
func (g *gap) read(p *passage.Passage, from, to int) {
	remark := false // words to the right of a row are about that row
	for i := from; i < to && g.words <= maxGapWords; i++ {
		switch t := &p.Tokens[i]; {
		case t.Kind == tex.Newline:
			g.row, remark = true, false
		case t.Kind == tex.Tab || t.Kind == tex.Gap:
			g.column, remark = true, remark || !g.row && endsRow(p.Tokens[i:to])
		case remark, i == from && from > 0 && tex.IsUnit(t):
		case isArrow(t):
			g.concluding++
		case t.Is("⇒"):
			source := p.Source(i, i+1)
			if strings.Contains(source, "because") || strings.Contains(source, "impliedby") || strings.Contains(source, "eftarrow") {
				g.turning = true
			} else if strings.Contains(source, "land") || strings.Contains(source, "lor") {
				g.column = true
			} else if !strings.Contains(source, "check") {
				g.sign = true
			}
		case t.Kind == tex.Relation, t.IsOneOf("?⦃"), t.Kind == tex.Begin && strings.HasSuffix(t.Key, "cases"):
			g.turning = g.turning || t.Kind != tex.Relation || !t.Equates()
			g.foreign++
		case t.Is("."):
			g.stop, g.governs = g.stop || g.last != "i" && g.last != "e", false
		case t.IsOneOf(",:") && g.last != "solve", t.Kind == tex.Number, t.Kind == tex.Letter:
			g.governs = false
		case t.Is(")") && !g.isRemark(p, i):
			g.turning = true // (b)
		case t.Kind == tex.Word:
			g.word(t)
		}
	}
}

func isArrow(t *tex.Token) bool { return t.Kind == tex.Relation && (t.Key == "→" || t.Key == "↔") }

// isRemark tells the bracket that closes some words or an equation's number from that of a label such as (b).
func (g *gap) isRemark(p *passage.Passage, closer int) bool {
	if closer == 0 {
		return true
	}
	t := &p.Tokens[closer-1]
	isLabel := len(t.Key) == 1 && t.Kind != tex.Number && t.Kind != tex.Sign || strings.Trim(t.Key, "iv") == "" && t.Key != ""
	return !isLabel || closer > 1 && p.Tokens[closer-2].Visible() && !p.Tokens[closer-2].IsOneOf("(,;.")
}

func endsRow(tokens []tex.Token) bool {
	for i := range tokens {
		if tokens[i].Kind == tex.Newline || tokens[i].Span != tokens[0].Span {
			return tokens[i].Kind == tex.Newline
		}
	}
	return false
}

func (g *gap) word(t *tex.Token) {
	count := func(n *int, words tex.WordSet) {
		if words.Has(t) {
			*n++
		}
	}
	word := strings.ToLower(t.Key)
	g.words++
	count(&g.concluding, concluding)
	count(&g.concluding, operating)
	count(&g.answering, answering)
	count(&g.conditional, conditional)
	count(&g.narrowing, narrowing)
	count(&g.listing, listing)
	switch g.last + " " + word {
	case "i e", "that is", "from which":
		g.concluding++
	case "and then":
		g.foreign++
	}
	if (word == "when" || word == "where") && slices.Contains([]string{"occurs", "happens", "e"}, g.last) {
		word = "at"
	}
	if g.turning = g.turning || turning[word]; !concluding[word] && !operating[word] && !answering[word] && !neutral[word] {
		g.foreign++
	}
	g.last, g.governs = word, operating[word] || governing[word] && !concluding[g.last] || g.governs && (word == "the" || word == "equation")
}

// maxGapWords is the most words that may part two lines of one working.
const maxGapWords = 20

// join weighs the gap before an equation, which may be a value such as x = 3.
func (g *gap) join(isValue bool) join {
	concludes := g.sign || g.concluding > 0 || g.answering > 0 && isValue
	switch {
	case g.words > maxGapWords:
		return apart
	case isValue && g.conditional > 0 && g.conditional+g.narrowing == g.words && !g.stop && !g.column && !g.row:
		return concluded
	case g.turning, g.governs && g.words > g.listing:
		return apart
	case concludes && g.foreign == 0:
		return concluded
	case concludes && g.foreign <= 3 && !g.stop:
		return described
	case concludes:
		return hinted
	case g.words == 0 && (g.row || g.displays):
		return stacked
	case g.words == g.listing && !g.stop:
		return listed
	}
	return apart
}

// attests recognises the words, run together, that call a value a solution of the equation after them.
func attests(spelling string) bool {
	return slices.Contains([]string{"isasolutionof", "isasolutionto", "isthesolutionof", "isthesolutionto", "isarootof", "satisfies", "solves"}, strings.TrimSuffix(spelling, "theequation"))
}

// isAnswered recognises "the roots of A are", given where A starts and the words after it.
func isAnswered(p *passage.Passage, start int, after string) bool {
	at := p.VisibleBefore(start)
	if at > 1 && p.Tokens[at].Key == "equation" {
		at -= 2
	}
	return (after == "is" || after == "are") && at > 0 && answering.Has(&p.Tokens[at-1]) && governing.Has(&p.Tokens[at])
}

// joinOf reads the text between two statements, of one passage or of neighbouring ones, and reports whether a sentence ends there.
func joinOf(before, after *statement) (j join, stop bool) {
	var g gap
	p, q, isValue := before.passage, after.passage, after.forms[0].isValue()
	g.displays = before.isDisplayed() && after.isDisplayed() && (p != q || p.Tokens[before.to-1].Span != p.Tokens[after.from].Span)
	best := concluded
	if next := q.Visible(after.to); !isValue && next < len(q.Tokens) && verbs.Has(&q.Tokens[next]) {
		best = hinted
	}
	switch {
	case before.forms[0].isValue() && attests(after.wordsSince(before)):
		return attested, false
	case isValue && isAnswered(p, before.from, after.wordsSince(before)):
		return concluded, false
	case p == q:
		g.read(p, before.to, after.from)
	case before.source.Next != after.source || p.Item != q.Item || q.Kind == manuscript.Row || p.Kind == manuscript.Row:
		return apart, true
	default:
		g.read(p, before.to, len(p.Tokens))
		g.read(q, 0, after.from)
		if g.stop = true; !isSameBlock(p, q) {
			best = hinted
		}
	}
	return min(g.join(isValue), best), g.stop
}

func isSameBlock(p, q *passage.Passage) bool {
	return len(p.Within) == len(q.Within) && (len(p.Within) == 0 || p.Within[len(p.Within)-1] == q.Within[len(q.Within)-1])
}
