package manuscript

import "strings"

const whitespace = " \t\n"

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLower(c byte) bool  { return 'a' <= c && c <= 'z' }
func isLetter(c byte) bool { return isLower(c | 0x20) }
func isAlnum(c byte) bool  { return isDigit(c) || isLetter(c) }
func isBlank(c byte) bool  { return c == ' ' || c == '\t' }
func isSpace(c byte) bool  { return isBlank(c) || c == '\n' }

func oneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

func byteSet(members string) (set [256]bool) {
	for _, c := range []byte(members) {
		set[c] = true
	}
	return set
}

// byteAt returns s[i], or 0 outside s.
func byteAt(s string, i int) byte {
	if i < 0 || i >= len(s) {
		return 0
	}
	return s[i]
}

// skip returns the end of the run of bytes from i that are in a class.
func skip(s string, i int, class func(byte) bool) int {
	for i < len(s) && class(s[i]) {
		i++
	}
	return i
}

// skipByte returns the end of the run of c from i.
func skipByte(s string, i int, c byte) int {
	for i < len(s) && s[i] == c {
		i++
	}
	return i
}

// indexFrom returns the place of the first sub in s[from:], or len(s).
func indexFrom(s string, from int, sub string) int {
	if i := strings.Index(s[from:], sub); i >= 0 {
		return from + i
	}
	return len(s)
}

func lineEnd(s string, i int) int   { return indexFrom(s, i, "\n") }
func lineStart(s string, i int) int { return strings.LastIndexByte(s[:i], '\n') + 1 }

// startsLine reports whether only indentation and quotation marks precede s[i] on its line.
func startsLine(s string, i int) bool {
	for i > 0 && oneOf(s[i-1], " \t>") {
		i--
	}
	return i == 0 || s[i-1] == '\n'
}

// endsLine reports whether only blanks remain on the line from i.
func endsLine(s string, i int) bool {
	i = skip(s, i, isBlank)
	return i == len(s) || s[i] == '\n'
}

// trim narrows s[from:to] to exclude white space at both ends.
func trim(s string, from, to int) (int, int) {
	from = skip(s[:to], from, isSpace)
	for to > from && isSpace(s[to-1]) {
		to--
	}
	return from, to
}

// window returns at most n bytes of s from i.
func window(s string, i, n int) string { return s[i:min(len(s), i+n)] }

// set makes a set of the words in a list.
func set(list string) map[string]bool {
	words := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		words[word] = true
	}
	return words
}

// A seeker finds closing marks in one text. It remembers each answer, so that
// many openers without a closer cost one search.
type seeker map[string]Range

// next returns the place of the first mark in s[from:], or len(s).
func (k seeker) next(s string, from int, mark string) int {
	if known, ok := k[mark]; ok && known.Start <= from && from <= known.End {
		return known.End
	}
	at := indexFrom(s, from, mark)
	k[mark] = Range{from, at}
	return at
}
