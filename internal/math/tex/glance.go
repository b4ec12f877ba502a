package tex

import "strings"

// MayEquate reports, at a glance, whether a source can hold an = or ≈ between
// two numbers. It rules out most of a book's formulas without lexing them.
func MayEquate(source string) bool {
	for _, sign := range [...]string{"≈", "≃", "≐", `approx`, `\simeq`, `\doteq`} {
		if strings.Contains(source, sign) {
			return true
		}
	}
	for from := 0; ; {
		at := strings.IndexByte(source[from:], '=')
		if at < 0 {
			return false
		}
		from += at + 1
		before, after := len(strings.TrimRight(source[:from-1], " &"))-1, len(source)-len(strings.TrimLeft(source[from:], " &"))
		if !isVariable(source, before) && !isVariable(source, after) {
			return true
		}
	}
}

// isVariable reports whether s[i] is a lone letter that no side made of numbers begins or ends with.
func isVariable(s string, i int) bool {
	return isLetter(at(s, i)) && !isLetter(at(s, i-1)) && !isLetter(at(s, i+1)) && at(s, i-1) != '\\' && !strings.ContainsRune("eTF", rune(s[i]))
}
