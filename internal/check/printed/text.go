// Package printed finds numbers where they stand in a sentence or a table, whether in prose or in
// formulas, for the checkers whose statements are no chains of sides.
package printed

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/tex"
)

// A Text is a passage that has been read, and the setting in which its numerals are evaluated.
type Text struct {
	*passage.Passage
	Env   eval.Env
	scope *scope.Scope
}

// Of returns the passage of a pass, with its numerals at face value.
func Of(pass *check.Pass) Text {
	return Text{pass.Passage, eval.Env{Tokens: pass.Passage.Tokens}, pass.Scope}
}

var nothing = tex.Token{Kind: tex.Gap, Spaced: true}

// At returns the i-th token, or a gap outside the passage.
func (t Text) At(i int) *tex.Token {
	if i < 0 || i >= len(t.Tokens) {
		return &nothing
	}
	return &t.Tokens[i]
}

// SpanKind returns the kind of text that the i-th token stands in. The end of a cell or of the passage is a Label.
func (t Text) SpanKind(i int) manuscript.SpanKind {
	if i < 0 || i >= len(t.Tokens) || t.Spans[t.Tokens[i].Span] == nil {
		return manuscript.Label
	}
	return t.Spans[t.Tokens[i].Span].Kind
}

// Next returns the first token from i on that is more than layout. It stops at the end of a cell.
func (t Text) Next(i int) int {
	for t.isLayout(i) {
		i++
	}
	return i
}

// Previous returns the last token before i that is more than layout.
func (t Text) Previous(i int) int {
	for i--; t.isLayout(i); i-- {
	}
	return i
}

func (t Text) isLayout(i int) bool {
	return t.At(i).Kind >= tex.Open && t.SpanKind(i) != manuscript.Label
}

// Is reports whether the i-th token is one of the words or signs, which are given in lower case.
func (t Text) Is(i int, keys ...string) bool {
	key := t.At(i).Key
	return slices.ContainsFunc(keys, func(k string) bool { return len(k) == len(key) && strings.EqualFold(k, key) })
}

// Match returns the end of the first of the phrases that starts at i. Spaces part a phrase's tokens.
func (t Text) Match(i int, phrases ...string) (end int, ok bool) {
	for _, phrase := range phrases {
		end, ok = i, true
		for rest := phrase; ok && rest != ""; end++ {
			var key string
			key, rest, _ = strings.Cut(rest, " ")
			end = t.Next(end)
			ok = t.Is(end, key)
		}
		if ok {
			return end, true
		}
	}
	return i, false
}

// Skip returns the end of the first of the phrases that starts at i, or i if none does.
func (t Text) Skip(i int, phrases ...string) int {
	end, _ := t.Match(i, phrases...)
	return end
}

// SkipWords returns the end of at most limit words from i on, with their hyphens. It stops at a word in stop.
func (t Text) SkipWords(i, limit int, stop tex.WordSet) int {
	for ; limit > 0 && t.At(t.Next(i)).Kind == tex.Word && !stop.Has(t.At(t.Next(i))); limit-- {
		if i = t.Next(i) + 1; t.At(i).IsOneOf("-'") && !t.At(i).Spaced && t.At(i+1).Kind == tex.Word {
			i++
		}
	}
	return i
}

// EndsSentence reports whether the i-th token is the end of a sentence, a cell or the passage.
func (t Text) EndsSentence(i int) bool {
	return t.At(i).IsOneOf(".?!") || t.At(i).Kind >= tex.Open && !t.isLayout(i)
}

// Partner returns the bracket or brace that pairs with the one at i, or -1.
func (t Text) Partner(i int) int {
	const farthest = 400
	step, depth := Nesting(t.At(i)), 0
	for j := i; step != 0 && j >= 0 && j < len(t.Tokens) && (j-i)*step < farthest; j += step {
		if depth += Nesting(&t.Tokens[j]); depth == 0 {
			return j
		}
	}
	return -1
}

// Nesting returns 1 for a token that opens a bracket, a brace or an environment, -1 for one that closes it, and else 0.
func Nesting(t *tex.Token) int {
	switch {
	case t.Kind == tex.Open || t.Kind == tex.Begin || t.IsOneOf("([⦃"):
		return 1
	case t.Kind == tex.Close || t.Kind == tex.End || t.IsOneOf(")]⦄"):
		return -1
	}
	return 0
}

// Scope returns the setting of the tokens from up to to.
func (t Text) Scope(from, to int) *scope.Scope {
	return t.scope.Around(from, to)
}

// leadsClause are the words after which a number is the subject of its clause.
var leadsClause = tex.Words(`since because as so thus hence therefore then but that while whereas although though and also however
	indeed now here example instance clearly similarly if when number integer year`)

// StartsClause reports whether the i-th token begins a clause, unlike the 12 of "a power of 12" or "the sum of 3 and 12".
func (t Text) StartsClause(i int) bool {
	before := t.Previous(i)
	if t.Is(before, ",", "and") {
		earlier := t.At(t.Previous(before))
		return t.Starts(i) && earlier.Kind != tex.Number && earlier.Kind != tex.Letter && !earlier.IsOneOf("…") && !(earlier.Is(",") && t.At(before-2).Kind == tex.Number)
	}
	return t.Starts(i) && (t.EndsSentence(before) || t.At(before).IsOneOf(":;(—") || leadsClause.Has(t.At(before)))
}
