package tex

import (
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/math/unit"
)

var (
	signWords = Words(`minus negative`)
	// unitWords follow an amount as a unit does, but have no size in package unit.
	unitWords = Words(`percent per percentage euro euros k b bn thousands millions billions kb mb gb tb ppm`)
	scales    = map[string]int{"percent": -2, "‰": -3, "hundred": 2, "thousand": 3, "million": 6, "billion": 9, "trillion": 12}
	// These scale a number only when they touch it: 5k.
	suffixes = map[string]int{"k": 3, "M": 6, "bn": 9}
)

// IsUnit reports whether t is a word for a unit of measure. The word "in" is more often none.
func IsUnit(t *Token) bool { return t.Kind == Word && t.Key != "in" && isUnitName(t.Key) }

func isUnitName(word string) bool { return unitWords[strings.ToLower(word)] || unit.Known(word) }

// UnitAt reads the unit that starts at tokens[i], such as "km/h", "m s^{-2}" or "square feet per day", and returns
// its end. It stops before a word that is no unit, unless that is the first or follows "per", as "apples" may.
func UnitAt(tokens []Token, i int) (factors []unit.Factor, end int) {
	p := prose{tokens, 0, len(tokens)}
	sign, power, awaited := 1, 1, true
	for end = i; len(factors) < maxUnitFactors; i++ {
		t := p.token(i)
		switch key := strings.ToLower(t.Key); {
		case key == "per" || t.Is("/") && !awaited:
			sign, awaited = -1, true
		case !awaited && (t.Is("·") || t.Is("-") && !t.Spaced) && IsUnit(p.token(i+1)):
			awaited = true
		case t.Kind == Word && unitPowers[key] != 0 && IsUnit(p.token(i+1)):
			power = unitPowers[key]
		case t.Kind == Word && (awaited || IsUnit(t)), t.Kind == Letter && awaited && sign < 0 && unit.Known(t.Key):
			name := t.Key
			if (name == "μ" || name == "k" || name == "M") && IsUnit(p.token(i+1)) { // \mu\text{m}
				i++
				name += p.token(i).Key
			}
			raised, after := p.unitPower(i + 1)
			factors = append(factors, spelledFactors(name, sign*power*raised)...)
			i, end, power, awaited = after-1, after, 1, false
		default:
			return factors, end
		}
	}
	return factors, end
}

const maxUnitFactors = 8

var unitPowers = map[string]int{"square": 2, "sq": 2, "cubic": 3}

// unitPower reads the ^2 or ^{-1} at i, if there is one.
func (p prose) unitPower(i int) (power, end int) {
	if !p.token(i).Is("^") {
		return 1, i
	}
	end = i + 2
	for p.token(i+1).Kind == Open && p.token(end-1).Kind != Close && end < min(i+5, p.to) {
		end++
	}
	if end > p.to {
		return 1, i
	}
	if power, err := strconv.Atoi(Spelling(p.tokens[i+1 : end])); err == nil && max(power, -power) <= 4 {
		return power, end
	}
	return 1, i
}

// spelledFactors returns the one factor of a word, or those of siunitx's \kilo\metre\per\second\squared.
func spelledFactors(word string, power int) (factors []unit.Factor) {
	prefix := ""
	for part := range strings.FieldsFuncSeq(word, func(r rune) bool { return r == '\\' }) {
		switch {
		case part == "per":
			power = -power
		case part == "squared" && len(factors) > 0:
			factors[len(factors)-1].Power *= 2
		case len(part) > 3 && unit.Known(part+"metre"):
			prefix = part
		default:
			factors, prefix = append(factors, unit.Factor{Name: prefix + part, Power: power}), ""
		}
	}
	return factors[:min(len(factors), maxUnitFactors)]
}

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
	case len(word) < 2 || !isUnitName(word) || word == "mg":
		return
	}
	l.pos = start
	l.emit(Word, word, end)
}

// italicUnits turns the units that a formula has typed as variables, as in 5 mg \times 3 = 15 mg, into words.
// Every letter of the formula, but for those before its first relation, must be in a unit that follows a number;
// and one such unit must have several letters, since 5 m alone is as likely a product.
func italicUnits(tokens []Token, source string) {
	type run struct{ from, to int }
	var runs []run
	named, several := true, false // named: no relation has come yet
	for i := 0; i < len(tokens); i++ {
		t := &tokens[i]
		if t.Key == "Ω" && i > 1 && tokens[i-1].Kind == Word && len(tokens[i-1].Key) == 1 && tokens[i-2].IsQuantity() { // 4.7\text{ k}\Omega
			t.Kind = Word
		}
		if t.Kind != Letter || t.Key == "π" {
			named = named && t.Kind != Relation
			continue
		}
		end := i + 1
		for end < len(tokens) && tokens[end].Kind == Letter && tokens[end].From == tokens[end-1].To {
			end++
		}
		word := source[t.From:tokens[end-1].To]
		follows := i > 0 && tokens[i-1].IsQuantity() || len(runs) > 0 && runs[len(runs)-1].to == i-1 && tokens[i-1].Is("/")
		switch {
		case follows && unit.Known(word):
			runs, several = append(runs, run{i, end}), several || len(word) > 1 && (t.Spaced || word != "mg")
		case !named || len(runs) > 0:
			return
		}
		i = end - 1
	}
	if !several {
		return
	}
	for _, r := range runs {
		word := &tokens[r.from]
		word.To = tokens[r.to-1].To
		word.Kind, word.Key = Word, source[word.From:word.To]
		for i := r.from + 1; i < r.to; i++ {
			tokens[i].Kind = dropped
		}
		if r.to+1 < len(tokens) && tokens[r.to].Is("^") {
			tokens[r.to+1].Role = Name
		}
	}
}
