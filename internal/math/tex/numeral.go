package tex

import (
	"strings"
	"unicode/utf8"
)

// groupMarks separate thousands, longest spelling first.
var groupMarks = []string{`{,}`, `,\!`, `\,`, ",", "\u202f", "\u2009", "\u00a0"}

var vulgarFractions = map[rune]string{
	'½': "1/2", '⅓': "1/3", '⅔': "2/3", '¼': "1/4", '¾': "3/4", '⅕': "1/5", '⅖': "2/5", '⅗': "3/5",
	'⅘': "4/5", '⅙': "1/6", '⅚': "5/6", '⅛': "1/8", '⅜': "3/8", '⅝': "5/8", '⅞': "7/8",
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// at is s[i], or 0 outside s.
func at(s string, i int) byte {
	if i < 0 || i >= len(s) {
		return 0
	}
	return s[i]
}

func skipDigits(s string, i int) int {
	for isDigit(at(s, i)) {
		i++
	}
	return i
}

// startsNumeral reports whether a numeral begins at s[i]. The full stop of
// "end.5 more" does not begin one.
func startsNumeral(s string, i int, math bool) bool {
	if s[i] != '.' {
		return isDigit(s[i])
	}
	before := at(s, i-1)
	return isDigit(at(s, i+1)) && before != '.' && (math || !isLetter(before) && before != ')')
}

// scanNumeral reads the numeral at s[start], and returns its end and its plain digits.
func scanNumeral(s string, start int, math bool) (end int, key string, role Role) {
	whole := skipDigits(s, start)
	end = skipGroups(s, start, whole, math)
	grouped := end > whole
	switch rest := s[end:]; {
	case at(s, end) == '.' && isDigit(at(s, end+1)):
		end = skipDigits(s, end+1)
		for strings.HasPrefix(s[end:], `\,`) && isDigit(at(s, end+2)) && digitsBefore(s, end)%3 == 0 {
			end, grouped = skipDigits(s, end+2), true
		}
	case math && !grouped && strings.HasPrefix(rest, "{,}") && isDigit(at(rest, 3)): // a decimal comma
		end = skipDigits(s, end+3)
		return end, strings.Replace(s[start:end], "{,}", ".", 1), Quantity
	case math && (strings.HasPrefix(rest, `.\overline`) || strings.HasPrefix(rest, `.\bar`)):
		end++
	}
	if at(s, end) == '.' && isDigit(at(s, end+1)) { // 11.3.1
		for at(s, end) == '.' && isDigit(at(s, end+1)) {
			end = skipDigits(s, end+1)
		}
		return end, s[start:end], Name
	}
	key = s[start:end]
	if grouped {
		key = strings.Map(func(r rune) rune {
			if r == '.' || r < utf8.RuneSelf && isDigit(byte(r)) {
				return r
			}
			return -1
		}, key)
	}
	if after, exponent := scanExponent(s, end); after > end && !(math && isEulerTerm(key, exponent)) {
		return after, key + "e" + exponent, Quantity
	}
	return end, key, Quantity
}

// isEulerTerm reports whether a formula's 2e+2 or 3e-1 has Euler's number in it, which is likelier than 200 or 0.3 written so.
func isEulerTerm(mantissa, exponent string) bool {
	return mantissa != "1" && !strings.Contains(mantissa, ".") && len(exponent) == 2 && (exponent[0] == '+' || exponent == "-1" || exponent == "-2")
}

func digitsBefore(s string, i int) int {
	n := 0
	for isDigit(at(s, i-n-1)) {
		n++
	}
	return n
}

func scanExponent(s string, i int) (end int, exponent string) {
	if at(s, i)|0x20 != 'e' {
		return i, ""
	}
	digits := i + 1
	if strings.HasPrefix(s[digits:], "−") {
		digits, exponent = digits+len("−"), "-"
	} else if c := at(s, digits); c == '-' || c == '+' {
		digits, exponent = digits+1, string(c)
	}
	end = skipDigits(s, digits)
	if end == digits || end-digits > 3 || isLetter(at(s, end)) {
		return i, ""
	}
	return end, exponent + s[digits:end]
}

// skipGroups returns the end of the groups of thousands that follow the
// digits s[start:end], or end itself if the commas there separate a list.
func skipGroups(s string, start, end int, math bool) int {
	if end == start || end-start > 3 || s[start] == '0' || at(s, start-1) == ',' && isDigit(at(s, start-2)) {
		return end
	}
	last, bareComma, zeroLed := end, false, false
	for mark := groupMark(s, last, math); mark != ""; mark = groupMark(s, last, math) {
		bareComma = bareComma || mark == ","
		zeroLed = zeroLed || s[last+len(mark)] == '0'
		last += len(mark) + 3
	}
	if !bareComma || zeroLed {
		return last
	}
	before, after := start-1, last
	if at(s, before) == '-' {
		before--
	}
	if at(s, after) == '.' && isDigit(at(s, after+1)) {
		after = skipDigits(s, after+1)
	}
	inList := at(s, before) == ',' && at(s, before-1) != '\\' ||
		at(s, after) == ',' && (isDigit(at(s, after+1)) || at(s, after+1) == '-' || math && isLetter(at(s, after+1)))
	// (20,150) is read as a pair; the parser records that it may be one number.
	bracketed := math && strings.IndexByte("([", at(s, before)) >= 0 &&
		(strings.IndexByte(")]", at(s, after)) >= 0 || strings.HasPrefix(s[after:], `\right`))
	if inList || bracketed {
		return end
	}
	return last
}

// groupMark returns the mark at s[i] if exactly three digits follow it.
func groupMark(s string, i int, math bool) string {
	if math && at(s, i) <= ' ' { // a formula prints no spaces or line breaks
		if digits := len(s) - len(strings.TrimLeft(s[i:], " \t\n")); skipDigits(s, digits) == digits+3 {
			return s[i:digits]
		}
	}
	if c := at(s, i); c != ',' && c != '{' && c != '\\' && c < utf8.RuneSelf {
		return ""
	}
	for _, mark := range groupMarks {
		if digits := i + len(mark); strings.HasPrefix(s[i:], mark) && skipDigits(s, digits) == digits+3 {
			return mark
		}
	}
	return ""
}

// GroupMark returns the mark that separates thousands in a numeral as it is typed, if one does.
func GroupMark(numeral string) string {
	if numeral[0] == '0' {
		return ""
	}
	return groupMark(numeral, skipDigits(numeral, 0), true)
}
