package tex

import (
	"slices"
	"strings"
)

var (
	// operatorWords carry on the arithmetic beside them.
	operatorWords = Words(`times plus minus over mod modulo choose squared cubed factorial divided multiplied
		x log ln sin cos tan exp sqrt root negative twice`)
	// modifierWords change the number before them.
	modifierWords = Words(`remainder rem r base dozen pi halves thirds
		quarters fourths fifths tenths hundredths`)
	// numberedWords are followed by a label, not an amount.
	numberedWords = Words(`day week month year step stage level round case part item row column question problem
		exercise chapter chapters section figure table equation equations group`)
	// leftovers follow "and a" in a number.
	leftovers = Words(`half third quarter fourth fifth sixth eighth tenth bit little fraction remainder`)
	// comparatives follow a "times" that multiplies nothing.
	comparatives = Words(`as more less in per each during before`)
	// partWords take a part of what follows "of".
	partWords = Words(`half third quarter fourth fifth tenth thirds quarters percent root square cube log logarithm
		sine cosine tangent inverse reciprocal factorial power out`)
)

// mayJoin reports whether the numeral at i may finish the one before it, as in "1 000" and "3 1/2".
func (p prose) mayJoin(i int) bool {
	t := p.token(i)
	return !t.Spaced || t.Kind != Number || skipDigits(t.Key, 0) == 3 || p.token(i+1).Is("/")
}

// hasAny reports whether one of the signs joins two parts of a side.
func (p prose) hasAny(side *Side, signs string) bool {
	return slices.ContainsFunc(p.tokens[side.From+1:max(side.To, side.From+1)], func(t Token) bool { return t.IsOneOf(signs) })
}

// endsMixed recognises the whole number of "3 and 1/2", where the fraction starts no statement of its own.
func (p prose) endsMixed(side *Side) bool {
	top, next := side.To+1, p.token(side.To+4)
	return p.token(side.To-1).IsInteger() && !p.hasAny(side, "/") && p.token(top+1).Is("/") && isProper(p.token(top), p.token(top+2)) &&
		!next.IsOperator() && next.Kind != Relation
}

// InContext notes which ends of a chain the running text around it may carry on.
// The tokens are the whole paragraph.
func (c Chain) InContext(tokens []Token) {
	if len(c) < 2 {
		return
	}
	p := prose{tokens, 0, len(tokens)}
	first, last := c[0], c[len(c)-1]
	if first.Cut == Certain && p.continuesBefore(first) {
		first.Cut = ContinuedBefore
	}
	if last.Cut == Certain && p.continuesAfter(last, c[len(c)-2]) {
		last.Cut = ContinuedAfter
	}
	if next := p.token(last.To); next.Kind == Word {
		last.Word = next
	}
}

func (p prose) continuesBefore(side *Side) bool {
	start, before, earlier := p.token(side.From), p.token(side.From-1), p.token(side.From-2)
	switch {
	case before.Span == start.Span && !side.Prose:
		return false // the formula's own layout has settled it
	case side.Prose && before.Kind != dropped && (start.Kind == Word || start.Is("-") && p.token(side.From+1).Spaced):
		return true // the total minus 3 + 5
	case before.Is("-") && before.Spaced && (earlier.Kind == dropped || earlier.Kind == Word && len(earlier.Key) > 2):
		return false // a dash or a bullet
	case before.Kind == Number:
		return side.Prose && p.mayJoin(side.From) || start.IsOperator()
	case side.Prose && (before.Kind == Relation && earlier.Kind == Relation || IsUnit(before) && earlier.Kind == Number || numberedWords.Has(before) && start.Kind == Number && before.Key[0] < 'a'):
		return true // 1 << 3 + 1, 2 hr 30 min, Week 1 + 2
	case !side.Prose && before.Kind == Word && p.hasAny(side, "+-×·*/÷"):
		return false // words may be part of "half of $8 = 4$", but a whole calculation stands alone
	case before.IsOperator(), before.Kind == Function, before.Kind == Accent, before.Kind == Command,
		operatorWords.Has(before), before.IsOneOf("|‖_'…⦃"):
		return true
	case before.Key == "of":
		return earlier.Kind == Number || earlier.IsOneOf("%)") || earlier.Kind == Close || partWords.Has(earlier) || p.token(side.From-3).Key == "absolute"
	case before.Key == "by" || before.Key == "to":
		return earlier.Kind == Number && (before.Key == "by" || side.To == side.From+1) || operatorWords.Has(earlier)
	case !side.Prose:
		return start.IsOneOf("+-") && before.Kind != Word && !before.IsOneOf(".,:;(") && before.Kind != dropped
	case start.IsOneOf("+-") && (before.Kind == Letter || before.Kind == Word && len(before.Key) == 1 || before.Is(")")):
		return true // x -2 = 5
	case start.Is("(") && before.Kind == Word && (len(before.Key) == 1 && before.Key != "a" || functions[before.Key] != ""):
		return true // f (2 + 1)
	case before.IsOneOf(",:.") && !start.Spaced, before.IsOneOf(":%") && before.Spaced:
		return earlier.Kind == Number
	case before.Kind == Word && side.To == side.From+1:
		return !connectives.Has(before) // Day 2 = 4 + 4
	case before.Kind == Word && earlier.Kind == Number && start.IsOneOf("+-("):
		return true // 3 apples +4
	}
	return !start.Spaced && (before.Kind == Word && isLetter(before.Key[0]) || before.Kind == Letter || before.IsOneOf(")]"))
}

func (p prose) continuesAfter(side, previous *Side) bool {
	end, after, later := p.token(side.To-1), p.token(side.To), p.token(side.To+1)
	switch {
	case after.Span == end.Span && !side.Prose:
		return false
	case after.Is("-") && later.Kind == Word && (len(later.Key) > 2 || later.Key == "a" && len(p.token(side.To+2).Key) > 3):
		return false // a hyphen or a dash
	case after.Key == "times" && (later.Kind != Word && later.IsOneOf(".,;:") || comparatives.Has(later) || strings.HasSuffix(later.Key, "er")),
		after.Key == "over" && later.Kind == Word && len(later.Key) > 1:
		return false // 4 times faster, 7 over the week
	case after.IsOperator(), operatorWords.Has(after), modifierWords.Has(after), after.IsOneOf("_…"):
		return true
	case after.Is("(") && modulusWords.Has(later):
		return true
	case after.Key == "out" && later.Key == "of": // 3/4 = 75 out of 100
		return !p.hasAny(previous, "+-×·*") || p.hasAny(previous, "/÷")
	case (after.Key == "and" || after.Key == "with") && (later.Key == "a" && leftovers.Has(p.token(side.To+2)) || later.Key == "remainder" || p.token(side.To+2).Key == "left" || p.endsMixed(side)):
		return true // 3 and a half, 3 with a remainder
	case !side.Prose:
		return false
	case after.Is("(") && later.Kind == Number && p.token(side.To+2).IsOperator():
		return true // 2 (3 + 4)
	case after.Kind == Number:
		return p.mayJoin(side.To)
	case IsUnit(after) && later.Kind == Number, after.Kind == Letter, after.Kind == Command, after.Kind == Function, after.Kind == Begin:
		return true
	case after.IsOneOf(",:") && !later.Spaced:
		return later.Kind == Number
	case after.Kind == Word && (later.IsOperator() && later.Spaced || later.Kind == Relation || later.Kind == Number && p.token(side.To+2).Kind == Word && len(after.Key) > 3):
		return !connectives.Has(after) // 10 = 6 apples + 4
	}
	return !after.Spaced && (after.Kind == Word && len(after.Key) == 1 && !end.Is("°") || after.IsOneOf("(['"))
}
