package manuscript

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// A mark is inline markup of our own: src.S[start:end], whose content is src.S[from:to].
type mark struct {
	delimited
	role markRole
}

type markRole int

const (
	noMark        markRole = iota
	spanMark               // a span of the delimited's kind
	unclosedMark           // the opener of a formula, which stays as text
	addressMark            // <https://example.com>
	footnoteMark           // [^1]
	attributeMark          // {#name .class}
	superscriptMark
	subscriptMark
	tagMark // an HTML tag
	rawMark // an HTML comment, or an element whose content is not prose
)

func newMark(role markRole, kind SpanKind, start, from, to, end int) mark {
	return mark{delimited{kind, start, from, to, end}, role}
}

// markAt reads the markup at s[i], where s ends with the block.
func (m *markdown) markAt(s string, i int, block ast.Node) mark {
	switch s[i] {
	case '$', '\\':
		return formulaMark(s, i)
	case '<':
		return m.htmlMark(s, i)
	case '{':
		return braceMark(s, i, block.Kind() == ast.KindHeading)
	case '[':
		if end := footnoteMarkEnd(s, i); end > i {
			return newMark(footnoteMark, Label, i, i+2, end-1, end)
		}
		if next := byteAt(s, i+1); next == '@' || next == '-' {
			return labelMark(citation, s, i)
		}
	case '@':
		if !isAlnum(byteAt(s, i-1)) {
			return labelMark(reference, s, i)
		}
	case '^', '~':
		end := skip(s, skipByte(s, i+1, '-'), func(c byte) bool { return isAlnum(c) || c == '.' })
		if end == i+1 || byteAt(s, end) != s[i] || byteAt(s, i-1) == s[i] {
			return mark{}
		}
		if next := byteAt(s, end+1); s[i] == '^' && !isAlnum(next) && !oneOf(next, "({") {
			return newMark(superscriptMark, Prose, i, i+1, end, end+1)
		} else if s[i] == '~' && !isDigit(next) && m.format == pandocFormat {
			return newMark(subscriptMark, Prose, i, i+1, end, end+1)
		}
	}
	return mark{}
}

var (
	citation  = regexp.MustCompile(`^\[-?@[^\[\]$=]*\]`)
	reference = regexp.MustCompile(`^@(ref\([\w:.-]+\)|[A-Za-z]([\w:.-]*\w)?)`)
	role      = regexp.MustCompile("^\\{([A-Za-z][\\w:-]*)\\}`")
	shortcode = regexp.MustCompile(`^\{\{[<%][^{}]*[>%]\}\}`)

	attributes    = regexp.MustCompile(`^\{:? *((#[^\s{}]+|\.[A-Za-z][\w-]*|-|[A-Za-z][\w-]*=("[^"]*"|'[^']*'|[^\s{}]+))\s*)+\}`)
	equationLabel = regexp.MustCompile(`^ *\(([^\s(),=]+)\) *(\n|$)`)
)

// maxMark is the length of the longest citation, role or set of attributes, in bytes.
const maxMark = 1000

func labelMark(pattern *regexp.Regexp, s string, i int) mark {
	end := i + len(pattern.FindString(window(s, i, maxMark)))
	if end == i || s[i] == '[' && byteAt(s, end) == '(' {
		return mark{}
	}
	return newMark(spanMark, Label, i, i, end, end)
}

func formulaMark(s string, i int) mark {
	if strings.HasPrefix(s[i:], `\@ref(`) {
		k := labelMark(reference, s, i+1)
		if k.role != noMark {
			k.start = i
		}
		return k
	}
	if k := commandMark(s, i); k.role != noMark {
		return k
	}
	f, state := formulaAt(s, i)
	switch {
	case state == closed:
		if f.kind == Display && oneOf(byteAt(s, skip(s, f.end, isBlank)), "(") {
			f.end += len(strings.TrimRight(equationLabel.FindString(window(s, f.end, maxMark)), "\n"))
		}
		return mark{f, spanMark}
	case state == unclosed:
		return newMark(unclosedMark, Prose, i, i, f.from, f.from)
	case strings.HasPrefix(s[i:], "$$"):
		return newMark(spanMark, Prose, i, i, i+2, i+2)
	}
	return mark{}
}

// commandMark reads the raw LaTeX that Pandoc allows in prose: definitions and references.
func commandMark(s string, i int) mark {
	if s[i] != '\\' {
		return mark{}
	}
	end := skip(s, i+1, isLetter)
	name := s[i+1 : end]
	if isDefinition(name) {
		if _, _, end, ok := parseDefinition(s, name, end); ok {
			return newMark(spanMark, Math, i, i, end, end)
		}
	} else if referenceCommands[name] {
		if inner, end, ok := group(window(s, 0, end+maxMark), end, '{'); ok {
			return newMark(spanMark, Label, i, inner.Start, inner.End, end)
		}
	}
	return mark{}
}

// braceMark reads a MyST role, Pandoc's attributes or a shortcode.
func braceMark(s string, i int, inHeading bool) mark {
	text := window(s, i, maxMark)
	if name := role.FindStringSubmatch(text); name != nil {
		ticks := i + len(name[0]) - 1
		from, end := skipByte(s, ticks, '`'), codeSpanEnd(s, ticks)
		if end == from {
			return mark{}
		}
		k := newMark(spanMark, Label, i, from, end-(from-ticks), end)
		k.takeRole(s, name[1])
		return k
	}
	if code := shortcode.FindString(text); code != "" {
		return newMark(spanMark, Code, i, i, i+len(code), i+len(code))
	}
	// A lone {x=3} in prose is a set.
	if list := attributes.FindString(text); list != "" && (inHeading || oneOf(byteAt(s, i-1), ")]`") || oneOf(list[1], "#.:")) {
		return newMark(attributeMark, Prose, i, i+1, i+len(list)-1, i+len(list))
	}
	return mark{}
}

var (
	labelRoles = set("ref numref eq doc term download cite footcite any pep rfc bdg octicon")
	codeRoles  = set("code literal kbd file samp command eval glue py func class mod meth raw")
)

// takeRole sets what the content of a MyST role is.
func (k *mark) takeRole(s, name string) {
	family, _, _ := strings.Cut(name, ":")
	switch {
	case name == "math":
		k.kind = Math
	case name == "sup" || name == "superscript":
		k.role = superscriptMark
	case name == "sub" || name == "subscript":
		k.role = subscriptMark
	case codeRoles[family]:
		k.kind = Code
	case labelRoles[family] || strings.HasSuffix(name, "ref"):
		// Of "Figure %s <name>", show the name; of "some words <name>", the words.
		if shown, _, ok := strings.Cut(s[k.from:k.to], " <"); ok && s[k.to-1] == '>' {
			if strings.Contains(shown, "%s") || strings.Contains(shown, "{") {
				k.from, k.to = k.from+len(shown)+len(" <"), k.to-1
			} else {
				k.to = k.from + len(shown)
			}
		}
	default:
		k.kind = Prose
	}
}
