package linear

import (
	"iter"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/tex"
)

// An item is a word, a sign or a whole expression. The chains of a passage will not do here,
// since they know nothing of labelled arrows, and leave out the words between them.
type item struct {
	kind     itemKind
	key      string // of a word, in lower case; of a sign or an arrow
	from, to int
	term     *term
	labels   []label // over and under an arrow; of a note
}

type itemKind uint8

const (
	wordItem itemKind = iota
	signItem          // punctuation, or a relation other than an arrow
	termItem
	arrowItem
	noteItem // row operations that stand beside a matrix
)

// quoted is the word that stands for a run of code or a reference.
const quoted = "`"

func (it item) is(key string) bool { return it.kind <= signItem && it.key == key }

func (it item) equates() bool { return it.is("=") || it.is("≈") || it.is(":=") || it.is("≔") }

// at returns the i-th item, or an empty word if there is none.
func at(items []item, i int) item {
	if i < 0 || i >= len(items) {
		return item{}
	}
	return items[i]
}

// groupAt returns the expressions that are equated from the i-th item on, and the item after them.
func groupAt(items []item, i int) (g group, next int) {
	for next = i; at(items, i).kind == termItem; i += 2 {
		g, next = append(g, items[i].term), i+1
		if !at(items, next).equates() {
			break
		}
	}
	return g, next
}

// sentences cuts items after each full stop or question mark.
func sentences(items []item) iter.Seq[[]item] {
	return func(yield func([]item) bool) {
		start := 0
		for i, it := range items {
			if it.is(".") || it.is("?") || i == len(items)-1 {
				if !yield(items[start : i+1]) {
					return
				}
				start = i + 1
			}
		}
	}
}

// A splitter cuts a passage into items.
type splitter struct {
	*passage.Passage
	partner []int32
	items   []item
	start   int // of the expression being read, or -1
	closer  int // a bracket that belongs to no expression, or -1
}

func split(p *passage.Passage) []item {
	s := splitter{Passage: p, partner: partners(p.Tokens), start: -1, closer: -1}
	numbers := map[int]*tex.Side{} // those of the prose, by their first token
	for _, chain := range p.Chains {
		for _, side := range chain {
			if side.Prose {
				numbers[side.From] = side
			}
		}
	}
	for i := 0; i < len(p.Tokens); {
		t := &p.Tokens[i]
		if i > 0 && t.Span != p.Tokens[i-1].Span {
			s.endTerm(i)
		}
		switch span := p.Spans[t.Span]; {
		case span != nil && (span.Kind == manuscript.Math || span.Kind == manuscript.Display):
			i = s.formula(i)
		case t.Role == tex.Quoted:
			if i++; !at(s.items, len(s.items)-1).is(quoted) {
				s.add(item{key: quoted, from: i - 1, to: i})
			}
		case numbers[i] != nil:
			s.start, i = i, numbers[i].To
			s.endTerm(i)
		default:
			i = s.single(i)
		}
	}
	s.endTerm(len(p.Tokens))
	return s.items
}

// partners returns, for each bracket or environment that is closed in its own formula, how far on that is.
func partners(tokens []tex.Token) []int32 {
	distances := make([]int32, 0, len(tokens))
	for i := range tokens {
		if i+1 == len(tokens) || tokens[i+1].Span != tokens[i].Span {
			distances = append(distances, tex.Partners(tokens[len(distances):i+1])...)
		}
	}
	return distances
}

// after returns the token after the one at i, or after all that it encloses.
func (s *splitter) after(i int) int { return i + int(s.partner[i]) + 1 }

func (s *splitter) add(it item) int {
	s.endTerm(it.from)
	s.items = append(s.items, it)
	return it.to
}

// single adds a word or a sign.
func (s *splitter) single(i int) int {
	it := item{kind: signItem, key: s.Tokens[i].Key, from: i, to: i + 1}
	if kind := s.Tokens[i].Kind; kind == tex.Word || kind == tex.Command {
		it.kind, it.key = wordItem, strings.ToLower(strings.TrimPrefix(it.key, `\`))
	}
	return s.add(it)
}

func (s *splitter) endTerm(end int) {
	for s.start >= 0 && end > s.start && isSpace(&s.Tokens[end-1]) {
		end--
	}
	if s.start >= 0 && end > s.start {
		t := &term{text: s.Passage, partner: s.partner, Side: tex.Side{From: s.start, To: end, Relation: -1}}
		if before := at(s.items, len(s.items)-1); before.equates() {
			t.Relation = before.from
		}
		s.items = append(s.items, item{kind: termItem, from: s.start, to: end, term: t})
	}
	s.start = -1
}

func isSpace(t *tex.Token) bool {
	return t.Kind == tex.Tab || t.Kind == tex.Gap || t.Kind == tex.Newline
}

// formula reads what starts at a token of a formula, and returns its end.
func (s *splitter) formula(i int) int {
	if arrow, ok := s.arrow(i); ok {
		return s.add(arrow)
	}
	if note, ok := s.note(i); ok {
		return s.add(note)
	}
	switch t := &s.Tokens[i]; {
	case i == s.closer:
		s.endTerm(i)
	case s.start < 0 && s.opensOperand(i):
		s.closer = s.after(i) - 1
	case s.start < 0 && s.nullSpace(i) > i:
		return s.add(item{key: "nul", from: i, to: s.nullSpace(i)})
	case t.Kind == tex.Word && t.Key != "T", t.Kind == tex.Relation, t.IsOneOf(",;:.?⦃⦄"), t.Kind == tex.Command && isOperatorName(t.Key):
		return s.single(i)
	case isSpace(t):
		if s.start < 0 || isSpace(&s.Tokens[i-1]) {
			break
		}
		if next := s.Visible(i); !s.Tokens[i-1].IsOperator() && (next == len(s.Tokens) || !s.Tokens[next].IsOneOf("+-")) {
			s.endTerm(i)
		}
	case t.Kind == tex.End, t.Kind == tex.Close, t.Kind == tex.Open && s.start < 0,
		t.Kind == tex.Begin && s.isLayout(i):
		s.endTerm(i)
	default:
		if s.start < 0 {
			s.start = i
		}
		return s.after(i)
	}
	return i + 1
}

// opensOperand recognises the first bracket of dim(ker A) and span(u, v), whose contents are items of their own.
func (s *splitter) opensOperand(i int) bool {
	before := at(s.items, len(s.items)-1)
	if !s.Tokens[i].Is("(") || s.partner[i] == 0 {
		return false
	}
	first := &s.Tokens[i+1]
	return before.is("dim") || before.is("span") && (first.Kind == tex.Begin || first.Kind == tex.Accent || first.IsOneOf("(["))
}

// nullSpace returns the end of the N of N(A) at token i, or i.
func (s *splitter) nullSpace(i int) int {
	for end := i + 1; end < min(i+5, len(s.Tokens)-1) && (s.Tokens[i].Key == "N" || s.Tokens[i].Key == `\mathcal`); end++ {
		if s.Tokens[end].Is("(") && isCapital(s.Tokens[end+1].Key) && strings.TrimPrefix(tex.Spelling(s.Tokens[i:end]), `\mathcal`) == "N" {
			return end
		}
	}
	return i
}

func isOperatorName(command string) bool {
	return isTopic(command) || slices.Contains([]string{`\rref`, `\RREF`, `\col`, `\Col`, `\row`, `\Row`, `\Span`, `\span`, `\spn`}, command)
}

func isMatrix(environment string) bool {
	return environment == "array" || environment == "amat" || strings.HasSuffix(strings.ToLower(environment), "matrix")
}

// isLayout reports whether the environment at i arranges statements, rather than entries.
func (s *splitter) isLayout(i int) bool {
	if !isMatrix(s.Tokens[i].Key) || s.partner[i] == 0 {
		return true
	}
	for j := i + 1; j < s.after(i); j++ {
		if t := &s.Tokens[j]; t.Kind == tex.Relation || t.Kind == tex.Begin {
			return true
		}
	}
	return false
}
