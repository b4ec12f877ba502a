package typeset

import (
	"cmp"
	"strings"
	"sync"
)

// A Factor is a unit's symbol and its power, which is empty for 1.
type Factor struct{ Symbol, Power string }

// Unit reads a unit as siunitx does, spelled with commands (\metre\per\second) or without (m/s^2).
func Unit(source string) (factors []Factor) {
	a := adapter{source: source}
	prefix, power, sign := "", "", ""
	add := func(symbol string) {
		if sign != "" {
			power = sign + cmp.Or(power, "1")
		}
		factors, prefix, power, sign = append(factors, Factor{prefix + symbol, power}), "", "", ""
	}
	raise := func(to string) {
		if len(factors) == 0 {
			return
		}
		last := &factors[len(factors)-1]
		last.Power = strings.TrimRight(last.Power, "0123456789") + to
	}
	for a.pos < len(source) {
		switch c := source[a.pos]; {
		case a.take('^'):
			raise(a.exponent())
		case a.take('\\'):
			switch name := a.name(); name {
			case "per":
				sign = "-"
			case "square":
				power = "2"
			case "cubic":
				power = "3"
			case "squared":
				raise("2")
			case "cubed":
				raise("3")
			case "raiseto":
				power = a.word()
			case "tothe":
				raise(a.word())
			case "", ",", " ", "cdot", "text", "mathrm":
			default:
				if symbol, ok := unitPrefixes()[name]; ok {
					prefix = symbol
				} else {
					add(cmp.Or(unitSymbols()[name], name))
				}
			}
		case strings.IndexByte(unitSeparators, c) >= 0:
			a.pos++
		default:
			length := strings.IndexAny(source[a.pos:]+"^", unitSeparators+`^\`)
			add(source[a.pos : a.pos+length])
			a.pos += length
		}
	}
	return factors
}

const unitSeparators = " \t\r\n.~{}$"

// exponent reads a power, in braces or of one byte.
func (a *adapter) exponent() string {
	if power := a.word(); power != "" || a.pos == len(a.source) {
		return power
	}
	a.pos++
	return a.source[a.pos-1 : a.pos]
}

// unit rewrites a command's argument as a unit.
func (a *adapter) unit() string {
	start := a.pos
	a.argument()
	var parts []string
	for _, f := range Unit(a.source[start:a.pos]) {
		part := `\text{` + f.Symbol + "}"
		if f.Power != "" {
			part += "^{" + f.Power + "}"
		}
		parts = append(parts, part)
	}
	return "{" + strings.Join(parts, `\,`) + "}"
}

var (
	unitPrefixes = symbolTable("femto f pico p nano n micro µ milli m centi c deci d deca da hecto h kilo k mega M giga G tera T peta P kibi Ki mebi Mi gibi Gi")
	unitSymbols  = symbolTable(`metre m meter m gram g kilogram kg second s ampere A kelvin K mole mol candela cd becquerel Bq
		degreeCelsius °C celsius °C coulomb C farad F gray Gy hertz Hz henry H joule J katal kat lumen lm lux lx newton N ohm Ω pascal Pa
		radian rad siemens S sievert Sv steradian sr tesla T volt V watt W weber Wb astronomicalunit au bel B dalton Da day d decibel dB
		degree ° electronvolt eV hectare ha hour h litre L liter L arcminute ′ minute min arcsecond ″ neper Np tonne t percent % angstrom Å byte B`)
)

// symbolTable reads names and symbols in turn, when first asked.
func symbolTable(list string) func() map[string]string {
	return sync.OnceValue(func() map[string]string {
		table, words := map[string]string{}, strings.Fields(list)
		for i := 0; i < len(words); i += 2 {
			table[words[i]] = words[i+1]
		}
		return table
	})
}
