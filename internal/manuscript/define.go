package manuscript

import "strings"

// A macro is a user's command.
type macro struct {
	body      string
	arguments int
	optional  bool   // the first argument is in brackets
	fallback  string // and is this if they are missing
	runaway   bool   // it passed a limit, and is no longer expanded
}

var definitionCommands = set(`newcommand renewcommand providecommand DeclareRobustCommand def gdef edef xdef
	DeclareMathOperator newenvironment renewenvironment`)

func isDefinition(command string) bool { return definitionCommands[command] }

// maxArgument is the length of the longest argument or definition, in bytes.
const maxArgument = 1 << 16

// group reads the {group} or [group] that opens at s[i], after any white space.
func group(s string, i int, opener byte) (inner Range, end int, ok bool) {
	start := skipGap(s, i)
	if byteAt(s, start) != opener {
		return inner, i, false
	}
	closer := opener + 2 // in ASCII, for both { and [
	depth := 0
	for at := start + 1; at < min(len(s), start+maxArgument); at++ {
		switch c := s[at]; {
		case c == '\\':
			at++
		case c == closer && depth == 0:
			return Range{start + 1, at}, at + 1, true
		case c == '{':
			if depth++; depth > maxDepth {
				return inner, i, false
			}
		case c == '}':
			depth--
		case opener == '[' && depth <= 0 && (c == '[' || c == '\n' && endsLine(s, at+1)):
			return inner, i, false
		}
	}
	return inner, i, false
}

// skipGap skips the white space or comment that may come before an argument: any but a blank line.
func skipGap(s string, i int) int {
	if i = skip(s, i, isBlank); byteAt(s, i) == '%' {
		i += lineEnd(window(s, i, maxMark), 0)
	}
	if byteAt(s, i) == '\n' && !endsLine(s, i+1) {
		return skip(s, i+1, isBlank)
	}
	return i
}

// commandAt reads the name of the command whose backslash is s[i].
func commandAt(s string, i int) (name string, end int) {
	if end = skip(s, i+1, isLetter); end == i+1 {
		end = min(len(s), i+2)
	}
	return s[i+1 : end], end
}

// parseDefinition reads what follows a defining command, from s[i]. The macro
// is nil for a definition that is passed over, such as one with delimited arguments.
func parseDefinition(s, command string, i int) (name string, m *macro, end int, ok bool) {
	starred := byteAt(s, i) == '*'
	if starred {
		i++
	}
	if inner, end, ok := group(s, i, '{'); ok {
		name, i = strings.TrimPrefix(strings.TrimSpace(s[inner.Start:inner.End]), `\`), end
	} else if i = skipGap(s, i); byteAt(s, i) == '\\' {
		name, i = commandAt(s, i)
	} else {
		return "", nil, i, false
	}

	m = &macro{}
	simple := !strings.HasSuffix(command, "environment")
	if strings.HasSuffix(command, "def") {
		for i = skip(s, i, isBlank); byteAt(s, i) == '#' && isDigit(byteAt(s, i+1)); i += 2 {
			m.arguments++
		}
		if rest := window(s, i, 80); strings.TrimSpace(rest[:indexFrom(rest, 0, "{")]) != "" {
			simple, i = false, i+indexFrom(rest, 0, "{")
		}
	} else if count, end, ok := group(s, i, '['); ok {
		if digit := strings.TrimSpace(s[count.Start:count.End]); len(digit) == 1 && isDigit(digit[0]) {
			m.arguments = int(digit[0] - '0')
		}
		var fallback Range
		fallback, i, m.optional = group(s, end, '[')
		m.fallback = s[fallback.Start:fallback.End]
	}
	body, end, ok := group(s, i, '{')
	m.body = s[body.Start:body.End]
	if at := skipGap(s, i); !ok && byteAt(s, at) == '\\' { // \newcommand\R\Reals
		_, end = commandAt(s, at)
		m.body, ok = s[at:end], true
	}
	switch {
	case command == "DeclareMathOperator" && starred:
		m.body = `\operatorname*{` + m.body + `}`
	case command == "DeclareMathOperator":
		m.body = `\operatorname{` + m.body + `}`
	case strings.HasSuffix(command, "environment"):
		_, end, _ = group(s, end, '{')
	}
	if !simple {
		m = nil
	}
	return name, m, end, ok
}

// withoutComments removes the comments from a macro's body.
func withoutComments(body string, strict bool) string {
	var out strings.Builder
	from := 0
	for i := 0; i < len(body); i++ {
		if body[i] == '\\' {
			i++
		} else if body[i] == '%' && (strict || !isPercentSign(body, i)) {
			out.WriteString(body[from:i])
			from = skip(body, min(len(body), lineEnd(body, i)+1), isBlank)
			i = from - 1
		}
	}
	return out.String() + body[from:]
}

// isPercentSign reports whether the bare % at s[i], in a formula outside LaTeX, means per cent.
func isPercentSign(s string, i int) bool {
	if _, addressed := silenceReason(window(s, i, 40)); addressed {
		return false
	}
	if isDigit(byteAt(s, i-1)) {
		return true
	}
	next := byteAt(s, skip(s, i+1, isBlank))
	return byteAt(s, i-1) == ' ' && isDigit(byteAt(s, i-2)) && (next == 0 || isDigit(next) || oneOf(next, `=+-*/)}\`))
}
