// Package macro reads the definitions of LaTeX macros and expands their calls, in
// LaTeX files and in the formulas of every other format.
package macro

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript/traced"

	"github.com/reckon/reckon/internal/manuscript/scan"
)

// A macro is a user's command.
type macro struct {
	body      string
	arguments int
	optional  bool   // the first argument is in brackets
	fallback  string // and is this if they are missing
	runaway   bool   // it passed a limit, and is no longer expanded
}

var definitionCommands = scan.Words(`newcommand renewcommand providecommand DeclareRobustCommand def gdef edef xdef
	DeclareMathOperator newenvironment renewenvironment`)

func IsDefinition(command string) bool { return definitionCommands[command] }

// ParseDefinition reads what follows a defining command, from s[i]. The macro
// is nil for a definition that is passed over, such as one with delimited arguments.
func ParseDefinition(s, command string, i int) (name string, m *macro, end int, ok bool) {
	starred := scan.ByteAt(s, i) == '*'
	if starred {
		i++
	}
	if inner, end, ok := scan.Group(s, i, '{'); ok {
		name, i = strings.TrimPrefix(strings.TrimSpace(s[inner.Start:inner.End]), `\`), end
	} else if i = scan.SkipGap(s, i); scan.ByteAt(s, i) == '\\' {
		name, i = scan.CommandAt(s, i)
	} else {
		return "", nil, i, false
	}

	m = &macro{}
	simple := !strings.HasSuffix(command, "environment")
	if strings.HasSuffix(command, "def") {
		for i = scan.Skip(s, i, scan.IsBlank); scan.ByteAt(s, i) == '#' && scan.IsDigit(scan.ByteAt(s, i+1)); i += 2 {
			m.arguments++
		}
		if rest := scan.Window(s, i, 80); strings.TrimSpace(rest[:scan.IndexFrom(rest, 0, "{")]) != "" {
			simple, i = false, i+scan.IndexFrom(rest, 0, "{")
		}
	} else if count, end, ok := scan.Group(s, i, '['); ok {
		if digit := strings.TrimSpace(s[count.Start:count.End]); len(digit) == 1 && scan.IsDigit(digit[0]) {
			m.arguments = int(digit[0] - '0')
		}
		var fallback traced.Range
		fallback, i, m.optional = scan.Group(s, end, '[')
		m.fallback = s[fallback.Start:fallback.End]
	}
	body, end, ok := scan.Group(s, i, '{')
	m.body = s[body.Start:body.End]
	if at := scan.SkipGap(s, i); !ok && scan.ByteAt(s, at) == '\\' { // \newcommand\R\Reals
		_, end = scan.CommandAt(s, at)
		m.body, ok = s[at:end], true
	}
	switch {
	case command == "DeclareMathOperator" && starred:
		m.body = `\operatorname*{` + m.body + `}`
	case command == "DeclareMathOperator":
		m.body = `\operatorname{` + m.body + `}`
	case strings.HasSuffix(command, "environment"):
		_, end, _ = scan.Group(s, end, '{')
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
			from = scan.Skip(body, min(len(body), scan.LineEnd(body, i)+1), scan.IsBlank)
			i = from - 1
		}
	}
	return out.String() + body[from:]
}

// isPercentSign reports whether the bare % at s[i], in a formula outside LaTeX, means per cent.
func isPercentSign(s string, i int) bool {
	if _, addressed := scan.SilenceReason(scan.Window(s, i, 40)); addressed {
		return false
	}
	if scan.IsDigit(scan.ByteAt(s, i-1)) {
		return true
	}
	next := scan.ByteAt(s, scan.Skip(s, i+1, scan.IsBlank))
	return scan.ByteAt(s, i-1) == ' ' && scan.IsDigit(scan.ByteAt(s, i-2)) && (next == 0 || scan.IsDigit(next) || scan.OneOf(next, `=+-*/)}\`))
}
