// Package scan has the small steps through text, and through TeX's syntax, that the readers share.
package scan

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

// Whitespace is the white space of text whose lines end in line feeds.
const Whitespace = " \t\n"

// IsDigit and its neighbours are classes of ASCII bytes, for Skip.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

func IsLower(c byte) bool { return 'a' <= c && c <= 'z' }

func IsLetter(c byte) bool { return IsLower(c | 0x20) }

func IsAlnum(c byte) bool { return IsDigit(c) || IsLetter(c) }

func IsBlank(c byte) bool { return c == ' ' || c == '\t' }

func IsSpace(c byte) bool { return IsBlank(c) || c == '\n' }

// OneOf reports whether c is a byte of set.
func OneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// ByteSet is OneOf as a table, for inner loops.
func ByteSet(members string) (set [256]bool) {
	for _, c := range []byte(members) {
		set[c] = true
	}
	return set
}

// ByteAt returns s[i], or 0 outside s.
func ByteAt(s string, i int) byte {
	if i < 0 || i >= len(s) {
		return 0
	}
	return s[i]
}

// Skip returns the end of the run of bytes from i that are in a class.
func Skip(s string, i int, class func(byte) bool) int {
	for i < len(s) && class(s[i]) {
		i++
	}
	return i
}

// SkipByte returns the end of the run of c from i.
func SkipByte(s string, i int, c byte) int {
	for i < len(s) && s[i] == c {
		i++
	}
	return i
}

// IndexFrom returns the place of the first sub in s[from:], or len(s).
func IndexFrom(s string, from int, sub string) int {
	if i := strings.Index(s[from:], sub); i >= 0 {
		return from + i
	}
	return len(s)
}

// LineEnd returns the place of the next line feed, or len(s).
func LineEnd(s string, i int) int { return IndexFrom(s, i, "\n") }

// LineStart returns the start of the line that holds s[i].
func LineStart(s string, i int) int { return strings.LastIndexByte(s[:i], '\n') + 1 }

// StartsLine reports whether only indentation and quotation marks precede s[i] on its line.
func StartsLine(s string, i int) bool {
	for i > 0 && OneOf(s[i-1], " \t>") {
		i--
	}
	return i == 0 || s[i-1] == '\n'
}

// EndsLine reports whether only blanks remain on the line from i.
func EndsLine(s string, i int) bool {
	i = Skip(s, i, IsBlank)
	return i == len(s) || s[i] == '\n'
}

// Trim narrows s[from:to] to exclude white space at both ends.
func Trim(s string, from, to int) (int, int) {
	from = Skip(s[:to], from, IsSpace)
	for to > from && IsSpace(s[to-1]) {
		to--
	}
	return from, to
}

// Window returns at most n bytes of s from i.
func Window(s string, i, n int) string { return s[i:min(len(s), i+n)] }

// Words makes a set of the words in a list.
func Words(list string) map[string]bool {
	words := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		words[word] = true
	}
	return words
}

// A Seeker finds closing marks in one text. It remembers each answer, so that
// many openers without a closer cost one search.
type Seeker map[string]traced.Range

// Next returns the place of the first mark in s[from:], or len(s).
func (k Seeker) Next(s string, from int, mark string) int {
	if known, ok := k[mark]; ok && known.Start <= from && from <= known.End {
		return known.End
	}
	at := IndexFrom(s, from, mark)
	k[mark] = traced.Range{Start: from, End: at}
	return at
}

// AfterBlankLine reports whether the line at start is the first, or follows a blank one.
func AfterBlankLine(s string, start int) bool {
	return start == 0 || EndsLine(s, LineStart(s, start-1))
}
