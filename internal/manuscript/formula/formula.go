// Package formula finds where formulas start and end, in LaTeX and among the prices of other formats.
package formula

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
)

// A Delimited formula is s[start:end], and s[from:to] without its delimiters.
type Delimited struct {
	Kind                 manuscript.SpanKind
	Start, From, To, End int
}

// An opening is what a dollar or backslash in Markdown or plain text turns out to be.
type opening int

const (
	None opening = iota
	Closed
	Unclosed // of the delimited, only s[start:from] is known
)

var mathEnvironments = scan.Words(`equation align alignat aligned alignedat flalign xalignat xxalignat gather gathered
	multline eqnarray displaymath math split dmath dgroup IEEEeqnarray empheq CD array cases
	matrix pmatrix bmatrix Bmatrix vmatrix Vmatrix smallmatrix`)

// IsMathEnvironment reports whether an environment is a formula with no dollars around it.
func IsMathEnvironment(name string) bool { return mathEnvironments[strings.TrimSuffix(name, "*")] }

// At reads the formula that s[i] opens. It must close within s.
func At(s string, i int) (Delimited, opening) {
	f := Delimited{Kind: manuscript.Display, Start: i, From: i + 2}
	switch opener := scan.Window(s, i, 2); {
	case opener == "$$":
		if f.CloseAt(s, "$$", "$$") && f.To > f.From && s[f.From] != '$' {
			return f, Closed
		}
		if next := scan.ByteAt(s, f.From); next != '$' && scan.ByteAt(s, i-1) != '$' && (scan.StartsLine(s, i) || opensMaths(s, f.From)) {
			return f, Unclosed
		}
	case opener[0] == '$':
		return dollarFormulaAt(s, i)
	case opener == `\(`:
		f.Kind = manuscript.Math
		if f.CloseAt(s, opener, `\)`) {
			return f, Closed
		}
		if opensMaths(s, f.From) {
			return f, Unclosed
		}
	case opener == `\[`:
		// In Markdown this is also how a bracket is escaped, as in \[12\].
		alone := scan.StartsLine(s, i)
		if f.CloseAt(s, opener, `\]`) {
			if strings.ContainsAny(s[f.From:f.To], `\=^_+<>`) || alone && scan.EndsLine(s, f.End) {
				return f, Closed
			}
		} else if alone && (scan.EndsLine(s, f.From) || scan.IsBlank(scan.ByteAt(s, f.From))) || opensMaths(s, f.From) {
			return f, Unclosed
		}
	default:
		name, end := scan.EnvironmentAt(s, i)
		if !IsMathEnvironment(name) {
			break
		}
		f.From = end
		if !f.CloseAt(s, s[i:end], `\end{`+name+`}`) {
			return f, Unclosed
		}
		f.From, f.To = f.Start, f.End
		return f, Closed
	}
	return f, None
}

// CloseAt looks for the closer. It gives up where the prose plainly resumes,
// so that one missing delimiter does not turn the rest of the file inside out.
func (f *Delimited) CloseAt(s, opener, closer string) bool {
	const maxNesting = 8
	nests := strings.HasSuffix(opener, "matrix}") || strings.HasSuffix(opener, "array}") || strings.HasSuffix(opener, "cases}")
	depth, afterBlank := 0, false
	for i := f.From; i < len(s); i++ {
		switch c := s[i]; {
		case c == '\n':
			line := lineAfter(s, i)
			if line == "" && f.Kind == manuscript.Math || StartsBlock(line) || afterBlank && resumesProse(line, closer) {
				return false
			}
			afterBlank = line == ""
		case c != '\\' && c != '$':
		case strings.HasPrefix(s[i:], closer):
			if depth == 0 {
				f.To, f.End = i, i+len(closer)
				return true
			}
			depth--
		case strings.HasPrefix(s[i:], opener):
			if depth++; !nests || depth > maxNesting {
				return false
			}
		case c == '\\' && scan.ByteAt(s, i+1) != '\n':
			i++
		}
	}
	return false
}

// lineAfter returns the start of the line after the line feed at s[i], without indentation or quotation marks.
func lineAfter(s string, i int) string {
	line := scan.Window(s, scan.Skip(s, i+1, func(c byte) bool { return scan.IsBlank(c) || c == '>' }), 120)
	return line[:scan.LineEnd(line, 0)]
}

// StartsBlock reports whether a line is a heading or a fence, which no formula crosses.
func StartsBlock(line string) bool {
	switch scan.ByteAt(line, 0) {
	case '#':
		return scan.ByteAt(line, scan.SkipByte(line, 0, '#')) == ' '
	case '`', ':', '~':
		return scan.SkipByte(line, 0, line[0]) >= 3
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
			i = max(i+1, scan.Skip(s, i+1, scan.IsLetter)-1)
		case scan.IsLetter(c):
			end := scan.Skip(s, i, scan.IsLetter)
			if depth <= 0 && (end-i >= 3 && scan.IsLower(s[i+1]) && scan.ByteAt(s, end) != '(' || shortWords[s[i:end]]) {
				return true
			}
			i = end - 1
		}
	}
	return false
}

var shortWords = scan.Words("is in of or to so So if If we We it It on at as As")

// dollarFormulaAt follows Pandoc's rule, which leaves currency alone: no space
// just inside the dollars and no digit after the last. Jupyter and MyST are
// laxer, so a body that can only be mathematics is excused from it.
func dollarFormulaAt(s string, i int) (Delimited, opening) {
	f := Delimited{Kind: manuscript.Math, Start: i, From: i + 1}
	if scan.ByteAt(s, i-1) == '(' && scan.ByteAt(s, i+1) == ')' {
		return f, None // as in "Cost ($)"
	}
	if f.To = ClosingDollar(s, f.From); f.To > f.From {
		f.End = f.To + 1
		body := s[f.From:f.To]
		padded := scan.IsSpace(body[0]) || scan.IsSpace(body[len(body)-1])
		beforeDigit := scan.IsDigit(scan.ByteAt(s, f.End))
		if !padded && !beforeDigit && !betweenPrices(body) || onlyMaths(body, beforeDigit) {
			if len(body) > 2 && body[0] == '`' && body[len(body)-1] == '`' { // GitHub's $`x`$
				f.From, f.To = f.From+1, f.To-1
			}
			return f, Closed
		}
	}
	if !scan.IsAlnum(scan.ByteAt(s, i-1)) && opensMaths(s, f.From) {
		return f, Unclosed
	}
	return f, None
}

// ClosingDollar returns the place of the paragraph's next dollar that is not within \text{...}, or -1.
func ClosingDollar(s string, from int) int {
	const maxInner = 16
	depth, inner, first := 0, 0, -1
	for i := from; i < len(s) && inner < maxInner; i++ {
		switch s[i] {
		case '\\':
			if scan.ByteAt(s, i+1) != '\n' {
				i++
			}
		case '{':
			depth++
		case '}':
			depth--
		case '\n':
			if line := lineAfter(s, i); line == "" || StartsBlock(line) {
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
	return scan.IsDigit(body[0]) && scan.OneOf(body[len(body)-1], `("`) && hasWord(body)
}

// onlyMaths reports whether a body that breaks Pandoc's rule is a formula all the same.
func onlyMaths(body string, beforeDigit bool) bool {
	core := strings.TrimSpace(body)
	switch {
	case core == "" || hasWord(core):
		return false
	case core[0] == '\\' && scan.IsLetter(scan.ByteAt(core, 1)):
		return true
	case beforeDigit:
		return len(body) == 1 && scan.OneOf(body[0], "-+<>=")
	case scan.IsDigit(core[0]) && !strings.ContainsAny(core, `\^_`):
		return !scan.OneOf(core[len(core)-1], "+-*/x=(,.;:|") && (strings.Contains(core, "=") || len(body) >= len(core)+2 && !strings.Contains(core, " "))
	}
	return strings.ContainsAny(core, `\^_=`) || len(core) <= 12 && !scan.OneOf(core[0], ",.;:)|/") && !strings.Contains(core, "|")
}

// opensMaths reports whether the text at s[i] is surely neither a price nor a shell variable.
func opensMaths(s string, i int) bool {
	text := scan.Window(s, i, 60)
	word := text[:scan.Skip(text, 0, func(c byte) bool { return !scan.IsSpace(c) && c != '$' })]
	for at := scan.IndexFrom(word, 0, `\`); at < len(word); at = scan.IndexFrom(word, at+1, `\`) {
		if scan.IsLetter(scan.ByteAt(word, at+1)) && (at < 3 || !scan.IsLetter(word[0]) || !scan.IsLetter(word[1])) {
			return true
		}
	}
	switch c := scan.ByteAt(word, 0); {
	case scan.IsLetter(c):
		return len(word) > 2 && scan.OneOf(word[1], "=^_('+<>") || strings.HasPrefix(text[1:], " = ")
	case scan.IsDigit(c):
		_, right, _ := strings.Cut(word, "=")
		return strings.Contains(word, "^") || right != "" && strings.Contains(word, "(")
	case c == '(':
		return scan.IsDigit(scan.ByteAt(word, 1)) && strings.Contains(word, "=")
	}
	return false
}
