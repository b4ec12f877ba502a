package arith

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/passage"
	"github.com/reckon/reckon/internal/tex"
)

// This file reads the words around a link that does not hold.

func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var (
	modular = lazily(`(?i)\bmod(ulo|ular)?\b|\\[pb]mod|\\mathbb\s*\{?[ZF]\}?\s*[_/]|\bGF\(|finite field|\bclock\b|elliptic|` +
		`\boverflow|\b(4|8|16|32|64)[- ]bits?\b|two.s complement|codeword|cipher|encrypt`)
	numberSystem = lazily(`(?i)\b(in|as|to) (binary|octal|hexadecimal|hex)\b|\bbase[- ]([2-9]|1[1-6]|two|three|five|eight|twelve|sixteen)\b|` +
		`\btropical\b|integer division|floating[- ]point|digit (rounding|chopping|arithmetic)`)
	shapes = lazily(`(?i)\bshapes?\b|\bdimensions?\b|\bmatri(x|ces)\b|broadcast|pooling|convol`)
	method = lazily(`(?i)\bapproximation\b|trapezoid|midpoint|simpson|stirling|taylor|maclaurin|lineari[sz]|newton.s method|` +
		`euler.s method|riemann sum|partial sum|differentials|rule of thumb`)
	// These words call a statement false. "Wrong" does so in "this is wrong", but not in "a wrong answer".
	falsehood = lazily(`(?i)contradict|\babsurd|\binconsisten|\bnonsens|\bfallac|\bextraneous|\bnot (true|correct|hold|the case|a solution)|` +
		`\bno solution|\bnever (true|holds)|\btempted|\bcannot (say|write)|\b(mistakenly|incorrectly|erroneously|wrongly) (wr|conclud|claim|comput)|` +
		`\b(false|wrong|incorrect|impossible|untrue|mistake)\b\s*($|[^\sa-z-]|(because|since|as|and|so|statement|equation|to (say|write))\b)|[✗✘❌]`)
	// These lead up to a statement without asserting it.
	supposal = lazily(`(?i)\b(if|suppose|assume|whether|statement|proposition|sentence|claims?|thinks?|says|believes?|(mistake|error) is to \w+)( that)?[\s:"“‘'` + "`" + `]*$`)
	// These set an exercise on the statements that follow.
	quiz     = lazily(`(?i)true or false|true/false|(determine|decide|check|state|tell) (whether|if)|(find|spot|explain) the (error|mistake|flaw)|what.s wrong|what is wrong|which of (the following|these)`)
	unequal  = lazily(`^[^=]{0,60}(\\neq?\b|\\not\s*=|≠)`)
	piAsName = lazily(`(^|[^\d}\s)])\s*(\\pi|π)\s*(=|<|>|\\neq?|\\leq?|\\geq?)\s*(0|\.\d|1\b)|\\hat\s*\{?\\pi|1\s*-\s*\\pi\b|\\pi\(\d\)\s*[+=]`)
)

// reach is how much text on each side of a link counts as its setting.
const reach = 600

// surroundings returns the text before and after the link, through neighbouring passages.
func (l *Link) surroundings(reach int) (before, after string) {
	p := l.Passage
	first, last := &p.Tokens[l.Chain[0].From], &p.Tokens[l.Chain[len(l.Chain)-1].To-1]
	before, after = p.Spans[first.Span].Text[:first.From], p.Spans[last.Span].Text[last.To:]
	before, after = before[max(0, len(before)-reach):], after[:min(reach, len(after))]
	for q, i := p, int(first.Span)-1; q != nil && len(before) < reach; i-- {
		if i >= 0 {
			text := textOf(q, i)
			before = text[max(0, len(text)-reach):] + before
		} else if q = q.Prev; q != nil {
			i, before = len(q.Spans), "\n\n"+before
		}
	}
	for q, i := p, int(last.Span)+1; q != nil && len(after) < reach; i++ {
		if i < len(q.Spans) {
			text := textOf(q, i)
			after += text[:min(reach, len(text))]
		} else {
			q, i, after = q.Next, -1, after+"\n\n"
		}
	}
	return before, after
}

func textOf(p *passage.Passage, i int) string {
	if span := p.Spans[i]; span != nil && span.Kind <= manuscript.Display {
		return span.Text
	}
	return " "
}

// isNear reports whether the text before the link, or the rest of its sentence, has such words.
func (l *Link) isNear(words func() *regexp.Regexp) bool {
	before, after := l.surroundings(reach)
	return words().MatchString(before + " " + sentenceStart(after))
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
	before, after := l.surroundings(reach)
	rest := sentenceStart(after)
	if len(strings.Fields(rest)) <= 1 { // "... = 1. This is absurd."
		next := sentenceStart(after[min(len(rest)+1, len(after)):])
		if words := strings.Fields(next); len(words) > 0 && (words[0] == "No," || words[0] == "No") {
			rest += " false"
		} else if len(words) > 0 && pointsBack[strings.ToLower(strings.Trim(words[0], ","))] {
			rest += " " + next
		}
	}
	if falsehood().MatchString(sentenceEnd(before)) || falsehood().MatchString(rest) {
		return "the text says that it is false"
	}
	// A statement under test is numbers throughout; x = 2 + 3 = 6 is a calculation.
	if len(l.Chain) == 2 && (supposal().MatchString(before) || quiz().MatchString(before) || unequal().MatchString(after) || strings.HasPrefix(strings.TrimSpace(after), "?")) {
		return "the text may only suppose it, or ask about it"
	}
	return ""
}

var pointsBack = tex.Words(`this that which but however a clearly contradiction since`)

var sentenceBreak = lazily(`[.?!](\s|$)`)

func sentenceStart(text string) string {
	if at := sentenceBreak().FindStringIndex(text); at != nil {
		return text[:at[0]]
	}
	return text
}

func sentenceEnd(text string) string {
	if all := sentenceBreak().FindAllStringIndex(text, -1); all != nil {
		text = text[all[len(all)-1][1]:]
	}
	return text[strings.LastIndex(strings.TrimSpace(text), "\n\n")+1:]
}

// redefinesPi reports whether the text around the link uses π for a probability.
func (l *Link) redefinesPi() bool {
	before, after := l.surroundings(5 * reach)
	return piAsName().MatchString(before + l.Passage.Source(l.Chain[0].From, l.Right.To) + after)
}
