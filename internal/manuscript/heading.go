package manuscript

import (
	"strings"
	"unicode"

	"github.com/reckon/reckon/internal/manuscript/scan"
)

// HeadingMarkup is what the markup says of a heading, beyond its text and level.
type HeadingMarkup struct {
	Start      int
	Anchors    []string
	Unnumbered bool
	IsPart     bool // it groups chapters
}

// SplitNumber divides "11.3 Title", "Chapter 11: Title" or "A.2 Title" into number and title.
// Text with no number is all title.
func SplitNumber(text string) (number, title string) {
	s, named := text, false
	for _, word := range []string{"chapter", "section", "appendix", "§"} {
		if len(s) > len(word) && strings.EqualFold(s[:len(word)], word) {
			s, named = strings.TrimLeftFunc(s[len(word):], unicode.IsSpace), true
			break
		}
	}
	end := scan.Skip(s, 0, scan.IsDigit)
	if c := scan.ByteAt(s, 0); scan.IsLetter(c) && !scan.IsLower(c) && (named || scan.ByteAt(s, 1) == '.' && scan.IsDigit(scan.ByteAt(s, 2))) {
		end = 1
	}
	if end == 0 || end > 3 {
		return "", text
	}
	for scan.ByteAt(s, end) == '.' && scan.IsDigit(scan.ByteAt(s, end+1)) {
		end = scan.Skip(s, end+1, scan.IsDigit)
	}
	rest := s[end:]
	if scan.OneOf(scan.ByteAt(rest, 0), ".:)") {
		rest, named = rest[1:], true
	}
	title = strings.TrimLeftFunc(rest, unicode.IsSpace)
	if title == rest && rest != "" {
		return "", text // as in "3D plots"
	}
	if !named && !strings.Contains(s[:end], ".") && scan.IsLower(scan.ByteAt(title, 0)) {
		return "", text // as in "2 by 2 tables"
	}
	for _, dash := range []string{"- ", "– ", "— "} {
		title = strings.TrimPrefix(title, dash)
	}
	return plainNumber(s[:end]), title
}

// plainNumber drops leading zeros, so that folder 03 is chapter 3.
func plainNumber(number string) string {
	for scan.ByteAt(number, 0) == '0' && scan.IsDigit(scan.ByteAt(number, 1)) {
		number = number[1:]
	}
	return number
}

// Text returns a block's spans as one line.
func (b *Block) Text() string {
	var text strings.Builder
	for _, s := range b.Spans {
		text.WriteString(s.Text)
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

// slug makes the anchor that GitHub, Pandoc and MyST give a title, but for
// punctuation and repeated hyphens, on which they differ.
func slug(title string) string {
	kept := strings.Map(func(c rune) rune {
		switch {
		case unicode.IsLetter(c), unicode.IsDigit(c), c == '_':
			return unicode.ToLower(c)
		case unicode.IsSpace(c), c == '-':
			return ' '
		}
		return -1
	}, title)
	return strings.Join(strings.Fields(kept), "-")
}

// isPart reports whether a title reads like "Part II: Methods".
func isPart(title string) bool {
	words := strings.Fields(strings.ToLower(title))
	if len(words) < 2 || words[0] != "part" {
		return false
	}
	n := strings.TrimRight(words[1], ".:")
	return strings.Trim(n, "ivx") == "" || scan.IsDigit(n[0]) || partNumbers[n]
}

var partNumbers = scan.Words("one two three four five six seven eight nine ten")
