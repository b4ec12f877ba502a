package excuse

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/tex"
)

// falsehoods covers a link that the text calls false, supposes, or asks about. The words must be about the link itself.
var falsehoods = []excuse{
	{name: "called-false", reach: scope.Sentence, reason: "the text says that it is false", test: isCalledFalse},
	{name: "supposed", reach: scope.Sentence, reason: "the text only supposes it, reports it, or asks about it", test: isSupposed},
	inFormula("refuted", "the text goes on to show that its sides differ", isRefuted),
	{name: "asks-for-error", reach: scope.Exercise, reason: "its exercise asks whether it is right", test: func(l *check.Link, _ scope.Words) bool {
		return l.Scope.AsksForError()
	}},
}

var (
	// These are verdicts only at the end of a clause: "this is wrong", but not "the wrong answers".
	verdicts = scope.PhrasesOf(`false, wrong, incorrect, impossible, untrue, invalid, mistaken, a mistake, an error, not true, not correct,
		not right, not valid, not possible, not so, no longer true, no longer holds, never true, cannot be true, cannot be right, cannot be, can t be, fails`)
	afterVerdict = scope.PhrasesOf(`because, since, as, and, so, but, in, statement, equation`)
	// These are verdicts wherever they stand.
	absurdities = scope.PhrasesOf(`contradict*, absurd*, an absurd*, an impossib*, nonsens*, fallac*, not the case, does not hold, doesn t hold, never holds,
		cannot hold, ✗, ✘, ❌`)
	// These lead from a statement to the verdict on it.
	pointers = append(scope.PhrasesOf(`(, :, ;, —, but, and, however, which, this, that, it, is, s, was, would be, of course, clearly, obviously, plainly,
		certainly, simply, just, also, again, still, unfortunately, the statement, the equation, the claim, the answer, the result, the last, statement,
		equation, equality, claim, answer, result, calculation, reasoning, we have, we get, we reach, reached, giving, gives, yields, leads to, so, \text, \quad, \qquad, &, \`), comma...)
	article  = scope.PhrasesOf(`a`)
	rejected = scope.PhrasesOf(`not a solution, no solution*, extraneous, system is inconsistent, equations are inconsistent, does not satisfy, does not lie, not on the line`)
	denial   = scope.PhrasesOf(`no`)

	// These bring a statement in as false.
	falseLeads = scope.PhrasesOf(`false that, untrue that, not true that, not the case that, not follow that, not mean that, not mean, impossible that,
		contradiction, absurdity, fallacy, nonsense, misconception that, false statement, false equation, false claim, false equality, false conclusion,
		wrong equation, wrong result, incorrect equation, incorrect statement, incorrect result, incorrect calculation,
		absurd conclusion, absurd statement, absurd result, absurd equation, impossible equation, contradictory statement, ✗, ✘, ❌,
		proof that, mistake is, error is that`)
	labels = scope.PhrasesOf(`wrong :, incorrect :, false :, mistake :, common mistake :, common error :, not :`)
	speech = scope.PhrasesOf(`write, writes, wrote, writing, say, says, said, saying, conclude, concludes, concluded, concluding, compute, computes,
		computed, computing, calculate, calculates, calculated, get, gets, got, state, states, stated, answer, answers, answered, reason, argue, argues, argued`)
	blame = scope.PhrasesOf(`mistake is, mistake to, mistake of, mistake would, mistakenly, error is, error to, error of, wrong to, wrongly, incorrect to, incorrectly,
		erroneously, tempted, tempting`)
	// These must stand just before the verb: "do not write", "a student wrote".
	warning   = scope.PhrasesOf(`cannot, can t, not, don t, never, student, students, pupil, pupils, classmate, friend, beginners`)
	adverbs   = scope.PhrasesOf(`often, sometimes, may, might, will, has, simply, just`)
	receiving = scope.PhrasesOf(`get, gets, got`)
)

func isCalledFalse(_ *check.Link, words scope.Words) bool {
	return isBroughtInFalse(words.Before) || isFollowedByVerdict(words.After)
}

func isBroughtInFalse(before scope.Phrasing) bool {
	lead := before.TrimEnd(introduction)
	return before.EndsWith(falseLeads) || lead.EndsWith(falseLeads) || slices.Contains(labels, string(before)) ||
		lead.EndsWith(speech) && (lead.Last(9).Has(blame) || !lead.EndsWith(receiving) && lead.TrimEnd(speech).TrimEnd(adverbs).EndsWith(warning))
}

func isFollowedByVerdict(after scope.Phrasing) bool {
	rest, later := after.Cut()
	next, _ := later.Cut()
	// What follows another statement is about that one.
	clause, _, another := strings.Cut(string(rest), "=")
	if isVerdict(rest, false) || scope.Phrasing(clause).Has(rejected) {
		return true
	}
	if another && rest.Has(rejected) && rest.StartsWith(conclusion) {
		return true // ..., so x = 2 is not a solution
	}
	endsSentence := strings.Count(string(rest), " ") <= 2 // "... = 1. This is absurd."
	return endsSentence && (isVerdict(next, true) || next.Has(rejected) || next.StartsWith(denial) && !startsWord(next[len(" no"):]))
}

var conclusion = scope.Phrases{" , so ", " , and so ", " , hence ", " , which ", " so "}

// isVerdict reports whether a clause does no more than call what precedes it false.
func isVerdict(clause scope.Phrasing, isSentence bool) bool {
	core := clause.TrimStart(pointers)
	if core.TrimStart(article).StartsWith(absurdities) {
		return true
	}
	for _, candidate := range [...]scope.Phrasing{core, core.TrimStart(article)} {
		rest := candidate.TrimStart(verdicts)
		// With nothing to point back, "= 8 wrong" counts wrong answers.
		if len(rest) < len(candidate) && (isSentence || len(core) < len(clause)) && (!startsWord(rest) || rest.StartsWith(afterVerdict)) {
			return true
		}
	}
	return false
}

// maxStepsToRefute is how many statements may follow a trial before the ≠ that ends it.
const maxStepsToRefute = 3

// isRefuted recognises 2(3) + 4 = 12 followed by 10 ≠ 12 or a bare 10 = 12, which has the same two values.
func isRefuted(l *check.Link) bool {
	chains := l.Passage.Chains
	next, _ := slices.BinarySearchFunc(chains, l.At, func(c tex.Chain, at int) int { return c[0].From - at })
	left, right := l.FirstDifference()
	isBare := func(side *tex.Side) bool { side.Parse(l.Passage.Tokens); _, plain := l.Plain(side); return plain }
	for _, chain := range chains[next:min(next+maxStepsToRefute, len(chains))] {
		if last := len(chain) - 1; last > 0 && (l.Passage.Tokens[chain[last].Relation].Key == "≠" || last == 1 && l.Passage.Tokens[chain[1].Relation].Key == "=" && isBare(chain[0]) && isBare(chain[1])) {
			a, b := sideValue(l, chain[last-1]), sideValue(l, chain[last])
			if a == left && b == right || a == right && b == left {
				return true
			}
		}
	}
	return false
}

func startsWord(w scope.Phrasing) bool { return len(w) > 1 && 'a' <= w[1] && w[1] <= 'z' }
