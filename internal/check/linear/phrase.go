package linear

import (
	"slices"
	"strings"
	"sync"
)

// A phrase is a way to state something of a matrix. In its pattern, words and signs stand for themselves,
// | parts alternatives, and ? marks what may be left out. These capitals capture:
//
//	M  the matrix, with what it is equated to; m is one term alone
//	V  what is stated, with what it is equated to
//	L  a list of such
//	E  an equation
type phrase struct {
	pattern [][]string
	claim   func(*reader, *match) *claim
}

type match struct {
	matrix, equation group
	values           []group
	from, end        int // items
}

var phrases = sync.OnceValue(func() (all []phrase) {
	add := func(claim func(*reader, *match) *claim, patterns string) {
		for line := range strings.Lines(patterns) {
			p := phrase{claim: claim}
			for word := range strings.FieldsSeq(line) {
				p.pattern = append(p.pattern, strings.Split(word, "|"))
			}
			all = append(all, p)
		}
	}
	add(rankClaim, `rank|rk m = V
		dim col|row|im|range m = V
		rank of M is|equals V
		M has|of|with rank V
		M is of rank V
		dimension of column|row space of M is|equals V
		its rank is V`)
	add(nullityClaim, `nullity m = V
		dim nul|null|ker m = V
		nullity of M is|equals V
		M has nullity V
		M has rank V and nullity V
		dimension of null|kernel|nullspace space|? of M is|equals V`)
	add(reducedClaim, `rref m = V
		rref of M is V
		reduced row|? echelon form of M is V
		M has reduced row|? echelon form V
		its|whose reduced row|? echelon form is V
		reduced row|? echelon form of|? is V`)
	add(equivalentClaim, `M row|? reduces to V
		M is row equivalent to V
		M can be row|? reduced to V
		row|? reducing M gives|yields V
		echelon form of M is V`)
	add(inverseClaim, `inverse of M is V
		M is|? invertible|? has|with inverse V
		V is inverse of M
		its|whose inverse is V`)
	add(nullClaim, `basis for|of nul|null|ker|kernel|nullspace space|? of|? m is|consists of|? L
		nul|null|ker|kernel|nullspace space|? of|? m is|=|has spanned|span|basis L
		L is|are|lies|lie|∈ in|? nul|null|ker|kernel|nullspace space|? of|? m
		L is|form|forms basis for|of nul|null|ker|kernel|nullspace space|? of|? m
		L span|spans nul|null|ker|kernel|nullspace space|? of|? m`)
	add(solutionClaim, `solution|solutions of|to E is|are V
		E has solution V
		V is solution of|to E
		V solves E`)
	add(polynomialClaim, `characteristic polynomial|equation of M is V
		M has characteristic polynomial|equation V
		characteristic polynomial|equation is|? V`)
	return all
})

// fillers may stand anywhere inside a phrase.
var fillers = []string{
	"the", "a", "an", "matrix", "vector", "vectors", "therefore", "thus", "then", "hence", "also", "given", "by", "equal", "to", "unique", "general",
	"particular", "system", "equation", "homogeneous", "linear", "indeed", "simply", "just", "one", ",", ":", "-", "⦃", "⦄",
}

// checkPhrases checks each phrase that the sentence has, and notes the terms that it has taken.
func (r *reader) checkPhrases(taken map[*term]bool) {
	if !slices.ContainsFunc(r.sentence, func(it item) bool { return it.kind == wordItem && (isTopic(it.key) || slices.Contains(cues, it.key)) }) {
		return
	}
	keys := map[string]bool{}
	for _, it := range r.sentence {
		keys[it.key] = true
	}
	for _, p := range phrases() {
		if !p.mayOccur(keys) {
			continue
		}
		for i := range r.sentence {
			found := &match{from: i}
			if !r.startsStatement(i) || !found.read(r.sentence, p.pattern, i) || !r.endsStatement(found.end) {
				continue
			}
			c := p.claim(r, found)
			if c == nil || len(c.parts) == 0 || taken[c.parts[0]] {
				continue
			}
			taken[c.parts[0]] = true
			r.assert(c, found)
		}
	}
}

// mayOccur reports whether a sentence with some words and signs has all those that the phrase needs.
func (p phrase) mayOccur(keys map[string]bool) bool {
	for _, choices := range p.pattern {
		if !isCapture(choices[0]) && !isOptional(choices) && !slices.ContainsFunc(choices, func(key string) bool { return keys[key] }) {
			return false
		}
	}
	return true
}

func isOptional(choices []string) bool { return choices[len(choices)-1] == "?" }

// assert judges the claim of a phrase, as far as its sentence asserts it.
func (r *reader) assert(c *claim, found *match) {
	if isDenied, isHedged := r.stance(r.sentence[found.end-1].to); !isDenied {
		c.cue, c.isHedged = r.sentence[found.from], c.isHedged || isHedged
		r.judge(c)
	}
}

// checkPolynomials checks the characteristic polynomials that formulas give without words: χ_A(t) = ..., det(A - λI) = ....
func (r *reader) checkPolynomials(taken map[*term]bool) {
	for i, it := range r.sentence {
		if it.kind != termItem || !slices.Contains([]string{"χ", "p", "c", "det", "|"}, r.text.Tokens[it.from].Key) || !r.startsStatement(i) {
			continue
		}
		if g, next := groupAt(r.sentence, i); len(g) > 1 && polynomialsMatrix(g[0]) != nil && r.endsStatement(next) {
			found := &match{values: []group{g}, from: i, end: next}
			if c := polynomialClaim(r, found); c != nil && !taken[c.parts[0]] {
				r.assert(c, found)
			}
		}
	}
}

// cues are the words of phrases that are no topic of their own, since a matrix is written beside them.
var cues = []string{"rref", "echelon", "reduces", "reduced", "reducing", "equivalent", "inverse", "solves", "dimension"}

// startsStatement reports whether the i-th item is more than the rest of a formula, as in 2 rank A, or "the inverse of A has".
func (r *reader) startsStatement(i int) bool {
	before, it := at(r.sentence, i-1), r.sentence[i]
	if it.kind == termItem {
		if before.is("matrix") || before.is("vector") {
			before = at(r.sentence, i-3)
		}
		return !before.equates() && !before.is("of") && before.kind != arrowItem && !(before.kind == wordItem && before.key != "" && r.touches(before, it))
	}
	return before.kind != termItem || !r.touches(before, it)
}

// endsStatement reports whether the formula ends before the i-th item.
func (r *reader) endsStatement(i int) bool {
	next := at(r.sentence, i)
	return i == len(r.sentence) || !next.equates() && !isComparison(next) && !next.is("or") && !next.is("times") && !next.is("more") && !next.is("less")
}

// touches reports whether two items stand in one formula.
func (r *reader) touches(a, b item) bool {
	return a.to == b.from && r.text.Tokens[a.from].Span == r.text.Tokens[b.from].Span
}

func (m *match) read(items []item, pattern [][]string, i int) bool {
	for k, choices := range pattern {
		fits := func(it item) bool {
			if isCapture(choices[0]) {
				return it.kind == termItem
			}
			return it.kind <= signItem && slices.Contains(choices, it.key) && it.key != "?"
		}
		j := i
		for k > 0 && !fits(at(items, j)) && at(items, j).kind <= signItem && slices.Contains(fillers, at(items, j).key) {
			j++
		}
		if !fits(at(items, j)) {
			if !isOptional(choices) {
				return false
			}
			continue
		}
		g, next := groupAt(items, j)
		switch i = max(next, j+1); choices[0] {
		case "m":
			m.matrix, i = g[:1], j+1
		case "M":
			m.matrix = g
		case "E":
			m.equation = g
		case "V":
			m.values = []group{g}
		case "L":
			for ; g != nil && len(m.values) < maxCols; g, next = groupAt(items, j) {
				m.values, i = append(m.values, g), next
				for j = i; at(items, j).is(",") || at(items, j).is("and"); {
					j++
				}
			}
		}
	}
	m.end = i
	return true
}

func isCapture(word string) bool { return len(word) == 1 && strings.Contains("MmVLE", word) }
