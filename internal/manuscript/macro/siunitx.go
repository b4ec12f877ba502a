package macro

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// commaIgnored is defined once a document tells siunitx that a comma is no decimal marker.
const commaIgnored = "siunitx input-ignore"

func setUpSiunitx(e *expander, arguments []traced.Text, _ traced.Range) traced.Text {
	if ignoresComma(arguments[0].S) {
		e.table.define(commaIgnored, &macro{}, false)
	}
	return traced.Text{}
}

func ignoresComma(options string) bool {
	return strings.Contains(strings.ReplaceAll(options, " ", ""), "input-ignore={,")
}

// siunitx is a command that takes options, numbers and perhaps a unit. It
// stays, without its options and with its numbers as TeX would write them.
func siunitx(name string, numbers, units int) *macro {
	return &macro{
		parameters: append([]parameter{{kind: 'o'}}, mandatory(numbers+units)...),
		final:      true,
		fits: func(s string, at int) bool { // the physics package has a \qty too
			at = skipGroup(s, at, '[')
			for range numbers + units {
				var ok bool
				if _, at, ok = scan.Group(s, at, '{'); !ok {
					return false
				}
			}
			return true
		},
		build: func(e *expander, arguments []traced.Text, call traced.Range) traced.Text {
			decimalComma := e.table.defined[commaIgnored] == nil && !ignoresComma(arguments[0].S)
			var b traced.Builder
			b.Make(`\`+name, call.Start, call.Start)
			for i, argument := range arguments[1:] {
				b.Make("{", call.Start, call.Start)
				if argument = e.fully(argument); i < numbers {
					appendNumber(&b, argument, decimalComma)
				} else {
					b.Copy(argument, 0, len(argument.S))
				}
				b.Make("}", call.End, call.End)
			}
			return b.Take()
		},
	}
}

// appendNumber writes one of siunitx's numbers, in which a comma is a decimal
// marker, spaces group digits, and +- or parentheses give an uncertainty.
func appendNumber(b *traced.Builder, number traced.Text, decimalComma bool) {
	s := number.S
	decimalComma = decimalComma && !strings.Contains(s, ".") && strings.Count(s, ",") <= 1+strings.Count(s, ";")
	for i := 0; i < len(s); i++ {
		switch afterDigit := scan.IsDigit(scan.ByteAt(s, i-1)); {
		case s[i] == ',' && afterDigit && decimalComma:
			b.Spell(".", number, i, i+1)
		case s[i] == ' ' && afterDigit && scan.IsDigit(scan.ByteAt(s, i+1)):
			b.Spell(`\,`, number, i, i+1)
		case strings.HasPrefix(s[i:], "+-"):
			b.Spell("±", number, i, i+2)
			i++
		case s[i] == '(' && afterDigit:
			b.Spell("±(", number, i, i+1)
		default:
			b.Copy(number, i, i+1)
		}
	}
}
