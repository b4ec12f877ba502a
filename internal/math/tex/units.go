package tex

import "strings"

var (
	signWords = Words(`minus negative`)
	unitWords = Words(`percent per percentage cents cent pence dollars k m b bn thousands millions billions
		ps ns µs μs ms s sec seconds second min minutes minute h hr hours hour days day weeks week months month years year
		nm mm cm km meters metres meter metre inches inch feet foot ft yards miles mile mg g kg grams kilograms pounds lb
		ounces oz tons tonnes ml l liters litres gallons bits bytes kb mb gb tb kib mib gib hz khz mhz ghz kw mw kwh kj
		degrees radians rad ppm mol pa kpa ev`)
	scales = map[string]int{"percent": -2, "‰": -3, "hundred": 2, "thousand": 3, "million": 6, "billion": 9, "trillion": 12}
	// These scale a number only when they touch it: 5k.
	suffixes = map[string]int{"k": 3, "M": 6, "bn": 9}
)

// IsUnit reports whether t is a word for a unit of measure.
func IsUnit(t *Token) bool { return unitWords.Has(t) }

// Scale returns the power of ten by which t multiplies the number before it, or 0.
func Scale(t *Token) int {
	switch {
	case t.Kind != Word && t.Kind != Sign:
		return 0
	case !t.Spaced && suffixes[t.Key] != 0:
		return suffixes[t.Key]
	}
	return scales[t.Key]
}

// unit reads a unit that is typed as mathematics after a thin space, as in
// 2.5\,kg or 47\,\Omega, where it would otherwise be taken for variables.
func (l *lexer) unit() {
	amount := l.back(1)
	if l.text || amount.Kind != Number || amount.Role != Quantity {
		return
	}
	start := skipSpace(l.source, l.pos)
	end := start
	for isLetter(at(l.source, end)) || end == start && at(l.source, end) == '\\' {
		end++
	}
	word, rest := l.source[start:end], strings.TrimLeft(l.source[end:], " ")
	switch {
	case at(rest, 0) == '_' || at(rest, 0) == '(':
		return
	case word == `\Omega`, word == `\mu` && (strings.HasPrefix(rest, `\text`) || strings.HasPrefix(rest, `\mathrm`)):
		word = commands[word[1:]].key
	case len(word) == 1 && strings.Contains("msgNJVWK", word) && (!amount.IsInteger() && rest == "" || strings.HasPrefix(rest, "/s")):
	case len(word) < 2 || !unitWords[strings.ToLower(word)] || word == "mg":
		return
	}
	l.pos = start
	l.emit(Word, word, end)
}
