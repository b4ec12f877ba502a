package scope

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/manuscript"
)

// Reach is how far from a link the text is looked at.
type Reach uint8

const (
	Side      Reach = iota // one of its sides
	Formula                // both, and the rest of their statement
	Sentence               // the sentence that holds it, and the next, which may point back
	Paragraph              // the start of its paragraph too
	Exercise               // the text before that too, within its section, and outside other exercises and examples
)

// Words is the text on each side of a statement.
type Words struct{ Before, After Phrasing }

// Mention reports whether the text before the statement, or the rest of its sentence, has one of the phrases.
func (w Words) Mention(list Phrases) bool {
	rest, _ := w.After.Cut()
	return w.Before.Has(list) || rest.Has(list)
}

// Words returns the text within reach of the statement.
func (s *Scope) Words(reach Reach) Words {
	if reach < Sentence {
		return Words{" ", " "}
	}
	s.once.Do(func() {
		before, after := PhrasingOf(s.textBefore()), PhrasingOf(s.textAfter())
		s.words[Exercise] = Words{before, after}
		s.words[Paragraph] = Words{before.lastParagraph(), after}
		s.words[Sentence] = Words{before.LastSentence(), after}
	})
	return s.words[reach]
}

// maxReach is how many bytes of text on each side of a statement are looked at.
const maxReach = 600

func (s *Scope) textBefore() string {
	before := textOf(s.passage, int(s.first.Span))
	before = before[:min(len(before), int(s.first.From))]
	before = before[max(0, len(before)-maxReach):]
	parts, size := append(make([]string, 0, 64), before), len(before) // last first
	for p, i := s.passage, int(s.first.Span)-1; p != nil && size < maxReach; i-- {
		if i >= 0 {
			text := textOf(p, i)
			text = text[max(0, len(text)+size-maxReach):]
			parts, size = append(parts, text), size+len(text)+len(" ")
		} else if p = p.Prev; p != nil {
			if isApart(p, s.passage) {
				break
			}
			i, parts, size = len(p.Spans), append(parts, " ¶"), size+len(" ¶ ")
		}
	}
	slices.Reverse(parts)
	return strings.Join(parts, " ")
}

func (s *Scope) textAfter() string {
	rest := textOf(s.passage, int(s.last.Span))
	rest = rest[min(len(rest), int(s.last.To)):]
	after := append(make([]byte, 0, maxReach+len(" ¶")), rest[:min(maxReach, len(rest))]...)
	for p, i := s.passage, int(s.last.Span)+1; p != nil && len(after) < maxReach; i++ {
		if i < len(p.Spans) {
			text := textOf(p, i)
			after = append(append(after, ' '), text[:min(maxReach-len(after), len(text))]...)
		} else {
			p, i, after = p.Next, -1, append(after, " ¶"...)
		}
	}
	return string(after)
}

func textOf(p *passage.Passage, i int) string {
	if span := p.Spans[i]; span != nil && span.Kind <= manuscript.Display {
		return span.Text
	}
	return ""
}
