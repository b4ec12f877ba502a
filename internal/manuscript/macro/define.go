package macro

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/manuscript/scan"
)

// A Definition is what a defining command says.
type Definition struct {
	macro   *macro // nil if its calls are left as written, as for one with delimited arguments
	closing *macro // of an environment
	alias   string // the command whose meaning \let copies
}

// A syntax reads what follows the name in a definition, from s[i].
type syntax func(s string, i int) (d Definition, end int, ok bool)

func syntaxOf(command string) syntax {
	switch command {
	case "newcommand", "renewcommand", "providecommand", "DeclareRobustCommand", "newrobustcmd", "renewrobustcmd":
		return newCommand
	case "def", "gdef", "edef", "xdef":
		return def
	case "let", "LetLtxMacro", "NewCommandCopy", "RenewCommandCopy", "DeclareCommandCopy":
		return let
	case "NewDocumentCommand", "RenewDocumentCommand", "ProvideDocumentCommand", "DeclareDocumentCommand", "NewExpandableDocumentCommand":
		return documentCommand
	case "DeclareMathOperator":
		return operator(`\operatorname`)
	case "DeclareMathOperator*":
		return operator(`\operatorname*`)
	case "DeclarePairedDelimiter":
		return pairedDelimiter
	case "newenvironment", "renewenvironment":
		return environment(newCommand)
	case "NewDocumentEnvironment", "RenewDocumentEnvironment":
		return environment(documentCommand)
	}
	return nil
}

// IsDefinition reports whether a command defines another.
func IsDefinition(command string) bool { return syntaxOf(command) != nil }

// ParseDefinition reads what follows a defining command, from s[i].
func ParseDefinition(s, command string, i int) (name string, d Definition, end int, ok bool) {
	parse := syntaxOf(command)
	if scan.ByteAt(s, i) == '*' {
		if i++; IsDefinition(command + "*") {
			parse = syntaxOf(command + "*")
		}
	}
	if inner, end, ok := scan.Group(s, i, '{'); ok {
		name, i = strings.TrimPrefix(strings.TrimSpace(s[inner.Start:inner.End]), `\`), end
	} else if i = scan.SkipGap(s, i); scan.ByteAt(s, i) == '\\' {
		name, i = internalCommandAt(s, i)
	} else {
		return "", d, i, false
	}
	d, end, ok = parse(s, i)
	return name, d, end, ok
}

// internalCommandAt is scan.CommandAt for a package, where @ is a letter.
func internalCommandAt(s string, i int) (name string, end int) {
	if end = scan.Skip(s, i+1, func(c byte) bool { return scan.IsLetter(c) || c == '@' }); end == i+1 {
		return scan.CommandAt(s, i)
	}
	return s[i+1 : end], end
}

// bodyAt reads a body in braces, or the one command that stands for it in \newcommand\R\Reals.
func bodyAt(s string, i int) (body string, end int, ok bool) {
	if inner, end, ok := scan.Group(s, i, '{'); ok {
		return s[inner.Start:inner.End], end, true
	}
	if at := scan.SkipGap(s, i); scan.ByteAt(s, at) == '\\' {
		_, end = internalCommandAt(s, at)
		return s[at:end], end, true
	}
	return "", i, false
}

func withBody(s string, i int, parameters []parameter) (Definition, int, bool) {
	body, end, ok := bodyAt(s, i)
	return Definition{macro: &macro{body: body, parameters: parameters}}, end, ok
}

func mandatory(n int) []parameter { return slices.Repeat([]parameter{{kind: 'm'}}, n) }

func newCommand(s string, i int) (Definition, int, bool) {
	var parameters []parameter
	if count, end, ok := scan.Group(s, i, '['); ok {
		if digit := strings.TrimSpace(s[count.Start:count.End]); len(digit) == 1 && scan.IsDigit(digit[0]) {
			parameters = mandatory(int(digit[0] - '0'))
		}
		fallback, after, optional := scan.Group(s, end, '[')
		if i = after; optional && len(parameters) > 0 {
			parameters[0] = parameter{'o', s[fallback.Start:fallback.End]}
		}
	}
	return withBody(s, i, parameters)
}

const maxParameters = 9

func def(s string, i int) (Definition, int, bool) {
	n := 0
	for i = scan.Skip(s, i, scan.IsBlank); n < maxParameters && scan.ByteAt(s, i) == '#' && scan.IsDigit(scan.ByteAt(s, i+1)); i += 2 {
		n++
	}
	rest := scan.Window(s, i, 80)
	if delimiters := rest[:scan.IndexFrom(rest, 0, "{")]; strings.TrimSpace(withoutComments(delimiters, true)) != "" {
		_, end, ok := bodyAt(s, i+len(delimiters))
		return Definition{}, end, ok
	}
	return withBody(s, i, mandatory(n))
}

func let(s string, i int) (d Definition, end int, ok bool) {
	i = scan.SkipGap(s, scan.SkipByte(s, scan.SkipGap(s, i), '='))
	meaning, end, ok := bodyAt(s, i)
	if name, isCommand := strings.CutPrefix(strings.TrimSpace(meaning), `\`); isCommand {
		return Definition{alias: name}, end, ok
	}
	character := scan.Token(s, i)
	return Definition{macro: &macro{body: s[character.Start:character.End]}}, character.End, character.End > i
}

// noValue stands for an optional argument that is missing and has no default.
const noValue = "-NoValue-"

func documentCommand(s string, i int) (Definition, int, bool) {
	inner, i, ok := scan.Group(s, i, '{')
	if !ok {
		return Definition{}, i, false
	}
	var parameters []parameter
	known := true
	for list, at := s[:inner.End], inner.Start; at < len(list) && known; {
		kind := list[at]
		switch at++; {
		case kind == 'm' || kind == 's' || kind == 'o':
			parameters = append(parameters, parameter{kind, noValue})
		case kind == 'O':
			fallback, end, _ := scan.Group(list, at, '{')
			parameters, at = append(parameters, parameter{'o', list[fallback.Start:fallback.End]}), end
		default:
			known = scan.OneOf(kind, "+!"+scan.Whitespace)
		}
	}
	d, end, ok := withBody(s, i, parameters)
	if !known || len(parameters) > maxParameters {
		d.macro = nil
	}
	return d, end, ok
}

func operator(command string) syntax {
	return func(s string, i int) (Definition, int, bool) {
		name, end, ok := bodyAt(s, i)
		return Definition{macro: &macro{body: command + "{" + name + "}"}}, end, ok
	}
}

// pairedDelimiter reads mathtools' way to define \abs, whose star and size change only its look.
func pairedDelimiter(s string, i int) (Definition, int, bool) {
	left, i, _ := bodyAt(s, i)
	right, end, ok := bodyAt(s, i)
	body := `\left` + strings.TrimSpace(left) + `#3\right` + strings.TrimSpace(right)
	return Definition{macro: &macro{body: body, parameters: []parameter{{kind: 's'}, {kind: 'o'}, {kind: 'm'}}}}, end, ok
}

// environment reads \newenvironment. Only one that wraps mathematics is expanded: any other is a
// unit of the text, and keeps its name.
func environment(opening syntax) syntax {
	return func(s string, i int) (Definition, int, bool) {
		d, i, ok := opening(s, i)
		closing, end, _ := bodyAt(s, i)
		if d.macro == nil || !closesMathematics(closing) {
			return Definition{}, end, ok
		}
		d.closing = &macro{body: closing}
		return d, end, ok
	}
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
