package manuscript

import "strings"

// A delimited formula is s[start:end], and s[from:to] without its delimiters.
type delimited struct {
	kind                 SpanKind
	start, from, to, end int
}

// An opening is what a dollar or backslash in Markdown or plain text turns out to be.
type opening int

const (
	notFormula opening = iota
	closed
	unclosed // of the delimited, only s[start:from] is known
)

var mathEnvironments = set(`equation align alignat aligned alignedat flalign xalignat xxalignat gather gathered
	multline eqnarray displaymath math split dmath dgroup IEEEeqnarray empheq CD array cases
	matrix pmatrix bmatrix Bmatrix vmatrix Vmatrix smallmatrix`)

// environmentAt reads `\begin{name}` at s[i].
func environmentAt(s string, i int) (name string, end int) {
	const begin = `\begin{`
	if !strings.HasPrefix(s[i:], begin) {
		return "", i
	}
	end = skipByte(s, skip(s, i+len(begin), isLetter), '*')
	if byteAt(s, end) != '}' {
		return "", i
	}
	return s[i+len(begin) : end], end + 1
}

func isMathEnvironment(name string) bool { return mathEnvironments[strings.TrimSuffix(name, "*")] }

// formulaAt reads the formula that s[i] opens. It must close within s.
func formulaAt(s string, i int) (delimited, opening) {
	f := delimited{kind: Display, start: i, from: i + 2}
	switch opener := window(s, i, 2); {
	case opener == "$$":
		if f.closeAt(s, "$$", "$$") && f.to > f.from && s[f.from] != '$' {
			return f, closed
		}
		if next := byteAt(s, f.from); next != '$' && byteAt(s, i-1) != '$' && (startsLine(s, i) || opensMaths(s, f.from)) {
			return f, unclosed
		}
	case opener[0] == '$':
		return dollarFormulaAt(s, i)
	case opener == `\(`:
		f.kind = Math
		if f.closeAt(s, opener, `\)`) {
			return f, closed
		}
		if opensMaths(s, f.from) {
			return f, unclosed
		}
	case opener == `\[`:
		// In Markdown this is also how a bracket is escaped, as in \[12\].
		alone := startsLine(s, i)
		if f.closeAt(s, opener, `\]`) {
			if strings.ContainsAny(s[f.from:f.to], `\=^_+<>`) || alone && endsLine(s, f.end) {
				return f, closed
			}
		} else if alone && (endsLine(s, f.from) || isBlank(byteAt(s, f.from))) || opensMaths(s, f.from) {
			return f, unclosed
		}
	default:
		name, end := environmentAt(s, i)
		if !isMathEnvironment(name) {
			break
		}
		f.from = end
		if !f.closeAt(s, s[i:end], `\end{`+name+`}`) {
			return f, unclosed
		}
		f.from, f.to = f.start, f.end
		return f, closed
	}
	return f, notFormula
}

// closeAt looks for the closer. It gives up where the prose plainly resumes,
// so that one missing delimiter does not turn the rest of the file inside out.
func (f *delimited) closeAt(s, opener, closer string) bool {
	const maxNesting = 8
	nests := strings.HasSuffix(opener, "matrix}") || strings.HasSuffix(opener, "array}") || strings.HasSuffix(opener, "cases}")
	depth, afterBlank := 0, false
	for i := f.from; i < len(s); i++ {
		switch c := s[i]; {
		case c == '\n':
			line := lineAfter(s, i)
			if line == "" && f.kind == Math || startsBlock(line) || afterBlank && resumesProse(line, closer) {
				return false
			}
			afterBlank = line == ""
		case c != '\\' && c != '$':
		case strings.HasPrefix(s[i:], closer):
			if depth == 0 {
				f.to, f.end = i, i+len(closer)
				return true
			}
			depth--
		case strings.HasPrefix(s[i:], opener):
			if depth++; !nests || depth > maxNesting {
				return false
			}
		case c == '\\' && byteAt(s, i+1) != '\n':
			i++
		}
	}
	return false
}

// lineAfter returns the start of the line after the line feed at s[i], without indentation or quotation marks.
func lineAfter(s string, i int) string {
	line := window(s, skip(s, i+1, func(c byte) bool { return isBlank(c) || c == '>' }), 120)
	return line[:lineEnd(line, 0)]
}

// startsBlock reports whether a line is a heading or a fence, which no formula crosses.
func startsBlock(line string) bool {
	switch byteAt(line, 0) {
	case '#':
		return byteAt(line, skipByte(line, 0, '#')) == ' '
	case '`', ':', '~':
		return skipByte(line, 0, line[0]) >= 3
	}
	return false
}

// resumesProse reports whether a line that follows a blank one cannot continue a formula.
func resumesProse(line, closer string) bool {
	if rest, ok := strings.CutPrefix(line, "$$"); ok {
		rest = strings.TrimSpace(rest)
		return closer != "$$" || strings.Contains(rest, "$$") || strings.HasPrefix(rest, `\`)
	}
	plain := line
	if i := strings.IndexAny(line, `\{^_=&%`); i >= 0 {
		plain = line[:i]
	}
	if before, _, ok := strings.Cut(plain, "$"); ok && !strings.HasPrefix(line[len(before):], "$$") {
		return true
	}
	return hasWord(plain) && (plain == line || len(strings.Fields(plain)) > 2)
}

// hasWord reports whether s has three lower-case letters in a row, or a common
// short word, outside commands and braces.
func hasWord(s string) bool {
	depth := 0
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case c == '{':
			depth++
		case c == '}':
			depth--
		case c == '\\':
			i = max(i+1, skip(s, i+1, isLetter)-1)
		case isLetter(c):
			end := skip(s, i, isLetter)
			if depth <= 0 && (end-i >= 3 && isLower(s[i+1]) && byteAt(s, end) != '(' || shortWords[s[i:end]]) {
				return true
			}
			i = end - 1
		}
	}
	return false
}

var shortWords = set("is in of or to so So if If we We it It on at as As")

// dollarFormulaAt follows Pandoc's rule, which leaves currency alone: no space
// just inside the dollars and no digit after the last. Jupyter and MyST are
// laxer, so a body that can only be mathematics is excused from it.
func dollarFormulaAt(s string, i int) (delimited, opening) {
	f := delimited{kind: Math, start: i, from: i + 1}
	if byteAt(s, i-1) == '(' && byteAt(s, i+1) == ')' {
		return f, notFormula // as in "Cost ($)"
	}
	if f.to = closingDollar(s, f.from); f.to > f.from {
		f.end = f.to + 1
		body := s[f.from:f.to]
		padded := isSpace(body[0]) || isSpace(body[len(body)-1])
		beforeDigit := isDigit(byteAt(s, f.end))
		if !padded && !beforeDigit && !betweenPrices(body) || onlyMaths(body, beforeDigit) {
			if len(body) > 2 && body[0] == '`' && body[len(body)-1] == '`' { // GitHub's $`x`$
				f.from, f.to = f.from+1, f.to-1
			}
			return f, closed
		}
	}
	if !isAlnum(byteAt(s, i-1)) && opensMaths(s, f.from) {
		return f, unclosed
	}
	return f, notFormula
}

// closingDollar returns the place of the paragraph's next dollar that is not within \text{...}, or -1.
func closingDollar(s string, from int) int {
	const maxInner = 16
	depth, inner, first := 0, 0, -1
	for i := from; i < len(s) && inner < maxInner; i++ {
		switch s[i] {
		case '\\':
			if byteAt(s, i+1) != '\n' {
				i++
			}
		case '{':
			depth++
		case '}':
			depth--
		case '\n':
			if line := lineAfter(s, i); line == "" || startsBlock(line) {
				return first
			}
		case '$':
			if depth <= 0 && inner%2 == 0 {
				return i
			}
			if inner++; inner == 1 {
				first = i
			} else if depth <= 0 {
				return first
			}
		}
	}
	return first
}

// betweenPrices reports whether a body is the prose from a price to the start of something else, as in `$5 each ($x$`.
func betweenPrices(body string) bool {
	return isDigit(body[0]) && oneOf(body[len(body)-1], `("`) && hasWord(body)
}

// onlyMaths reports whether a body that breaks Pandoc's rule is a formula all the same.
func onlyMaths(body string, beforeDigit bool) bool {
	core := strings.TrimSpace(body)
	switch {
	case core == "" || hasWord(core):
		return false
	case core[0] == '\\' && isLetter(byteAt(core, 1)):
		return true
	case beforeDigit:
		return len(body) == 1 && oneOf(body[0], "-+<>=")
	case isDigit(core[0]) && !strings.ContainsAny(core, `\^_`):
		return !oneOf(core[len(core)-1], "+-*/x=(,.;:|") && (strings.Contains(core, "=") || len(body) >= len(core)+2 && !strings.Contains(core, " "))
	}
	return strings.ContainsAny(core, `\^_=`) || len(core) <= 12 && !oneOf(core[0], ",.;:)|/") && !strings.Contains(core, "|")
}

// opensMaths reports whether the text at s[i] is surely neither a price nor a shell variable.
func opensMaths(s string, i int) bool {
	text := window(s, i, 60)
	word := text[:skip(text, 0, func(c byte) bool { return !isSpace(c) && c != '$' })]
	for at := indexFrom(word, 0, `\`); at < len(word); at = indexFrom(word, at+1, `\`) {
		if isLetter(byteAt(word, at+1)) && (at < 3 || !isLetter(word[0]) || !isLetter(word[1])) {
			return true
		}
	}
	switch c := byteAt(word, 0); {
	case isLetter(c):
		return len(word) > 2 && oneOf(word[1], "=^_('+<>") || strings.HasPrefix(text[1:], " = ")
	case isDigit(c):
		_, right, _ := strings.Cut(word, "=")
		return strings.Contains(word, "^") || right != "" && strings.Contains(word, "(")
	case c == '(':
		return isDigit(byteAt(word, 1)) && strings.Contains(word, "=")
	}
	return false
}

// unclosed reports an opener that has no closer.
func (r *reader) unclosed(opener string, at Range) {
	if opener == "$" {
		r.problem(at, `this $ opens a formula that is never closed; for a dollar sign, write \$`)
		return
	}
	r.problem(at, "this %s is never closed", opener)
}
