// Package wording shapes text for people, wherever it is shown.
package wording

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Count words an amount: "1 file", "2 files".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Capital returns text with its first letter in upper case.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Clip shortens text to at most n characters.
func Clip(text string, n int) string {
	kept := 0
	for i := range text {
		if n--; n == 0 {
			kept = i
		} else if n < 0 {
			return text[:kept] + "…"
		}
	}
	return text
}

// Plain makes text safe for one line of a terminal: no character in it can
// move the cursor or reorder the line. Each is replaced by one other.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || r == '\r' || r == '\u2028' || r == '\u2029':
			return ' '
		case r < ' ' || r >= unicode.MaxASCII && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
