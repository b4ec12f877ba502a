package excuse

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
)

// falsehoods covers a link that the text calls false, supposes, or asks about.
var falsehoods = []excuse{
	{name: "called-false", reach: scope.Sentence, reason: "the text says that it is false", test: isCalledFalse},
	{name: "supposed", reach: scope.Exercise, reason: "the text may only suppose it, or ask about it", test: isSupposed},
}

var (
	// These call a statement false.
	falsehood = scope.PhrasesOf(`contradict*, absurd*, inconsisten*, nonsens*, fallac*, extraneous, not true, not correct, not hold,
		not the case, not a solution, no solution*, never true, never holds, tempted, cannot say, cannot write, mistakenly,
		incorrectly wr*, erroneously, ✗, ✘, ❌`)
	// These do so only before the end of a clause: "this is wrong", but not "a wrong answer".
	verdicts     = scope.PhrasesOf(`false, wrong, incorrect, impossible, untrue, mistake`)
	afterVerdict = scope.PhrasesOf(`because, since, as, and, so, statement, equation, to say, to write`)
	pointsBack   = scope.PhrasesOf(`this, that, which, but, however, a, clearly, contradiction, since`)
	denial       = scope.PhrasesOf(`no`)
	// These lead up to a statement without asserting it.
	supposal = scope.PhrasesOf(`if, suppose, assume, whether, statement, proposition, sentence, claim, claims, think, thinks, says,
		believe, believes, mistake is to write, error is to write`)
	// These set an exercise on the statements that follow.
	quiz = scope.PhrasesOf(`true or false, true / false, determine whether, decide whether, check whether, state whether, determine if,
		check if, decide if, find the error, find the mistake, spot the error, explain the error, s wrong, what is wrong,
		which of the following, which of these`)
	unequal = scope.PhrasesOf(`\ne, \neq, \not, ≠`)
)

func isCalledFalse(_ *check.Link, words scope.Words) bool {
	rest, later := words.After.Cut()
	next, _ := later.Cut()
	endsSentence := strings.Count(string(rest), " ") <= 2 // "... = 1. This is absurd."
	return callsFalse(words.Before) || callsFalse(rest) ||
		endsSentence && (next.StartsWith(pointsBack) && callsFalse(next) || next.StartsWith(denial) && !startsWord(next[len(" no"):]))
}

func isSupposed(l *check.Link, words scope.Words) bool {
	if len(l.Chain) > 2 { // a statement under test is numbers throughout; x = 2 + 3 = 6 is a calculation
		return false
	}
	rest, _ := words.After.Cut()
	lead := scope.Phrasing(strings.TrimSuffix(strings.TrimRight(string(words.Before), " :¶"), " that") + " ")
	nextRow, _, _ := strings.Cut(string(rest[:min(len(rest), 80)]), "=")
	return lead.EndsWith(supposal) || words.Before.Has(quiz) || scope.Phrasing(nextRow).Has(unequal) || strings.HasPrefix(string(words.After), " ?")
}

func callsFalse(sentence scope.Phrasing) bool {
	return sentence.Has(falsehood) || slices.ContainsFunc(verdicts, func(verdict string) bool {
		at := strings.LastIndex(string(sentence), verdict)
		if at < 0 {
			return false
		}
		rest := sentence[at+len(verdict)-1:]
		return !startsWord(rest) || rest.StartsWith(afterVerdict)
	})
}

func startsWord(w scope.Phrasing) bool { return len(w) > 1 && 'a' <= w[1] && w[1] <= 'z' }
