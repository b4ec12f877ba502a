package excuse

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// facts covers inequalities, whole numbers, tables and statistics.
var facts = slices.Concat(
	only(result.InequalityLink, []excuse{
		{name: "bare-order", reach: scope.Sentence, reason: "it orders two plain numbers, which may be ranks or a falsehood on show", test: isBareOrder},
		inFormula("unlike-units", "its sides may be in different units", hasUnlikeUnits),
		inFormula("bounded-name", "its e or π may name a variable", func(l *check.Link) bool {
			left, right := l.FirstDifference()
			return l.AnyNode((*tex.Node).IsConstant) && !near(left, right, 1.05) && (l.Left.Root.Bare().IsConstant() || l.Right.Root.Bare().IsConstant())
		}),
	}),
	only(result.InequalityLink, only(result.CongruenceLink, []excuse{
		{name: "on-trial", reach: scope.Exercise, reason: "the text may be testing it, or heading for a contradiction", test: isOnTrial},
	})),
	only(result.CongruenceLink, []excuse{
		{name: "other-bar", reach: scope.Exercise, reason: "its bar may not mean that one number divides the other", test: func(l *check.Link, words scope.Words) bool {
			key := l.Passage.Tokens[l.At].Key
			return (key == "|" || key == `\mid` && len(l.Chain) > 2) && !words.Before.Has(divisibility) && !words.After.Has(divisibility)
		}},
		{name: "other-code", reach: scope.Exercise, reason: "its digits may be a code, or its subscript no base", test: isOtherCode},
	}),
	only(result.TotalLink, []excuse{mentioned("partial-table", "the text says that the table's parts may not add up", partialTable)}),
	only(result.ShareLink, []excuse{mentioned("weighted-share", "its percentage may be weighted, or of another whole", weightedShare)}),
	only(result.TestLink, []excuse{{name: "adjusted-p", reach: scope.Exercise, reason: "its p may be adjusted, or come from another distribution", test: isAdjusted}}),
)

var (
	trial = scope.PhrasesOf(`contradict*, absurd*, impossible, false, not true, untrue, fails, evaluate*, loop*, version*, wrong way, not apply, not satisf*, t satisfy, violat*, not met,
		not hold, t hold, no solution*, not a solution, infeasible, not feasible, test point*, truth value*, counterexample*, cannot happen, empty`)
	divisibility = scope.PhrasesOf(`divid*, divis*, factor*, multiple*, prime*, gcd, \gcd, \nmid, mod, \pmod, remainder*, congruen*`)
	codes        = scope.PhrasesOf(`complement, signed, sign bit, overflow*, bcd, gray code, excess, bias*, floating, fixed point, endian, carry out, register*,
		falling, rising factorial, pochhammer, ascii, xor, bitwise, boolean`)
	partialTable = scope.PhrasesOf(`not add, not sum, not total, t add up, not shown, not listed, not included, omitted, more than one, multiple responses,
		multiple answers, all that apply, not mutually exclusive, overlap*, double count*, total includes, totals include, selected, top 5, top 10,
		top five, top ten, missing, suppressed, find the error, find the mistake`)
	weightedShare = scope.PhrasesOf(`weighted, kaplan, adjusted, standardized, standardised, missing data, missing values, non missing, imput*`)
	raisedP       = scope.PhrasesOf(`bonferroni, holm, tukey, sidak, šidák, scheff*, dunnett, hochberg, fdr, false discovery, fwe, greenhouse, huynh, sphericity,
		corrected, correction, adjusted p, p adj*, adjusted for multiple, multiple comparisons`)
	otherP = scope.PhrasesOf(`permutation*, bootstrap*, monte carlo, randomization, randomisation, simulat*, exact test, exact p, s exact`)
)

// mentioned is the excuse of a link near one of the phrases.
func mentioned(name, reason string, phrases scope.Phrases) excuse {
	return excuse{name: name, reach: scope.Exercise, reason: reason, test: func(_ *check.Link, words scope.Words) bool { return isNear(words, phrases) }}
}

// isNear reports whether one of the phrases is in the last two sentences before a statement, the rest of its own, or the two after.
func isNear(words scope.Words, phrases scope.Phrases) bool {
	before, after := words.Before, words.After
	for range 3 {
		before = before[:max(0, len(before)-len(before.LastSentence())-1)]
		before = scope.Phrasing(strings.TrimRight(string(before), " .?!¶") + " ")
		_, after = after.Cut()
	}
	return words.Before[len(before)-1:].Has(phrases) || words.After[:len(words.After)-len(after)+1].Has(phrases)
}

// isBareOrder covers "2 > 1 > 3" of groups, "0 < 0" in a proof, and "5 < 3" in a lesson on logic.
func isBareOrder(l *check.Link, words scope.Words) bool {
	left, right := l.FirstDifference()
	return !words.Before.EndsWith(reasons) && !slices.ContainsFunc(l.Chain, func(side *tex.Side) bool {
		return side.To != side.From+1 || !l.Passage.Tokens[side.From].IsInteger()
	}) || left == right && tex.Spelling(l.Tokens(l.Left)) == tex.Spelling(l.Tokens(l.Right)) && len(l.Chain) == 2
}

var reasons = scope.PhrasesOf(`since, because`)

// hasUnlikeUnits covers 90 cm < 1 m, and 3% > 2 for two percentage points.
func hasUnlikeUnits(l *check.Link) bool {
	var units [2]string
	for i, side := range l.Sides() {
		side.Root.Any(func(n *tex.Node) bool {
			switch n.Op {
			case tex.Measure:
				units[i] += n.Name
			case tex.Degrees:
				units[i] = "°"
			case tex.Percent, tex.Scaled:
				units[i] = l.Passage.Tokens[n.To-1].Key
			}
			return false
		})
		if side.Word != nil && tex.IsUnit(side.Word) && units[0] != "" {
			units[i] += strings.ToLower(side.Word.Key)
		}
	}
	left, right := l.FirstDifference()
	return units[0] != units[1] && !(units[0]+units[1] == "%" && max(left, right) < 1)
}

// isOnTrial covers a value that is tried in a condition, and the end of a proof by contradiction.
func isOnTrial(_ *check.Link, words scope.Words) bool {
	return isNear(words, trial) || words.Before.Has(byContradiction)
}

var byContradiction = scope.PhrasesOf(`contradiction, contrary, suppose not, assume not, suppose otherwise, assume otherwise`)

// isOtherCode covers 1111₂ = -1 in two's complement, and (10)₃ = 720, a falling factorial.
func isOtherCode(l *check.Link, words scope.Words) bool {
	source := l.Passage.Source(l.Left.From, l.Right.To)
	if l.Passage.Tokens[l.At].Key != "=" || strings.Contains(source, "mod") || strings.Contains(source, "%") {
		return false
	}
	left, right := l.FirstDifference()
	subscript := scope.PhrasingOf(source)
	isFactorial := strings.Count(source, ")_") == 1 && !subscript.Has(usualBases) && !words.Mention(bases)
	// An address is set to a value, a flag given a meaning, or a size put in other units.
	isSetting := strings.HasPrefix(source, "0x") && l.Index == 1 && !strings.ContainsAny(source, "+-*×_") && (left < 16 || !near(left, right, 1.2))
	return left*right < 0 || words.Mention(codes) || isFactorial || isSetting && !words.Mention(conversion)
}

var (
	bases      = scope.PhrasesOf(`base, bases, binary, octal, hex*, ternary, radix, digit*, decimal, expansion*`)
	usualBases = scope.PhrasesOf(`_ 2, _ 8, _ 10, _ 16`)
	conversion = scope.PhrasesOf(`decimal, convert*, conversion`)
)

// isAdjusted covers a p that a correction has raised, or that comes from resampling.
func isAdjusted(l *check.Link, words scope.Words) bool {
	computed, stated := l.FirstDifference()
	return stated > computed && (words.Before.Has(raisedP) || isNear(words, raisedP)) || words.Mention(otherP)
}
