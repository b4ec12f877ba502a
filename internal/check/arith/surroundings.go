package arith

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/manuscript"
)

// reach is how many bytes of text on each side of a link count as its surroundings.
const reach = 600

// surroundings is the text on each side of a chain, as phrasing.
type surroundings struct{ before, after phrasing }

// around returns the link's surroundings, which run on through neighbouring passages.
func (l *Link) around() *surroundings {
	if l.surroundings != nil {
		return l.surroundings
	}
	p := l.Passage
	first, last := &p.Tokens[l.Chain[0].From], &p.Tokens[l.Chain[len(l.Chain)-1].To-1]
	before, after := p.Spans[first.Span].Text[:first.From], p.Spans[last.Span].Text[last.To:]
	before, after = before[max(0, len(before)-reach):], after[:min(reach, len(after))]
	for q, i := p, int(first.Span)-1; q != nil && len(before) < reach; i-- {
		if i >= 0 {
			text := textOf(q, i)
			before = text[max(0, len(text)+len(before)-reach):] + " " + before
		} else if q = q.Prev; q != nil {
			i, before = len(q.Spans), " ¶ "+before
		}
	}
	for q, i := p, int(last.Span)+1; q != nil && len(after) < reach; i++ {
		if i < len(q.Spans) {
			text := textOf(q, i)
			after += " " + text[:min(reach-len(after), len(text))]
		} else {
			q, i, after = q.Next, -1, after+" "
		}
	}
	l.surroundings = &surroundings{phrasingOf(before), phrasingOf(after)}
	return l.surroundings
}

func textOf(p *passage.Passage, i int) string {
	if span := p.Spans[i]; span != nil && span.Kind <= manuscript.Display {
		return span.Text
	}
	return ""
}

// phrasing is text in lower case, with one space on each side of every word,
// numeral, command and sign, so that a phrase is found by plain search.
type phrasing string

func phrasingOf(text string) phrasing {
	b := append(make([]byte, 0, 2*len(text)), ' ')
	part := func() {
		if b[len(b)-1] != ' ' {
			b = append(b, ' ')
		}
	}
	isDigit := func(i int) bool { return i < len(text) && '0' <= text[i] && text[i] <= '9' }
	for i := range len(text) {
		switch c := text[i]; {
		case 'a' <= c|0x20 && c|0x20 <= 'z':
			b = append(b, c|0x20)
		case isDigit(i), c >= 0x80, c == '.' && isDigit(i+1):
			b = append(b, c)
		case c <= ' ' || strings.IndexByte(`-{}"'`+"`", c) >= 0:
			part()
		case c == '\\':
			part()
			b = append(b, c)
		default:
			part()
			b = append(b, c, ' ')
		}
	}
	part()
	return phrasing(b)
}

// phrases is a list of phrasings. One that ends in * matches any ending of its last word.
type phrases []string

func phrasesOf(list string) (all phrases) {
	for phrase := range strings.SplitSeq(list, ",") {
		stem, open := strings.CutSuffix(strings.TrimSpace(phrase), "*")
		if all = append(all, string(phrasingOf(stem))); open {
			all[len(all)-1] = strings.TrimSuffix(all[len(all)-1], " ")
		}
	}
	return all
}

func (w phrasing) has(list phrases) bool {
	return slices.ContainsFunc(list, func(phrase string) bool { return strings.Contains(string(w), phrase) })
}

func (w phrasing) startsWith(list phrases) bool {
	return slices.ContainsFunc(list, func(phrase string) bool { return strings.HasPrefix(string(w), phrase) })
}

func (w phrasing) endsWith(list phrases) bool {
	return slices.ContainsFunc(list, func(phrase string) bool { return strings.HasSuffix(string(w), phrase) })
}

// cut parts w after its first sentence.
func (w phrasing) cut() (sentence, rest phrasing) {
	sentence, rest = w, " "
	for _, stop := range [...]string{" . ", " ? ", " ! "} {
		if at := strings.Index(string(sentence), stop); at >= 0 {
			sentence, rest = w[:at+1], w[at+2:]
		}
	}
	return sentence, rest
}

// lastSentence returns w from the end of its last full sentence or paragraph.
func (w phrasing) lastSentence() phrasing {
	start := 0
	for _, stop := range [...]string{" . ", " ? ", " ! ", " ¶ "} {
		if at := strings.LastIndex(string(w), stop); at >= 0 {
			start = max(start, at+len(stop)-1)
		}
	}
	return w[start:]
}
