package tex

import "strings"

// A group is the state between a pair of braces.
type group struct {
	opener  int  // index of its Open token
	bare    bool // it is no argument, so its braces mean nothing unless it holds \over or \choose
	bracket bool // it is the [3] of \sqrt[3]
	text    bool
	nested  bool // a $ has begun a formula inside its text
	upright bool
	aside   bool // it is the argument of \intertext
	role    Role

	awaited      int  // arguments that commands in it still expect
	argumentRole Role // of numerals in those arguments
	greedy       bool // after an unknown command, every group that follows is an argument
	afterCommand bool // and not just the first, as after a function
}

// markup reads the characters that are special to LaTeX, and reports whether c was one.
func (l *lexer) markup(c byte) bool {
	switch {
	case c == '\\':
		l.command()
	case c == '{':
		l.open(l.text, l.upright)
	case c == '}':
		l.close()
	case c == '[' && l.awaited > 0 && l.back(1).Key == "√":
		l.awaited++
		l.emit(Sign, "[", l.pos+1)
		l.outer = append(l.outer, l.group)
		l.group = group{bracket: true, role: l.role}
	case c == ']' && l.bracket:
		l.emit(Sign, "]", l.pos+1)
		l.pop()
	case c == '&':
		l.emit(Tab, "", l.pos+1)
	case c == '~':
		l.space(l.pos + 1)
	case c == '$':
		l.toggle(l.pos + 1)
	case c == '^' || c == '_':
		onWord := l.back(1).Kind == Word || l.back(1).Kind == Letter && l.back(2).Is("/") && l.back(3).Kind == Word && l.back(4).Kind == Number
		l.emit(Sign, l.source[l.pos:l.pos+1], l.pos+1)
		l.awaited++
		if c == '_' {
			l.argumentRole = Index
		} else if onWord {
			l.argumentRole = Name // \text{m}^2
		}
	default:
		return false
	}
	return true
}

// toggle passes from text to a formula inside it, or back.
func (l *lexer) toggle(end int) {
	if l.aside {
		l.emit(Newline, "", end) // its words are no part of its formulas
	}
	l.pos, l.text, l.nested = end, l.nested, l.text
}

func (l *lexer) open(text, upright bool) {
	last := l.back(1)
	l.greedy = l.greedy && (last.Kind == Command || last.Kind == Function || last.Kind == Close && l.afterCommand)
	inner := group{
		opener: len(l.tokens), bare: l.awaited == 0 && !l.greedy,
		text: text, upright: upright, role: max(l.role, l.argumentRole),
	}
	spaced := l.spaced
	l.emit(Open, "", l.pos+1)
	l.spaced = spaced && inner.bare
	l.outer = append(l.outer, l.group)
	l.group = inner
}

func (l *lexer) close() {
	for l.bracket {
		l.pop()
	}
	if len(l.outer) == 0 {
		l.pos++
		return
	}
	if l.aside {
		l.emit(End, interjection, l.pos+1)
	} else if l.bare {
		l.tokens[l.opener].Kind = dropped
		l.pos++
	} else {
		l.emit(Close, "", l.pos+1)
	}
	l.pop()
}

func (l *lexer) pop() {
	l.group, l.outer = l.outer[len(l.outer)-1], l.outer[:len(l.outer)-1]
}

func (l *lexer) command() {
	end := l.pos + 1
	for isLetter(at(l.source, end)) {
		end++
	}
	if end == l.pos+1 {
		if c := at(l.source, end); c <= ' ' || c >= 0x80 {
			l.space(end)
			return
		}
		end++
	}
	name := l.source[l.pos+1 : end]
	if at(l.source, end) == '*' && (name == "operatorname" || name == "hspace" || name == "vspace" || name == "tag" || name == `\`) {
		end++
	}
	c, known := commands[name]
	switch {
	case name == "(" && l.text, name == ")" && l.nested:
		l.toggle(end)
	case !known:
		l.special(name, end)
	case c.treat == invisible:
		l.invisible(name, c.args, end)
	case c.treat == textual || c.treat == upright:
		if l.pos = skipSpace(l.source, end); at(l.source, l.pos) == '{' {
			l.open(true, c.treat == upright)
		}
	case c.kind == Newline:
		if length, _, ok := strings.Cut(l.source[end:min(end+16, len(l.source))], "]"); ok && isLength(length) {
			end += len(length) + 1
		}
		l.emit(Newline, "", end)
	default:
		role := l.argumentRole
		l.emit(c.kind, c.key, end)
		if l.awaited += c.args; c.args > 0 {
			l.argumentRole = role
		}
		if c.kind == Accent && c.key != `\bar` && isUnitDigit(l.source[end:]) {
			l.argumentRole = Name
		}
	}
}

// isLength recognises the "[2mm" of \\[2mm].
func isLength(s string) bool {
	return len(s) > 3 && s[0] == '[' && isLetter(s[len(s)-1]) && isLetter(s[len(s)-2])
}

// isUnitDigit recognises the argument of \mathbf0 or \mathbf{1}, which name vectors.
func isUnitDigit(s string) bool {
	s = strings.TrimLeft(s, " ")
	return strings.HasPrefix(s, "{0}") || strings.HasPrefix(s, "{1}") || at(s, 0) == '0' || at(s, 0) == '1'
}

func (l *lexer) invisible(name string, args, end int) {
	for range args {
		_, end = skipArgument(l.source, end)
	}
	if next := skipSpace(l.source, end); (name == "left" || name == "right") && at(l.source, next) == '.' {
		end = next + 1
	}
	if next := skipSpace(l.source, end); isSize(name) && strings.IndexByte("<>", at(l.source, next)) >= 0 {
		l.emit(Sign, map[byte]string{'<': "⟨", '>': "⟩"}[l.source[next]], next+1)
		return
	}
	if name == "hspace" {
		l.emit(Gap, "", end)
	}
	l.pos = end
	if len(name) == 1 && name != "!" {
		l.space(end)
	}
}

func isSize(name string) bool {
	return name == "left" || name == "right" || strings.HasPrefix(strings.ToLower(name), "big")
}

// skipLength returns the end of a length such as "-0.5in" at s[i:].
func skipLength(s string, i int) int {
	end := skipSpace(s, i)
	for isDigit(at(s, end)) || strings.IndexByte("+-. ", at(s, end)) >= 0 {
		end++
	}
	if isLetter(at(s, end)) && isLetter(at(s, end+1)) && end > skipSpace(s, i) {
		return end + 2
	}
	return i
}

// space passes over a space that the author has asked for.
func (l *lexer) space(end int) {
	l.pos, l.spaced = end, true
	l.unit()
}

// special reads the commands that the table cannot describe.
func (l *lexer) special(name string, end int) {
	switch name {
	case "begin", "end":
		environment, end := skipArgument(l.source, end)
		environment = strings.TrimSuffix(environment, "*")
		if name == "end" {
			l.emit(End, environment, end)
			return
		}
		if option := l.source[end:]; len(option) > 2 && option[0] == '[' && isLetter(option[1]) && option[2] == ']' {
			end += 3
		}
		if strings.HasSuffix(environment, "array") && environment != "eqnarray" || strings.HasSuffix(environment, "at") || environment == "tabular" {
			_, end = skipArgument(l.source, end)
		}
		l.emit(Begin, environment, end)
	case "stackrel", "overset", "underset":
		remark, second := skipArgument(l.source, end)
		switch base, after := skipArgument(l.source, second); {
		case base != "=":
			l.emit(Command, `\`+name, second)
		case strings.ContainsAny(remark, "?!") || strings.Contains(remark, "def") || strings.Contains(remark, "mod"):
			l.emit(Relation, "≟", after)
		default:
			l.emit(Relation, "=", after)
		}
	case "SI", "qty", "si", "unit":
		l.quantity(name, end)
	case "intertext", "shortintertext":
		if l.pos = skipSpace(l.source, end); at(l.source, l.pos) == '{' {
			l.awaited = 0
			l.open(true, false)
			opener := &l.tokens[l.opener]
			opener.Kind, opener.Key, l.aside = Begin, interjection, true
		}
	case "hskip":
		l.emit(Gap, "", skipLength(l.source, end))
	case "kern", "mkern", "mskip", "vskip":
		l.space(skipLength(l.source, end))
	case "displaybreak":
		if l.pos = end; at(l.source, end) == '[' && at(l.source, end+2) == ']' {
			l.pos += 3
		}
	case "not":
		if next := skipSpace(l.source, end); at(l.source, next) == '=' {
			end = next + 1
		}
		l.emit(Relation, "≠", end)
	case "circ":
		if l.back(1).Is("^") || l.back(1).Kind == Open && l.back(2).Is("^") {
			l.emit(Sign, "°", end)
		} else {
			l.emit(Command, `\circ`, end)
		}
	case "over", "choose":
		l.bare = false
		l.emit(Command, `\`+name, end)
	default:
		if function := functions[name]; function != "" {
			l.emit(Function, function, end)
			l.greedy, l.afterCommand = true, false // the braces of \ln{2}
			return
		}
		l.emit(Command, l.source[l.pos:end], end)
		l.greedy, l.afterCommand = true, true
	}
}

// quantity reads \SI{3}{\metre} as a numeral and a word, and \si{\metre} as a word.
func (l *lexer) quantity(name string, end int) {
	argument, after := skipArgument(l.source, end)
	unit, afterUnit := skipArgument(l.source, after)
	digits := end + strings.Index(l.source[end:after], "{") + 1
	switch {
	case argument != "" && (name == "si" || name == "unit"):
		l.emit(Word, argument, after)
	case unit != "" && strings.Trim(argument, "-0123456789.,e") == "" && !strings.HasSuffix(unit, "percent"):
		source := l.source
		l.source, l.pos, l.awaited = source[:after-1], digits, 0
		l.run()
		l.source, l.pos = source, after
		l.emit(Word, unit, afterUnit)
	default:
		l.emit(Command, l.source[l.pos:end], end)
		l.greedy, l.afterCommand = true, true
	}
}

func skipSpace(s string, i int) int {
	for i < len(s) && s[i] <= ' ' {
		i++
	}
	return i
}

// maxSkipped bounds the search for the end of a label or a colour, so that
// unclosed braces cost linear time and hide no numeral.
const maxSkipped = 400

// skipArgument returns the braced argument at s[i:] and its end, or nothing if there is none.
func skipArgument(s string, i int) (argument string, end int) {
	start := skipSpace(s, i)
	if at(s, start) == '[' { // an option
		if n := strings.IndexByte(s[start:min(start+16, len(s))], ']'); n > 0 {
			start += n + 1
		}
	}
	if at(s, start) != '{' {
		return "", i
	}
	depth := 0
	for end = start; end < min(len(s), start+maxSkipped); end++ {
		switch s[end] {
		case '\\':
			end++
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return strings.TrimSpace(s[start+1 : end]), end + 1
			}
		}
	}
	return "", i
}
