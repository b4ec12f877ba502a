package linear

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/math/tex"
)

// A label is some text that may name row operations, as a passage of its own.
type label struct {
	*passage.Passage
	isColumn bool // its lines may stand one beside each row
}

func (s *splitter) label(tokens []tex.Token, isColumn bool) label {
	return label{&passage.Passage{Doc: s.Doc, Spans: s.Spans, Tokens: tokens}, isColumn}
}

// plainArrow returns ∼, → or ⇒ for a token that may lead from one matrix to the next, and else "".
func plainArrow(t *tex.Token) string {
	switch t.Key {
	case "∼", `\thicksim`, `\backsim`, `\xsim`:
		return "∼"
	case "→", "⟶", "⇝", `\leadsto`, `\rightsquigarrow`, `\xrightarrow`, `\xlongrightarrow`, `\grstep`, `\repeatedgrstep`:
		return "→"
	case "⇒", `\xRightarrow`, `\xLongrightarrow`:
		return "⇒"
	}
	return ""
}

// arrow reads the arrow at token i, if there is one, with what is written over and under it.
func (s *splitter) arrow(i int) (it item, ok bool) {
	t := &s.Tokens[i]
	if t.Key == `\overset` || t.Key == `\underset` || t.Key == `\stackrel` {
		return s.stackedArrow(i)
	}
	if it = (item{kind: arrowItem, key: plainArrow(t), from: i, to: i + 1}); it.key == "" {
		return it, false
	}
	if strings.HasPrefix(t.Key, `\x`) || strings.HasSuffix(t.Key, "grstep") {
		var end int32
		for it.labels, end = s.arguments(t.Span, t.To); it.to < len(s.Tokens) && s.Tokens[it.to].Span == t.Span && s.Tokens[it.to].From < end; {
			it.to++
		}
	}
	for it.to+1 < len(s.Tokens) && s.Tokens[it.to].IsOneOf("^_") {
		end := s.after(it.to + 1)
		it.labels, it.to = append(it.labels, s.label(s.Tokens[it.to+1:end], false)), end
	}
	return it, true
}

// stackedArrow reads \overset{label}{arrow}, whose first token takes in the label.
func (s *splitter) stackedArrow(i int) (it item, ok bool) {
	t, base, end := &s.Tokens[i], i+1, 0
	if base < len(s.Tokens) && s.Tokens[base].Kind == tex.Open {
		base, end = base+1, s.after(base)
	}
	if base >= len(s.Tokens) || !slices.ContainsFunc(s.Tokens[base:min(base+4, len(s.Tokens))], func(t tex.Token) bool { return plainArrow(&t) != "" }) {
		return it, false
	}
	if it, ok = s.arrow(base); ok {
		labels, _ := s.arguments(t.Span, t.From+int32(len(t.Key)))
		it.from, it.to, it.labels = i, max(it.to, end), append(labels, it.labels...)
	}
	return it, ok
}

// maxLabel bounds the bytes of a label, so that unclosed braces cost linear time.
const maxLabel = 600

// arguments reads the [under]{over} at a byte of a span, over first. The lexer keeps no trace of where they end.
func (s *splitter) arguments(span, from int32) (labels []label, end int32) {
	source := s.Spans[span].Text
	end = from
	for _, pair := range [...]string{"[]", "{}"} {
		start := len(source) - len(strings.TrimLeft(source[end:], " \t\r\n"))
		for i, depth := start, 0; i < min(len(source), start+maxLabel) && source[start] == pair[0]; i++ {
			if source[i] == pair[0] {
				depth++
			} else if source[i] == pair[1] {
				depth--
			}
			if depth == 0 {
				tokens := tex.LexMath(nil, source[start+1:i], span)
				for k := range tokens {
					tokens[k].From += int32(start + 1)
					tokens[k].To += int32(start + 1)
				}
				labels, end = slices.Insert(labels, 0, s.label(tokens, false)), int32(i+1)
				break
			}
		}
	}
	return labels, end
}

// maxNote bounds the tokens of the operations beside one matrix.
const maxNote = 300

// note reads the row operations at token i: a column of them, which may hold the arrow too, or a run that stands alone.
func (s *splitter) note(i int) (it item, ok bool) {
	it = item{kind: noteItem, from: i, to: s.after(i)}
	if t := &s.Tokens[i]; t.Kind == tex.Begin {
		if it.to == i+1 || it.to > i+maxNote || t.Key != "array" && t.Key != "matrix" && t.Key != "smallmatrix" && t.Key != "aligned" && t.Key != "gathered" {
			return it, false
		}
		inside := s.Tokens[i+1 : it.to-1]
		for k := range inside {
			if arrow := plainArrow(&inside[k]); arrow != "" && (k == 0 || isSpace(&inside[k-1])) && (k == len(inside)-1 || isSpace(&inside[k+1])) && !slices.ContainsFunc(inside, isTab) {
				it.kind, it.key, inside = arrowItem, arrow, slices.Delete(slices.Clone(inside), k, k+1)
				break
			}
		}
		it.labels = []label{s.label(inside, it.kind == noteItem)}
		return it, looksLikeOperations(inside)
	}
	if s.start >= 0 && !s.Tokens[i-1].IsOneOf(")]") && s.Tokens[i-1].Kind != tex.End || !s.Tokens[i].Visible() || s.Tokens[i].IsOneOf(",;:.") || s.Tokens[i].Kind == tex.Relation {
		return it, false
	}
	for it.to = i; it.to < min(len(s.Tokens), i+maxNote/6) && !s.endsRun(i, it.to); {
		it.to = s.after(it.to)
	}
	it.labels = []label{s.label(s.Tokens[i:it.to], false)}
	_, alone := rowAt(s.Tokens[:it.to], i)
	return it, it.to > i && it.to < i+maxNote && alone != it.to && s.Tokens[it.to-1].Kind != tex.Relation && looksLikeOperations(s.Tokens[i:it.to])
}

func isTab(t tex.Token) bool { return t.Kind == tex.Tab }

// endsRun reports whether a run of operations that starts at one token ends before another.
func (s *splitter) endsRun(start, i int) bool {
	t := &s.Tokens[i]
	opensMatrix := func(i int) bool {
		return i < len(s.Tokens) && (s.Tokens[i].Kind == tex.Begin || s.Tokens[i].IsOneOf("([") && i+1 < len(s.Tokens) && s.Tokens[i+1].Kind == tex.Begin)
	}
	return t.Span != s.Tokens[start].Span || isSpace(t) || t.Kind == tex.End || t.Kind == tex.Close || t.Is(".") || t.Key == "∼" || opensMatrix(i) ||
		plainArrow(t) != "" && (t.Kind == tex.Command || opensMatrix(i+1))
}

// looksLikeOperations reports whether tokens name a row, and no matrix.
func looksLikeOperations(tokens []tex.Token) (found bool) {
	for i := 0; i < len(tokens); i++ {
		t := &tokens[i]
		if _, end := rowAt(tokens, i); end > i && (t.Key == "R" || t.Key == "r" || t.Key == "ρ" || t.Kind == tex.Word) {
			found, i = true, end-1
		} else if t.Kind == tex.Begin || t.Kind == tex.Accent || t.Kind == tex.Letter && isCapital(t.Key) {
			return false
		}
	}
	return found
}

func isCapital(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsUpper(first)
}
