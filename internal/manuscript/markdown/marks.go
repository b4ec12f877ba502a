package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/formula"
	"github.com/reckon/reckon/internal/manuscript/latex"
	"github.com/reckon/reckon/internal/manuscript/macro"
	"github.com/reckon/reckon/internal/manuscript/scan"
)

// A mark is inline markup of our own: src.S[start:end], whose content is src.S[from:to].
type mark struct {
	formula.Delimited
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
	shortcodeMark          // {{< include a.qmd >}}, or a substitution
	superscriptMark
	subscriptMark
	tagMark // an HTML tag
	rawMark // an HTML comment, or an element whose content is not prose
)

func newMark(role markRole, kind manuscript.SpanKind, start, from, to, end int) mark {
	return mark{formula.Delimited{Kind: kind, Start: start, From: from, To: to, End: end}, role}
}

// markAt reads the markup at s[i], where s ends with the block.
func (m *markdown) markAt(s string, i int, block ast.Node) mark {
	switch s[i] {
	case '$', '\\':
		return formulaMark(m.masked[:len(s)], i)
	case '<':
		return m.htmlMark(s, i)
	case '{':
		return m.braceMark(s, i, block.Kind() == ast.KindHeading)
	case '[':
		if end := footnoteMarkEnd(s, i); end > i {
			return newMark(footnoteMark, manuscript.Label, i, i+2, end-1, end)
		}
		if next := scan.ByteAt(s, i+1); next == '@' || next == '-' {
			return labelMark(citation(), s, i)
		}
	case '@':
		if !scan.IsAlnum(scan.ByteAt(s, i-1)) {
			return labelMark(reference(), s, i)
		}
	case '^', '~':
		end := scan.Skip(s, scan.SkipByte(s, i+1, '-'), func(c byte) bool { return scan.IsAlnum(c) || c == '.' })
		if end == i+1 || scan.ByteAt(s, end) != s[i] || scan.ByteAt(s, i-1) == s[i] {
			return mark{}
		}
		if next := scan.ByteAt(s, end+1); s[i] == '^' && !scan.IsAlnum(next) && !scan.OneOf(next, "({") {
			return newMark(superscriptMark, manuscript.Prose, i, i+1, end, end+1)
		} else if s[i] == '~' && !scan.IsDigit(next) && m.dialect == Pandoc {
			return newMark(subscriptMark, manuscript.Prose, i, i+1, end, end+1)
		}
	}
	return mark{}
}

// A locator is the part of a work that is cited. Any other words in a citation are prose.
const locator = `((?i:pp?|pages?|ch|chaps?|chapters?|secs?|sections?|figs?|figures?|tables?|eqs?|vols?|no|paras?|parts?|thm|theorem|lemma|§+)\.?[\s\pZ]*)?` +
	`[\dA-Zivx][\dA-Za-z.:–-]*(,\s*\d[\w.–-]*)*`

var (
	citation  = lazy(`^\[(-?@[\w:./+-]+(,?\s*` + locator + `)?[;,]?\s*)+\]`)
	reference = lazy(`^@(ref\([\w:.-]+\)|[A-Za-z]([\w:.-]*\w)?)`)
	role      = lazy("^\\{([A-Za-z][\\w:-]*)\\}`")
	shortcode = lazy(`^\{\{([<%][^{}]*[>%]| *[A-Za-z_][\w-]* *)\}\}`)

	attributes    = lazy(`^\{:? *((#[^\s{}]+|\.[A-Za-z][\w-]*|-|[A-Za-z][\w-]*=("[^"]*"|'[^']*'|[^\s{}]+))\s*)+\}`)
	equationLabel = lazy(`^ *\(([^\s(),=]+)\) *(\n|$)`)
)

func labelMark(pattern *regexp.Regexp, s string, i int) mark {
	end := i + len(pattern.FindString(scan.Window(s, i, scan.MaxMark)))
	if end == i || s[i] == '[' && scan.ByteAt(s, end) == '(' {
		return mark{}
	}
	return newMark(spanMark, manuscript.Label, i, i, end, end)
}

func formulaMark(s string, i int) mark {
	if strings.HasPrefix(s[i:], `\@ref(`) {
		k := labelMark(reference(), s, i+1)
		if k.role != noMark {
			k.Start = i
		}
		return k
	}
	if k := commandMark(s, i); k.role != noMark {
		return k
	}
	f, state := formula.At(s, i)
	switch {
	case state == formula.Closed:
		if f.Kind == manuscript.Display && scan.OneOf(scan.ByteAt(s, scan.Skip(s, f.End, scan.IsBlank)), "(") {
			f.End += len(strings.TrimRight(equationLabel().FindString(scan.Window(s, f.End, scan.MaxMark)), "\n"))
		}
		return mark{f, spanMark}
	case state == formula.Unclosed:
		return newMark(unclosedMark, manuscript.Prose, i, i, f.From, f.From)
	case strings.HasPrefix(s[i:], "$$"):
		return newMark(spanMark, manuscript.Prose, i, i, i+2, i+2)
	}
	return mark{}
}

// commandMark reads the raw LaTeX that Pandoc allows in prose: definitions and references.
func commandMark(s string, i int) mark {
	if s[i] != '\\' {
		return mark{}
	}
	end := scan.Skip(s, i+1, scan.IsLetter)
	name := s[i+1 : end]
	if macro.IsDefinition(name) {
		if _, _, end, ok := macro.ParseDefinition(s, name, end); ok {
			return newMark(spanMark, manuscript.Math, i, i, end, end)
		}
	} else if latex.ReferenceCommands[name] {
		if inner, end, ok := scan.Group(scan.Window(s, 0, end+scan.MaxMark), end, '{'); ok {
			return newMark(spanMark, manuscript.Label, i, inner.Start, inner.End, end)
		}
	}
	return mark{}
}

// braceMark reads a MyST role, Pandoc's attributes or a shortcode.
func (m *markdown) braceMark(s string, i int, inHeading bool) mark {
	text := scan.Window(s, i, scan.MaxMark)
	if name := role().FindStringSubmatch(text); name != nil {
		ticks := i + len(name[0]) - 1
		from, end := scan.SkipByte(s, ticks, '`'), codeSpanEnd(s, ticks)
		if end == from {
			return mark{}
		}
		k := newMark(spanMark, manuscript.Label, i, from, end-(from-ticks), end)
		k.takeRole(s, name[1])
		return k
	}
	if code := shortcode().FindString(text); code != "" && (scan.OneOf(code[2], "<%") || m.substitutions[strings.Trim(code, "{ }")].node != nil) {
		return newMark(shortcodeMark, manuscript.Code, i, i+len("{{"), i+len(code)-len("}}"), i+len(code))
	}
	// A lone {x=3} in prose is a set.
	if list := attributes().FindString(text); list != "" && (inHeading || scan.OneOf(scan.ByteAt(s, i-1), ")]`") || scan.OneOf(list[1], "#.:")) {
		return newMark(attributeMark, manuscript.Prose, i, i+1, i+len(list)-1, i+len(list))
	}
	return mark{}
}

var (
	labelRoles = scan.Words("ref numref eq doc term download cite footcite any pep rfc bdg octicon")
	codeRoles  = scan.Words("code literal kbd file samp command eval glue py func class mod meth raw")
)

// takeRole sets what the content of a MyST role is.
func (k *mark) takeRole(s, name string) {
	family, _, _ := strings.Cut(name, ":")
	switch {
	case name == "math":
		k.Kind = manuscript.Math
	case name == "sup" || name == "superscript":
		k.role = superscriptMark
	case name == "sub" || name == "subscript":
		k.role = subscriptMark
	case codeRoles[family]:
		k.Kind = manuscript.Code
	case labelRoles[family] || strings.HasSuffix(name, "ref"):
		// Of "Figure %s <name>", show the name; of "some words <name>", the words.
		if shown, _, ok := strings.Cut(s[k.From:k.To], " <"); ok && s[k.To-1] == '>' {
			if strings.Contains(shown, "%s") || strings.Contains(shown, "{") {
				k.From, k.To = k.From+len(shown)+len(" <"), k.To-1
			} else {
				k.To = k.From + len(shown)
			}
		}
	default:
		k.Kind = manuscript.Prose
	}
}
