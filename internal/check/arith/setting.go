package arith

import (
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/math/tex"
)

// This file reads the words around a link that does not hold.

var (
	modular = phrasesOf(`mod, modulo, modular, \pmod, \bmod, \mathbb z _, \mathbb z /, \mathbb f _, gf (, finite field, clock,
		elliptic, overflow*, 4 bit*, 8 bit*, 16 bit*, 32 bit*, 64 bit*, s complement, codeword*, cipher*, encrypt*`)
	numberSystem = phrasesOf(`in binary, as binary, to binary, octal, hexadecimal, in hex, base 2, base 3, base 4, base 5, base 6,
		base 7, base 8, base 9, base 12, base 16, base two, base three, base five, base eight, base twelve, tropical,
		integer division, floating point, digit rounding, digit chopping, digit arithmetic`)
	shapes = phrasesOf(`shape, shapes, dimension, dimensions, matrix, matrices, broadcast*, pooling, convol*`)
	method = phrasesOf(`approximation, trapezoid*, midpoint, simpson*, stirling*, taylor, maclaurin, lineariz*, linearis*,
		s method, riemann sum, partial sum, differentials, rule of thumb`)
	piAsName = phrasesOf(`\hat \pi, 1 - \pi, \pi(1), \pi(2), \pi = 0*, \pi = .*, \pi < 1, \pi \le 1, \pi \leq 1, π = 0*`)

	// These call a statement false.
	falsehood = phrasesOf(`contradict*, absurd*, inconsisten*, nonsens*, fallac*, extraneous, not true, not correct, not hold,
		not the case, not a solution, no solution*, never true, never holds, tempted, cannot say, cannot write, mistakenly,
		incorrectly wr*, erroneously, ✗, ✘, ❌`)
	// These do so only before the end of a clause: "this is wrong", but not "a wrong answer".
	verdicts     = phrasesOf(`false, wrong, incorrect, impossible, untrue, mistake`)
	afterVerdict = phrasesOf(`because, since, as, and, so, statement, equation, to say, to write`)
	pointsBack   = phrasesOf(`this, that, which, but, however, a, clearly, contradiction, since`)
	denial       = phrasesOf(`no`)
	// These lead up to a statement without asserting it.
	supposal = phrasesOf(`if, suppose, assume, whether, statement, proposition, sentence, claim, claims, think, thinks, says,
		believe, believes, mistake is to write, error is to write`)
	// These set an exercise on the statements that follow.
	quiz = phrasesOf(`true or false, true / false, determine whether, decide whether, check whether, state whether, determine if,
		check if, decide if, find the error, find the mistake, spot the error, explain the error, s wrong, what is wrong,
		which of the following, which of these`)
	unequal = phrasesOf(`\ne, \neq, \not, ≠`)
)

// isNear reports whether the text before the link, or the rest of its sentence, has one of the phrases.
func (l *Link) isNear(list phrases) bool {
	rest, _ := l.around().after.cut()
	return l.around().before.has(list) || rest.has(list)
}

// otherNumberSystem covers 1 + 1 = 10, and 3 + 4 = 2 in a passage on remainders.
func (l *Link) otherNumberSystem() string {
	if l.Mismatched || !l.Values[0].Entries[0].Exact() || !l.Values[1].Entries[0].Exact() {
		return ""
	}
	if !l.decimals && l.Values[0].Len() == 1 && !l.anyNumeral(func(t *tex.Token) bool { return strings.Trim(t.Key, "01") != "" }) {
		isSum := l.Left.Root.Op == tex.Sum && !slices.Contains(l.Left.Root.Joins, tex.Minus)
		if isSum || l.anyNumeral(func(t *tex.Token) bool { return strings.Contains(t.Key[1:], "1") }) {
			return "it may be in binary or Boolean arithmetic"
		}
	}
	// A remainder is less than its modulus, which divides the difference.
	left, right := l.scalars()
	reduced := !l.decimals && (math.Abs(left-right) > min(math.Abs(left), math.Abs(right)) || l.Values[0].Len() > 1)
	if reduced && l.isNear(modular) || l.isNear(numberSystem) {
		return "the text speaks of another kind of arithmetic"
	}
	return ""
}

// shapeArithmetic covers (2×3)(3×4) = 2×4, and (3, 1) + (1, 4) = (3, 4), in a passage on shapes.
func (l *Link) shapeArithmetic() string {
	isShape := func(n *tex.Node) bool {
		return n.Op == tex.Product && len(n.Args) == 2 && n.Joins[0] == tex.Times && n.Args[0].Op == tex.Literal && n.Args[1].Op == tex.Literal
	}
	right := l.Right.Root.Bare()
	if !l.decimals && (isShape(right) || right.Op == tex.List && l.Right.Prose) && l.isNear(shapes) {
		return "its numbers may be the shapes of arrays"
	}
	return ""
}

// falseOnPurpose covers a link that the text calls false, supposes, or asks about.
func (l *Link) falseOnPurpose() string {
	before, after := l.around().before, l.around().after
	rest, later := after.cut()
	next, _ := later.cut()
	endsSentence := strings.Count(string(rest), " ") <= 2 // "... = 1. This is absurd."
	if callsFalse(before.lastSentence()) || callsFalse(rest) ||
		endsSentence && (next.startsWith(pointsBack) && callsFalse(next) || next.startsWith(denial) && !startsWord(next[len(" no"):])) {
		return "the text says that it is false"
	}
	// A statement under test is numbers throughout; x = 2 + 3 = 6 is a calculation.
	lead := phrasing(strings.TrimSuffix(strings.TrimRight(string(before), " :¶"), " that") + " ")
	nextRow, _, _ := strings.Cut(string(rest[:min(len(rest), 80)]), "=")
	if len(l.Chain) == 2 && (lead.endsWith(supposal) || before.has(quiz) || phrasing(nextRow).has(unequal) || strings.HasPrefix(string(after), " ?")) {
		return "the text may only suppose it, or ask about it"
	}
	return ""
}

func callsFalse(sentence phrasing) bool {
	return sentence.has(falsehood) || slices.ContainsFunc(verdicts, func(verdict string) bool {
		at := strings.LastIndex(string(sentence), verdict)
		if at < 0 {
			return false
		}
		rest := sentence[at+len(verdict)-1:]
		return !startsWord(rest) || rest.startsWith(afterVerdict)
	})
}

func startsWord(w phrasing) bool { return len(w) > 1 && 'a' <= w[1] && w[1] <= 'z' }

// redefinesPi reports whether the text around the link uses π for a probability.
func (l *Link) redefinesPi() bool {
	text := l.around().before + phrasingOf(l.Passage.Brief(l.Chain[0].From, l.Right.To)) + l.around().after
	return text.has(piAsName)
}
