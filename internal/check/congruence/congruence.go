// Package congruence checks statements about whole numbers: congruences and remainders,
// divisibility, and numerals that show their base.
package congruence

import (
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/tex"
)

// Checker is the checker of whole numbers.
var Checker = check.Checker{Passage: func(pass *check.Pass) (links []*check.Link) {
	t := printed.Of(pass)
	for i := 0; i < len(t.Tokens); i++ {
		switch token := &t.Tokens[i]; {
		case token.Kind == tex.Word && startsWording(token.Key), isModulusWord(token) && t.Is(i+2, "is", "equals"):
			links = append(links, t.Links(readWording, i)...)
		case isNotation(t, i) && t.SpanKind(i) <= manuscript.Display:
			links = append(links, t.Links(readNotation, i)...)
			i = max(i, stretchEnd(t, i)-1)
		}
	}
	return links
}}

// isNotation reports whether a token may be notation that plain arithmetic does not have.
func isNotation(t printed.Text, i int) bool {
	switch token := &t.Tokens[i]; token.Kind {
	case tex.Number:
		return token.Role == tex.Index && t.Tokens[max(i-1, 0)].Span != token.Span || hasBasePrefix(t, i)
	case tex.Relation:
		return token.Key == "≡" || token.Key == "≢"
	case tex.Sign:
		if token.Key == "_" {
			last := t.At(i - 1)
			return last.Kind == tex.Number || last.Is(")") || last.Kind == tex.Close && t.At(i-2).Kind != tex.Letter || t.At(i+2).Key == "16" || t.At(i+1).Key == "16"
		}
		return isSubscriptDigit(token) || isRemainderSign(t, i) || isBar(token) && (t.At(i-1).IsQuantity() || t.At(i-1).Key == "≠") && t.At(i+1).IsQuantity()
	}
	return isModulusWord(t.At(i)) || isBar(t.At(i))
}

func isModulusWord(t *tex.Token) bool {
	switch t.Key {
	case "mod", "modulo", "Mod", "MOD", `\mod`, `\bmod`, `\pmod`, `\pod`:
		return true
	}
	return false
}

// isRemainderSign recognises the % of "17 % 5".
func isRemainderSign(t printed.Text, i int) bool {
	return t.At(i).Is("%") && t.At(i+1).IsInteger() && (t.At(i-1).IsInteger() || t.At(i-1).Is(")")) && t.At(i).Spaced == t.At(i+1).Spaced
}

func isBar(t *tex.Token) bool {
	switch t.Key {
	case "|", "∣", "∤", `\mid`, `\nmid`, `\divides`:
		return true
	}
	return false
}

// isMathematical reports whether the i-th token may be part of a statement in symbols.
func isMathematical(t printed.Text, i int) bool {
	switch kind, token := t.SpanKind(i), t.At(i); {
	case kind != manuscript.Prose:
		return kind <= manuscript.Display
	case token.Kind == tex.Word:
		return isModulusWord(token) || len(token.Key) == 1 && !t.Is(i, "a", "i") || isHexadecimal(token.Key) && token.Key[0] < 'a' ||
			!token.Spaced && t.At(i-1).Kind == tex.Number || token.Role == tex.Index
	default:
		return !token.IsOneOf(`.;:?"—`) && (!token.Is(",") || t.Is(i+1, "mod", "modulo"))
	}
}

// joins reports whether a statement may run on from the token before i to i. Two formulas need a sign between them.
func joins(t printed.Text, i int) bool {
	if !isMathematical(t, i-1) || !isMathematical(t, i) {
		return false
	}
	before, after := t.SpanKind(i-1), t.SpanKind(i)
	return t.At(i-1).Span == t.At(i).Span || startsModulus(t, i) ||
		before != manuscript.Display && after != manuscript.Display && (before == manuscript.Prose || after == manuscript.Prose || t.At(i).Kind == tex.Relation || t.At(i-1).Kind == tex.Relation)
}

func startsModulus(t printed.Text, i int) bool {
	return isModulusWord(t.At(t.Next(t.Skip(i, "(", ","))))
}

func stretchEnd(t printed.Text, i int) int {
	for i++; joins(t, i); i++ {
	}
	return i
}

// readNotation checks the statements of the stretch of symbols around a token.
func readNotation(t printed.Text, at int) (links []*check.Link) {
	from, to := at, stretchEnd(t, at)
	for joins(t, from) {
		from--
	}
	// Brackets that the prose has opened or closed are no part of it.
	for t.SpanKind(from) == manuscript.Prose && t.Is(from, "(", ")") && (t.Partner(from) < from || t.Partner(from) >= to-1 && !startsModulus(t, from)) && from < at {
		if from++; t.Partner(from-1) == to-1 {
			to--
		}
	}
	for t.SpanKind(to-1) == manuscript.Prose && (t.Is(to-1, "(", "!") || t.Is(to-1, ")") && t.Partner(to-1) < from) && to > at+1 {
		to--
	}
	if !slices.ContainsFunc(t.Tokens[from:to], func(t tex.Token) bool { return t.Kind == tex.Relation || isBar(&t) }) {
		return nil
	}
	f := rewrite(t, from, to)
	if !f.special {
		return nil
	}
	chains := tex.Chains(f.tokens, 0, len(f.tokens))
	for i, chain := range chains {
		if last := chain[len(chain)-1]; i+1 < len(chains) && len(chains[i+1]) == 1 && f.tokens[chains[i+1][0].From].Kind == tex.Number && f.origins[last.To-1].to+4 > f.origins[chains[i+1][0].From].from {
			last.Cut = tex.ContinuedAfter // ≡ 1 or 4, and lists
		}
		links = append(links, f.statement(chain)...)
	}
	return links
}
