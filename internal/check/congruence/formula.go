package congruence

import (
	"github.com/reckon/reckon/internal/check/printed"
	"github.com/reckon/reckon/internal/math/tex"
)

// A formula is a stretch of a passage, rewritten so that it splits and parses as plain arithmetic does:
// a numeral in a base is its value, each spelling of mod is one operator, and "divides" is a relation.
type formula struct {
	text    printed.Text
	tokens  []tex.Token
	origins []origin // of each token
	special bool     // it has notation that plain arithmetic lacks
}

// An origin is the passage's tokens that one of a formula stands for, and what they were.
type origin struct {
	from, to int
	mod      modKind
	numeral  *numeral
}

type modKind uint8

const (
	notMod   modKind = iota
	operator         // 17 mod 5
	remark           // 17 ≡ 2 (mod 5)
)

func (f *formula) add(t tex.Token, o origin) {
	f.tokens, f.origins = append(f.tokens, t), append(f.origins, o)
}

func rewrite(t printed.Text, from, to int) *formula {
	f := &formula{text: t}
	for i := from; i < to; i++ {
		token, o := t.Tokens[i], origin{from: i, to: i + 1}
		n, isNumeral := readNumeral(t, i)
		switch negated := token.Key == "≠" && token.Kind == tex.Relation; {
		case isNumeral && n.to <= to:
			token = tex.Token{Kind: tex.Number, Key: n.value.RatString(), Spaced: token.Spaced}
			o.to, o.numeral = n.to, &n
		case token.Is("(") && isModulusWord(t.At(t.Next(i+1))):
			f.addMod(i, remark)
			o.to = t.Next(i+1) + 1
		case token.Key == `\pmod` || token.Key == `\pod`:
			f.addMod(i, remark)
			continue
		case isModulusWord(&token) || isRemainderSign(t, i):
			f.addMod(i, operator)
			continue
		case negated && t.Is(i+1, "≡"):
			token.Key, o.to = "≢", i+2
		case negated && isBar(t.At(i+1)):
			token.Key, o.to = "∤", i+2
		case token.Key == `\nmid` || token.Key == "∤":
			token.Kind, token.Key = tex.Relation, "∤"
		case isBar(&token) && (token.Key != "|" || isLoneBar(t, i, from, to)):
			token.Kind, token.Key = tex.Relation, "∣"
		case token.Kind == tex.Open && f.holdsOnlyWords(i), token.Kind == tex.Close && f.holdsOnlyWords(t.Partner(i)):
			continue
		}
		f.special = f.special || o.numeral != nil || token.Kind == tex.Relation && isWholeRelation(token.Key)
		f.add(token, o)
		i = o.to - 1
	}
	return f
}

func isWholeRelation(key string) bool {
	return key == "≡" || key == "≢" || key == "∣" || key == "∤"
}

// addMod appends the operator, and joins it to the side before any gap or comma.
func (f *formula) addMod(at int, kind modKind) {
	for n := len(f.tokens) - 1; n >= 0 && (f.tokens[n].Kind == tex.Gap || f.tokens[n].Kind == tex.Tab || f.tokens[n].Is(",")); n-- {
		f.tokens, f.origins = f.tokens[:n], f.origins[:n]
	}
	f.add(tex.Token{Kind: tex.Sign, Key: "×"}, origin{from: at, to: at + 1, mod: kind})
	f.special = true
}

// holdsOnlyWords reports whether the brace at i only sets the word mod upright, as in \operatorname{mod} or \text{(mod }5).
func (f *formula) holdsOnlyWords(i int) bool {
	return i >= 0 && f.text.At(i).Kind == tex.Open && startsModulus(f.text, i+1)
}

// isLoneBar tells the bar of 3 | 12 from those of an absolute value.
func isLoneBar(t printed.Text, at, from, to int) bool {
	for _, step := range [2]int{-1, 1} {
		for i := at + step; i >= from && i < to && !t.At(i).IsOneOf(",;") && t.At(i).Kind != tex.Word; i += step {
			if t.At(i).Is("|") {
				return false
			}
		}
	}
	return true
}
