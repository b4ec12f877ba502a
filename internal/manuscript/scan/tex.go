package scan

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

// maxArgument is the length of the longest argument or definition, in bytes.
const maxArgument = 1 << 16

// Group reads the {group} or [group] that opens at s[i], after any white space.
func Group(s string, i int, opener byte) (inner traced.Range, end int, ok bool) {
	start := SkipGap(s, i)
	if ByteAt(s, start) != opener {
		return inner, i, false
	}
	closer := opener + 2 // in ASCII, for both { and [
	depth := 0
	for at := start + 1; at < min(len(s), start+maxArgument); at++ {
		switch c := s[at]; {
		case c == '\\':
			at++
		case c == closer && depth == 0:
			return traced.Range{Start: start + 1, End: at}, at + 1, true
		case c == '{':
			if depth++; depth > MaxDepth {
				return inner, i, false
			}
		case c == '}':
			depth--
		case opener == '[' && depth <= 0 && (c == '[' || c == '\n' && EndsLine(s, at+1)):
			return inner, i, false
		}
	}
	return inner, i, false
}

// SkipGap skips the white space or comment that may come before an argument: any but a blank line.
func SkipGap(s string, i int) int {
	if i = Skip(s, i, IsBlank); ByteAt(s, i) == '%' {
		i += LineEnd(Window(s, i, MaxMark), 0)
	}
	if ByteAt(s, i) == '\n' && !EndsLine(s, i+1) {
		return Skip(s, i+1, IsBlank)
	}
	return i
}

// CommandAt reads the name of the command whose backslash is s[i].
func CommandAt(s string, i int) (name string, end int) {
	if end = Skip(s, i+1, IsLetter); end == i+1 {
		end = min(len(s), i+2)
	}
	return s[i+1 : end], end
}

// EnvironmentAt reads `\begin{name}` at s[i].
func EnvironmentAt(s string, i int) (name string, end int) {
	const begin = `\begin{`
	if !strings.HasPrefix(s[i:], begin) {
		return "", i
	}
	end = SkipByte(s, Skip(s, i+len(begin), IsLetter), '*')
	if ByteAt(s, end) != '}' {
		return "", i
	}
	return s[i+len(begin) : end], end + 1
}

// Token returns the one character or command that is an argument without braces.
func Token(s string, i int) traced.Range {
	start := SkipGap(s, i)
	switch c := ByteAt(s, start); {
	case c == '\\':
		_, end := CommandAt(s, start)
		return traced.Range{Start: start, End: end}
	case c == 0 || OneOf(c, "{}$%\n"):
		return traced.Range{Start: i, End: i}
	}
	return traced.Range{Start: start, End: Skip(s, start+1, func(c byte) bool { return c&0xc0 == 0x80 })}
}

// A Verbatim stretch ends at end, and shows s[from:to].
type Verbatim struct {
	Name          string
	From, To, End int
}

// VerbatimAt reads a command or environment at s[i] in which % and \ are ordinary characters.
func VerbatimAt(s string, i int, command string, ends Seeker) (v Verbatim, ok bool) {
	at := i + 1 + len(command)
	switch command {
	case "begin":
		if v.Name, v.From = EnvironmentAt(s, i); !VerbatimEnvironments[v.Name] {
			return v, false
		}
		closer := `\end{` + v.Name + `}`
		v.To = ends.Next(s, v.From, closer)
		v.End = v.To + len(closer)
		return v, v.To < len(s)
	case "url", "href", "nolinkurl", "path":
	case "verb", "Verb":
		at = SkipByte(s, at, '*')
	case "lstinline":
		_, at, _ = Group(s, at, '[')
	case "mintinline":
		_, at, _ = Group(s, at, '{')
	default:
		return v, false
	}
	closer := ByteAt(s, at)
	if closer == '{' {
		closer = '}'
	} else if closer == 0 || IsSpace(closer) || command == "href" {
		return v, false
	}
	rest := Window(s, at+1, MaxMark)
	n := strings.IndexByte(rest[:LineEnd(rest, 0)], closer)
	return Verbatim{command, at + 1, at + 1 + n, at + 2 + n}, n >= 0
}

// VerbatimEnvironments hold code or pictures, not text.
var VerbatimEnvironments = Words(`verbatim verbatim* Verbatim lstlisting minted alltt comment filecontents filecontents*
		tikzpicture pspicture picture asy Sinput Soutput`)

// MaxMark is the length of the longest citation, role or set of attributes, in bytes.
const MaxMark = 1000

// MaxDepth bounds the nesting of lists, quotations, environments and groups.
const MaxDepth = 100
