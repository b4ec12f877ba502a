package passage

import (
	"math"
	"strings"

	"github.com/reckon/reckon/internal/math/tex"
)

var (
	labelWords = tex.Words(`chapter chapters ch section sections sec subsection appendix part volume vol page pages pp
		figure figures fig table tables equation equations eq eqn theorem theorems lemma corollary proposition definition
		example examples exercise exercises problem problems check checkpoint question remark algorithm listing edition version`)
	// These are labels only with a capital: "Step 2", but "a step 2 units long".
	capitalLabelWords = tex.Words(`step case rule note item box panel property axiom solution answer hint`)
	// These are verbs or nouns of their own as often as labels.
	everydayWords = tex.Words(`check part table question example version figure volume problem exercise page`)
	// After one of these, a label's word in lower case is a plain noun: "makes the algorithm 35 times faster".
	determiners = tex.Words(`each every per the a an this these those our its their`)
	listWords   = tex.Words(`and or to`)
)

// IsLabel recognises "Figure 2", "§3.4", "equation (3)" and the 9 of "chapters 3, 9 and 11" at token i.
func (p *Passage) IsLabel(i int) bool {
	if p.isMeasured(i) || p.token(i+1).Kind == tex.Relation {
		return false
	}
	first := p.firstOfList(i)
	word := first - 1
	if p.token(word).Is("(") && p.token(first+1).Is(")") || p.token(word).Is(".") && len(p.token(word-1).Key) <= 3 {
		word--
	}
	label, t := p.token(word), &p.Tokens[first]
	switch {
	case label.Is("§"), label.Key == "p" && p.token(word+1).Is("."):
		return true
	case determiners.Has(p.token(word-1)) && !isCapital(label) && word == first-1:
		return false
	case first < i && !strings.HasSuffix(label.Key, "s") && !p.token(first+1).Is("-") && label.Key != "pp":
		return false
	case everydayWords.Has(label) && !isCapital(label):
		startsLink := p.Spans[label.Span].Target != "" && label.From == 0
		return startsLink || p.token(word-1).Key == "see" || p.token(word-1).Key == "in" || p.token(word-1).Key == "on"
	case everydayWords.Has(label) && strings.HasPrefix(t.Key, "0"):
		return false
	case label.Key == "Volume" || label.Key == "Page":
		return !strings.Contains(t.Key, ".")
	}
	return labelWords.Has(label) || capitalLabelWords.Has(label) && isCapital(label) && !strings.Contains(t.Key, ".")
}

// firstOfList returns the first numeral of a list such as "3, 9 and 11" that token i may be part of.
func (p *Passage) firstOfList(i int) int {
	afterComma := false // the list's "and" cannot come before a comma: "Chapters 3 and 4, 12 cases"
	for range 8 {
		j := i - 1
		for ; p.token(j).Is(",") || p.token(j).Is("-") && !p.token(j).Spaced || listWords.Has(p.token(j)); j-- {
		}
		joint := p.token(i - 1)
		if j == i-1 || p.token(j).Kind != tex.Number || !joint.Is("-") && p.integerAt(i, 100, math.MaxInt) || afterComma && joint.Key == "and" {
			break
		}
		i, afterComma = j, afterComma || joint.Is(",")
	}
	return i
}
