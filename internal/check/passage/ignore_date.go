package passage

import (
	"strings"

	"github.com/reckon/reckon/internal/math/tex"
)

// The years that a text is likely to name. One before firstModernYear needs more evidence.
const firstYear, firstModernYear, lastYear = 1500, 1900, 2039

var (
	months = tex.Words(`january february march april may june july august september october november december
		jan feb mar apr jun jul aug sep sept oct nov dec`)
	yearWords   = tex.Words(`in since until year`)
	decadeWords = tex.Words(`the early late mid`)
	// afterYear are words that no count is followed by, as "steps" follows "in 2000".
	afterYear = tex.Words(`the a an and by he she they we it when with as to was is`)
	// An author is cited after one of these words, or does one of these things.
	citingWords = tex.Words(`by see cf following`)
	authorVerbs = tex.Words(`show shows showed find finds found prove proves proved argue argues argued report reports reported
		propose proposes proposed describe describes described introduce introduces introduced give gives gave note notes noted
		write writes wrote suggest suggests suggested discuss discusses discussed define defines defined study studies studied
		derive derives derived observe observes observed use uses used call calls called explain explains explained`)
)

func (p *Passage) monthAt(i int) bool { return months.Has(p.token(i)) && isCapital(p.token(i)) }

// isDate recognises "4 September 2026", "May 4, 2026", "2026-09-04", "the 1990s", "in 1983," and a citation's year.
func (p *Passage) isDate(i int) bool {
	for first := i - 4; first <= i; first += 2 {
		if p.integerAt(first, 1000, 2999) && p.token(first+1).Is("-") && p.integerAt(first+2, 1, 12) && p.token(first+3).Is("-") && p.integerAt(first+4, 1, 31) {
			return true
		}
	}
	if p.integerAt(i, 1, 31) {
		return p.monthAt(i-1) && !strings.EqualFold(p.token(i-2).Key, "in") && !p.isMeasured(i) || p.monthAt(i+1)
	}
	if !p.integerAt(i, firstYear, 2099) {
		return false
	}
	before, after := p.token(i-1), p.token(i+1)
	switch {
	case after.Key == "s" && !after.Spaced:
		return p.isDecade(i)
	case p.isMeasured(i):
		return false
	case p.monthAt(i - 1), before.Is(",") && (p.monthAt(i-2) || p.monthAt(i-3)), before.Role == tex.Name && p.token(i-2).Key == "Q": // Q3 2024
		return true
	case !p.integerAt(i, firstYear, lastYear):
		return false
	case yearWords.Has(before):
		earlier := p.token(i - 2)
		isCount := strings.HasPrefix(earlier.Key, "result") || earlier.Key == "1" || strings.EqualFold(earlier.Key, "one") // a chance of 1 in 2000
		return !isCount && (afterYear.Has(after) || after.Kind != tex.Word && !after.IsOperator() && after.Kind != tex.Relation)
	}
	return p.isCitedYear(i)
}

// isDecade tells "the 1990s" and "the 1960s and 1970s" from "takes 1800s".
func (p *Passage) isDecade(i int) bool {
	before := i - 1
	for listWords.Has(p.token(before)) || p.token(before).IsOneOf(",-") {
		before--
	}
	inList := before < i-1 && p.token(before).Key == "s" && p.integerAt(before-1, firstYear, lastYear) && decadeWords.Has(p.token(before-2))
	return strings.HasSuffix(p.Tokens[i].Key, "0") && (decadeWords.Has(p.token(before)) || inList)
}

// isCitedYear recognises "Bryan et al. (2006)", "(Bryan, 2006)" and "Bryan (2006) shows". A name and a
// bracket are not enough: "Control (1984)" gives the size of a group.
func (p *Passage) isCitedYear(i int) bool {
	before, after := p.token(i-1), p.token(i+1)
	hasPage := after.Is(",") && (p.token(i+2).Key == "p" || p.token(i+2).Key == "pp")
	if !after.IsOneOf(");") && !hasPage {
		return false
	}
	name := i - 1
	if before.IsOneOf("(,") {
		name--
	}
	switch {
	case p.token(name).Key == "al" || p.token(name-1).Key == "al":
		return true
	case p.token(name).Key == "s" && p.token(name-1).IsOneOf("'’"):
		return isCapital(p.token(name - 2))
	case !isCapital(p.token(name)):
		return false
	}
	start := name
	if joint := p.token(name - 1); (joint.Key == "and" || joint.Key == "&") && isCapital(p.token(name-2)) {
		start -= 2
	}
	if hasPage || before.Is("(") && (authorVerbs.Has(p.token(i+2)) || citingWords.Has(p.token(start-1))) {
		return true
	}
	return p.integerAt(i, firstModernYear, lastYear) && (start < name || !before.Is("(") && (p.token(start-1).IsOneOf("(;") || citingWords.Has(p.token(start-1))))
}
