package excuse

import (
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
)

var (
	belief = scope.PhrasesOf(`think, thinks, thought, believe, believes, believed, claim, claims, claimed, insist, insists, says`)

	// These lead up to a statement without asserting it.
	supposal     = scope.PhrasesOf(`if, suppose, supposing, assume, assuming, pretend, imagine, whether, statement, proposition, sentence, is it true`)
	paragraphEnd = scope.PhrasesOf(`¶`)
	introduction = scope.PhrasesOf(`¶, :, that, the following`)
	// After these, a word of belief is a noun, or the author's own.
	noBeliever = scope.PhrasesOf(`of, the, per, total, expected, insurance, we, i, formula, theorem, rule, law, equation, model, this, that, which, it`)
	supposing  = scope.PhrasesOf(`suppose, assume`)
	that       = scope.PhrasesOf(`that`)
	// These name a statement, unless they name a document: "the income statement: ".
	naming      = scope.PhrasesOf(`statement :, sentence :`)
	determiners = scope.PhrasesOf(`the, this, following, a`)
	question    = scope.PhrasesOf(`is, does, do, are, can, could, would`)
	colon       = scope.PhrasesOf(`:`)
	consequence = scope.PhrasesOf(`so, such, follows, find, see, note`)
)

// isSupposed covers "if 2+2=5", "Ben thinks that 2+2=5" and "is 2+2=5?".
func isSupposed(l *check.Link, words scope.Words) bool {
	lead := words.Before.TrimEnd(introduction)
	if subject := lead.TrimEnd(belief); len(subject) < len(lead) && !subject.EndsWith(noBeliever) && !words.Before.EndsWith(colon) {
		return true
	}
	if len(l.Chain) > 2 { // a statement under test has two sides; x = 2 + 3 = 6 is a calculation
		return false
	}
	rest, _ := words.After.Cut()
	isQuestion := strings.HasPrefix(string(words.After[len(rest)-1:]), " ?")
	if words.Before.EndsWith(naming) {
		return words.Before.TrimEnd(naming).EndsWith(determiners)
	}
	isAssumed := words.Before.StartsWith(supposing) && words.Before.EndsWith(that) && !lead.EndsWith(consequence)
	return lead.EndsWith(supposal) || isAssumed || isQuestion && (len(rest) == 1 || words.Before.StartsWith(question))
}
