package scan

import (
	"strings"
	"unicode"
)

// SilenceReason reads a comment's text as "reckon: ignore, REASON".
func SilenceReason(text string) (reason string, ok bool) {
	for _, word := range []string{"reckon", "ignore"} {
		text = strings.TrimLeftFunc(text, isSeparator)
		if len(text) < len(word) || !strings.EqualFold(text[:len(word)], word) || IsLetter(ByteAt(text, len(word))) {
			return "", false
		}
		text = text[len(word):]
	}
	reason = strings.Join(strings.Fields(strings.TrimLeftFunc(text, isSeparator)), " ")
	if !strings.ContainsFunc(reason, func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }) {
		return "", true
	}
	return strings.TrimRight(reason, "- "), true
}

func isSeparator(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune("%:;,.-–—_=", c) }
