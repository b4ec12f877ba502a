package latex

import (
	"regexp"
	"strings"
	"sync"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
)

const lengthPattern = `[-+]?[\d.]+ ?(pt|mm|cm|in|ex|em|bp|pc|sp|fil+|\\[a-z]*(width|height|skip))`

var (
	length = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^ ?=? ?(` + lengthPattern + `( (plus|minus) ` + lengthPattern + `)*|-?\d+\b)`)
	})
	wholeLength = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^` + lengthPattern + `$`) })
)

// isLength reports whether an argument is a length, such as 3mm. With a space it may be a measurement.
func isLength(argument string) bool {
	return len(argument) < 40 && scan.OneOf(scan.ByteAt(argument, 0), "+-.0123456789") &&
		!strings.Contains(argument, " ") && wholeLength().MatchString(argument)
}

var (
	// captionedCommands print their optional argument, whatever it looks like.
	captionedCommands = scan.Words(`subfloat subfigure subtable theorem lemma corollary proposition definition example
		exercise problem remark proof solution`)
	// printedKeys have a value that is printed.
	printedKeys = scan.Words("title subtitle caption note name frametitle")
	// layoutWords end the keys of options that take a bare number.
	layoutWords = scan.Words("label scale opacity angle rotate columns width height sep penalty stretch factor precision figures digits")
)

// printedOptions returns what is printed of the optional argument s[inner] of a command or environment:
// all of it, unless it is a list of key=value.
func printedOptions(s string, inner manuscript.Range, owner string) (printed []manuscript.Range) {
	s = s[:inner.End]
	isList := false
	for from := inner.Start; from < len(s); {
		to := optionEnd(s, from)
		written, value, isPair := strings.Cut(s[from:to], "=")
		words := strings.Fields(written)
		if isPair = isPair && isKey(strings.TrimSpace(written)); isPair {
			key := words[len(words)-1]
			// Prose spaces its equals sign or takes several words, and states a plain number.
			isProse := (len(words) > 1 || strings.HasSuffix(written, " ") || captionedCommands[owner]) && !layoutWords[key] && isNumeral(value)
			if printedKeys[key] || isProse {
				start := to - len(value)
				if !printedKeys[key] {
					start = from
				}
				printed = append(printed, manuscript.Range{Start: start, End: to})
			}
			isList = isList || printedKeys[key] || !isProse
		}
		from = to + 1
	}
	if !isList {
		return []manuscript.Range{inner}
	}
	return printed
}

// optionEnd returns the place of the comma that ends the option at s[from], or len(s).
func optionEnd(s string, from int) int {
	depth := 0
	for i := from; i < len(s); i++ {
		switch c := s[i]; {
		case c == '{':
			depth++
		case c == '}':
			depth--
		case c == '$':
			i = scan.IndexFrom(s, i+1, "$")
		case c == ',' && depth <= 0 && !(scan.IsDigit(scan.ByteAt(s, i-1)) && scan.IsDigit(scan.ByteAt(s, i+1))):
			return i
		}
	}
	return len(s)
}

func isKey(s string) bool {
	return len(s) > 1 && scan.IsLower(s[0]) && scan.Skip(s, 0, func(c byte) bool { return scan.IsLetter(c) || c == ' ' || c == '-' }) == len(s)
}

// isNumeral reports whether a value starts with a number that is no length.
func isNumeral(value string) bool {
	value = strings.TrimSpace(value)
	return scan.IsDigit(scan.ByteAt(strings.TrimLeft(value, "$-."), 0)) && !isLength(value)
}
